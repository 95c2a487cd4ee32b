#include "views.hpp"

namespace arcsmith {

std::unique_ptr<View> make_creation_view() { return nullptr; }

}  // namespace arcsmith
