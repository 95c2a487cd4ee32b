#include "editor/shared/loot/add_to_list.hpp"

#include <fmt/core.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "editor/shared/loot/effects_pane.hpp"
#include "editor/shared/loot/loot_places.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/name_picker.hpp"
#include "edits/lists/edit_treasure.hpp"
#include "edits/lists/move_entries.hpp"
#include "edits/records/copy_on_edit.hpp"
#include "game/loot/odds.hpp"
#include "report/loot/chances.hpp"
#include "world/lists/treasure_entry.hpp"

namespace arcsmith {
namespace {

// A monster, chest or shop stands for the list that it rolls.
std::vector<SearchList::Choice> lists_and_their_holders(const Snapshot& tree) {
  std::vector<SearchList::Choice> choices;
  for (const LootCase& loot : all_cases(tree, {})) {
    const bool is_list = loot.kind == CaseKind::list;
    const std::string list = is_list ? loot.name : list_rolled_by(tree, loot.name);
    if (!list.empty() && (is_list || list != loot.name))
      choices.push_back(
          {loot.name, is_list ? Kind::list : Kind::archetype, is_list ? "list" : "rolls " + list});
  }
  return choices;
}

class AddToListDialog final : public Dialog {
 public:
  explicit AddToListDialog(std::string_view item) : item_(item) {}

  const char* title() const override { return "Add to a list"; }
  float width() const override { return 860; }

  bool draw(Ui& ui) override {
    const bool entered = draw_fields(ui);
    const Result<Plan>& plan =
        plan_.get(ui.snapshot(), {list_, percent_}, [&] { return make_plan(ui.snapshot()); });
    const ImU32 colour_of_refusal = list_.empty() ? colours().dim : colours().error;
    label(plan ? plan->words : as_sentence(plan.error().message), plan ? 0 : colour_of_refusal);
    {
      const Pane pane("odds", {0, height_of_review()}, px(8, 4), colours().window);
      if (plan) effects_.draw(ui, ui.snapshot(), plan->after);
    }
    gap(8);
    if (button("Cancel")) return false;
    same_line_at_right(button_width("Add"));
    if (!accent_button("Add", static_cast<bool>(plan)) && !(entered && plan)) return true;
    ui.submit(plan->change);
    return false;
  }

 private:
  struct Plan {
    Change change;
    SnapshotPtr after;
    std::string words;
  };

  // True if Enter was pressed in the share.
  bool draw_fields(Ui& ui) {
    label(item_, 0, Font::strong, std::min(text_width(item_, Font::strong) + 1, px(200)));
    ImGui::SameLine();
    label("goes into");
    ImGui::SameLine();
    const bool clicked = record_button(ui, "##List", Kind::list, list_, "Choose a list", px(240));
    // The list is the first thing to choose. Its popup waits until the dialog has found its place.
    constexpr int kFramesToSettle = 3;
    const bool opens_itself = ++frames_open_ == kFramesToSettle;
    if (frames_open_ <= kFramesToSettle) redraw_in(0);
    const auto picked =
        picker_.among(ui, clicked || opens_itself, "Search lists, monsters, chests and shops",
                      [&] { return lists_and_their_holders(ui.tree()); });
    if (picked)
      list_ = picked->kind == Kind::list ? picked->name : list_rolled_by(ui.tree(), picked->name);
    same_line_if_fits(px(220));
    label("in");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(px(72));
    if (std::exchange(focuses_share_, picked.has_value())) focus_next_field();
    const bool entered =
        ImGui::InputText("##Share", &percent_,
                         ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    ImGui::SameLine(0, px(4));
    label("% of its rolls");
    return entered;
  }

  Result<Plan> make_plan(const SnapshotPtr& tree) const {
    const Record list = tree->find(Kind::list, list_);
    if (!list) return Error{"choose a list, or a monster, chest or shop that rolls one"};
    const std::optional<double> percent = parse_real(trim(percent_, " %"));
    if (!percent) return Error{"type a percentage, such as 5"};
    const Result<Change> change = add_item_with_share(list, item_, *percent / 100);
    const Result<SnapshotPtr> after = change ? tried_change(tree, *change) : change.error();
    if (!after) return after.error();
    const Record added = slot_at_end((*after)->find(Kind::list, list_)).entry;
    const std::string share = percent_text(own_share_of(added));
    return Plan{*change, *after,
                list.list().picks_one
                    ? fmt::format("The list picks one entry. A weight of {} gives this {} of the "
                                  "picks, and the others less.",
                                  read_entry(added).chance, share)
                    : fmt::format("The new entry is taken in {} of the rolls.", share)};
  }

  std::string item_;
  std::string list_;
  std::string percent_ = "10";
  int64_t frames_open_ = 0;
  bool focuses_share_ = false;
  NamePicker picker_;
  Derived<Result<Plan>, std::pair<std::string, std::string>> plan_;
  EffectsPane effects_;
};

}  // namespace

void draw_add_to_list(Ui& ui, std::string_view item, const ObjectValues& values) {
  if (values.flag("alive") || values.flag("monster") || values.flag("no_pick")) return;
  gap(4);
  if (button(with_icon(icon::kList, "Add to a list...")))
    ui.show_dialog(std::make_unique<AddToListDialog>(item));
  same_line_if_fits(button_width("What drops it?"));
  if (button("What drops it?")) open_from_here(ui, lab_place(item, kLabOfAnItem), true);
}

}  // namespace arcsmith
