#include "formats/random_map/random_map.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace arcsmith {

std::span<const RandomMapKey> random_map_keys() {
  using Takes = RandomMapKey::Takes;
  static constexpr auto kKeys = std::to_array<RandomMapKey>({
      {"final_map", Takes::map},
      {"final_exit_archetype", Takes::archetype},
      {"floorstyle", Takes::style, "/styles/floorstyles"},
      {"wallstyle", Takes::style, "/styles/wallstyles"},
      {"monsterstyle", Takes::style, "/styles/monsterstyles"},
      {"decorstyle", Takes::style, "/styles/decorstyles"},
      {"cheststyle", Takes::style, "/styles/cheststyles"},
      {"doorstyle", Takes::style,
       "/styles/doorstyles /styles/doorstyles/vdoors /styles/doorstyles/hdoors"},
      {"exitstyle", Takes::style,
       "/styles/exitstyles/generic /styles/exitstyles/up /styles/exitstyles/down"},
      {"layoutstyle", Takes::text},
      {"treasurestyle", Takes::text},
      {"exit_on_final_map", Takes::text},
      {"origin_map", Takes::text},
      {"dungeon_name", Takes::text},
      {"difficulty_increase", Takes::real},
      {"dungeon_level"},
      {"dungeon_depth"},
      {"difficulty"},
      {"orientation"},
      {"xsize"},
      {"ysize"},
      {"expand2x"},
      {"symmetry"},
      {"layoutoptions1"},
      {"layoutoptions2"},
      {"decoroptions"},
      {"treasureoptions"},
      {"multiple_floors"},
      {"darkness"},
      {"outdoor"},
      {"random_seed"},
      {"link_source_map"},
      {"origin_x"},
      {"origin_y"},
  });
  return kKeys;
}

const RandomMapKey* find_random_map_key(std::string_view key) {
  const std::span<const RandomMapKey> keys = random_map_keys();
  const auto found = std::ranges::find(keys, key, &RandomMapKey::key);
  return found == keys.end() ? nullptr : &*found;
}

std::vector<Line> random_map_lines(std::string_view bytes, Span msg) {
  std::vector<Line> lines;
  LineReader reader(bytes.substr(0, msg.end));
  reader.seek(msg.begin);
  while (const auto line = reader.next_significant()) {
    const std::string_view key = line->text.substr(0, line->text.find(' '));
    lines.push_back(
        {line->whole, reader.span_of(key),
         reader.span_of(line->text.substr(std::min(key.size() + 1, line->text.size())))});
  }
  return lines;
}

void add_random_map_references(std::string_view bytes, Span msg, const Reference& here,
                               References& found) {
  using Takes = RandomMapKey::Takes;
  const std::string_view text = msg.in(bytes);
  // Nearly all messages are prose.
  if (text.find("style ") == std::string_view::npos &&
      text.find("final_") == std::string_view::npos)
    return;
  for (const Line& line : random_map_lines(bytes, msg)) {
    const RandomMapKey* key = find_random_map_key(line.key.in(bytes));
    const std::string_view value = trim(line.value.in(bytes));
    if (key == nullptr || key->takes < Takes::style || value.empty()) continue;
    if (key->takes == Takes::style && value == "none") continue;
    Reference named =
        here.to(Kind::map, value, key->key, Reference::Need::in_play,
                key->takes == Takes::map ? Reference::Match::rooted : Reference::Match::style);
    if (key->takes == Takes::archetype)
      named = here.to(Kind::archetype, value, key->key, Reference::Need::none);
    named.only_on_exits = true;
    found.push_back(named);
  }
}

}  // namespace arcsmith
