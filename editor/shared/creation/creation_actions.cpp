#include "editor/shared/creation/creation_actions.hpp"

#include <algorithm>

#include "editor/shared/creation/creation_fields.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/name_picker.hpp"
#include "edits/create/starting_points.hpp"
#include "edits/fields/artifact_header.hpp"
#include "edits/pictures/picture.hpp"
#include "edits/records/new_record.hpp"
#include "report/records/picture_report.hpp"

namespace arcsmith {
namespace {

// Asks for the little that a list, animation or artifact needs before its own tab can take over.
class NewRecordDialog final : public Dialog {
 public:
  NewRecordDialog(Kind kind, std::string where) : kind_(kind), where_(std::move(where)) {}

  const char* title() const override {
    if (kind_ == Kind::list) return "New list";
    return kind_ == Kind::animation ? "New animation" : "New artifact";
  }
  bool draw(Ui& ui) override;

 private:
  Result<std::string> draw_list_fields(Ui& ui);
  Result<std::string> draw_animation_fields(Ui& ui);
  Result<std::string> draw_artifact_fields(Ui& ui);
  void create(Ui& ui, const Change& change) const;

  Kind kind_;
  std::string name_;
  std::string where_;
  NamePicker picker_;
  bool picks_one_ = false;
  std::vector<FirstEntry> drops_;
  std::vector<std::string> frames_;
  int facings_ = 1;
  NewArtifact artifact_;
};

Result<std::string> NewRecordDialog::draw_list_fields(Ui& ui) {
  form_label("Kind");
  choose_segment({"Each entry rolls", "One entry is picked"}, picks_one_);
  form_first_drop(ui, picker_, drops_, "Nothing yet");
  return list_text(name_, picks_one_, drops_);
}

Result<std::string> NewRecordDialog::draw_animation_fields(Ui& ui) {
  const IdScope id("frames");
  const bool clicked = record_button(ui, "##Frames", Kind::face, frames_.empty() ? "" : frames_[0],
                                     "Choose a face", form_label("Frames"));
  if (const auto chosen = picker_.for_field(ui, clicked, schema().field("face"))) {
    frames_ = faces_named_like(ui.tree(), *chosen);
    if (frames_.empty()) frames_ = {*chosen};
    facings_ = place_faces(frames_);
    if (name_.empty()) name_ = stem_of_face(*chosen);
  }
  form_label("");
  dim_caption(frames_.empty() ? "All faces of that name become frames. You can add PNG files later."
                              : grid_in_words({frames_, facings_}));
  return animation_text(name_, facings_, frames_);
}

Result<std::string> NewRecordDialog::draw_artifact_fields(Ui& ui) {
  const IdScope id("artifact");
  const ObjectType* type = artifact_.type != 0 ? schema().type(artifact_.type) : nullptr;
  const float width = form_label("Type", "The type of the items that can become this artifact.");
  const bool clicked = record_button(ui, "##Type", Kind::artifact, type ? type->name : "",
                                     "Choose a type of item", width);
  if (const auto chosen = picker_.among(ui, clicked, "Search types", type_choices))
    artifact_.type = chosen->tag;
  form_text("Found on", artifact_.allowed, "all",
            "The items that can become this artifact: all, or names separated by commas. A ! "
            "before a name forbids that item.");
  form_label("When");
  number_setting("Chance", artifact_.chance, 0, kArtifactChance.width.max(), px(64),
                 kArtifactChance.help);
  ImGui::SameLine();
  number_setting("From difficulty", artifact_.difficulty, 0, kArtifactDifficulty.width.max(),
                 px(52), kArtifactDifficulty.help);
  artifact_.name = name_;
  return artifact_text(ui.tree(), artifact_);
}

void NewRecordDialog::create(Ui& ui, const Change& change) const {
  const Result<SnapshotPtr> after = apply_change(ui.snapshot(), change);
  if (!after) return ui.submit(after.error());
  ui.submit(change);
  const Origin& origin =
      change.edits().empty() ? change.created()[0]->origin() : change.edits()[0].file->origin();
  const std::vector<Record> found = (*after)->definitions(kind_, name_);
  const auto made =
      std::ranges::find_if(found, [&](Record each) { return each.file->origin() == origin; });
  ui.open_created(place_of(kind_, *made));
}

bool NewRecordDialog::draw(Ui& ui) {
  if (ImGui::IsWindowAppearing()) focus_next_field();
  form_text("Name", name_, kind_ == Kind::artifact ? "As in 'sword of Frost'" : "One word");
  const bool entered = ImGui::IsItemDeactivated() && ImGui::IsKeyPressed(ImGuiKey_Enter);
  form_folder(ui, picker_, "Folder or file", where_, "The top folder");
  Result<std::string> text = Error();
  if (kind_ == Kind::list) text = draw_list_fields(ui);
  if (kind_ == Kind::animation) text = draw_animation_fields(ui);
  if (kind_ == Kind::artifact) text = draw_artifact_fields(ui);
  const Result<Change> change =
      text ? create_record(ui.tree(), kind_, name_, where_, *text) : text.error();
  const FormAnswer answer = form_footer(change, !name_.empty() && text, entered);
  if (answer == FormAnswer::create) create(ui, *change);
  return answer == FormAnswer::none;
}

std::string place_for_new(const Ui& ui, Kind kind) {
  const std::optional<Origin> open = ui.active_place() ? ui.active_place()->origin : std::nullopt;
  const int layer = layer_for_new_content(ui.tree());
  if (open && kind_of(*ui.active_place()) == kind && open->layer == layer && open->archive == 0 &&
      format_of(open->path) != Format::archetypes) {
    return open->path;
  }
  if (kind != Kind::artifact) return folder_at_hand(ui);
  return ui.tree().file({layer, "artifacts"}) ? "artifacts" : "";
}

}  // namespace

void begin_creation(Ui& ui, Kind kind) {
  if (kind == Kind::map) return begin_new_map(ui);
  if (kind == Kind::quest || kind == Kind::dialog || kind == Kind::formula)
    return begin_new_story(ui, kind);
  if (kind == Kind::list || kind == Kind::animation || kind == Kind::artifact) {
    ui.show_dialog(std::make_unique<NewRecordDialog>(kind, place_for_new(ui, kind)));
  } else {
    ui.open({.is = "creation", .argument = folder_at_hand(ui)}, true);
  }
}

void add_creation_actions(Ui* ui, std::vector<Action>& actions) {
  const auto add = [&](const char* name, ImGuiKeyChord keys, Kind kind) {
    actions.push_back(
        {"File", name, keys, [ui, kind] { begin_creation(*ui, kind); }, ui != nullptr});
  };
  add("New archetype", ctrl(ImGuiKey_N), Kind::archetype);
  add("New list...", 0, Kind::list);
  add("New animation...", 0, Kind::animation);
  add("New artifact...", 0, Kind::artifact);
  add("New map...", 0, Kind::map);
  add("New quest...", 0, Kind::quest);
  add("New dialog...", 0, Kind::dialog);
  add("New formula...", 0, Kind::formula);
}

}  // namespace arcsmith
