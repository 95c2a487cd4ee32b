#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>
#include <utility>

#include "editor/shared/inspector/form_subject.hpp"
#include "editor/shared/inspector/sections.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/name_picker.hpp"
#include "editor/widgets/problem_view.hpp"
#include "editor/widgets/sprite_view.hpp"
#include "edits/records/edit_inventory.hpp"
#include "report/words/figures.hpp"
#include "world/objects/load_object.hpp"
#include "world/pictures/appearance.hpp"

namespace arcsmith {
namespace {

constexpr const char* kItemPayload = "item of an inventory";

// Over the last item.
void paint_held_item(Ui& ui, Record item) {
  const auto [min, max] = item_box();
  const ObjectValues values = load_object(ui.tree(), item);
  paint_thumbnail(ui, face_of(ui.tree(), item, values), min + px(2, 2), px(32), icon::kArchetype);
  std::string detail(what_it_is(values));
  if (values.number("nrof") > 1) detail += ", a stack of " + with_thousands(values.number("nrof"));
  if (!item.object().items.empty())
    detail += ", holds " + counted_size(item.object().items, "item");
  paint_text(min + px(42, 0), max, item.object_name());
  const float left = min.x + px(54) + text_width(item.object_name());
  if (left + px(32) < max.x)
    paint_text({left, min.y}, max - px(4, 0), detail, colours().dim, Font::caption);
}

}  // namespace

void InventorySection::move(Ui& ui, Record holder, int from, int to) {
  const std::vector<int>& items = holder.object().items;
  if (std::min(from, to) < 0 || std::max(from, to) >= std::ssize(items)) return;
  ui.submit(move_item(holder.with(items[from]), to));
  moved_to_ = to;
}

void InventorySection::draw_item_buttons(Ui& ui, Record holder, int position) {
  const std::vector<int>& items = holder.object().items;
  const EditableScope editable(ui.tree(), {&holder, 1});
  ImGui::SameLine(0, px(4));
  const float top = ImGui::GetCursorPosY() + px(4);
  const auto row_button = [&](const char* icon, const char* name, bool enabled, const char* keys) {
    ImGui::SameLine(0, 0);
    ImGui::SetCursorPosY(top);
    return icon_button(icon, name, enabled, keys);
  };
  if (row_button(icon::kUp, "Move this item up", position > 0, "Alt+Up"))
    move(ui, holder, position, position - 1);
  if (row_button(icon::kDown, "Move this item down", position + 1 < std::ssize(items), "Alt+Down"))
    move(ui, holder, position, position + 1);
  if (row_button(icon::kClose, "Remove this item", true, ""))
    ui.submit(remove_item(holder.with(items[position])));
}

bool InventorySection::draw_item(Ui& ui, Record holder, int position, bool takes_focus) {
  const Record item = holder.with(holder.object().items[position]);
  const IdScope id(position);
  const FormColumns columns;
  ImGui::SetCursorPosX(columns.label);
  const float width = columns.control + columns.control_width - columns.label;
  const bool clicked =
      list_row("##item", false, px(36), width - 2 * ImGui::GetFrameHeight() + px(4));
  if (takes_focus) ImGui::FocusItem();
  if (ImGui::IsItemVisible()) paint_held_item(ui, item);
  if (!ImGui::IsDragDropActive()) tooltip("Click to edit this item, or drag it to another place.");
  if (ImGui::IsItemFocused()) {
    if (ImGui::Shortcut(ImGuiMod_Alt | ImGuiKey_UpArrow)) move(ui, holder, position, position - 1);
    if (ImGui::Shortcut(ImGuiMod_Alt | ImGuiKey_DownArrow))
      move(ui, holder, position, position + 1);
  }
  offer_drag(kItemPayload, position);
  if (const auto from = take_drag(kItemPayload)) move(ui, holder, *from, position);
  draw_item_buttons(ui, holder, position);
  for (const Diagnostic* problem : ui.problems().within(*item.file, item.object().opening)) {
    const IdScope problem_id(problem->message);
    ImGui::SetCursorPosX(columns.label);
    draw_problem_note(ui, *problem);
  }
  return clicked;
}

Record InventorySection::draw(Ui& ui, Record holder, NamePicker& picker) {
  const IdScope id("inventory");
  const Field* meaning = inventory_meaning(load_object(ui.tree(), holder));
  const std::vector<int>& items = holder.object().items;
  Record clicked;
  ImGui::BeginGroup();
  const bool open =
      folding_heading(meaning ? fmt::format("Inventory: {}", meaning->label) : "Inventory",
                      ImGui::GetFrameHeight() + px(4));
  ImGui::SameLine(0, px(4));
  {
    const EditableScope editable(ui.tree(), {&holder, 1});
    const bool adds = icon_button(icon::kAdd, "Add an item");
    if (const auto picked = picker.for_kind(ui, adds, Kind::archetype)) {
      ui.submit(add_item(holder, *picked));
      // So that the new row shows.
      ImGui::SetScrollHereY(0.2F);
    }
  }
  if (open && (meaning != nullptr || items.empty())) {
    ImGui::SetCursorPosX(FormColumns().label);
    dim_note(meaning ? meaning->help : "It holds nothing. Add an item, or drop an archetype here.");
  }
  const std::optional<int> to_focus = std::exchange(moved_to_, std::nullopt);
  for (int position = 0; open && position < std::ssize(items); ++position) {
    if (draw_item(ui, holder, position, position == to_focus))
      clicked = holder.with(items[position]);
  }
  ImGui::EndGroup();
  if (const auto dropped = dropped_record({Kind::archetype}))
    ui.submit(add_item(holder, dropped->name));
  gap(8);
  return clicked;
}

void InventorySection::draw_button(Ui& ui, Record holder, NamePicker& picker) {
  const IdScope id("inventory");
  const std::string text = with_icon(icon::kAdd, "Inventory###Add an item");
  same_line_if_fits(button_width(text));
  const bool clicked = button(text);
  const Field* meaning = inventory_meaning(load_object(ui.tree(), holder));
  tooltip(meaning != nullptr ? meaning->help : "Add an item, or drop an archetype here.");
  const auto dropped = dropped_record({Kind::archetype});
  const auto picked = picker.for_kind(ui, clicked, Kind::archetype);
  if (!dropped && !picked) return;
  ui.submit(add_item(holder, dropped ? dropped->name : *picked));
  moved_to_ = 0;
}

void draw_item_archetype(Ui& ui, Record item, const FormColumns& columns, NamePicker& picker) {
  const IdScope id("item archetype");
  const float side = ImGui::GetFrameHeight();
  columns.draw_label("Archetype", "arch", true,
                     "The item starts as this archetype. Dimmed values come from there.");
  {
    const EditableScope editable(ui.tree(), {&item, 1});
    const bool clicked = record_button(ui, "##Archetype", Kind::archetype, item.object_name(),
                                       "Choose an archetype", columns.control_width - side - px(2));
    if (const auto dropped = dropped_record({Kind::archetype}))
      ui.submit(set_item_archetype(item, dropped->name));
    if (const auto picked = picker.for_kind(ui, clicked, Kind::archetype))
      ui.submit(set_item_archetype(item, *picked));
  }
  ImGui::SameLine(0, px(2));
  if (icon_button(icon::kJump, "Open the archetype"))
    open_definition(ui, Kind::archetype, item.object_name());
  gap(8);
}

}  // namespace arcsmith
