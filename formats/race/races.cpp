#include "formats/race/races.hpp"

#include <utility>

#include "base/text.hpp"
#include "formats/syntax/block_parser.hpp"

namespace arcsmith {

Parsed parse_races(std::string_view bytes) {
  BlockParser lines(bytes, true);
  int race = kNoRecord;
  while (const std::optional<Line> line = lines.next_significant()) {
    const std::string_view key = lines.text(line->key);
    if (key == "RACE") {
      race = lines.open(*line);
    } else if (!key.starts_with('#')) {
      const Span start = line->whole.start();
      if (race == kNoRecord) race = lines.open({start, start, start});
      // The server of 1.75 takes these two marks before a name.
      const std::string_view name = trim_left(trim(lines.text(line->whole)), "!@ ");
      lines.add(race, {line->whole, line->key.start(), LineReader(bytes).span_of(name)});
    }
  }
  return std::move(lines.out());
}

void add_race_references(std::string_view bytes, const Parsed& parsed, References& found) {
  for (int index = 0; index <= last_index(parsed.blocks); ++index) {
    const Reference here = reference_in_block(bytes, parsed, index, "race");
    for (const Line& line : parsed.blocks[index].lines)
      found.push_back(
          here.to(Kind::archetype, line.value.in(bytes), "race", Reference::Need::in_play));
  }
}

}  // namespace arcsmith
