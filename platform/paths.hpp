#pragma once

#include <string>
#include <string_view>

// Inside the program every path has '/' between its names. On Windows it is in UTF-8, and may start
// with a drive: "C:/arch" or "//server/share/arch". The drive alone names its top folder.
namespace arcsmith {

// That form of a path that the user or the system has written.
std::string portable_path(std::string_view native);
// Empty if the path has none, as always on POSIX.
std::string_view drive_of(std::string_view path);
bool is_absolute_path(std::string_view path);
// Whether "Orc.arc" and "orc.arc" are one file here. To the game's server they are two.
bool file_names_ignore_case();

// These two follow no link.
// Where `path` leads from `folder`, without needless "." and "..".
std::string normal_path(std::string_view folder, std::string_view path);
// The relative path from one absolute path to another, or `to` if that is on another drive.
std::string way_between(std::string_view from, std::string_view to);

}  // namespace arcsmith
