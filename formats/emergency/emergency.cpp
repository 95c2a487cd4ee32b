#include "formats/emergency/emergency.hpp"

#include <span>
#include <utility>
#include <vector>

#include "formats/syntax/block_parser.hpp"

namespace arcsmith {

Parsed parse_emergency(std::string_view bytes) {
  BlockParser lines(bytes, false);
  std::vector<Line> read;
  // The server counts an empty line as one of the three.
  for (std::optional<Line> line = lines.next(); line && read.size() < 3; line = lines.next()) {
    if (bytes[line->whole.begin] != '#') read.push_back(*line);
  }
  if (read.size() < 3 || read[0].key.empty() || !parse_integer(lines.text(read[1].key)) ||
      !parse_integer(lines.text(read[2].key))) {
    lines.out().report("bad-value", read.empty() ? Span() : read[0].whole,
                       "the file needs a map's path, x and y, on three lines in a row");
  }
  if (read.empty()) return std::move(lines.out());
  const Line& path = read[0];
  const int block = lines.open({path.whole, path.key.start(), {path.key.begin, path.value.end}});
  for (const Line& line : std::span(read).subspan(1)) lines.add(block, line);
  return std::move(lines.out());
}

void add_emergency_references(std::string_view bytes, const Parsed& parsed, References& found) {
  if (parsed.blocks.empty() || parsed.blocks.front().name.empty()) return;
  const Reference here = reference_in_block(bytes, parsed, 0, "emergency place");
  found.push_back(here.to(Kind::map, here.holder_name, "path", Reference::Need::in_play,
                          Reference::Match::rooted));
}

}  // namespace arcsmith
