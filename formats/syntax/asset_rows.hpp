#pragma once

#include <string_view>
#include <vector>

namespace arcsmith {

// The rows under the header of a table in assets/, each padded to the header's length.
std::vector<std::vector<std::string_view>> asset_rows(std::string_view tsv);

}  // namespace arcsmith
