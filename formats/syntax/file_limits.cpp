#include "formats/syntax/file_limits.hpp"

#include <fmt/core.h>

#include "base/input_limits.hpp"

namespace arcsmith {
namespace {

SyntaxProblem past_a_limit(uint32_t offset, std::string_view what) {
  return {"unreadable-file",
          Severity::error,
          {offset, offset},
          fmt::format("{}, which is past arcsmith's limit, so it leaves the file out", what)};
}

std::optional<SyntaxProblem> problem_with_lines(std::string_view bytes) {
  if (bytes.size() > kMaxLinesInFile &&
      static_cast<size_t>(line_number_at(bytes, static_cast<uint32_t>(bytes.size() - 1))) >
          kMaxLinesInFile)
    return past_a_limit(0, fmt::format("the file has more than {} lines", kMaxLinesInFile));
  // A line that is too long lies across one of these places.
  for (size_t at = 0; at < bytes.size(); at += kMaxBytesInLine) {
    const TextLine line = line_at(bytes, static_cast<uint32_t>(at));
    if (line.text.size() <= kMaxBytesInLine) continue;
    const bool has_cr = line.text.find('\r') != std::string_view::npos;
    return past_a_limit(line.whole.begin,
                        fmt::format("the line is longer than {} bytes{}", kMaxBytesInLine,
                                    has_cr ? " (a CR alone ends no line)" : ""));
  }
  return std::nullopt;
}

}  // namespace

bool looks_like_utf16(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return true;
  const auto is_nul = [&](size_t at) { return bytes[at] == '\0'; };
  return bytes.size() >= 4 && is_nul(0) == is_nul(2) && is_nul(1) == is_nul(3) &&
         is_nul(0) != is_nul(1);
}

std::optional<SyntaxProblem> reason_not_to_parse(std::string_view bytes) {
  if (looks_like_utf16(bytes)) {
    return SyntaxProblem{
        "bad-whitespace",
        Severity::error,
        {0, 2},
        "the file is UTF-16, which the server cannot read; save it as UTF-8 or ANSI"};
  }
  if (bytes.size() > kMaxTextMegabytes << 20U)
    return past_a_limit(0, fmt::format("the file is larger than {} MB", kMaxTextMegabytes));
  return bytes.size() > kMaxBytesInLine ? problem_with_lines(bytes) : std::nullopt;
}

bool is_overfull(const Parsed& parsed) {
  return parsed.objects.size() + parsed.animations.size() + parsed.faces.size() +
             parsed.entries.size() + parsed.materials.size() + parsed.face_sets.size() +
             parsed.blocks.size() + parsed.problems.size() >
         kMaxRecordsInFile;
}

SyntaxProblem too_many_records() {
  return past_a_limit(
      0, fmt::format("the file holds more than {} records and mistakes", kMaxRecordsInFile));
}

}  // namespace arcsmith
