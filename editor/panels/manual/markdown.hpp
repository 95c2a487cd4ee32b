#pragma once

#include <string>
#include <string_view>

namespace arcsmith {

// Draws the Markdown that the manual uses, without its pictures, and scrolls to the heading of
// `anchor`. It returns the target of the link that was clicked.
std::string draw_markdown(std::string_view page, std::string_view anchor);

}  // namespace arcsmith
