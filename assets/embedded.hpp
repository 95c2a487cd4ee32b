#pragma once

#include <string_view>

// The files in this folder, and the samples. cmake/embed.cmake writes the definitions.
namespace arcsmith::embedded {

std::string_view fields_tsv();
std::string_view figure_tsv();
std::string_view legacy_flags_tsv();
std::string_view meanings_tsv();
std::string_view server_names_tsv();
std::string_view starting_lines_tsv();
std::string_view tables_tsv();
std::string_view types_tsv();

std::string_view standard_player();

// A tar of samples/.
std::string_view samples_tar();

}  // namespace arcsmith::embedded
