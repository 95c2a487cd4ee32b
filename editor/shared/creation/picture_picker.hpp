#pragma once

#include <functional>
#include <string>
#include <vector>

#include "editor/context/ui.hpp"

namespace arcsmith {

using TakePictures = std::function<void(Ui& ui, std::vector<std::string> paths)>;

// Asks for PNG files, as dropping them is not for everyone. `take` must hold nothing of a view.
// It starts in `folder`, or else where the last ones came from.
void choose_pictures(Ui& ui, bool several, TakePictures take, const std::string& folder = "");

}  // namespace arcsmith
