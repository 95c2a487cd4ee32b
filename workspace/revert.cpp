#include "workspace/revert.hpp"

namespace arcsmith {

Change revert_files(const FileDeltas& deltas) {
  Change change("Revert " + deltas.back().origin().path);
  for (const auto& [before, after] : deltas) {
    if (before && after) {
      change.edit(*after, {splice_between(after->bytes(), before->bytes())});
    } else if (after) {
      change.remove(*after);
    } else {
      change.create(before->origin(), before->format(), before->bytes());
    }
  }
  return change;
}

Change revert_hunk(const File& edited, const Hunk& hunk) {
  Span span;
  for (int line = 1; line < hunk.front().new_number; ++line)
    span.begin = static_cast<uint32_t>(edited.bytes().find('\n', span.begin) + 1);
  span.end = span.begin;
  std::string saved;
  for (const DiffLine& line : hunk) {
    if (line.is != DiffLine::Is::added) saved += line.text;
    if (line.is != DiffLine::Is::removed) span.end += static_cast<uint32_t>(line.text.size());
  }
  return Change("Revert some lines of " + edited.path()).replace(edited, span, std::move(saved));
}

}  // namespace arcsmith
