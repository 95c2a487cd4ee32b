#pragma once

#include <string_view>

// cmake/editor.cmake says which files these are.
namespace arcsmith::embedded {

std::string_view regular_font();
std::string_view semibold_font();
std::string_view mono_font();
std::string_view icon_font();
std::string_view icon_png();

}  // namespace arcsmith::embedded
