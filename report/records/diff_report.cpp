#include "report/records/diff_report.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/encoding.hpp"
#include "base/text.hpp"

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

// As git writes a path that holds more than plain letters.
std::string quoted_path(const std::string& path, bool with_spaces) {
  const auto is_odd = [&](char c) {
    return static_cast<uint8_t>(c) < ' ' || c == '"' || c == '\\' || (with_spaces && c == ' ');
  };
  if (printable(path) == path && std::ranges::none_of(path, is_odd)) return path;
  std::string quoted = "\"";
  for (const char c : path) {
    const auto byte = static_cast<uint8_t>(c);
    quoted +=
        byte >= 127 || (is_odd(c) && c != ' ') ? fmt::format("\\{:03o}", byte) : std::string(1, c);
  }
  return quoted + '"';
}

std::string side_of_diff(const FilePtr& file, const std::string& path) {
  if (!file) return "/dev/null";
  const std::string name = quoted_path(path, false);
  // After a path with a space, patch needs a tab to find its end.
  return name.find(' ') == std::string::npos ? name : name + '\t';
}

// An image, or an empty file that comes or goes.
bool has_no_hunks(const FileDelta& delta) {
  const bool is_empty = (!delta.before || !delta.after) &&
                        (delta.after ? delta.after : delta.before)->bytes().empty();
  return is_empty || delta.format() == Format::image;
}

std::string git_heading(const FileDelta& delta, const std::string& path, const Style& style) {
  std::string text = style.bold(fmt::format("diff --git {} {}", quoted_path("a/" + path, true),
                                            quoted_path("b/" + path, true))) +
                     "\n";
  if (!delta.before) text += "new file mode 100644\n";
  if (!delta.after) text += "deleted file mode 100644\n";
  return text;
}

std::optional<std::string_view> bytes_if_any(const FilePtr& file) {
  return file ? std::optional<std::string_view>(file->bytes()) : std::nullopt;
}

// git reads the paths under a "diff --git" line from the top of its repository, and silently skips
// those outside the current folder. It reads the others from the current folder. So that it cannot
// take one sort and skip the other, every file gets that line or none does.
std::string file_diff_text(const FileDelta& delta, const DiffPaths& paths, bool for_git,
                           const Style& style, bool for_terminal) {
  const std::string path =
      join_path(for_git ? paths.start_in_repository : "", paths.of(delta.origin()));
  std::string text = for_git ? git_heading(delta, path, style) : "";
  const std::string before = side_of_diff(delta.before, "a/" + path);
  const std::string after = side_of_diff(delta.after, "b/" + path);
  if (has_no_hunks(delta)) {
    return text + (for_terminal
                       ? fmt::format("Binary files {} and {} differ\n", before, after)
                       : binary_patch(bytes_if_any(delta.before), bytes_if_any(delta.after)));
  }
  text += style.bold("--- " + before) + "\n" + style.bold("+++ " + after) + "\n";
  const FileDelta assembled = delta.assembled();
  for (const Hunk& hunk : hunks_of(assembled)) {
    text += style.cyan(fmt::format("@@ -{} +{} @@",
                                   hunk_range(hunk, DiffLine::Is::added, hunk[0].old_number),
                                   hunk_range(hunk, DiffLine::Is::removed, hunk[0].new_number)));
    text += '\n';
    for (const DiffLine& line : hunk) text += diff_line_text(line, style, for_terminal);
  }
  return text;
}

// In git's form the first line is changed, and then changed back by a plain diff, which fails if
// git has skipped the change.
std::string anchor_text(const FilePtr& file, const DiffPaths& paths, bool for_git) {
  std::string_view rest = file->bytes();
  const std::string first(take_whole_line(rest));
  const std::string_view second = take_whole_line(rest);
  const auto section = [&](const std::string& path, std::string_view from, std::string_view to) {
    return fmt::format("--- {}\n+++ {}\n@@ -1,2 +1,2 @@\n-{}+{} {}",
                       side_of_diff(file, "a/" + path), side_of_diff(file, "b/" + path), from, to,
                       second);
  };
  const std::string path = paths.of(file->origin());
  if (!for_git) return section(path, first, first);
  const std::string from_top = join_path(paths.start_in_repository, path);
  const std::string marked = "#" + first;
  return git_heading({file, file}, from_top, Style()) + section(from_top, first, marked) +
         section(path, marked, first);
}

}  // namespace

std::vector<Hunk> hunks_of(const FileDelta& delta) {
  if (delta.format() == Format::image) return {};
  return diff_lines(bytes_if_any(delta.before).value_or(""),
                    bytes_if_any(delta.after).value_or(""));
}

bool is_for_git_alone(const FileDeltas& deltas) {
  return std::ranges::any_of(deltas, has_no_hunks);
}

std::string DiffPaths::of(const Origin& origin) const {
  const auto folder = layer_folders.find(origin.layer);
  if (folder != layer_folders.end()) return join_path(folder->second, origin.path);
  return origin.path.substr(subfolder.empty() ? 0 : subfolder.size() + 1);
}

void write_diff(const FileDeltas& deltas, const Style& style, bool for_terminal,
                const DiffPaths& paths, const std::function<void(std::string_view)>& write) {
  const bool for_git = is_for_git_alone(deltas);
  if (paths.anchor && !for_terminal) write(anchor_text(paths.anchor, paths, for_git));
  for (const FileDelta& delta : deltas)
    write(file_diff_text(delta, paths, for_git, style, for_terminal));
}

void visit_diffs(const FileDeltas& deltas, const DiffPaths& paths,
                 const std::function<void(const FileDelta&, std::string_view diff)>& visit) {
  const bool for_git = is_for_git_alone(deltas);
  for (const FileDelta& delta : deltas)
    visit(delta, file_diff_text(delta, paths, for_git, Style(), false));
}

}  // namespace arcsmith
