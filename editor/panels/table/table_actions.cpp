#include "actions.hpp"

namespace arcsmith {

void add_table_actions(Ui*, std::vector<Action>&) {}

}  // namespace arcsmith
