#include "workspace/merge.hpp"

#include <algorithm>

#include "base/diff.hpp"

namespace arcsmith {
namespace {

// One for each run of changed lines, in order.
Splices splices_of_runs(std::string_view base, std::string_view edited) {
  Splices splices;
  uint32_t offset = 0;
  int line_at_offset = 1;
  for (const Hunk& hunk : diff_lines(base, edited, 0)) {
    for (; line_at_offset < hunk.front().old_number; ++line_at_offset)
      offset = static_cast<uint32_t>(std::min(base.find('\n', offset), base.size() - 1) + 1);
    Splice splice{{offset, offset}, ""};
    for (const DiffLine& line : hunk) {
      if (line.is == DiffLine::Is::added) splice.bytes += line.text;
      if (line.is == DiffLine::Is::removed)
        splice.span.end += static_cast<uint32_t>(line.text.size());
    }
    splices.push_back(std::move(splice));
  }
  return splices;
}

}  // namespace

std::optional<std::string> merge_texts(std::string_view base, std::string_view mine,
                                       std::string_view theirs) {
  Splices both = splices_of_runs(base, mine);
  std::ranges::move(splices_of_runs(base, theirs), std::back_inserter(both));
  std::ranges::sort(both, {}, [](const Splice& splice) { return splice.span.begin; });
  const auto same = std::ranges::unique(both, [](const Splice& a, const Splice& b) {
    return a.span.begin == b.span.begin && a.span.end == b.span.end && a.bytes == b.bytes;
  });
  both.erase(same.begin(), same.end());
  const auto touch = [](const Splice& a, const Splice& b) { return a.span.end >= b.span.begin; };
  if (std::ranges::adjacent_find(both, touch) != both.end()) return std::nullopt;
  Result<std::string> merged = apply_splices(base, std::move(both));
  return merged ? std::optional(std::move(*merged)) : std::nullopt;
}

}  // namespace arcsmith
