#pragma once

#include <memory>
#include <string>

#include "editor/context/requests.hpp"
#include "world/fields/form.hpp"

namespace arcsmith {

// For a tooltip.
std::string short_field_help(const FormRow& row);
// All that is known of the field: its meaning here and elsewhere, its range and its values.
std::unique_ptr<Dialog> field_help_dialog(const FormRow& row);

}  // namespace arcsmith
