#include "world/names/unread_text.hpp"

#include <algorithm>
#include <string>

#include "base/text.hpp"
#include "formats/syntax/file_limits.hpp"

namespace arcsmith {
namespace {

bool stands_alone(std::string_view bytes, size_t begin, size_t end) {
  if (begin > 0 && is_name_letter(bytes[begin - 1])) return false;
  // A full stop ends a sentence, but "orc.111" is another name than "orc".
  if (bytes.substr(end).starts_with('.')) ++end;
  return end >= bytes.size() || !is_name_letter(bytes[end]);
}

}  // namespace

size_t find_whole_word(std::string_view text, std::string_view word, size_t from) {
  size_t at = word.empty() ? std::string_view::npos : text.find(word, from);
  while (at != std::string_view::npos && !stands_alone(text, at, at + word.size()))
    at = text.find(word, at + 1);
  return at;
}

std::vector<Span> unread_spans_of(const File& file) {
  if (file.syntax().add_references == nullptr) return {};
  const std::string_view bytes = file.bytes();
  const auto has = [&](std::string_view rule) {
    return std::ranges::count(file.problems(), rule, &SyntaxProblem::rule) > 0;
  };
  if (file.syntax().defines != Kind::script && file.problems().empty()) return {};
  if (has("unreadable-file") || looks_like_utf16(bytes))
    return {{0, static_cast<uint32_t>(bytes.size())}};
  std::vector<Span> spans;
  // In JSON, a CR is white space.
  if (file.format() == Format::dialog || bytes.find('\r') == std::string_view::npos) return spans;
  LineReader reader(bytes);
  while (const auto line = reader.next()) {
    if (trim(line->text).find('\r') != std::string_view::npos) spans.push_back(line->whole);
  }
  return spans;
}

std::vector<Span> spans_of_word(const File& file, Span within, std::string_view word) {
  std::string text(file.text(within));
  uint32_t step = 1;
  if (looks_like_utf16(file.bytes())) {
    // Names are ASCII, so the low byte of each unit is enough.
    within.begin += text[0] == '\0' || text[0] == '\xFE' ? 1 : 0;
    step = 2;
    text.clear();
    for (uint32_t at = within.begin; at < within.end; at += step) text += file.bytes()[at];
  }
  std::vector<Span> spans;
  for (size_t at = find_whole_word(text, word); at != std::string_view::npos;
       at = find_whole_word(text, word, at + 1)) {
    const uint32_t begin = within.begin + step * static_cast<uint32_t>(at);
    spans.push_back({begin, begin + step * static_cast<uint32_t>(word.size() - 1) + 1});
  }
  return spans;
}

}  // namespace arcsmith
