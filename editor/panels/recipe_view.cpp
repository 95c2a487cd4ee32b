#include "views.hpp"

namespace arcsmith {

std::unique_ptr<View> make_recipe_view() { return nullptr; }

}  // namespace arcsmith
