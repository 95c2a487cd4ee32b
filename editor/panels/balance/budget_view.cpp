#include "views.hpp"

namespace arcsmith {

std::unique_ptr<View> make_budget_view() { return nullptr; }

}  // namespace arcsmith
