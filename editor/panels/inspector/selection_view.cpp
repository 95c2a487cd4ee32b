#include "editor/panels/inspector/selection_view.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/name_links.hpp"
#include "editor/widgets/panes.hpp"
#include "editor/widgets/sprite_view.hpp"
#include "report/records/value_words.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

std::vector<Record> archetypes_named_by(const Snapshot& tree, const Place& place) {
  std::vector<Record> objects;
  for (const std::string_view name : words_of(place.argument, "\n")) {
    if (const Record object = tree.find(Kind::archetype, name)) objects.push_back(object);
  }
  return objects;
}

// With its own value for `key`, unless that is empty.
void draw_selected_archetype(Ui& ui, Record object, const std::string& key) {
  const std::string_view name = object.object_name();
  if (list_row("##selected", false, px(36))) open_definition(ui, Kind::archetype, name);
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax() - px(4, 0);
  paint_thumbnail(ui, face_for_name(ui.tree(), Kind::archetype, name), min + px(0, 2), px(32),
                  icon_of(Kind::archetype));
  if (key.empty()) {
    if (paint_text(min + px(40, 0), max, name)) tooltip(name);
    return;
  }
  const FormRow row = form_row(ui.tree(), object, key);
  const std::string value = short_value_of(row);
  const float left = std::max(max.x - text_width(value, Font::mono) - 1,
                              std::min(min.x + px(48) + text_width(name), (min.x + max.x) / 2));
  paint_text(min + px(40, 0), {left - px(6), max.y}, name);
  paint_text({left, min.y}, max, value, row.line != nullptr ? 0 : colours().dim, Font::mono);
  tooltip(fmt::format("{}\n{} {}", name, key, value));
}

}  // namespace

void SelectionView::draw(Ui& ui, const Place& place) {
  FormSubject subject{archetypes_named_by(ui.tree(), place)};
  for (const Record object : subject.objects)
    subject.saved.push_back(ui.workspace().saved()->find(Kind::archetype, object.object_name()));
  if (std::ranges::count(subject.saved, Record()) > 0) subject.saved.clear();
  const Pane pane("selection", {}, px(12, 8), 0, kNoScrolling);
  if (subject.objects.empty()) {
    empty_view("None of these archetypes is defined now. Undo brings them back.");
    return;
  }
  label(counted_size(subject.objects, "archetype"), 0, Font::title);
  ImGui::SameLine();
  label("An edit here changes them all, as one undo step.", colours().dim, Font::caption);
  gap(4);
  inspector_.draw(ui, subject);
}

void SelectionView::draw_side(Ui& ui, const Place& place) const {
  const std::vector<Record> objects = archetypes_named_by(ui.tree(), place);
  if (objects.empty()) return;
  const std::string& key = inspector_.key_at_hand();
  label("Selected", 0, Font::strong);
  label(key.empty() ? "Point at a field to see it for each."
                    : label_of(form_row(ui.tree(), objects.front(), key)) + " of each",
        colours().dim, Font::caption);
  const Pane pane("selected", {}, {});
  for_visible_rows(objects.size(), px(36),
                   [&](size_t row) { draw_selected_archetype(ui, objects[row], key); });
}

}  // namespace arcsmith
