#include "report/words/wrapped_text.hpp"

#include "base/text.hpp"

namespace arcsmith {

std::string wrapped_after(const std::string& start, std::string_view text, size_t columns) {
  std::string lines;
  std::string line = start;
  for (const std::string_view word : words_of(text)) {
    if (line.size() > start.size() && line.size() + word.size() > columns) {
      lines.append(trim_right(line)).append("\n");
      line.assign(start.size(), ' ');
    }
    line.append(word).append(" ");
  }
  return lines.append(trim_right(line)).append("\n");
}

}  // namespace arcsmith
