#include "editor/panels/treasure/entry_editing.hpp"

#include <fmt/core.h>
#include <imgui.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/text.hpp"
#include "editor/context/ui.hpp"
#include "editor/panels/treasure/entry_cells.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "edits/lists/edit_treasure.hpp"
#include "formats/splices/trs_edit.hpp"
#include "game/loot/entry_context.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

class ExtractDialog final : public Dialog {
 public:
  ExtractDialog(const File& file, EntryRun run) : file_(file.shared_from_this()), run_(run) {
    const Record list = list_of_entry({&file, file.parsed().chains[run.chain].entries[0]});
    name_ = fmt::format("{}_part", file.text(list.list().name));
  }

  const char* title() const override { return "Extract to a new list"; }
  float width() const override { return 460; }

  bool draw(Ui& ui) override {
    paragraph(
        fmt::format("A new list after this one takes the {}, and is named in {} place. The odds "
                    "stay as they are.",
                    run_.count == 1 ? "entry"
                                    : counted(static_cast<int64_t>(run_.count), "entry", "entries"),
                    run_.count == 1 ? "its" : "their"),
        colours().dim);
    gap(4);
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    const bool entered =
        ImGui::InputText("##Name of the new list", &name_,
                         ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    const Result<Change> change = extract_entries(ui.tree(), *file_, run_, trim(name_));
    if (!change) paragraph(as_sentence(change.error().message), colours().error, Font::caption);
    gap(12);
    if (button("Cancel")) return false;
    same_line_at_right(button_width("Extract"));
    if (!accent_button("Extract", static_cast<bool>(change)) && !(entered && change)) return true;
    ui.submit(change);
    return false;
  }

 private:
  FilePtr file_;
  EntryRun run_;
  std::string name_;
};

// Asks for the name of the list that those entries are to become.
void ask_to_extract(Ui& ui, const File& file, EntryRun run) {
  ui.show_dialog(std::make_unique<ExtractDialog>(file, run));
}

bool is_dragging_for_a_list(const char* own_payload) {
  const ImGuiPayload* payload = ImGui::GetDragDropPayload();
  const auto is = [&](std::string_view type) {
    return payload->IsDataType(std::string(type).c_str());
  };
  return payload != nullptr &&
         (is(own_payload) || is(kind_name(Kind::archetype)) || is(kind_name(Kind::list)));
}

// At the right of `room`, which it shrinks. True if the mouse is on it.
bool paint_branch_target(ImRect& room, const char* words) {
  const float width = text_width(words, Font::caption) + px(16);
  const ImRect box({room.Max.x - width, room.Min.y + px(4)}, room.Max - px(0, 4));
  room.Max.x -= width + px(4);
  const bool lit = box.Contains(ImGui::GetMousePos());
  canvas().AddRectFilled(box.Min, box.Max, lit ? colours().accent : colours().control, px(4));
  paint_text(box.Min + px(8, 0), box.Max, words, lit ? colours().pane : 0, Font::caption);
  return lit;
}

// Where a drop on the last item, the row's name, would go. While a record or `own_payload` is
// dragged over it, that is drawn. Its middle means below, or above if the dragged entry `rises`.
EntrySlot::Is entry_slot_under_mouse(const TreasureRow& row, bool rises, const char* own_payload) {
  const ImRect name(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
  if (!is_dragging_for_a_list(own_payload) || !name.Contains(ImGui::GetMousePos()))
    return EntrySlot::Is::below;
  if (can_have_branches(row.entry)) {
    ImRect room = name;
    const bool is_short = name.GetWidth() < px(300);
    const bool missed = paint_branch_target(room, is_short ? "misses" : "if it misses");
    if (paint_branch_target(room, is_short ? "hits" : "if it hits")) return EntrySlot::Is::if_hit;
    if (missed) return EntrySlot::Is::if_missed;
  }
  const bool above =
      (ImGui::GetMousePos().y - name.Min.y) / name.GetHeight() < (rises ? 0.7F : 0.3F);
  const float y = above ? name.Min.y : name.Max.y - px(2);
  canvas().AddRectFilled({name.Min.x, y}, {name.Max.x, y + px(2)}, colours().accent);
  return above ? EntrySlot::Is::above : EntrySlot::Is::below;
}

constexpr const char* kEntryPayload = "treasure entry";

EntryTarget target_of(const KindAndName& picked) {
  return {picked.kind == Kind::list ? "list" : "arch", picked.name};
}

// The path of another entry of the same chain.
std::string sibling_path(const TreasureRow& row, size_t position) {
  return fmt::format("{}{}", row.path.substr(0, row.path.rfind('/') + 1), position);
}

}  // namespace

bool EntryEditing::follow(const std::vector<TreasureRow>& rows, int pointed_line) {
  const std::string before = path_;
  if (next_) {
    path_ = next_->first;
    reach_ = static_cast<ptrdiff_t>(next_->second) - 1;
    next_.reset();
  }
  std::optional<uint32_t> pointed;
  cursor_ = nullptr;
  for (const TreasureRow& row : rows) {
    if (row.is != TreasureRow::Is::entry || row.borrowed) continue;
    if (pointed_line > 0 && !pointed)
      pointed = offset_of_line(row.entry.file->bytes(), pointed_line);
    if (pointed ? row.entry.entry().opening.begin <= *pointed : row.path == path_) cursor_ = &row;
  }
  if (cursor_ == nullptr) return false;
  if (pointed) reach_ = 0;
  path_ = cursor_->path;
  const auto here = static_cast<ptrdiff_t>(cursor_->position);
  reach_ = std::clamp(reach_, -here, static_cast<ptrdiff_t>(cursor_->siblings) - 1 - here);
  run_ = {cursor_->entry.entry().chain, static_cast<size_t>(std::min(here, here + reach_)),
          static_cast<size_t>(std::abs(reach_)) + 1};
  return path_ != before || pointed;
}

void EntryEditing::select(const TreasureRow& row) {
  const bool extends =
      ImGui::GetIO().KeyShift && cursor_ != nullptr && row.entry.entry().chain == run_.chain;
  if (row.path == path_ && extends) return;
  reach_ = extends ? reach_ + static_cast<ptrdiff_t>(cursor_->position) -
                         static_cast<ptrdiff_t>(row.position)
                   : 0;
  path_ = row.path;
}

void EntryEditing::select_later(std::string path, size_t count) {
  next_ = {std::move(path), count};
}

bool EntryEditing::is_selected(const TreasureRow& row) const {
  return cursor_ != nullptr && !row.borrowed && row.entry.entry().chain == run_.chain &&
         row.position >= run_.first && row.position < run_.end();
}

bool EntryEditing::wants_chance(const TreasureRow& row) {
  return &row == cursor_ && !next_ && std::exchange(wants_chance_, false);
}

void EntryEditing::add_at(Ui& ui, const TreasureRow& row, EntrySlot::Is slot,
                          const KindAndName& named) {
  if (slot == EntrySlot::Is::if_hit || slot == EntrySlot::Is::if_missed) {
    return ui.submit(add_to_branch(
        row.entry, slot == EntrySlot::Is::if_hit ? Branch::yes : Branch::no, target_of(named)));
  }
  const size_t position = row.position + (slot == EntrySlot::Is::below ? 1 : 0);
  ui.submit(add_entry(row.entry.with(row.entry.entry().chain), position, target_of(named)));
  select_later(sibling_path(row, position));
  wants_chance_ = true;
}

void EntryEditing::step(Ui& ui, int direction) {
  const bool up = direction < 0;
  if (up ? run_.first == 0 : run_.end() == cursor_->siblings) return;
  const std::vector<int>& siblings = cursor_->entry.with(run_.chain).chain().entries;
  const Record neighbour = cursor_->entry.with(siblings[up ? run_.first - 1 : run_.end()]);
  ui.submit(move_entries(run_, {neighbour, up ? EntrySlot::Is::above : EntrySlot::Is::below}));
  select_later(sibling_path(*cursor_, run_.first + direction), run_.count);
}

void EntryEditing::copy() const {
  ImGui::SetClipboardText(copy_entries(*cursor_->entry.file, run_).c_str());
}

void EntryEditing::paste(Ui& ui, const char* text) {
  const Record last =
      cursor_->entry.with(cursor_->entry.with(run_.chain).chain().entries[run_.end() - 1]);
  Result<Change> change = paste_entries({last, EntrySlot::Is::below}, text != nullptr ? text : "");
  if (change) select_later(sibling_path(*cursor_, run_.end()));
  ui.submit(std::move(change));
}

void EntryEditing::paste_at_end(Ui& ui, Record list) {
  const std::vector<int>& entries = list.with(list.list().chain).chain().entries;
  const char* text = ImGui::GetClipboardText();
  ui.submit(paste_entries(slot_at_end(list), text != nullptr ? text : ""));
  select_later(std::to_string(entries.size()));
}

void EntryEditing::handle_keys(Ui& ui, Record list) {
  // Just after the list is opened, no pane has the focus yet.
  const bool is_unclaimed = ui.takes_shortcuts() && cursor_ == nullptr &&
                            !ImGui::IsAnyItemActive() && GImGui->OpenPopupStack.empty();
  if (is_unclaimed && ImGui::Shortcut(ImGuiMod_Ctrl | ImGuiKey_V, ImGuiInputFlags_RouteGlobal))
    paste_at_end(ui, list);
  if (cursor_ == nullptr) return;
  const File& file = *cursor_->entry.file;
  if (ImGui::Shortcut(ImGuiMod_Alt | ImGuiKey_UpArrow)) step(ui, -1);
  if (ImGui::Shortcut(ImGuiMod_Alt | ImGuiKey_DownArrow)) step(ui, 1);
  if (!ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows)) return;
  if (ui.take(Ask::definition)) open_target_of(ui, *cursor_);
  if (ui.take(Ask::duplicate)) paste(ui, copy_entries(file, run_).c_str());
  if (ImGui::IsAnyItemActive()) return;
  const bool cuts = ImGui::Shortcut(ImGuiMod_Ctrl | ImGuiKey_X);
  if (ImGui::Shortcut(ImGuiMod_Ctrl | ImGuiKey_C) || cuts) copy();
  if (ImGui::Shortcut(ImGuiKey_Delete) || cuts) {
    ui.submit(delete_entries(file, run_));
    select_later(sibling_path(*cursor_, run_.first - (run_.first > 0 ? 1 : 0)));
  }
  if (ImGui::Shortcut(ImGuiMod_Ctrl | ImGuiKey_V)) paste(ui, ImGui::GetClipboardText());
}

void EntryEditing::handle_drags(Ui& ui, const TreasureRow& row) {
  if (ImGui::BeginDragDropSource()) {
    if (!is_selected(row)) select(row);
    ImGui::SetDragDropPayload(kEntryPayload, nullptr, 0);
    const std::string dragged = is_selected(row) && run_.count > 1
                                    ? fmt::format("{} entries", run_.count)
                                    : std::string(row.target().second);
    label(dragged, 0, Font::body, text_width(dragged) + 1);
    ImGui::EndDragDropSource();
  }
  const ImGuiPayload* payload = ImGui::GetDragDropPayload();
  const bool moves_entries =
      payload != nullptr && payload->IsDataType(kEntryPayload) && cursor_ != nullptr;
  const bool rises =
      moves_entries && row.entry.entry().chain == run_.chain && row.position < run_.first;
  const auto slot = entry_slot_under_mouse(row, rises, moves_entries ? kEntryPayload : "");
  ImGui::PushStyleColor(ImGuiCol_DragDropTarget, 0);  // The slot shows instead.
  if (const auto dropped = dropped_record({Kind::archetype, Kind::list}))
    add_at(ui, row, slot, *dropped);
  if (moves_entries && ImGui::BeginDragDropTarget()) {
    if (ImGui::AcceptDragDropPayload(kEntryPayload) != nullptr) {
      ui.submit(move_entries(run_, {row.entry, slot}));
      select_later("");
    }
    ImGui::EndDragDropTarget();
  }
  ImGui::PopStyleColor();

  const auto picked =
      picker_.for_treasure(ui, &row == cursor_ && std::exchange(starts_picking_, false));
  if (picked && picking_for_) add_at(ui, row, *picking_for_, *picked);
  if (picked && !picking_for_) ui.submit(set_entry_target(row.entry, target_of(*picked)));
}

void EntryEditing::draw_selection_menu(Ui& ui) {
  const File& file = *cursor_->entry.file;
  if (run_.first > 0 && choice_row("Move up", false, "Alt+Up")) step(ui, -1);
  if (run_.end() < cursor_->siblings && choice_row("Move down", false, "Alt+Down")) step(ui, 1);
  const bool cuts = choice_row("Cut", false, "Ctrl+X");
  if (choice_row("Copy", false, "Ctrl+C") || cuts) copy();
  if (choice_row("Paste below", false, "Ctrl+V")) paste(ui, ImGui::GetClipboardText());
  if (choice_row("Extract to a new list...", false)) ask_to_extract(ui, file, run_);
  const bool takes_more = run_.count == 1 && has_branches(cursor_->entry);
  if (choice_row(takes_more ? "Remove, with its branches" : "Remove", false, "Delete") || cuts)
    ui.submit(delete_entries(file, run_));
}

void EntryEditing::draw_menu(Ui& ui, const TreasureRow& row, bool lacks_columns) {
  const ImRect whole_row = ImGui::TableGetCellBgRect(ImGui::GetCurrentTable(), 0);
  const bool right_clicked = ImGui::IsMouseReleased(ImGuiMouseButton_Right) &&
                             ImGui::IsWindowHovered() && whole_row.Contains(ImGui::GetMousePos());
  if (icon_button(icon::kMenu, "More for this entry") || right_clicked) {
    if (!is_selected(row)) reach_ = 0;
    if (reach_ == 0) path_ = row.path;
    ImGui::OpenPopup("entry menu");
  }
  if (!ImGui::BeginPopup("entry menu")) return;
  const auto pick_for = [&](const char* text, std::optional<EntrySlot::Is> slot) {
    if (!choice_row(text, false)) return;
    picking_for_ = slot;
    starts_picking_ = true;
  };
  if (reach_ == 0) {
    pick_for("Replace with...", std::nullopt);
    pick_for("Add an entry below...", EntrySlot::Is::below);
    if (can_have_branches(row.entry)) {
      pick_for("If it hits, add...", EntrySlot::Is::if_hit);
      pick_for("If it misses, add...", EntrySlot::Is::if_missed);
    }
    if (has_branches(row.entry) && choice_row("Swap its branches", false))
      ui.submit(swap_branches(row.entry));
    ImGui::Separator();
  }
  if (cursor_ != nullptr) draw_selection_menu(ui);
  if (reach_ == 0) {
    ImGui::Separator();
    draw_entry_details(ui, row, lacks_columns);
  }
  ImGui::EndPopup();
}

void EntryEditing::draw_add_entry(Ui& ui, Record list) {
  const Record chain = list.with(list.list().chain);
  const bool clicked = button(with_icon(icon::kAdd, "Add entry"));
  tooltip("Or drag a row from the Browser onto this button or an entry.");
  std::optional<KindAndName> added = dropped_record({Kind::archetype, Kind::list});
  if (auto picked = picker_.for_treasure(ui, clicked)) added = std::move(picked);
  if (!added) return;
  const std::vector<int>& entries = chain.chain().entries;
  const bool fills_empty_list = entries.size() == 1 && list.with(entries[0]).entry().lines.empty();
  ui.submit(add_entry(chain, entries.size(), target_of(*added)));
  select_later(std::to_string(fills_empty_list ? 0 : entries.size()));
  wants_chance_ = true;
}

}  // namespace arcsmith
