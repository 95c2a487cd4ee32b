#include <memory>
#include <string>

#include "editor/shared/creation/creation_actions.hpp"
#include "editor/shared/creation/creation_fields.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/labels.hpp"
#include "edits/blocks/edit_formula.hpp"
#include "edits/blocks/edit_quest.hpp"
#include "edits/dialogs/edit_dialogue.hpp"
#include "game/crafting/crafting.hpp"

namespace arcsmith {
namespace {

// Asks for the least that a quest, a dialog's file or a formula needs. Its own tab does the rest.
class NewStoryDialog final : public Dialog {
 public:
  explicit NewStoryDialog(Kind kind) : kind_(kind) {}

  const char* title() const override {
    if (kind_ == Kind::formula) return "New formula";
    return kind_ == Kind::quest ? "New quest" : "New dialog";
  }
  bool draw(Ui& ui) override;

 private:
  void draw_archetype(Ui& ui, const char* caption, std::string& name);
  Result<Change> draw_fields(Ui& ui);
  void create(Ui& ui, const Change& change) const;

  Kind kind_;
  NamePicker picker_;
  std::string name_;
  std::string ingredient_;
};

void NewStoryDialog::draw_archetype(Ui& ui, const char* caption, std::string& name) {
  const IdScope id(caption);
  const float width = form_label(caption);
  const bool clicked = record_button(ui, (std::string("##") + caption).c_str(), Kind::archetype,
                                     name, "Choose an archetype", width);
  name = picker_.for_kind(ui, clicked, Kind::archetype).value_or(name);
}

Result<Change> NewStoryDialog::draw_fields(Ui& ui) {
  if (kind_ == Kind::formula) {
    draw_archetype(ui, "Makes", name_);
    draw_archetype(ui, "First ingredient", ingredient_);
    const Record ingredient = ui.tree().find(Kind::archetype, ingredient_);
    if (name_.empty() || !ingredient) return Error{"choose what it makes, and an ingredient"};
    return create_formula(ui.tree(), name_, name_as_ingredient(ui.tree(), ingredient), "");
  }
  if (ImGui::IsWindowAppearing()) focus_next_field();
  form_text(kind_ == Kind::quest ? "Code" : "Path", name_,
            kind_ == Kind::quest ? "town/Rats" : "/town/innkeeper");
  if (ui.maps_are_loading()) return Error{"the maps are still loading"};
  if (name_.empty()) return Error{"it needs a name"};
  return kind_ == Kind::quest ? create_quest(ui.tree(), name_, "")
                              : create_dialog(ui.tree(), name_);
}

void NewStoryDialog::create(Ui& ui, const Change& change) const {
  const Result<SnapshotPtr> after = apply_change(ui.snapshot(), change);
  if (!after) return ui.submit(after.error());
  ui.submit(change);
  const FilePtr file = (*after)->file(
      (change.edits().empty() ? change.created()[0] : change.edits()[0].file)->origin());
  ui.open_created(place_of(kind_, {file.get(), file->definitions().back().record}));
}

bool NewStoryDialog::draw(Ui& ui) {
  const Result<Change> change = draw_fields(ui);
  const bool entered = ImGui::IsItemDeactivated() && ImGui::IsKeyPressed(ImGuiKey_Enter);
  const FormAnswer answer = form_footer(change, !name_.empty() && kind_ != Kind::formula, entered);
  if (answer == FormAnswer::create) create(ui, *change);
  return answer == FormAnswer::none;
}

}  // namespace

void begin_new_story(Ui& ui, Kind kind) { ui.show_dialog(std::make_unique<NewStoryDialog>(kind)); }

}  // namespace arcsmith
