#include "actions.hpp"
#include "table_setup.hpp"

namespace arcsmith {

void add_table_actions(Ui* ui, std::vector<Action>& actions) {
  const bool open = ui != nullptr;
  actions.push_back({"Tools", "Table", ctrl(ImGuiKey_T), [ui] { open_table(*ui, {}); }, open});
  actions.push_back({"Tools", "Balance", 0,
                     [ui] {
                       ui->open({Place::Is::balance, "Balance"}, true);
                     },
                     open});
  actions.push_back({"Tools", "List to a budget", 0,
                     [ui] {
                       ui->open({Place::Is::budget, "Budget"}, true);
                     },
                     open});
}

}  // namespace arcsmith
