#include "closest.hpp"

#include <algorithm>
#include <numeric>

#include "text.hpp"

namespace arcsmith {
namespace {

size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<size_t> two_back(b.size() + 1);
  std::vector<size_t> previous(b.size() + 1);
  std::vector<size_t> current(b.size() + 1);
  std::iota(previous.begin(), previous.end(), size_t{0});
  for (size_t i = 1; i <= a.size(); ++i) {
    current[0] = i;
    for (size_t j = 1; j <= b.size(); ++j) {
      const size_t replace = previous[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
      current[j] = std::min({previous[j] + 1, current[j - 1] + 1, replace});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        current[j] = std::min(current[j], two_back[j - 2] + 1);
      }
    }
    std::swap(two_back, previous);
    std::swap(previous, current);
  }
  return previous[b.size()];
}

std::optional<std::string> closest_within(size_t limit, std::string_view word,
                                          const std::vector<std::string_view>& candidates) {
  const std::string lower = to_lower(word);
  std::optional<std::string> best;
  for (const std::string_view candidate : candidates) {
    if (std::max(candidate.size(), word.size()) - std::min(candidate.size(), word.size()) > limit) {
      continue;
    }
    const size_t distance = edit_distance(lower, to_lower(candidate));
    if (distance > limit || (distance == limit && best && *best <= candidate)) continue;
    best = candidate;
    limit = distance;
  }
  return best;
}

}  // namespace

std::optional<std::string> closest_word(std::string_view word,
                                        const std::vector<std::string_view>& candidates) {
  const size_t limit = (word.size() >= 3 ? 1U : 0U) + (word.size() >= 7 ? 1U : 0U);
  return closest_within(limit, word, candidates);
}

std::optional<std::string> best_guess(std::string_view word,
                                      const std::vector<std::string_view>& candidates) {
  if (auto close = closest_word(word, candidates)) return close;
  std::optional<std::string> shortest;
  for (const std::string_view candidate : candidates) {
    if (word.size() < 3 || !contains_ignoring_case(candidate, word)) continue;
    if (!shortest || candidate.size() < shortest->size()) shortest = candidate;
  }
  if (shortest) return shortest;
  return closest_within(std::min<size_t>((word.size() + 1) / 3, 4), word, candidates);
}

std::string did_you_mean(const std::optional<std::string>& guess) {
  return guess ? "; did you mean '" + *guess + "'?" : "";
}

}  // namespace arcsmith
