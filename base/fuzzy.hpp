#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace arcsmith {

struct FuzzyMatch {
  enum class Rank : uint8_t { exact, prefix, word_start, inside, scattered };
  Rank rank = Rank::exact;
  std::vector<size_t> letters;  // The offsets in the text that matched.
};

// Ignores case, and takes '_' and a space for the same.
std::optional<FuzzyMatch> fuzzy_match(std::string_view word, std::string_view text);

}  // namespace arcsmith
