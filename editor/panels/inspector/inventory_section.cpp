#include "inventory_section.hpp"

#include <fmt/core.h>

#include "appearance.hpp"
#include "controls.hpp"
#include "edit_inventory.hpp"
#include "figures.hpp"
#include "form_subject.hpp"
#include "icons.hpp"
#include "labels.hpp"
#include "load_object.hpp"
#include "name_links.hpp"
#include "problem_view.hpp"
#include "sprite_view.hpp"

namespace arcsmith {
namespace {

// True if it was clicked.
bool draw_item_row(Ui& ui, Record item) {
  const IdScope id(item.index);
  const FormColumns columns;
  ImGui::SetCursorPosX(columns.label);
  const bool clicked =
      list_row("##item", false, px(36), columns.control + columns.control_width - columns.label);
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax();
  if (ImGui::IsItemVisible()) {
    const ObjectValues values = load_object(ui.tree(), item);
    paint_thumbnail(ui, face_of(ui.tree(), item, values), min + px(2, 2), px(32), icon::kArchetype);
    std::string detail(what_it_is(values));
    if (values.number("nrof") > 1)
      detail += ", a stack of " + with_thousands(values.number("nrof"));
    if (!item.object().items.empty())
      detail += ", holds " + counted_size(item.object().items, "item");
    const float left = paint_text_right({(min.x + max.x) / 2, min.y}, max - px(8, 0), detail,
                                        colours().dim, Font::caption);
    paint_text(min + px(42, 0), {left - px(8), max.y}, item.object_name());
    tooltip("Edit this item");
  }
  ImGui::SameLine(0, px(4));
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() + px(4));
  {
    const EditableScope editable(ui.tree(), {&item, 1});
    if (icon_button(icon::kClose, "Remove this item")) ui.submit(remove_item(item));
  }
  for (const Diagnostic* problem : ui.problems().within(*item.file, item.object().opening)) {
    const IdScope problem_id(problem->message);
    ImGui::SetCursorPosX(columns.label);
    draw_problem_note(ui, *problem);
  }
  return clicked;
}

}  // namespace

Record draw_inventory_section(Ui& ui, Record holder, NamePicker& picker) {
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
    paragraph(meaning ? meaning->help : "It holds nothing. Add an item, or drop an archetype here.",
              colours().dim, Font::caption);
  }
  for (const int index : items) {
    if (open && draw_item_row(ui, holder.with(index))) clicked = holder.with(index);
  }
  ImGui::EndGroup();
  if (const auto dropped = dropped_record({Kind::archetype}))
    ui.submit(add_item(holder, dropped->name));
  gap(8);
  return clicked;
}

void draw_item_archetype(Ui& ui, Record item, NamePicker& picker) {
  const IdScope id("item archetype");
  const FormColumns columns;
  const float side = ImGui::GetFrameHeight();
  columns.draw_label("Copy of", "arch", true,
                     "The item starts as this archetype. Dimmed values come from there.");
  {
    const EditableScope editable(ui.tree(), {&item, 1});
    const bool clicked = ImGui::Button("##Copy of", {columns.control_width - side - px(2), side});
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    paint_thumbnail(ui, face_for_name(ui.tree(), Kind::archetype, item.object_name()),
                    min + px(2, 2), side - px(4), icon::kArchetype);
    const float arrow =
        paint_text_right(min, max - px(4, 0), icon::kExpanded, colours().dim, Font::body);
    paint_text(min + px(32, 0), {arrow, max.y}, item.object_name());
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
