#pragma once

#include <string_view>

namespace arcsmith::embedded {

// The folder samples/, as a tar.
std::string_view samples_tar();

}  // namespace arcsmith::embedded
