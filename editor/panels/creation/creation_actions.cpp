#include "creation_actions.hpp"

#include "actions.hpp"

namespace arcsmith {

void begin_creation(Ui&, Kind) {}

void add_creation_actions(Ui*, std::vector<Action>&) {}

}  // namespace arcsmith
