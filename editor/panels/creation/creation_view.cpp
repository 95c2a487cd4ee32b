#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "editor/context/view.hpp"
#include "editor/panels/creation/picture_tray.hpp"
#include "editor/shared/creation/creation_fields.hpp"
#include "editor/shared/inspector/form_subject.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/name_picker.hpp"
#include "editor/widgets/panes.hpp"
#include "editor/widgets/playback.hpp"
#include "editor/widgets/sprite_view.hpp"
#include "edits/create/new_archetype.hpp"
#include "edits/create/starting_points.hpp"
#include "report/records/object_report.hpp"
#include "report/records/value_words.hpp"
#include "report/words/figures.hpp"
#include "world/fields/form.hpp"

namespace arcsmith {
namespace {

// What Create would do.
struct CreationTrial {
  Result<Change> change = Error();
  SnapshotPtr tree;  // With the archetype, under a stand-in name while its own will not do.
  Appearance look;
};

CreationTrial try_creation(const SnapshotPtr& tree, NewArchetype plan) {
  CreationTrial trial{create_archetype(*tree, plan)};
  Result<Change> shown = trial.change;
  if (!shown) {
    plan.name = "unnamed-archetype";
    plan.folder = "";
    shown = create_archetype(*tree, plan);
  }
  const Result<SnapshotPtr> after = shown ? apply_change(tree, *shown) : shown.error();
  if (!after) {
    if (trial.change) trial.change = after.error();
    return trial;
  }
  trial.tree = *after;
  trial.look = appearance_of(**after, (*after)->find(Kind::archetype, plan.name));
  return trial;
}

std::vector<SearchList::Choice> starting_points(Ui& ui) {
  std::vector<SearchList::Choice> choices = type_choices();
  // The monster comes first, as it is what most people make.
  std::ranges::stable_partition(choices,
                                [](const auto& each) { return each.name == kMonsterStart; });
  for (SearchList::Choice& choice : choices) choice.detail = "type";
  for (const CatalogRow& row : ui.catalog(Kind::archetype))
    choices.push_back(
        {std::string(row.name), Kind::archetype, std::string(what_it_is(row.values))});
  return choices;
}

void draw_starting_lines(const Snapshot& tree, Record made) {
  gap(16);
  horizontal_rule();
  label("It starts with", 0, Font::strong);
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, -px(8));
  for (const Line& line : made.object().lines) {
    if (line.field == nullptr || line.field->is_text() || line.field->kind == ValueKind::flag)
      continue;
    const FormRow row = form_row(tree, made, line.field->key);
    dim_caption(label_of(row), ImGui::GetContentRegionAvail().x / 2);
    ImGui::SameLine();
    label(short_value_of(row), 0, Font::caption);
  }
  ImGui::PopStyleVar();
}

void draw_new_files(const Change& change) {
  gap(8);
  horizontal_rule();
  label("New files", 0, Font::strong);
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, -px(8));
  for (const FilePtr& file : change.created()) dim_caption(file->path());
  ImGui::PopStyleVar();
}

class CreationView final : public View {
 public:
  void draw(Ui& ui, Place& place) override;
  bool has_side() const override { return true; }
  void draw_side(Ui& ui, const Place& place) override;

 private:
  void take_pictures(Ui& ui);
  void draw_start(Ui& ui);
  void draw_level();
  void draw_picture_options(Ui& ui);
  void draw_licence();
  void draw_footer(Ui& ui, Place& place);
  const CreationTrial& trial(const Ui& ui);

  NewArchetype plan_;

  PictureTray tray_;
  NamePicker picker_;
  Playback playback_;
  Derived<CreationTrial, NewArchetype> trial_;
  std::string proposed_folder_;  // It follows the starting point until the author types another.
  bool is_new_ = true;
  bool wants_name_ = true;  // That field gets the keyboard.
};

const CreationTrial& CreationView::trial(const Ui& ui) {
  plan_.pictures = tray_.pictures();

  return trial_.get(ui.snapshot(), plan_, [&] { return try_creation(ui.snapshot(), plan_); });
}

void CreationView::take_pictures(Ui& ui) {
  if (ui.dropped_image_count() == 0) return;
  tray_.add(ui, ui.take_dropped_images());
  if (tray_.sources().empty()) return;
  if (plan_.name.empty()) {
    // The empty field would write itself back if it kept the keyboard.
    stop_typing();
    plan_.name = likely_name(tray_.sources());
    wants_name_ = true;
  }
  const auto image = image_name_of(file_name_of(tray_.sources().front().path));
  if (image && std::ranges::count(ui.tree().face_sets(), image->set, &FaceSet::name) > 0)
    plan_.face_set = image->set;
}

void CreationView::draw_start(Ui& ui) {
  const IdScope id("start");
  const float width = form_label("Start from", "A type, or an archetype whose lines it copies.");
  const bool clicked = record_button(ui, "##Start from", Kind::archetype,
                                     plan_.type.empty() ? plan_.model : plan_.type + " (type)",
                                     "A type or an archetype", width);
  std::optional<SearchList::Choice> chosen;
  if (const auto dropped = dropped_record({Kind::archetype}))
    chosen = {dropped->name, dropped->kind};
  if (auto picked = picker_.among(ui, clicked, "Search types and archetypes",
                                  [&] { return starting_points(ui); })) {
    chosen = std::move(picked);
  }
  if (!chosen) return;
  plan_.model = chosen->kind ? chosen->name : "";
  plan_.type = chosen->kind ? "" : chosen->name;
  plan_.with_loot = likely_has_loot(ui.tree(), plan_);
  if (plan_.folder != proposed_folder_) return;
  plan_.folder = proposed_folder_ =
      likely_folder(ui.tree(), ui.catalog(Kind::archetype), plan_, proposed_folder_);
}

void CreationView::draw_level() {
  if (plan_.type != kMonsterStart) return;
  form_label("Made for");
  number_setting("Level", plan_.level, 1, kMostNewLevel, px(52),
                 "It starts with the median numbers of the monsters of a similar level.");
}

void CreationView::draw_licence() {
  const float width =
      form_label("Licence", "The licence of the pictures. It goes into a .LICENSE file.");
  if (begin_drop_down("##Licence", plan_.licence.empty() ? "No licence file" : plan_.licence, width,
                      plan_.licence.empty() ? colours().dim : 0)) {
    if (choice_row("No licence file", plan_.licence.empty())) plan_.licence.clear();
    for (const KnownLicence& known : kKnownLicences) {
      if (choice_row(known.name, plan_.licence == known.name)) plan_.licence = known.name;
    }
    ImGui::EndCombo();
  }
  if (plan_.licence.empty()) return;
  form_text("Author", plan_.author, "Who drew them");
  form_text("Source", plan_.source_url, "A web address, if they have one");
}

void CreationView::draw_picture_options(Ui& ui) {
  if (tray_.pictures().frames.empty()) return;
  const auto [columns, rows] = tiles_under(tray_.pictures().frames[0].size);
  if (columns * rows > 1) {
    form_label("Parts");
    toggle_box(fmt::format("Cover {} x {} tiles###With parts", columns, rows), plan_.with_parts);
  }
  if (plan_.face_set.empty()) plan_.face_set = ui.tree().face_sets().front().name;
  if (begin_drop_down("##Face set", plan_.face_set, form_label("Face set"))) {
    int index = 0;
    for (const FaceSet& set : ui.tree().face_sets()) {
      const IdScope id(index++);
      if (choice_row(set.name, set.name == plan_.face_set)) plan_.face_set = set.name;
    }
    ImGui::EndCombo();
  }
  draw_licence();
}

void CreationView::draw_footer(Ui& ui, Place& place) {
  const CreationTrial& now = trial(ui);
  const Pane pane("footer", {}, px(16, 8), 0, kNoScrolling);
  if (accent_button("Create", static_cast<bool>(now.change)) ||
      (now.change && ui.takes_shortcuts() &&
       ImGui::Shortcut(ImGuiMod_Ctrl | ImGuiKey_Enter, ImGuiInputFlags_RouteGlobal))) {
    ui.submit(now.change);
    ui.last_pictures.licence = plan_.licence;
    ui.last_pictures.author = plan_.author;
    place = place_of(Kind::archetype, now.look.tiles.front().object);
  }
  tooltip("Ctrl+Enter");
  ImGui::SameLine();
  if (now.change) {
    label(counted_size(now.change->created(), "new file") + ", written when you save.",
          colours().dim);
  } else {
    label(as_sentence(now.change.error().message),
          plan_.name.empty() ? colours().dim : colours().error);
  }
}

void CreationView::draw(Ui& ui, Place& place) {
  if (std::exchange(is_new_, false)) {
    plan_.folder = proposed_folder_ = place.argument;
    plan_.licence = ui.last_pictures.licence;
    plan_.author = ui.last_pictures.author;
  }
  take_pictures(ui);
  {
    const Pane pane("plan", {0, -px(46)}, px(16, 12));
    label("New archetype", 0, Font::title);
    gap(4);
    if (std::exchange(wants_name_, false)) focus_next_field();
    form_text("Name", plan_.name, "One word, such as bog_imp");
    draw_start(ui);
    draw_level();
    form_folder(ui, picker_, "Folder", plan_.folder, "The top folder");
    form_label("Loot", "What it drops or holds. To have it dropped, add it to a list afterwards.");
    toggle_box("A treasure list of its own", plan_.with_loot);
    if (plan_.with_loot) {
      form_first_drop(ui, picker_, plan_.drops,
                      plan_.model.empty() ? "Nothing yet" : "What " + plan_.model + " drops");
    }
    gap(8);
    tray_.draw(ui);
    gap(8);
    draw_picture_options(ui);
  }
  ImGui::SetCursorPosY(ImGui::GetWindowHeight() - px(46));
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
  horizontal_rule();
  ImGui::PopStyleVar();
  draw_footer(ui, place);
}

void CreationView::draw_side(Ui& ui, const Place&) {
  const CreationTrial& now = trial(ui);
  label("Preview", 0, Font::strong);
  if (now.tree && !now.look.tiles[0].face.empty()) {
    playback_.advance(now.look);
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(144)});
    paint_checker(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
    Stage(ui, *now.tree, now.look, ImGui::GetItemRectMin(), ImGui::GetItemRectMax())
        .paint(playback_);
    playback_.draw_controls(now.look, false);
    dim_note(capitalised(appearance_in_words(now.look)));
  } else {
    paragraph("Add pictures, or start from an archetype, to see it here.", colours().dim);
  }
  if (now.change) draw_new_files(*now.change);
  if (now.tree && !plan_.type.empty()) draw_starting_lines(*now.tree, now.look.tiles[0].object);
}

}  // namespace

std::unique_ptr<View> make_creation_view() { return std::make_unique<CreationView>(); }

}  // namespace arcsmith
