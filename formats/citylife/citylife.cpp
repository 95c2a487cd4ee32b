#include "formats/citylife/citylife.hpp"

#include <array>
#include <utility>

#include "base/text.hpp"
#include "formats/syntax/block_parser.hpp"

namespace arcsmith {

Parsed parse_citylife(std::string_view bytes) {
  using Takes = BlockKey::Takes;
  static constexpr std::array<BlockKey, 4> kKeys = {{{"population", Takes::numbers},
                                                     {"zone", Takes::numbers, "", 4},
                                                     {"point", Takes::numbers, "", 2},
                                                     {"arch", Takes::name}}};
  BlockParser lines(bytes, false);
  int map = kNoRecord;
  while (std::optional<Line> line = lines.next_significant()) {
    if (lines.text(line->key) == "map") {
      lines.read(*line, {"map", Takes::name});
      map = lines.open(*line);
    } else if (map == kNoRecord) {
      lines.report_stray(*line, "comes before the first 'map'; the server ignores the line");
    } else {
      lines.read_into(map, *line, kKeys, "city life");
    }
  }
  return std::move(lines.out());
}

void add_citylife_references(std::string_view bytes, const Parsed& parsed, References& found) {
  constexpr auto kInPlay = Reference::Need::in_play;
  for (int index = 0; index <= last_index(parsed.blocks); ++index) {
    const Reference here = reference_in_block(bytes, parsed, index, "city life");
    if (!here.holder_name.empty())
      found.push_back(
          here.to(Kind::map, here.holder_name, "map", kInPlay, Reference::Match::rooted));
    for (const Line& line : parsed.blocks[index].lines) {
      const std::string_view name = trim(line.value.in(bytes));
      if (line.key.in(bytes) == "arch" && !name.empty())
        found.push_back(here.to(Kind::archetype, name, "arch", kInPlay));
    }
  }
}

}  // namespace arcsmith
