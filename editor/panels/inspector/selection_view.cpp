#include "selection_view.hpp"

#include <algorithm>

#include "controls.hpp"
#include "figures.hpp"
#include "labels.hpp"
#include "open_selection.hpp"
#include "panes.hpp"
#include "sprite_view.hpp"
#include "text.hpp"

namespace arcsmith {
namespace {

// As many as fit. A click opens that one alone.
void draw_selection_sprites(Ui& ui, const std::vector<Record>& objects) {
  for (size_t index = 0; index < objects.size(); ++index) {
    const IdScope id(static_cast<int>(index));
    const std::string_view name = objects[index].object_name();
    if (index > 0) ImGui::SameLine(0, px(2));
    if (ImGui::GetContentRegionAvail().x < px(140) && index + 1 < objects.size()) {
      label("and " + with_thousands(static_cast<int64_t>(objects.size() - index)) + " more",
            colours().dim);
      return;
    }
    if (list_row("##selected", false, px(36), px(36))) {
      if (ui.active_place) ui.open(*ui.active_place, true);
      ui.open(Kind::archetype, name);
    }
    paint_thumbnail(ui, face_for_name(ui.tree(), Kind::archetype, name),
                    ImGui::GetItemRectMin() + px(2, 2), px(32), icon_of(Kind::archetype));
    tooltip(name);
  }
}

}  // namespace

void open_selection(Ui& ui, const std::vector<std::string>& archetypes) {
  if (archetypes.empty()) return;
  if (archetypes.size() == 1) return ui.open(Kind::archetype, archetypes.front());
  // Tabs are told apart by name, so it has them all.
  ui.open({.name = std::to_string(archetypes.size()) + ": " + join(archetypes, ", "),
           .argument = join(archetypes, "\n")});
}

void SelectionView::draw(Ui& ui, const Place& place) {
  FormSubject subject;
  for (const std::string_view name : words_of(place.argument, "\n")) {
    const Record object = ui.tree().find(Kind::archetype, name);
    if (!object) continue;
    subject.objects.push_back(object);
    subject.saved.push_back(ui.workspace().saved()->find(Kind::archetype, name));
  }
  if (std::ranges::count(subject.saved, Record()) > 0) subject.saved.clear();
  const Pane pane("selection", {}, px(12, 8), 0, kNoScrolling);
  if (subject.objects.empty()) {
    empty_view("None of these archetypes is defined now. Undo brings them back.");
    return;
  }
  label(counted_size(subject.objects, "archetype"), 0, Font::title);
  ImGui::SameLine();
  label("An edit here changes them all, as one undo step.", colours().dim, Font::caption);
  draw_selection_sprites(ui, subject.objects);
  gap(8);
  inspector_.draw(ui, subject);
}

}  // namespace arcsmith
