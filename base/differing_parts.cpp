#include "base/differing_parts.hpp"

#include <algorithm>
#include <optional>

namespace arcsmith {
namespace {

constexpr size_t kComparedBlock = 4096;
// Below this, a diff by lines is quick, and is left to find the shortest way by itself.
constexpr size_t kLeastPartToSplit = 64 * kComparedBlock;

size_t size_of_common_start(std::string_view a, std::string_view b) {
  const size_t most = std::min(a.size(), b.size());
  size_t size = 0;
  for (const size_t step : {kComparedBlock, size_t{1}}) {
    while (size + step <= most && a.substr(size, step) == b.substr(size, step)) size += step;
  }
  return size;
}

size_t size_of_common_end(std::string_view a, std::string_view b) {
  const size_t most = std::min(a.size(), b.size());
  size_t size = 0;
  for (const size_t step : {kComparedBlock, size_t{1}}) {
    while (size + step <= most &&
           a.substr(a.size() - size - step, step) == b.substr(b.size() - size - step, step))
      size += step;
  }
  return size;
}

DifferingPart without_common_lines(std::string_view before, std::string_view after) {
  const size_t head = before.substr(0, size_of_common_start(before, after)).rfind('\n') + 1;
  before.remove_prefix(head);
  after.remove_prefix(head);
  size_t tail = size_of_common_end(before, after);
  const auto starts_a_line = [&tail](std::string_view text) {
    return tail == text.size() || text[text.size() - tail - 1] == '\n';
  };
  if (!starts_a_line(before) || !starts_a_line(after)) {
    const size_t newline = before.find('\n', before.size() - tail);
    tail = newline == std::string_view::npos ? 0 : before.size() - newline - 1;
  }
  return {before.substr(0, before.size() - tail), after.substr(0, after.size() - tail)};
}

// The same start of a line in both: that of a block from the middle of `before`, if `after` has
// that block just once nearby.
std::optional<std::pair<size_t, size_t>> common_place_in(const DifferingPart& part) {
  const auto& [before, after] = part;
  if (std::min(before.size(), after.size()) < kLeastPartToSplit) return std::nullopt;
  const size_t middle = before.find('\n', before.size() / 2);
  if (middle > before.size() - kComparedBlock) return std::nullopt;
  const std::string_view block = before.substr(middle, kComparedBlock);
  const size_t reach = std::max(before.size(), after.size()) -
                       std::min(before.size(), after.size()) + kLeastPartToSplit / 4;
  const size_t from = std::min(middle - std::min(middle, reach), after.size());
  const std::string_view near = after.substr(from, 2 * reach + kComparedBlock);
  const size_t found = near.find(block);
  if (found == std::string_view::npos || found != near.rfind(block)) return std::nullopt;
  return std::pair(middle + 1, from + found + 1);
}

void add_differing_parts(std::string_view before, std::string_view after,
                         std::vector<DifferingPart>& parts) {
  const DifferingPart part = without_common_lines(before, after);
  if (const auto place = common_place_in(part)) {
    const auto [in_before, in_after] = *place;
    add_differing_parts(part.before.substr(0, in_before), part.after.substr(0, in_after), parts);
    add_differing_parts(part.before.substr(in_before), part.after.substr(in_after), parts);
  } else if (!part.before.empty() || !part.after.empty()) {
    parts.push_back(part);
  }
}

}  // namespace

std::vector<DifferingPart> differing_parts(std::string_view before, std::string_view after) {
  std::vector<DifferingPart> parts;
  add_differing_parts(before, after, parts);
  return parts;
}

}  // namespace arcsmith
