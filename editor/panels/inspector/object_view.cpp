#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>

#include "base/text.hpp"
#include "editor/context/view.hpp"
#include "editor/panels/inspector/crafting_pane.hpp"
#include "editor/panels/inspector/parts_panel.hpp"
#include "editor/shared/combat/fight_line.hpp"
#include "editor/shared/inspector/inspector.hpp"
#include "editor/shared/loot/add_to_list.hpp"
#include "editor/shared/loot/drops_pane.hpp"
#include "editor/shared/text/document_frame.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/name_picker.hpp"
#include "editor/widgets/panes.hpp"
#include "editor/widgets/playback.hpp"
#include "editor/widgets/sprite_view.hpp"
#include "report/records/object_report.hpp"
#include "report/records/value_words.hpp"
#include "report/words/figures.hpp"
#include "workspace/snapshot.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/load_object.hpp"
#include "world/pictures/appearance.hpp"

namespace arcsmith {
namespace {

// An object as the game draws it, with its animation playing; or its tiles, to edit them.
class Preview {
 public:
  // It returns the part that was clicked or added.
  Record draw(Ui& ui, Record head, Record selected);

 private:
  Record draw_stage(Ui& ui, const Appearance& look, Record selected);

  Derived<Appearance, Record> look_;
  Playback playback_;
  PartsPanel parts_;
  std::optional<bool> shows_parts_;  // Until the author says, it does if there are some.
  std::string trouble_;
};

void draw_links_to_looks(Ui& ui, const Appearance::Tile& head) {
  const bool has_animation = !head.animation.empty();
  same_line_at_right(ImGui::GetFrameHeight() * (has_animation ? 2 : 1));
  if (icon_button(icon::kFace, "Open its face", !head.face.empty(), head.face))
    open_definition(ui, Kind::face, head.face);
  if (!has_animation) return;
  ImGui::SameLine(0, 0);
  if (icon_button(icon::kAnimation, "Open its animation", true, head.animation))
    open_definition(ui, Kind::animation, head.animation);
}

Record Preview::draw_stage(Ui& ui, const Appearance& look, Record selected) {
  const ImVec2 room{ImGui::GetContentRegionAvail().x,
                    px(look.rows > 1 && ImGui::GetWindowHeight() > px(700) ? 208 : 144)};
  const bool clicked = ImGui::InvisibleButton("##Stage", ImMax(room, {1, 1}));
  paint_checker(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
  const Stage stage(ui, ui.tree(), look, ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
  trouble_ = stage.paint(playback_);
  Record hit;
  for (const Appearance::Tile& tile : look.tiles) {
    const ImVec2 min = stage.corner_of(tile.x, tile.y);
    const ImVec2 max = stage.corner_of(tile.x + 1, tile.y + 1);
    const bool hovered =
        look.tiles.size() > 1 && ImGui::IsItemHovered() && ImGui::IsMouseHoveringRect(min, max);
    if (hovered) tooltip(tile.object.object_name());
    if (hovered && clicked) hit = tile.object;
    const bool is_chosen_part = tile.object == selected && &tile != look.tiles.data();
    if (hovered || is_chosen_part) canvas().AddRect(min, max, colours().accent, 0, 0, px(2));
  }
  return hit;
}

Record Preview::draw(Ui& ui, Record head, Record selected) {
  const Appearance& look =
      look_.get(ui.snapshot(), head, [&] { return appearance_of(ui.tree(), head); });
  if (look.tiles.size() > 1 && !shows_parts_) shows_parts_ = true;
  if (const auto clicked = segments({"Preview", "Parts"}, shows_parts_ == true ? 1 : 0))
    shows_parts_ = *clicked == 1;
  draw_links_to_looks(ui, look.tiles.front());
  if (shows_parts_ != true && look.tiles.size() == 1 && look.tiles[0].face.empty()) {
    paragraph("It has no picture. Give it one under Looks.", colours().dim);
    return {};
  }
  playback_.advance(look);
  const Record clicked = shows_parts_ == true ? parts_.draw(ui, look, playback_, selected)
                                              : draw_stage(ui, look, selected);
  playback_.draw_controls(look, false);
  dim_note(capitalised(appearance_in_words(look)));
  const std::string& trouble = shows_parts_ == true ? parts_.trouble() : trouble_;
  if (!trouble.empty()) paragraph(trouble, colours().warning, Font::caption);
  return clicked;
}

// The form of the several archetypes that a place names; see edit_rows_together.
class SelectionView {
 public:
  void draw(Ui& ui, const Place& place);
  // Each of them, with the value that "mixed" hides.
  void draw_side(Ui& ui, const Place& place) const;

 private:
  Inspector inspector_;
};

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
  const auto [min, max] = item_box(0, 4);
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
  dim_caption("An edit here changes them all, as one undo step.");
  gap(4);
  inspector_.draw(ui, subject);
}

void SelectionView::draw_side(Ui& ui, const Place& place) const {
  const std::vector<Record> objects = archetypes_named_by(ui.tree(), place);
  if (objects.empty()) return;
  const std::string& key = inspector_.key_at_hand();
  label("Selected", 0, Font::strong);
  dim_caption(key.empty() ? "Point at a field to see it for each."
                          : label_of(form_row(ui.tree(), objects.front(), key)) + " of each");
  const Pane pane("selected", {}, {});
  for_visible_rows(objects.size(), px(36),
                   [&](size_t row) { draw_selected_archetype(ui, objects[row], key); });
}

// The tab of an archetype or artifact, or of several archetypes.
class ObjectView final : public View {
 public:
  void draw(Ui& ui, Place& place) override;
  bool has_side() const override { return has_side_; }
  void draw_side(Ui& ui, const Place& place) override;

 private:
  Record member_of(Record head) const;
  void choose_member(Record head, int member);
  void follow_line(Record head, int line);
  void draw_member_choice(const Snapshot& tree, Record head);

  DocumentFrame frame_{DocumentFrame::Mode::both};
  Inspector inspector_;
  SelectionView selection_;
  Preview preview_;
  CraftingPane crafting_;
  DropsPane drops_;
  FightLine fight_;
  int member_ = 0;  // The part or inventory item in the form, counted from the head.
  bool has_side_ = true;
};

std::string member_role(const Snapshot& tree, Record member) {
  const Object& object = member.object();
  if (object.role == Role::item)
    return fmt::format("held by {}", member.with(object.owner).object_name());
  if (object.role != Role::part) return object.parts.empty() ? "itself" : "head";
  const ObjectValues part = load_object(tree, member);
  return fmt::format("part at {}, {}", part.number("x"), part.number("y"));
}

Record ObjectView::member_of(Record head) const {
  return member_ < count_members(head) ? head.with(head.index + member_) : head;
}

void ObjectView::choose_member(Record head, int member) {
  member_ = member;
  frame_.scroll_text_to(head.file->line_number(member_of(head).object().opening));
}

void ObjectView::follow_line(Record head, int line) {
  if (line == 0) return;

  for (int member = 0, members = count_members(head); member < members; ++member) {
    const Span whole = head.with(head.index + member).object().whole();
    if (head.file->line_number(whole) <= line &&
        line <= head.file->line_number({whole.end - 1, whole.end}))
      member_ = member;
  }
}

void ObjectView::draw_member_choice(const Snapshot& tree, Record head) {
  const int members = count_members(head);
  if (members == 1) return;
  const Record current = member_of(head);
  const std::string shown =
      fmt::format("{} ({})", current.object_name(), member_role(tree, current));
  if (current.object().role == Role::item) {
    if (icon_button(icon::kBack, "Back to what holds it"))
      choose_member(head, current.object().owner - head.index);
    ImGui::SameLine(0, px(4));
  }
  if (begin_drop_down("##Part or item", shown, ImGui::GetContentRegionAvail().x)) {
    for (int member = 0; member < members; ++member) {
      const IdScope id(member);
      const Record other = head.with(head.index + member);
      if (choice_row(other.object_name(), other == current, member_role(tree, other)))
        choose_member(head, member);
    }
    ImGui::EndCombo();
  }
}

void ObjectView::draw(Ui& ui, Place& place) {
  if (!place.origin) return selection_.draw(ui, place);
  const Record found = find_record(ui.tree(), place);
  if (!found) return frame_.draw_gone(ui, place);
  const Record head = outermost_object(found);
  place.follow(head);
  has_side_ = place.is == Place::kArchetype;
  const int pointed_line = place.line > 0 ? place.line : frame_.caret_line();
  follow_line(head, pointed_line);

  const ObjectValues values = load_object(ui.tree(), head);
  const std::string what = capitalised(what_it_is(values)) + (has_side_ ? "" : " artifact");
  const Record member = member_of(head);
  const Record saved_head = find_record(*ui.workspace().saved(), place);
  FormSubject subject{{member}, {}, pointed_line};
  if (const Record saved = same_member_in(head, member, saved_head)) subject.saved = {saved};
  frame_.draw(ui, place,
              {face_of(ui.tree(), head, values), what,
               member == head ? extent_of(Kind::archetype, head) : member.object().whole(),
               inspector_.line_in_use()},
              [&] {
                if (head == ui.tree().find(Kind::archetype, place.name))
                  fight_.draw(ui, place.name, values);
                draw_member_choice(ui.tree(), head);
                const IdScope id(member_);
                if (const Record item = inspector_.draw(ui, subject))
                  choose_member(head, item.index - head.index);
              });
}

void ObjectView::draw_side(Ui& ui, const Place& place) {
  if (!place.origin) return selection_.draw_side(ui, place);
  const Record head = find_record(ui.tree(), place);
  if (!head) return;
  if (const Record part = preview_.draw(ui, head, member_of(head))) {
    if (outermost_object(part) == head) {
      choose_member(head, part.index - head.index);
    } else {
      ui.open(place_of(Kind::archetype, part));
    }
  }
  draw_add_to_list(ui, place.name, load_object(ui.tree(), head));
  crafting_.draw(ui, head);
  const std::optional<CaseKind> kind = case_kind_for(ui.tree(), head, load_object(ui.tree(), head));
  if (!kind) return;
  gap(8);
  horizontal_rule();
  drops_.draw(ui, *kind, place.name);
}

}  // namespace

std::unique_ptr<View> make_object_view() { return std::make_unique<ObjectView>(); }

}  // namespace arcsmith
