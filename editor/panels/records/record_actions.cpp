#include "record_actions.hpp"

#include "actions.hpp"

namespace arcsmith {

void draw_record_menu(Ui&, const Place&) {}

void begin_duplicate(Ui&, const Place&) {}

void add_record_actions(Ui*, std::vector<Action>&) {}

}  // namespace arcsmith
