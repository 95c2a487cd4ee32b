#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "editor/context/ui.hpp"
#include "editor/context/view.hpp"
#include "editor/panels/treasure/entry_cells.hpp"
#include "editor/panels/treasure/entry_editing.hpp"
#include "editor/panels/treasure/treasure_rows.hpp"
#include "editor/shared/loot/drops_pane.hpp"
#include "editor/shared/text/document_frame.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/foot.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/name_picker.hpp"
#include "editor/widgets/panes.hpp"
#include "edits/lists/edit_treasure.hpp"
#include "edits/records/copy_on_edit.hpp"
#include "game/loot/loot_tables.hpp"
#include "report/loot/chances.hpp"
#include "report/loot/odds_report.hpp"
#include "report/words/figures.hpp"
#include "world/lists/treasure_entry.hpp"

namespace arcsmith {
namespace {

// Between a list whose entries each roll and one that picks one. As the same numbers then mean
// something else, the other kind is tried first, and applied on request.
class ListKindSwitch {
 public:
  // Call in each frame, before the rest.
  void follow(const Ui& ui, Record list);
  void draw_buttons(Record list);
  // While the other kind is tried: what it means, with Apply and Cancel.
  void draw_offer(Ui& ui, Record list);

  // Of the kind that is shown.
  bool picks_one(Record list) const { return tried_kind_.value_or(list.list().picks_one); }
  // The content with the other kind, while that is tried; else null.
  const SnapshotPtr& tried() const { return tried_; }

 private:
  std::optional<bool> tried_kind_;
  Derived<SnapshotPtr, Record> switched_;
  SnapshotPtr tried_;
};

std::string what_the_other_kind_does(Record list) {
  if (list.list().picks_one) return "Each weight would be a percentage. These would be the odds.";
  const int64_t branched = entries_that_would_lose_branches(list);
  const std::string lost =
      branched == 0
          ? ""
          : ", and the branches of " + counted(branched, "entry", "entries") + " would never run";
  return "Each percentage would be a weight" + lost + ". These would be the odds.";
}

void ListKindSwitch::follow(const Ui& ui, Record list) {
  if (tried_kind_ == list.list().picks_one) tried_kind_.reset();
  tried_ = nullptr;
  if (!tried_kind_) return;
  tried_ = switched_.get(ui.snapshot(), list, [&] {
    const Result<SnapshotPtr> after =
        tried_change(ui.snapshot(), set_picks_one(list, *tried_kind_));
    return after ? *after : nullptr;
  });
}

void ListKindSwitch::draw_buttons(Record list) {
  const auto clicked =
      segments({"Each entry rolls", "One entry is picked"}, picks_one(list) ? 1 : 0);
  if (!clicked) return;
  tried_kind_ = *clicked == 1;
  redraw_in(0);
}

void ListKindSwitch::draw_offer(Ui& ui, Record list) {
  if (picks_one(list) == list.list().picks_one) return;
  const std::string answer =
      banner(icon::kInfo, colours().accent, what_the_other_kind_does(list), {"Apply", "Cancel"});
  if (answer == "Apply") ui.submit(set_picks_one(list, picks_one(list)));
  if (answer.empty()) return;
  tried_kind_.reset();
  redraw_in(0);
}

// A list as a tree of entries and branches that can be edited.
class TreasureTree {
 public:
  // The entry on `pointed_line` is selected.
  void draw(Ui& ui, Record list, int pointed_line);
  // The line of the selected entry, or 0.
  int selected_line() const { return selected_line_; }
  // The archetype whose list this is, if that is a god.
  std::string_view god() const { return god_; }
  // The content with the other kind of list, while that is tried; else null.
  const SnapshotPtr& tried() const { return kind_.tried(); }

 private:
  void draw_row(Ui& ui, const TreasureRow& row);
  void draw_name(Ui& ui, const TreasureRow& row);

  ItemFacts facts_;
  std::string god_;
  Derived<std::vector<TreasureRow>, std::pair<Record, std::set<std::string>>> rows_;
  Derived<int, Record> line_of_selected_;
  ListKindSwitch kind_;
  EntryOddsColumn odds_;
  EntryEditing editing_;
  std::set<std::string> unfolded_;
  int selected_line_ = 0;
  bool is_narrow_ = false;  // Then only the chance has a column, and each entry's menu the rest.
  bool scroll_to_selected_ = false;
};

// Centres a control in a row that is higher. False if its column is hidden.
bool next_cell() {
  if (!ImGui::TableNextColumn()) return false;
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() + (px(kEntryHeight) - ImGui::GetFrameHeight()) / 2);
  return true;
}

std::string count_or_gate(const Ui& ui, const EntryValues& entry) {
  if (entry.is_item()) return count_text(drop_count(ui.tree(), entry));
  return entry.is_shut_at(ui.difficulty) ? fmt::format("from {}", entry.magic) : "";
}

void draw_tree_headings(bool picks_one, bool is_gods, bool is_narrow) {
  const auto fixed = [](const char* title, float width, bool shown = true) {
    ImGui::TableSetupColumn(
        title, ImGuiTableColumnFlags_WidthFixed | (shown ? 0 : ImGuiTableColumnFlags_Disabled),
        width);
  };
  ImGui::TableSetupColumn("Entry", ImGuiTableColumnFlags_WidthStretch);
  fixed(picks_one ? "Weight" : "Chance %", px(60));
  fixed("Random\ncount", px(52), !is_narrow && !is_gods);
  fixed("Most\nmagic", px(44), !is_narrow && !is_gods);
  fixed("From\ndifficulty", px(52), !is_narrow && !is_gods);
  fixed("Count", px(is_narrow ? 64 : 84), !is_gods && ImGui::GetWindowWidth() >= px(560));
  fixed(is_gods ? "What the god does" : "Per roll",
        is_gods ? ImGui::GetWindowWidth() * 0.42F : px(is_narrow ? 84 : 128));
  fixed("", ImGui::GetFrameHeight());
  ImGui::TableSetupScrollFreeze(0, 1);
  ImGui::TableNextRow(ImGuiTableRowFlags_Headers);
  for (int column = 0; column < ImGui::TableGetColumnCount() - 1; ++column) {
    if (!ImGui::TableNextColumn()) continue;
    const std::vector<std::string_view> lines = split(ImGui::TableGetColumnName(column), '\n');
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(34)});
    auto [min, max] = item_box();
    for (size_t line = lines.size(); line-- > 0; max.y -= px(15))
      paint_text({min.x, max.y - px(18)}, max, lines[line], colours().dim, Font::caption);
  }
}

// Rows just out of view are still drawn, as the keyboard moves on to them.
bool is_near_the_view() {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  return ImGui::IsRectVisible(at - px(0, 3 * kEntryHeight), at + px(1, 3 * kEntryHeight));
}

void TreasureTree::draw_name(Ui& ui, const TreasureRow& row) {
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + indent_of(row));
  const ImVec2 min = ImGui::GetCursorScreenPos();
  if (row.can_unfold) {
    const bool folded = !unfolded_.contains(row.path);
    if (list_row("Unfold", false, px(kEntryHeight), px(20)) && unfolded_.erase(row.path) == 0)
      unfolded_.insert(row.path);
    tooltip(row.values.is_list() ? "Show this list's entries"
                                 : "Show the artifacts that it can become");
    paint_text(min, min + px(24, kEntryHeight), folded ? icon::kCollapsed : icon::kExpanded,
               colours().dim);
  }
  ImGui::SetCursorScreenPos(min + px(20, 0));
  const bool clicked = list_row("##entry", false, px(kEntryHeight));
  if (!row.borrowed && (clicked || GImGui->NavJustMovedToId == ImGui::GetItemID()))
    editing_.select(row);
  if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
    open_target_of(ui, row);
  const std::string words = paint_entry_label(ui, row);
  tooltip(fmt::format("{}\nDouble-click to open it.{}", words,
                      row.borrowed ? "" : " Drag to move it; Shift+click selects several."));
  if (!row.borrowed) editing_.handle_drags(ui, row);
}

void TreasureTree::draw_row(Ui& ui, const TreasureRow& row) {
  const IdScope id(row.path);
  ImGui::TableNextRow(0, px(kEntryHeight));
  ImGui::TableNextColumn();
  if (&row != editing_.cursor() && !is_near_the_view()) return;
  if (editing_.is_selected(row))
    ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg1, faded(colours().accent, 0.13F));
  if (&row == editing_.cursor() && std::exchange(scroll_to_selected_, false)) {
    ImGui::ScrollToRect(
        ImGui::GetCurrentWindow(),
        {ImGui::GetCursorScreenPos(), ImGui::GetCursorScreenPos() + px(1, 2 * kEntryHeight)});
  }
  draw_name(ui, row);
  for (const std::string_view key : keys_in_columns(row.values)) {
    if (!next_cell() || key.empty()) continue;
    if (editing_.wants_chance(row)) focus_next_field();
    draw_entry_field(ui, row, key, ImGui::GetContentRegionAvail().x);
    if (!row.borrowed && ImGui::IsItemActivated()) editing_.select(row);
  }
  if (next_cell()) {
    label(count_or_gate(ui, row.values), colours().dim, Font::mono);
    if (row.values.is_shut_at(ui.difficulty))
      tooltip(fmt::format("This list is not rolled below difficulty {}.", row.values.magic));
  }
  if (ImGui::TableNextColumn()) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(kEntryHeight)});
    if (ImGui::IsItemVisible()) odds_.paint(ui, row, !god_.empty());
  }
  if (!next_cell()) return;
  if (!row.borrowed) return editing_.draw_menu(ui, row, is_narrow_);
  if (icon_button(icon::kEdit, "Edit it in its own list", true,
                  "A change there affects everything that rolls that list.")) {
    const File& file = *row.entry.file;
    open_from_here(ui, place_of_line(file, file.line_number(entry_span(row.entry))));
  }
}

void TreasureTree::draw(Ui& ui, Record list, int pointed_line) {
  facts_.follow(ui.snapshot());
  god_ = facts_.god_of(std::string(list.file->text(list.list().name)));

  const std::vector<TreasureRow>& rows = rows_.get(ui.snapshot(), {list, unfolded_}, [&] {
    return treasure_rows(ui.tree(), facts_, list, unfolded_);
  });
  if (editing_.follow(rows, pointed_line)) scroll_to_selected_ = true;
  const Record selected = editing_.cursor() != nullptr ? editing_.cursor()->entry : Record();
  selected_line_ = line_of_selected_.get(ui.snapshot(), selected, [&] {
    return selected ? list.file->line_number(selected.entry().body) : 0;
  });
  kind_.follow(ui, list);
  odds_.update(ui, list, kind_.tried());
  is_narrow_ = ImGui::GetContentRegionAvail().x < px(720);
  const bool is_fixed = !can_edit(ui.tree(), list.file->origin());
  ImGui::BeginDisabled(is_fixed);
  kind_.draw_buttons(list);
  same_line_at_right(button_width(with_icon(icon::kAdd, "Add entry")));
  editing_.draw_add_entry(ui, list);
  ImGui::EndDisabled();
  const float foot = draw_at_foot([&] { kind_.draw_offer(ui, list); });
  ImGui::PushStyleVarY(ImGuiStyleVar_CellPadding, 0);
  if (ImGui::BeginTable(god().empty() ? "entries" : "gifts", 8,
                        ImGuiTableFlags_ScrollY | ImGuiTableFlags_PadOuterX, {0, -foot})) {
    draw_tree_headings(kind_.picks_one(list), !god().empty(), is_narrow_);
    editing_.handle_keys(ui, list);
    ImGui::BeginDisabled(is_fixed);
    for (const TreasureRow& row : rows) {
      if (row.is == TreasureRow::Is::entry) draw_row(ui, row);
      if (row.is == TreasureRow::Is::comment) draw_comment_row(row);
      if (row.is == TreasureRow::Is::artifact) draw_artifact_row(ui, row);
    }
    ImGui::EndDisabled();
    ImGui::EndTable();
  }
  ImGui::PopStyleVar();
}

// The tab of a treasure list.
class TreasureView final : public View {
 public:
  void draw(Ui& ui, Place& place) override;
  bool has_side() const override { return true; }
  void draw_side(Ui& ui, const Place& place) override;

 private:
  DocumentFrame frame_{DocumentFrame::Mode::form};
  TreasureTree tree_;
  DropsPane drops_;
  SnapshotPtr tried_;  // Only while the tree, with its offer, is in view.
};

void TreasureView::draw(Ui& ui, Place& place) {
  tried_ = nullptr;
  const Record list = find_record(ui.tree(), place);
  if (!list) return frame_.draw_gone(ui, place);
  place.follow(list);
  const int pointed_line = place.line > 0 ? place.line : frame_.caret_line();
  const std::string what = "List of " + counted_size(numbered_entries(list), "entry", "entries");
  frame_.draw(ui, place, {"", what, list.list().whole, tree_.selected_line()}, [&] {
    tree_.draw(ui, list, pointed_line);
    tried_ = tree_.tried();
  });
}

void TreasureView::draw_side(Ui& ui, const Place& place) {
  if (tree_.god().empty()) return drops_.draw(ui, CaseKind::list, place.name, tried_);
  empty_view(god_list_note(tree_.god()));
}

}  // namespace

std::unique_ptr<View> make_treasure_view() { return std::make_unique<TreasureView>(); }

}  // namespace arcsmith
