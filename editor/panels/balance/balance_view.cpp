#include "views.hpp"

namespace arcsmith {

std::unique_ptr<View> make_balance_view() { return nullptr; }

}  // namespace arcsmith
