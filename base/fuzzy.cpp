#include "base/fuzzy.hpp"

#include <algorithm>
#include <numeric>

#include "base/text.hpp"

namespace arcsmith {
namespace {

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
