#include "editor/safekeeping/safekeeping_actions.hpp"

#include "editor/safekeeping/safekeeping.hpp"

namespace arcsmith {

void add_safekeeping_actions(Ui* ui, std::vector<Action>& actions) {
  if (ui == nullptr) return;
  Safekeeping& safekeeping = ui->safekeeping();
  if (!safekeeping.offers.empty() && safekeeping.offers.front().plan) {
    actions.push_back({"File", "Recover unsaved work", 0,
                       [&safekeeping] { safekeeping.accept_offer(); }, true, false, true});
  }
  if (safekeeping.conflicts().empty()) return;
  const Origin first = safekeeping.conflicts().origins().front();
  const auto add = [&](const char* name, Conflicts::Keep keep) {
    actions.push_back({"File", name, 0,
                       [&safekeeping, first, keep] { safekeeping.settle_conflicts({first}, keep); },
                       safekeeping.shows_conflicts, false, keep == Conflicts::Keep::mine});
  };
  add("Conflict: keep mine", Conflicts::Keep::mine);
  add("Conflict: take theirs", Conflicts::Keep::theirs);
  add("Conflict: keep both", Conflicts::Keep::both);
}

}  // namespace arcsmith
