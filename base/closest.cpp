#include "base/closest.hpp"

#include <algorithm>
#include <numeric>

#include "base/text.hpp"

namespace arcsmith {
namespace {

// Counts slips: a letter added, dropped or changed, or two swapped. Past `limit` it gives limit +
// 1, so it takes no longer on a long name than to read it a few times.
size_t count_slips(std::string_view a, std::string_view b, size_t limit) {
  while (!a.empty() && !b.empty() && to_lower(a.front()) == to_lower(b.front())) {
    a.remove_prefix(1);
    b.remove_prefix(1);
  }
  if (a.size() < b.size()) std::swap(a, b);
  if (a.size() - b.size() > limit) return limit + 1;
  if (b.empty()) return a.size();
  if (limit == 0) return 1;
  const auto rest = [&](size_t from_a, size_t from_b) {
    return count_slips(a.substr(from_a), b.substr(from_b), limit - 1);
  };
  size_t fewest = std::min({rest(1, 1), rest(1, 0), rest(0, 1)});
  if (b.size() > 1 && to_lower(a[0]) == to_lower(b[1]) && to_lower(a[1]) == to_lower(b[0]))
    fewest = std::min(fewest, rest(2, 2));
  return fewest + 1;
}

std::optional<std::string> closest_within(size_t limit, std::string_view word,
                                          const std::vector<std::string_view>& candidates) {
  std::optional<std::string> best;
  for (const std::string_view candidate : candidates) {
    if (std::max(candidate.size(), word.size()) - std::min(candidate.size(), word.size()) > limit) {
      continue;
    }
    const size_t distance = count_slips(word, candidate, limit);
    if (distance > limit || (distance == limit && best && *best <= candidate)) continue;
    best = candidate;
    limit = distance;
  }
  return best;
}

char folded(char c) { return c == '_' ? ' ' : to_lower(c); }

bool occurs_at(std::string_view word, std::string_view text, size_t at) {
  return std::ranges::equal(word, text.substr(at, word.size()), {}, folded, folded);
}

FuzzyMatch run_of_letters(FuzzyMatch::Rank rank, size_t at, size_t length) {
  FuzzyMatch match{rank, std::vector<size_t>(length)};
  std::iota(match.letters.begin(), match.letters.end(), at);
  return match;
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

std::optional<FuzzyMatch> fuzzy_match(std::string_view word, std::string_view text) {
  using Rank = FuzzyMatch::Rank;
  FuzzyMatch scattered{Rank::scattered};
  for (size_t at = 0; at < text.size() && scattered.letters.size() < word.size(); ++at) {
    if (folded(text[at]) == folded(word[scattered.letters.size()])) scattered.letters.push_back(at);
  }
  if (scattered.letters.size() < word.size()) return std::nullopt;
  if (occurs_at(word, text, 0)) {
    return run_of_letters(word.size() == text.size() ? Rank::exact : Rank::prefix, 0, word.size());
  }
  std::optional<FuzzyMatch> inside;
  for (size_t at = 1; at + word.size() <= text.size(); ++at) {
    if (!occurs_at(word, text, at)) continue;
    if (folded(text[at - 1]) == ' ') return run_of_letters(Rank::word_start, at, word.size());
    if (!inside) inside = run_of_letters(Rank::inside, at, word.size());
  }
  return inside ? inside : scattered;
}

}  // namespace arcsmith
