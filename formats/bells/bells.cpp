#include "formats/bells/bells.hpp"

#include <utility>

#include "base/text.hpp"
#include "formats/syntax/block_parser.hpp"

namespace arcsmith {

Parsed parse_bells(std::string_view bytes) {
  BlockParser lines(bytes, false);
  int region = kNoRecord;
  while (std::optional<Line> line = lines.next_significant()) {
    if (lines.text(line->key) == "region") {
      lines.read(*line, {"region", BlockKey::Takes::name});
      region = lines.open(*line);
    } else if (region == kNoRecord) {
      lines.report_stray(*line, "comes before the first 'region'; the server ignores the line");
    } else {
      if (lines.text(line->key).ends_with(','))
        lines.report("bad-value", *line, "has a space after its comma, where the text then starts");
      lines.read(*line, {});
      lines.add(region, *line);
    }
  }
  return std::move(lines.out());
}

void add_bell_references(std::string_view bytes, const Parsed& parsed, References& found) {
  for (int index = 0; index <= last_index(parsed.blocks); ++index) {
    const Reference here = reference_in_block(bytes, parsed, index, "bells");
    if (!here.holder_name.empty())
      found.push_back(here.to(Kind::region, here.holder_name, "region", Reference::Need::in_play));
    for (const Line& line : parsed.blocks[index].lines) {
      for (const std::string_view god : words_of(line.key.in(bytes), ",")) {
        if (god != "*")
          found.push_back(here.loosely_to(Kind::archetype, god, "god", matched_by::kGod));
      }
    }
  }
}

}  // namespace arcsmith
