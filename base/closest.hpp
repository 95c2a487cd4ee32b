#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace arcsmith {

// The candidate with the least edit distance, ignoring case and counting a swap as one edit: at
// most 1 for a word of 3 to 6 bytes, 2 for a longer one, 0 for a shorter. Ties go by byte order.
std::optional<std::string> closest_word(std::string_view word,
                                        const std::vector<std::string_view>& candidates);

// The same, but rather than nothing a looser match: for a name that somebody typed from memory.
std::optional<std::string> best_guess(std::string_view word,
                                      const std::vector<std::string_view>& candidates);

// "; did you mean 'x'?", or nothing.
std::string did_you_mean(const std::optional<std::string>& guess);

struct FuzzyMatch {
  enum class Rank : uint8_t { exact, prefix, word_start, inside, scattered };
  Rank rank = Rank::exact;
  std::vector<size_t> letters;  // The offsets in the text that matched.
};

// Ignores case, and takes '_' and a space for the same.
std::optional<FuzzyMatch> fuzzy_match(std::string_view word, std::string_view text);

}  // namespace arcsmith
