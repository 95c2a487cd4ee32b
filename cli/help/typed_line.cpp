#include "cli/help/typed_line.hpp"

#include "base/text.hpp"

namespace arcsmith {

TypedLine split_typed_line(std::string_view line) {
  std::vector<std::string> words(1);
  bool has_begun = false;
  char quote = '\0';
  for (size_t i = 0; i < line.size(); ++i) {
    const char c = line[i];
    if (quote == '\0' && is_space(c)) {
      if (has_begun) words.emplace_back();
      has_begun = false;
      continue;
    }
    if (c == '\\' && quote != '\'') {
      if (++i == line.size() || line[i] == '\n') continue;
      words.back() += line[i];
    } else if (c == quote) {
      quote = '\0';
    } else if (quote == '\0' && (c == '\'' || c == '"')) {
      quote = c;
    } else {
      words.back() += c;
    }
    has_begun = true;
  }
  return {std::move(words), quote != '\0'};
}

}  // namespace arcsmith
