#pragma once

#include <string>
#include <string_view>

#include "cli/core/command.hpp"
#include "report/words/table.hpp"

namespace arcsmith {

// Whether --format is csv or tsv.
bool wants_rows(const Arguments& arguments);
// In the one of those two that it is.
void print_rows(const Arguments& arguments, const Console& console, const Table& table,
                bool with_keys = true);

// As --format says: the table under a heading, as rows, or as the member `key` of `json`.
void print_table(const Arguments& arguments, const Console& console, const std::string& heading,
                 const Table& table, Json json = {}, std::string_view key = "");
void print_heading(const Console& console, std::string_view heading);

}  // namespace arcsmith
