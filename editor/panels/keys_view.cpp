#include "views.hpp"

namespace arcsmith {

std::unique_ptr<View> make_keys_view() { return nullptr; }

}  // namespace arcsmith
