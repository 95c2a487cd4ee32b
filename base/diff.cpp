#include "base/diff.hpp"

#include "base/differing_parts.hpp"
#include "base/text.hpp"

namespace arcsmith {
namespace {

// Makes hunks of the changed lines, which come in order, and the kept ones near them.
class HunkWriter {
 public:
  HunkWriter(std::string_view before, size_t context) : before_(before), context_(context) {}

  // The line is at `offset` of the old text, or is added there.
  void change(DiffLine::Is is, size_t offset, std::string_view text) {
    const std::string_view kept = before_.substr(done_, offset - done_);
    const std::string_view rest = hunks_.empty() ? kept : add_context(kept);
    const std::string_view last_lines = skip_to_context(rest);
    if (hunks_.empty() || last_lines.size() < rest.size()) hunks_.emplace_back();
    add_context(last_lines);
    add(is, text);
    done_ = offset + (is == DiffLine::Is::removed ? text.size() : 0);
  }

  std::vector<Hunk> finish() && {
    if (!hunks_.empty()) add_context(before_.substr(done_));
    return std::move(hunks_);
  }

 private:
  void add(DiffLine::Is is, std::string_view text) {
    hunks_.back().push_back({is, text, old_number_, new_number_});
    if (is != DiffLine::Is::added) ++old_number_;
    if (is != DiffLine::Is::removed) ++new_number_;
  }

  // Both return the part of `kept` that they have not consumed.
  std::string_view add_context(std::string_view kept) {
    for (size_t count = 0; count < context_ && !kept.empty(); ++count)
      add(DiffLine::Is::kept, take_whole_line(kept));
    return kept;
  }

  std::string_view skip_to_context(std::string_view kept) {
    size_t skipped = kept.size();
    for (size_t count = 0; count < context_ && skipped > 0; ++count)
      skipped = kept.substr(0, skipped - 1).rfind('\n') + 1;
    const int skipped_lines = line_number_at(kept, static_cast<uint32_t>(skipped)) - 1;
    old_number_ += skipped_lines;
    new_number_ += skipped_lines;
    return kept.substr(skipped);
  }

  std::string_view before_;
  size_t context_;
  std::vector<Hunk> hunks_;
  size_t done_ = 0;  // Of `before_`.
  int old_number_ = 1;
  int new_number_ = 1;
};

}  // namespace

std::vector<Hunk> diff_lines(std::string_view before, std::string_view after, size_t context) {
  HunkWriter writer(before, context);
  for (DifferingPart rest : differing_parts(before, after)) {
    for (const DiffLine::Is is : edit_script(rest.before, rest.after)) {
      const auto offset = static_cast<size_t>(rest.before.data() - before.data());
      std::string_view text;
      if (is != DiffLine::Is::removed) text = take_whole_line(rest.after);
      if (is != DiffLine::Is::added) text = take_whole_line(rest.before);
      if (is != DiffLine::Is::kept) writer.change(is, offset, text);
    }
  }
  return std::move(writer).finish();
}

Splices splices_of_runs(std::string_view before, std::string_view after) {
  Splices splices;
  std::string_view rest = before;
  int number = 1;
  const auto offset_of = [&](int line) {
    for (; number < line; ++number) take_whole_line(rest);
    return static_cast<uint32_t>(before.size() - rest.size());
  };
  for (const Hunk& hunk : diff_lines(before, after, 0)) {
    const uint32_t begin = offset_of(hunk.front().old_number);
    Splice splice{{begin, begin}};
    for (const DiffLine& line : hunk) {
      if (line.is == DiffLine::Is::added) splice.bytes += line.text;
      if (line.is == DiffLine::Is::removed)
        splice.span.end += static_cast<uint32_t>(line.text.size());
    }
    splices.push_back(std::move(splice));
  }
  return splices;
}

Splices splices_for_lines(std::string_view bytes, Span span, std::string_view lines) {
  uint32_t offset = span.begin;
  if (!lines.empty() && offset == bytes.size()) return {insert_lines(bytes, offset, lines)};
  std::string_view old_lines = bytes.substr(span.begin, span.size());
  Splices splices;
  for (const DiffLine::Is is : edit_script(replace_all(old_lines, "\r\n", "\n"), lines)) {
    const std::string_view new_line = is == DiffLine::Is::removed ? "" : take_whole_line(lines);
    if (is == DiffLine::Is::added) {
      const std::string_view ending = line_ending_at(bytes, offset > 0 ? offset - 1 : 0);
      splices.push_back({{offset, offset}, replace_all(new_line, "\n", ending)});
      continue;
    }
    const Span old_line{offset, offset + static_cast<uint32_t>(take_whole_line(old_lines).size())};
    if (is == DiffLine::Is::removed) splices.push_back({old_line, ""});
    offset = old_line.end;
  }
  return splices;
}

}  // namespace arcsmith
