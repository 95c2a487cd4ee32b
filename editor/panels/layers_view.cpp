#include "views.hpp"

namespace arcsmith {

std::unique_ptr<View> make_layers_view() { return nullptr; }

}  // namespace arcsmith
