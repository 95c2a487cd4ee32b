#include "formats/script/animator.hpp"

#include <utility>
#include <vector>

#include "base/text.hpp"
#include "formats/syntax/block_parser.hpp"

namespace arcsmith {

bool looks_like_animator(std::string_view start) {
  const std::optional<TextLine> first = LineReader(start).next_significant();
  return first && first->text.starts_with("[Config]");
}

Parsed parse_animator(std::string_view bytes) {
  BlockParser lines(bytes, true);
  int section = kNoRecord;
  while (const std::optional<Line> line = lines.next_significant()) {
    if (const std::string_view text = trim(lines.text(line->whole)); text.starts_with('[')) {
      section =
          lines.open({line->whole, line->key.start(), LineReader(bytes).span_of(trim(text, "[]"))});
    } else if (section != kNoRecord) {
      lines.add(section, *line);
    }
  }
  return std::move(lines.out());
}

// "TIME teleport X Y MAP"
void add_animator_references(std::string_view bytes, const Parsed& parsed, References& found) {
  for (int index = 0; index <= last_index(parsed.blocks); ++index) {
    const Reference here = reference_in_block(bytes, parsed, index, "animator's section");
    for (const Line& line : parsed.blocks[index].lines) {
      const std::vector<std::string_view> words = words_of(line.value.in(bytes));
      if (words.size() == 4 && words[0] == "teleport")
        found.push_back(here.to(Kind::map, words[3], words[0], Reference::Need::in_play,
                                Reference::Match::rooted));
    }
  }
}

}  // namespace arcsmith
