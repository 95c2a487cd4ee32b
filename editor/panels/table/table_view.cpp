#include "views.hpp"

namespace arcsmith {

std::unique_ptr<View> make_table_view() { return nullptr; }

}  // namespace arcsmith
