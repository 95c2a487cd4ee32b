#include "diff_report.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "encoding.hpp"

namespace arcsmith {
namespace {

std::string hunk_range(const Hunk& hunk, DiffLine::Is absent, int first) {
  const auto count =
      std::ranges::count_if(hunk, [&](const DiffLine& line) { return line.is != absent; });
  return fmt::format("{},{}", count == 0 ? first - 1 : first, count);
}

std::string diff_line_text(const DiffLine& line, const Style& style, bool for_terminal) {
  const bool has_newline = line.text.ends_with('\n');
  std::string text(line.text.substr(0, line.text.size() - (has_newline ? 1 : 0)));
  if (for_terminal) text = printable(text, "\t");
  if (line.is == DiffLine::Is::kept) text = " " + text;
  if (line.is == DiffLine::Is::removed) text = style.red("-" + text);
  if (line.is == DiffLine::Is::added) text = style.green("+" + text);
  return text + (has_newline ? "\n" : "\n\\ No newline at end of file\n");
}

std::string file_diff_text(const FileDelta& delta, const Style& style, bool for_terminal) {
  std::string path = printable(delta.origin().path);
  if (delta.format() == Format::image) {
    return style.bold(fmt::format("Binary files {} and {} differ",
                                  delta.before ? "a/" + path : "/dev/null",
                                  delta.after ? "b/" + path : "/dev/null")) +
           "\n";
  }
  // After a path with a space, patch needs a tab to find its end.
  if (path.find(' ') != std::string::npos) path += '\t';
  std::string text = style.bold(delta.before ? "--- a/" + path : "--- /dev/null") + "\n" +
                     style.bold(delta.after ? "+++ b/" + path : "+++ /dev/null") + "\n";
  for (const Hunk& hunk : hunks_of(delta)) {
    text += style.cyan(fmt::format("@@ -{} +{} @@",
                                   hunk_range(hunk, DiffLine::Is::added, hunk[0].old_number),
                                   hunk_range(hunk, DiffLine::Is::removed, hunk[0].new_number)));
    text += '\n';
    for (const DiffLine& line : hunk) text += diff_line_text(line, style, for_terminal);
  }
  return text;
}

}  // namespace

std::vector<Hunk> hunks_of(const FileDelta& delta) {
  if (delta.format() == Format::image) return {};
  const auto bytes_of = [](const FilePtr& file) {
    return file ? std::string_view(file->bytes()) : std::string_view();
  };
  return diff_lines(bytes_of(delta.before), bytes_of(delta.after));
}

std::string diff_text(const FileDeltas& deltas, const Style& style, bool for_terminal) {
  std::string text;
  for (const FileDelta& delta : deltas) text += file_diff_text(delta, style, for_terminal);
  return text;
}

Json diff_json(const FileDeltas& deltas) {
  Json files = Json::array();
  for (const FileDelta& delta : deltas) {
    files.push(Json::object()
                   .set("file", delta.origin().path)
                   .set("diff", file_diff_text(delta, Style(), false)));
  }
  return files;
}

}  // namespace arcsmith
