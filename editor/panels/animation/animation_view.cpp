#include "views.hpp"

namespace arcsmith {

std::unique_ptr<View> make_animation_view() { return nullptr; }

}  // namespace arcsmith
