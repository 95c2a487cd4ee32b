#include "diff.hpp"

#include <dtl/dtl.hpp>

#include <algorithm>
#include <string>
#include <unordered_map>

#include "common_ends.hpp"
#include "text.hpp"

namespace arcsmith {
namespace {

using LineList = std::vector<std::string_view>;

LineList lines_with_endings(std::string_view bytes) {
  LineList lines;
  while (!bytes.empty()) {
    lines.push_back(bytes.substr(0, std::min(bytes.find('\n'), bytes.size() - 1) + 1));
    bytes.remove_prefix(lines.back().size());
  }
  return lines;
}

// What happens to each line, in order.
std::vector<DiffLine::Is> edit_script(const LineList& before, const LineList& after) {
  const CommonEnds ends = common_ends(before, after);
  std::unordered_map<std::string_view, size_t> ids;
  const auto middle_of = [&](const LineList& lines) {
    std::vector<size_t> middle;
    for (size_t i = ends.head; i < lines.size() - ends.tail; ++i) {
      middle.push_back(ids.try_emplace(lines[i], ids.size()).first->second);
    }
    return middle;
  };
  dtl::Diff<size_t> diff(middle_of(before), middle_of(after));
  diff.compose();

  std::vector script(ends.head, DiffLine::Is::kept);
  for (const auto& [id, step] : diff.getSes().getSequence()) {
    if (step.type == dtl::SES_COMMON) script.push_back(DiffLine::Is::kept);
    if (step.type == dtl::SES_DELETE) script.push_back(DiffLine::Is::removed);
    if (step.type == dtl::SES_ADD) script.push_back(DiffLine::Is::added);
  }
  script.insert(script.end(), ends.tail, DiffLine::Is::kept);
  for (auto run = script.begin(); run != script.end();) {
    const auto end = std::find(run, script.end(), DiffLine::Is::kept);
    std::sort(run, end);
    run = end == script.end() ? end : end + 1;
  }
  return script;
}

std::vector<DiffLine> every_line(std::string_view before, std::string_view after) {
  const LineList old_lines = lines_with_endings(before);
  const LineList new_lines = lines_with_endings(after);
  std::vector<DiffLine> lines;
  int old_at = 0;
  int new_at = 0;
  for (const DiffLine::Is is : edit_script(old_lines, new_lines)) {
    const bool added = is == DiffLine::Is::added;
    lines.push_back({is, added ? new_lines[new_at] : old_lines[old_at], old_at + 1, new_at + 1});
    if (!added) ++old_at;
    if (is != DiffLine::Is::removed) ++new_at;
  }
  return lines;
}

}  // namespace

std::vector<Hunk> diff_lines(std::string_view before, std::string_view after, size_t context) {
  const std::vector<DiffLine> lines = every_line(before, after);
  std::vector<Hunk> hunks;
  size_t taken = 0;
  for (size_t i = 0; i < lines.size(); ++i) {
    if (lines[i].is == DiffLine::Is::kept) continue;
    const size_t first = i - std::min(i, context);
    if (hunks.empty() || first > taken) {
      hunks.emplace_back();
      taken = first;
    }
    for (; taken < std::min(i + context + 1, lines.size()); ++taken) {
      hunks.back().push_back(lines[taken]);
    }
  }
  return hunks;
}

Splices splices_for_lines(std::string_view bytes, Span span, std::string_view lines) {
  const std::string_view old_bytes = bytes.substr(span.begin, span.size());
  const LineList old_lines = lines_with_endings(old_bytes);
  const std::string old_text = replace_all(old_bytes, "\r\n", "\n");
  Splices splices;
  uint32_t offset = span.begin;
  if (!lines.empty() && offset == bytes.size()) return {insert_lines(bytes, offset, lines)};
  for (const DiffLine& line : every_line(old_text, lines)) {
    if (line.is == DiffLine::Is::added) {
      const std::string_view ending = line_ending_at(bytes, offset > 0 ? offset - 1 : 0);
      splices.push_back({{offset, offset}, replace_all(line.text, "\n", ending)});
      continue;
    }
    const Span old_line{offset,
                        offset + static_cast<uint32_t>(old_lines[line.old_number - 1].size())};
    if (line.is == DiffLine::Is::removed) splices.push_back({old_line, ""});
    offset = old_line.end;
  }
  return splices;
}

}  // namespace arcsmith
