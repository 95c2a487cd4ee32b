#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

// Cells as spreadsheets put them on the clipboard.
namespace arcsmith {

// Lines of equally many cells.
using CellGrid = std::vector<std::vector<std::string>>;

// Tab-separated text with any line ends, a byte order mark and quoted cells. Never an empty grid.
Result<CellGrid> parse_pasted_table(std::string_view text);
// What parse_pasted_table reads back, and no spreadsheet takes for a formula.
std::string tab_separated(const CellGrid& cells);

// A number as people of any country write it, as the files do: "1 234,50" gives "1234.5". Refuses
// one that can be read in two ways. Text that is no such number is returned as it is.
Result<std::string> plain_number(std::string_view text, bool is_whole);

}  // namespace arcsmith
