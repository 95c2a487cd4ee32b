#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

namespace arcsmith {

struct Pixels {
  static constexpr int kChannels = 4;

  int width = 0;
  int height = 0;
  std::vector<unsigned char> rgba;
};

// It brings the samples to 8 bits, and converts no colour. It verifies no checksum.
Result<Pixels> decode_png(std::string_view png);
// The file says nothing of its colour space.
std::string encode_png(const Pixels& pixels);

}  // namespace arcsmith
