#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/image/image.hpp"

namespace arcsmith {

// The size of a PNG, if it is within the size limit and decodes.
Result<ImageSize> verify_png(std::string_view png);

struct CutFrame {
  std::string png;
  bool is_blank = false;  // Wholly transparent.
};

// The cells of a sheet, row by row. They must divide it evenly.
Result<std::vector<CutFrame>> cut_sheet(std::string_view png, ImageSize cell);

}  // namespace arcsmith
