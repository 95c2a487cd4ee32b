#pragma once

#include <optional>

#include "checks/core/subject.hpp"
#include "formats/dialog/json_dialog.hpp"

namespace arcsmith {

// The JSON dialog in an object's own `msg`, or of a whole file. Nothing if there is none, or if its
// syntax is wrong, which is reported once.
std::optional<JsonDialog> sound_dialog_of(const Subject& object);
std::optional<JsonDialog> sound_dialog_of(const File& file);

}  // namespace arcsmith
