#include "tests/support/parsing.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "workspace/diagnostic.hpp"

namespace arcsmith {

FilePtr parse_as(Format format, std::string_view bytes) {
  return std::make_shared<const File>(Origin{0, "file"}, format, std::string(bytes));
}

std::string syntax_problems_of(const File& file) {
  std::vector<std::string> problems;
  for (const Diagnostic& problem : syntax_diagnostics(file)) {
    problems.push_back(fmt::format("{}:{}", problem.rule, problem.line));
  }
  return join(problems, " ");
}

std::string keys_and_values(const File& file, const std::vector<Line>& lines) {
  std::string text;
  for (const Line& line : lines) {
    text += fmt::format("{}{}={}", text.empty() ? "" : ", ", file.text(line.key),
                        file.text(line.value));
  }
  return text;
}

std::string spliced(const File& file, Splices splices) {
  const auto bytes = apply_splices(file.bytes(), std::move(splices));
  return bytes ? *bytes : "refused: " + bytes.error().message;
}

}  // namespace arcsmith
