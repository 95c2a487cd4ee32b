#pragma once

#include <string_view>

#include "records.hpp"

namespace arcsmith {

Parsed parse_materials(std::string_view bytes);

}  // namespace arcsmith
