#include "workspace/follow_lines.hpp"

#include <algorithm>

#include "base/diff.hpp"
#include "workspace/change.hpp"

namespace arcsmith {
namespace {

// The hunks have no kept lines.
int line_after_hunks(const std::vector<Hunk>& hunks, int line) {
  const auto later = std::ranges::partition_point(
      hunks, [&](const Hunk& hunk) { return hunk.front().old_number <= line; });
  if (later == hunks.begin()) return line;
  const Hunk& hunk = later[-1];
  int shift = hunk.front().new_number - hunk.front().old_number;
  for (const DiffLine& each : hunk) {
    if (each.is == DiffLine::Is::removed && each.old_number == line) return each.new_number;
    shift += each.is == DiffLine::Is::added ? 1 : -1;
  }
  return line + shift;
}

// Never empty. A file may have thousands of diagnostics, so its lines are found once.
std::vector<Span> spans_of_all_lines(std::string_view bytes) {
  std::vector<Span> spans;
  LineReader reader(bytes);
  while (const auto line = reader.next()) spans.push_back(line->whole);
  if (spans.empty()) spans.emplace_back();
  return spans;
}

// A file that was only renamed has the same bytes under a path that the other snapshot lacks.
FilePtr counterpart_of(const File& file, const Snapshot& from, const Snapshot& to) {
  if (FilePtr same = to.file(file.origin())) return same;
  const auto renamed = std::ranges::find_if(to.files(), [&](const FilePtr& other) {
    return other->format() == file.format() && other->bytes() == file.bytes() &&
           !from.file(other->origin());
  });
  return renamed == to.files().end() ? nullptr : *renamed;
}

}  // namespace

std::vector<Diagnostic> follow_lines(std::vector<Diagnostic> diagnostics, const Snapshot& from,
                                     const Snapshot& to) {
  FileDelta delta;
  std::vector<Hunk> hunks;
  std::vector<Span> lines;
  for (Diagnostic& each : diagnostics) {
    const FilePtr file = from.file(each.origin);
    if (!file || each.line == 0) continue;
    if (file != delta.before) {
      delta = {file, counterpart_of(*file, from, to)};
      hunks = delta.after && delta.differs() ? diff_lines(file->bytes(), delta.after->bytes(), 0)
                                             : std::vector<Hunk>();
      if (!hunks.empty()) lines = spans_of_all_lines(delta.after->bytes());
    }
    if (!delta.after || delta.after == file) continue;
    each.origin = delta.after->origin();
    each.fix = nullptr;
    if (hunks.empty()) continue;
    each.line = std::clamp(line_after_hunks(hunks, each.line), 1, static_cast<int>(lines.size()));
    each.span = lines[each.line - 1];
  }
  return diagnostics;
}

}  // namespace arcsmith
