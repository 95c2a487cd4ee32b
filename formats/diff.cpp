#include "diff.hpp"

#include <dtl/dtl.hpp>

#include <algorithm>
#include <string>
#include <unordered_map>

#include "common_ends.hpp"
#include "differing_parts.hpp"
#include "text.hpp"

namespace arcsmith {
namespace {

using LineList = std::vector<std::string_view>;

std::string_view first_line_of(std::string_view bytes) {
  return bytes.substr(0, std::min(bytes.find('\n'), bytes.size() - 1) + 1);
}

LineList lines_with_endings(std::string_view bytes) {
  LineList lines;
  while (!bytes.empty()) {
    lines.push_back(first_line_of(bytes));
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

// The lines of a diff, but for the middle of long runs of kept ones.
class AbridgedDiff {
 public:
  AbridgedDiff(std::string_view before, std::string_view after, size_t kept_at_each_end)
      : kept_at_each_end_(kept_at_each_end) {
    size_t done = 0;
    for (const DifferingPart& part : differing_parts(before, after)) {
      const auto begin = static_cast<size_t>(part.before.data() - before.data());
      skip_to_last_lines(add_first_lines(before.substr(done, begin - done)));
      for (const DiffLine& line : every_line(part.before, part.after)) add(line.is, line.text);
      done = begin + part.before.size();
    }
    add_first_lines(before.substr(done));
  }

  std::vector<DiffLine> lines;

 private:
  void add(DiffLine::Is is, std::string_view text) {
    lines.push_back({is, text, old_number_, new_number_});
    if (is != DiffLine::Is::added) ++old_number_;
    if (is != DiffLine::Is::removed) ++new_number_;
  }

  // It returns the rest.
  std::string_view add_first_lines(std::string_view kept) {
    for (size_t count = 0; count < kept_at_each_end_ && !kept.empty(); ++count) {
      add(DiffLine::Is::kept, first_line_of(kept));
      kept.remove_prefix(lines.back().text.size());
    }
    return kept;
  }

  void skip_to_last_lines(std::string_view kept) {
    size_t skipped = kept.size();
    for (size_t count = 0; count < kept_at_each_end_ && skipped > 0; ++count)
      skipped = kept.substr(0, skipped - 1).rfind('\n') + 1;
    const int skipped_lines = line_number_at(kept, static_cast<uint32_t>(skipped)) - 1;
    old_number_ += skipped_lines;
    new_number_ += skipped_lines;
    add_first_lines(kept.substr(skipped));
  }

  size_t kept_at_each_end_;
  int old_number_ = 1;
  int new_number_ = 1;
};

}  // namespace

std::vector<Hunk> diff_lines(std::string_view before, std::string_view after, size_t context) {
  // One more than the context keeps two hunks apart.
  const std::vector<DiffLine> lines = AbridgedDiff(before, after, context + 1).lines;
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
