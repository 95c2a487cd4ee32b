#include "base/splice.hpp"

#include "base/text.hpp"

namespace arcsmith {

Result<std::string> apply_splices(std::string_view bytes, Splices splices) {
  std::ranges::stable_sort(splices, [](const Splice& a, const Splice& b) {
    return std::pair(a.span.begin, a.span.end) < std::pair(b.span.begin, b.span.end);
  });
  std::string result;
  // Reserve enough, as a string that grows would double its capacity.
  size_t most = bytes.size();
  for (const Splice& splice : splices)
    most += splice.bytes.size() - std::min<size_t>(splice.span.size(), splice.bytes.size());
  result.reserve(most);
  uint32_t copied = 0;
  for (const Splice& splice : splices) {
    if (splice.span.begin < copied) return Error{"two edits overlap"};
    if (splice.span.end < splice.span.begin || splice.span.end > bytes.size()) {
      return Error{"an edit lies outside the file"};
    }
    result.append(bytes.substr(copied, splice.span.begin - copied)).append(splice.bytes);
    copied = splice.span.end;
  }
  result.append(bytes.substr(copied));
  return result;
}

Splice splice_between(std::string_view before, std::string_view after) {
  const auto [head, tail] = common_ends(before, after);
  return {{static_cast<uint32_t>(head), static_cast<uint32_t>(before.size() - tail)},
          std::string(after.substr(head, after.size() - head - tail))};
}

Splice insert_lines(std::string_view bytes, uint32_t offset, std::string_view lines) {
  const std::string_view ending = line_ending_at(bytes, offset > 0 ? offset - 1 : 0);
  std::string inserted = replace_all(lines, "\n", ending);
  const bool after_open_line = offset == bytes.size() && !bytes.empty() && !bytes.ends_with('\n');
  if (after_open_line) inserted.insert(0, ending);
  return {{offset, offset}, std::move(inserted)};
}

}  // namespace arcsmith
