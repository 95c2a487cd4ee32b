#pragma once

#include <string>
#include <string_view>

namespace arcsmith {

// Our part of the user's folders, by the XDG specification. Each is empty if there is no home.
std::string config_folder_of_user();
std::string data_folder_of_user();
std::string state_folder_of_user();

// With a leading "~" as the user's home, for a path that no shell has seen.
std::string with_home_expanded(std::string_view path);
// The same, and without the quotes or the line break that a pasted path often has around it.
std::string typed_path(std::string_view typed);

}  // namespace arcsmith
