#include "formats/arc/setting.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace arcsmith {

[[gnu::flatten]] Setting setting_of(std::string_view bytes, const Parsed& parsed,
                                    const Object& object, const Line& line) {
  const bool misread =
      line.whole.begin < object.opening.begin ||
      std::ranges::binary_search(parsed.problems, line.whole.begin, {},
                                 [](const SyntaxProblem& each) { return each.span.begin; });
  const std::string_view key = line.key.in(bytes);
  const Field* field = line.field != nullptr ? line.field : schema().describe(key);
  Span value = line.value;
  if (misread && (field == nullptr || field->kind != ValueKind::block))
    value = LineReader(bytes).span_of(trim(Span{line.key.end, line.whole.end}.in(bytes)));
  return {&line, field, key, value.in(bytes), value, misread};
}

std::vector<AllowedName> allowed_names(std::string_view bytes, const Object& artifact) {
  std::vector<AllowedName> names;
  for (const Line& line : artifact.header) {
    if (line.key.in(bytes) != "Allowed" || line.value.in(bytes) == "all") continue;
    for (const std::string_view piece : words_of(line.value.in(bytes), ",")) {
      const std::string_view written = trim_left(piece, " ");
      const bool excludes = written.starts_with('!');
      names.push_back({written.substr(excludes ? 1 : 0), excludes,
                       LineReader(bytes).span_of(written), line.value});
    }
  }
  return names;
}

}  // namespace arcsmith
