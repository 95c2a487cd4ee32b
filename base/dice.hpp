#pragma once

#include <cstdint>

namespace arcsmith {

__extension__ using Int128 = __int128;
__extension__ using Uint128 = unsigned __int128;

// SplitMix64 with a range reduction of our own, so that a seed means the same on every platform.
class Dice {
 public:
  // Streams with different numbers are independent, so any roll can be made alone.
  Dice(uint64_t seed, uint64_t stream) : state_(mix(seed + mix(stream + kGamma))) {}

  uint64_t next() { return mix(state_ += kGamma); }
  // From 0 to count - 1. The bias is below count / 2^64.
  uint32_t below(uint32_t count) { return static_cast<uint32_t>(Uint128{next()} * count >> 64U); }
  // From 0 to `most`, which is not negative.
  int up_to(int most) { return static_cast<int>(below(static_cast<uint32_t>(most) + 1)); }
  bool one_in(uint32_t count) { return below(count) == 0; }

 private:
  static constexpr uint64_t kGamma = 0x9e3779b97f4a7c15;

  static uint64_t mix(uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31U);
  }

  uint64_t state_;
};

}  // namespace arcsmith
