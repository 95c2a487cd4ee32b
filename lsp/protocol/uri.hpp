#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace arcsmith {

// With '/' throughout. A drive letter is a capital: "C:/arch". Nothing unless it is a file's URI.
std::optional<std::string> path_of_uri(std::string_view uri);
// The path is absolute.
std::string uri_of_path(std::string_view path);

}  // namespace arcsmith
