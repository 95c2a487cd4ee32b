#pragma once

#include <cstdint>
#include <initializer_list>
#include <random>
#include <string>
#include <string_view>

namespace arcsmith {

// Seeded input for random tests. A seed gives the same on every platform.
class RandomContent {
 public:
  explicit RandomContent(uint32_t seed) : engine_(seed) {}

  size_t below(size_t limit) { return engine_() % limit; }
  std::string one_of(std::initializer_list<std::string_view> texts) {
    return std::string(std::data(texts)[below(texts.size())]);
  }
  // Up to this many lines, of every format in any order, with odd white space, endings and bytes.
  std::string jumble(size_t most_lines);

 private:
  std::mt19937 engine_;
};

}  // namespace arcsmith
