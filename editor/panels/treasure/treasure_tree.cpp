#include "treasure_tree.hpp"

#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>
#include <utility>

#include "chances.hpp"
#include "controls.hpp"
#include "entry_fields.hpp"
#include "icons.hpp"
#include "inputs.hpp"
#include "labels.hpp"
#include "panes.hpp"
#include "sprite_view.hpp"

namespace arcsmith {
namespace {

constexpr const char* kEntryPayload = "treasure entry";
constexpr float kEntryHeight = 36;

EntryTarget target_of(const KindAndName& picked) {
  return {picked.kind == Kind::list ? "list" : "arch", picked.name};
}

// The path of another entry of the same chain.
std::string sibling_path(const TreasureRow& row, size_t position) {
  return fmt::format("{}{}", row.path.substr(0, row.path.rfind('/') + 1), position);
}

float indent_of(const TreasureRow& row) {
  const float room = ImGui::GetContentRegionAvail().x;
  return std::min(px(room < px(360) ? 6 : 20) * static_cast<float>(row.depth), room / 4);
}

// It returns where the rest of the row begins. In a narrow column the name needs the room.
float paint_branch_word(const TreasureRow& row, ImVec2 min, ImVec2 max) {
  if (row.entry.with(row.entry.entry().chain).chain().owner == kNoRecord) return min.x;
  const bool is_short = max.x - min.x < px(240);
  const std::string_view word =
      is_short ? row.branch.substr(row.branch.rfind(' ') + 1) : row.branch;
  paint_text(min, max, word, colours().accent, Font::caption);
  return min.x + text_width(is_short ? "misses" : "if it misses", Font::caption) +
         px(is_short ? 4 : 8);
}

// Centres a control in a row that is higher.
// False if its column is hidden.
bool next_cell() {
  if (!ImGui::TableNextColumn()) return false;
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() + (px(kEntryHeight) - ImGui::GetFrameHeight()) / 2);
  return true;
}

std::string count_or_gate(const Ui& ui, const EntryValues& entry) {
  if (entry.is_item()) return count_text(drop_count(ui.tree(), entry));
  return entry.is_shut_at(ui.difficulty) ? fmt::format("from {}", entry.magic) : "";
}

// What the row says after the name, and whether that is a fault.
std::pair<std::string, bool> remark_on(const Ui& ui, const TreasureRow& row) {
  const EntryValues& entry = row.values;
  if (!entry.is_list() && !entry.is_item()) return {"names nothing", true};
  if (entry.list == kNoList) return {"drops nothing", false};
  if (!ui.tree().find(entry.is_list() ? Kind::list : Kind::archetype,
                      entry.is_list() ? entry.list : entry.arch)) {
    return {"not defined", true};
  }
  const int owner = row.entry.with(row.entry.entry().chain).chain().owner;
  if (owner != kNoRecord && !can_have_branches(row.entry.with(owner)))
    return {"never runs, as one entry is picked", true};
  for (const Line& line : row.entry.entry().lines) {
    const auto problems = ui.problems().within(*row.entry.file, line.whole);
    if (!problems.empty()) return {problems.front()->message, true};
  }
  return {row.is_cycle ? "enters itself" : entry_details_in_words(entry), false};
}

void draw_comment_row(const TreasureRow& row) {
  ImGui::TableNextRow();
  ImGui::TableNextColumn();
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(20)});
  const ImVec2 min = ImGui::GetItemRectMin() + ImVec2(px(24) + indent_of(row), 0);
  const ImVec2 max{ImGui::GetCurrentTable()->WorkRect.Max.x, ImGui::GetItemRectMax().y};
  ImGui::TablePushBackgroundChannel();
  if (paint_text(min, max, row.comment, blend(colours().dim, colours().added, 0.35F),
                 Font::caption))
    tooltip(row.comment);
  ImGui::TablePopBackgroundChannel();
}

void draw_tree_headings(bool picks_one, bool is_gods, bool is_narrow) {
  const auto fixed = [](const char* title, float width, bool shown = true) {
    ImGui::TableSetupColumn(
        title, ImGuiTableColumnFlags_WidthFixed | (shown ? 0 : ImGuiTableColumnFlags_Disabled),
        width);
  };
  ImGui::TableSetupColumn("Entry", ImGuiTableColumnFlags_WidthStretch);
  fixed(picks_one ? "Weight" : "Chance %", px(60));
  fixed("Die", px(52), !is_narrow && !is_gods);
  fixed("Cap, gate", px(60), !is_narrow && !is_gods);
  fixed("Count", px(is_narrow ? 64 : 84), !is_gods && ImGui::GetWindowWidth() >= px(560));
  fixed(is_gods ? "Does" : "Per roll",
        is_gods ? ImGui::GetWindowWidth() * 0.42F : px(is_narrow ? 84 : 156));
  fixed("", ImGui::GetFrameHeight());
  ImGui::TableSetupScrollFreeze(0, 1);
  ImGui::TableNextRow(ImGuiTableRowFlags_Headers);
  for (int column = 0; column < ImGui::TableGetColumnCount() - 1; ++column) {
    if (ImGui::TableNextColumn())
      label(ImGui::TableGetColumnName(column), colours().dim, Font::caption);
  }
}

}  // namespace

void TreasureTree::move(Ui& ui, const TreasureRow& row, size_t position) {
  ui.submit(reorder_entry(row.entry, position));
  selected_ = sibling_path(row, position);
  unfolded_.clear();
  scroll_to_selected_ = true;
}

void TreasureTree::use_name(Ui& ui, const TreasureRow& row, Purpose purpose,
                            const KindAndName& picked) {
  if (purpose == Purpose::replace) return ui.submit(set_entry_target(row.entry, target_of(picked)));
  if (purpose == Purpose::insert_below) {
    added_ = sibling_path(row, row.position + 1);

    return ui.submit(
        add_entry(row.entry.with(row.entry.entry().chain), row.position + 1, target_of(picked)));
  }
  ui.submit(add_to_branch(row.entry, purpose == Purpose::add_if_hit ? Branch::yes : Branch::no,
                          target_of(picked)));
}

void TreasureTree::accept_drops(Ui& ui, const TreasureRow& row) {
  if (const auto dropped = dropped_record({Kind::archetype, Kind::list}))
    use_name(ui, row, Purpose::insert_below, *dropped);
  const ImGuiPayload* dragged = ImGui::GetDragDropPayload();
  if (dragged == nullptr || !dragged->IsDataType(kEntryPayload)) return;
  // An entry moves within its own chain.
  const std::vector<int>& siblings = row.entry.with(row.entry.entry().chain).chain().entries;
  const int entry = *static_cast<const int*>(dragged->Data);
  if (std::ranges::count(siblings, entry) == 0 || !ImGui::BeginDragDropTarget()) return;
  if (ImGui::AcceptDragDropPayload(kEntryPayload) != nullptr) {
    TreasureRow moved = row;
    moved.entry = row.entry.with(entry);
    move(ui, moved, row.position);
  }
  ImGui::EndDragDropTarget();
}

void TreasureTree::draw_name(Ui& ui, const TreasureRow& row) {
  const EntryValues& entry = row.values;
  const Kind kind = entry.is_list() ? Kind::list : Kind::archetype;
  const std::string_view name = entry.is_list() ? entry.list : entry.arch;
  const auto [remark, is_fault] = remark_on(ui, row);
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + indent_of(row));
  ImVec2 min = ImGui::GetCursorScreenPos();
  const bool folded = !unfolded_.contains(row.path);
  if (row.can_unfold && list_row("Unfold", false, px(kEntryHeight), px(20)) &&
      unfolded_.erase(row.path) == 0)
    unfolded_.insert(row.path);
  if (row.can_unfold)
    paint_text(min, min + px(24, kEntryHeight), folded ? icon::kCollapsed : icon::kExpanded,
               colours().dim);
  ImGui::SetCursorScreenPos(min + px(20, 0));

  if (list_row("##entry", false, px(kEntryHeight)) && !row.borrowed) selected_ = row.path;
  if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) &&
      ui.tree().find(kind, name)) {
    ui.open(*ui.active_place, true);
    ui.open(kind, name);
  }
  min = ImGui::GetItemRectMin() + px(4, 0);
  const ImVec2 max = ImGui::GetItemRectMax();
  min.x = paint_branch_word(row, min, max);
  paint_thumbnail(ui, kind == Kind::list ? "" : face_for_name(ui.tree(), kind, name),
                  min + px(0, 2), px(32), row.is_cycle ? icon::kLoop : icon_of(kind));
  const bool dimmed = row.borrowed || entry.is_shut_at(ui.difficulty);
  paint_text(min + px(40, 0), max, name, dimmed ? colours().dim : 0);
  const float after_name = min.x + px(48) + text_width(name);
  if (after_name + px(24) < max.x)
    paint_text({after_name, min.y}, max, remark, is_fault ? colours().error : colours().dim,
               Font::caption);
  tooltip(fmt::format("{} {}\nDouble-click to open it{}", name, remark,
                      row.borrowed ? "." : ". Drag or Alt+Up and Alt+Down move it."));
  if (row.borrowed) return;
  if (ImGui::BeginDragDropSource()) {
    ImGui::SetDragDropPayload(kEntryPayload, &row.entry.index, sizeof(row.entry.index));
    label(name, 0, Font::body, text_width(name) + 1);
    ImGui::EndDragDropSource();
  }
  accept_drops(ui, row);
  if (const auto picked = picker_.for_treasure(
          ui, row.path == selected_ && std::exchange(starts_picking_, false))) {
    use_name(ui, row, purpose_, *picked);
  }
}

void TreasureTree::draw_menu(Ui& ui, const TreasureRow& row) {
  if (icon_button(icon::kMenu, "More for this entry")) {
    selected_ = row.path;
    ImGui::OpenPopup("entry menu");
  }
  if (!ImGui::BeginPopup("entry menu")) return;
  const auto pick_for = [&](const char* text, Purpose purpose) {
    if (!choice_row(text, false)) return;
    purpose_ = purpose;
    starts_picking_ = true;
  };
  pick_for("Replace with...", Purpose::replace);
  pick_for("Add an entry below...", Purpose::insert_below);
  if (can_have_branches(row.entry)) {
    pick_for("If it hits, add...", Purpose::add_if_hit);
    pick_for("If it misses, add...", Purpose::add_if_missed);
  }
  if (row.position > 0 && choice_row("Move up", false, "Alt+Up")) move(ui, row, row.position - 1);
  if (row.position + 1 < row.siblings && choice_row("Move down", false, "Alt+Down"))
    move(ui, row, row.position + 1);
  if (choice_row(has_branches(row.entry) ? "Remove, with its branches" : "Remove", false, "Delete"))
    ui.submit(delete_entry(row.entry));
  ImGui::Separator();
  draw_entry_details(ui, row, is_narrow_);
  ImGui::EndPopup();
}

void TreasureTree::handle_keys(Ui& ui, const TreasureRow& row) {
  if (ImGui::Shortcut(ImGuiMod_Alt | ImGuiKey_UpArrow) && row.position > 0)
    move(ui, row, row.position - 1);
  if (ImGui::Shortcut(ImGuiMod_Alt | ImGuiKey_DownArrow) && row.position + 1 < row.siblings)
    move(ui, row, row.position + 1);
  if (!ImGui::IsAnyItemActive() && ImGui::Shortcut(ImGuiKey_Delete))
    ui.submit(delete_entry(row.entry));
}

void TreasureTree::draw_row(Ui& ui, const TreasureRow& row) {
  const IdScope id(row.path);
  const bool selected = row.path == selected_;
  ImGui::TableNextRow();
  ImGui::TableNextColumn();
  if (selected) {
    ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg1, faded(colours().accent, 0.13F));
    selected_line_ = row.entry.file->line_number(row.entry.entry().body);
    if (std::exchange(scroll_to_selected_, false)) {
      ImGui::ScrollToRect(
          ImGui::GetCurrentWindow(),
          {ImGui::GetCursorScreenPos(), ImGui::GetCursorScreenPos() + px(1, 2 * kEntryHeight)});
    }
    handle_keys(ui, row);
  }
  draw_name(ui, row);
  for (const char* key : {"chance", "nrof", "magic"}) {
    if (!next_cell()) continue;
    if (selected && std::exchange(focuses_chance_, false)) focus_next_field();
    draw_entry_field(ui, row, key, ImGui::GetContentRegionAvail().x);
    if (ImGui::IsItemActivated()) selected_ = row.path;
  }
  if (next_cell()) {
    label(count_or_gate(ui, row.values), colours().dim, Font::mono);
    if (row.values.is_list())
      tooltip(fmt::format("The gate is shut below difficulty {}.", row.values.magic));
  }
  if (ImGui::TableNextColumn()) odds_.draw(ui, row, px(kEntryHeight));
  if (next_cell() && !row.borrowed) draw_menu(ui, row);
}

void TreasureTree::draw_add_entry(Ui& ui, Record list) {
  const Record chain = list.with(list.list().chain);
  const bool clicked = button(with_icon(icon::kAdd, "Add entry"));
  tooltip("Or drag a row from the Browser onto this button or an entry.");
  std::optional<KindAndName> added = dropped_record({Kind::archetype, Kind::list});
  if (auto picked = picker_.for_treasure(ui, clicked)) added = std::move(picked);
  if (!added) return;
  ui.submit(add_entry(chain, chain.chain().entries.size(), target_of(*added)));
  added_ = std::to_string(chain.chain().entries.size());
}

void TreasureTree::draw(Ui& ui, Record list, int pointed_line) {
  const std::vector<TreasureRow>& rows = rows_.get(
      ui.snapshot(), {list, unfolded_}, [&] { return treasure_rows(ui.tree(), list, unfolded_); });
  for (const TreasureRow& row : rows) {
    if (pointed_line == 0 || row.is != TreasureRow::Is::entry || row.borrowed) continue;
    if (list.file->line_number(row.entry.entry().opening) > pointed_line) break;
    scroll_to_selected_ = true;
    selected_ = row.path;
  }
  // An entry that was added in the last frame is there now, and wants its chance typed.
  if (!added_.empty()) {
    selected_ = std::exchange(added_, {});
    scroll_to_selected_ = focuses_chance_ = true;
  }
  selected_line_ = 0;
  odds_.update(ui, list);
  is_narrow_ = ImGui::GetContentRegionAvail().x < px(720);
  ImGui::BeginDisabled(ui.tree().is_read_only(list.file->origin()));
  const bool picks_one = list.list().picks_one;
  if (const auto clicked =
          segments({"Each entry rolls", "One entry is picked"}, picks_one ? 1 : 0)) {
    ui.submit(set_picks_one(list, *clicked == 1));
  }
  same_line_at_right(button_width(with_icon(icon::kAdd, "Add entry")));
  draw_add_entry(ui, list);
  ImGui::EndDisabled();
  ImGui::PushStyleVarY(ImGuiStyleVar_CellPadding, 0);
  const bool has_table = ImGui::BeginTable(god().empty() ? "entries" : "gifts", 7,
                                           ImGuiTableFlags_ScrollY | ImGuiTableFlags_PadOuterX);
  if (has_table) {
    draw_tree_headings(picks_one, !god().empty(), is_narrow_);
    ImGui::BeginDisabled(ui.tree().is_read_only(list.file->origin()));
    for (const TreasureRow& row : rows) {
      row.is == TreasureRow::Is::comment ? draw_comment_row(row) : draw_row(ui, row);
    }
    ImGui::EndDisabled();
    ImGui::EndTable();
  }
  ImGui::PopStyleVar();
}

}  // namespace arcsmith
