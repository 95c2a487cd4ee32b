#include "editor/shared/records/record_actions.hpp"

#include <array>

#include "editor/shared/records/following.hpp"
#include "editor/shared/records/record_dialog.hpp"
#include "editor/widgets/controls.hpp"

namespace arcsmith {
namespace {

struct RecordAction {
  RecordVerb verb;
  const char* name;
  ImGuiKeyChord keys;
};

constexpr std::array<RecordAction, 4> kRecordActions = {{
    {RecordVerb::duplicate, "Duplicate...", ctrl(ImGuiKey_D)},
    {RecordVerb::rename, "Rename...", ImGuiKey_F2},
    {RecordVerb::move, "Move...", 0},
    {RecordVerb::remove, "Delete...", 0},
}};

void begin_record_dialog(Ui& ui, RecordVerb verb, const Place& place) {
  if (named_at(ui.tree(), place))
    ui.requests.dialog = std::make_unique<RecordDialog>(ui.tree(), verb, place);
}

}  // namespace

void draw_record_menu(Ui& ui, const Place& place) {
  if (!kind_of(place)) return;
  for (const auto& [verb, name, keys] : kRecordActions) {
    if (choice_row(name, false, keys_text(keys))) begin_record_dialog(ui, verb, place);
  }
}

void begin_duplicate(Ui& ui, const Place& place) {
  begin_record_dialog(ui, RecordVerb::duplicate, place);
}

void begin_delete(Ui& ui, const Place& place) {
  begin_record_dialog(ui, RecordVerb::remove, place);
}

void show_uses(Ui& ui, Kind kind, std::string_view name) {
  if (const std::optional<Place> place = place_of_name(ui.tree(), kind, name)) {
    ui.open(*place);
    ui.requests.asked = Ask::uses;
  } else {
    ui.open(kind, name);
  }
}

void add_record_actions(Ui* ui, std::vector<Action>& actions) {
  const bool has_record = ui != nullptr && ui->active_place && kind_of(*ui->active_place);
  for (const RecordAction& each : kRecordActions) {
    // Ctrl+D is a request, which a pane may take for one of its rows.
    if (each.verb == RecordVerb::duplicate) continue;
    actions.push_back(
        {"Edit", each.name, each.keys,
         [ui, verb = each.verb] { begin_record_dialog(*ui, verb, *ui->active_place); },
         has_record});
  }
}

}  // namespace arcsmith
