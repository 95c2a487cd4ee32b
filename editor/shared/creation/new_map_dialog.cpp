#include <fmt/core.h>

#include <memory>
#include <string>

#include "base/text.hpp"
#include "editor/shared/creation/creation_actions.hpp"
#include "editor/shared/creation/creation_fields.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/labels.hpp"
#include "edits/maps/edit_map.hpp"
#include "world/names/uses.hpp"

namespace arcsmith {
namespace {

// Beside the map that is open, with its region, under a name that is free.
NewMap first_plan_for_map(const Ui& ui) {
  NewMap plan;
  const std::optional<Place>& open = ui.active_place();
  const File* near = open && open->is == Place::kMap ? find_map(ui.tree(), open->name) : nullptr;
  const std::string folder(near != nullptr ? folder_of(near->game_path()) : "");
  if (near != nullptr) plan.region = near->map_header().text(near->bytes(), "region");
  for (int number = 1; plan.path.empty() || find_map(ui.tree(), plan.path) != nullptr; ++number)
    plan.path = fmt::format("{}/map{}", trim_right(folder, "/"), number);
  return plan;
}

class NewMapDialog final : public Dialog {
 public:
  explicit NewMapDialog(NewMap plan) : plan_(std::move(plan)) {}

  const char* title() const override { return "New map"; }
  bool draw(Ui& ui) override;

 private:
  NewMap plan_;
  NamePicker picker_;
  Derived<Result<Change>, std::string> change_;
};

bool NewMapDialog::draw(Ui& ui) {
  if (ImGui::IsWindowAppearing()) focus_next_field();
  form_text("Path", plan_.path, "/town/cellar",
            "The path from the top folder of the maps, as an exit would name it.");
  form_text("Name", plan_.name, "The last part of the path",
            "The name of the map that players see.");
  form_label("Size");
  form_stepper("Width", plan_.width, 1, kMaxNewMapSide);
  ImGui::SameLine(0, px(16));
  form_stepper("Height", plan_.height, 1, kMaxNewMapSide);
  form_floor(ui, picker_, "Floor", plan_.floor);
  const Result<Change>& change = change_.get(ui.snapshot(),
                                             fmt::format("{}\n{}\n{} {} {}", plan_.path, plan_.name,
                                                         plan_.width, plan_.height, plan_.floor),
                                             [&] { return create_map(ui.tree(), plan_); });
  gap(8);
  label(change ? "It goes into " + ui.tree().shown_path(change->created().front()->origin())
               : as_sentence(change.error().message),
        change ? colours().dim : colours().error, Font::caption);
  gap(8);
  if (button("Cancel")) return false;
  same_line_at_right(button_width("Create"));
  if (!accent_button("Create", static_cast<bool>(change))) return true;
  ui.submit(change);
  ui.open_created(place_of_file(*change->created().front()));
  return false;
}

}  // namespace

void begin_new_map(Ui& ui) {
  if (ui.maps_are_loading()) return ui.refuse(kMapsAreLoading);
  if (!has_maps(ui.tree())) return ui.request_folder(FolderToAdd::maps);
  ui.show_dialog(std::make_unique<NewMapDialog>(first_plan_for_map(ui)));
}

}  // namespace arcsmith
