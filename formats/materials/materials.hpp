#pragma once

#include <string_view>

#include "formats/syntax/records.hpp"

namespace arcsmith {

Parsed parse_materials(std::string_view bytes);

}  // namespace arcsmith
