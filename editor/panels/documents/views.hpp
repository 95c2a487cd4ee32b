#pragma once

#include <memory>

#include "editor/panels/documents/view.hpp"

namespace arcsmith {

// Each is in the file of its name.
std::unique_ptr<View> make_animation_view();
std::unique_ptr<View> make_balance_view();
std::unique_ptr<View> make_budget_view();
std::unique_ptr<View> make_creation_view();
std::unique_ptr<View> make_face_view();
std::unique_ptr<View> make_keys_view(Editor& editor);
std::unique_ptr<View> make_layers_view(Editor& editor);
std::unique_ptr<View> make_recipe_view();
std::unique_ptr<View> make_table_view();

}  // namespace arcsmith
