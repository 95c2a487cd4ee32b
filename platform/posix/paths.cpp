#include "platform/paths.hpp"

namespace arcsmith {

std::string portable_path(std::string_view native) { return std::string(native); }

std::string_view drive_of(std::string_view /*path*/) { return {}; }

bool file_names_ignore_case() { return false; }

}  // namespace arcsmith
