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
  if (plan.region.empty()) plan.region = region_near(ui.tree(), plan.path);
  return plan;
}

class NewMapDialog final : public Dialog {
 public:
  explicit NewMapDialog(NewMap plan) : plan_(std::move(plan)) {}

  const char* title() const override { return "New map"; }
  bool draw(Ui& ui) override;

 private:
  NewMap plan_;
  bool has_own_region_ = false;  // Until then it follows the folder.
  NamePicker picker_;
  Derived<Result<Change>, std::string> change_;
};

bool NewMapDialog::draw(Ui& ui) {
  if (ImGui::IsWindowAppearing()) focus_next_field();
  const std::string folder(folder_of(plan_.path));
  form_text("Path", plan_.path, "/town/cellar",
            "The path from the top folder of the maps, as an exit would name it.");
  form_text("Name", plan_.name, "The last part of the path",
            "The name of the map that players see.");
  if (!has_own_region_ && folder_of(plan_.path) != folder)
    plan_.region = region_near(ui.tree(), plan_.path);
  const std::string region = plan_.region;
  form_text("Region", plan_.region, "None", "At first, that of the maps around it.");
  if (plan_.region != region) has_own_region_ = true;
  form_label("Size");
  form_stepper("Width", plan_.width, 1, kMaxNewMapSide);
  ImGui::SameLine(0, px(16));
  form_stepper("Height", plan_.height, 1, kMaxNewMapSide);
  form_floor(ui, picker_, "Floor", plan_.floor);
  const Result<Change>& change =
      change_.get(ui.snapshot(),
                  fmt::format("{}\n{}\n{}\n{} {} {}", plan_.path, plan_.name, plan_.region,
                              plan_.width, plan_.height, plan_.floor),
                  [&] { return create_map(ui.tree(), plan_); });
  const FormAnswer answer = form_footer(change, true, false);
  if (answer != FormAnswer::create) return answer == FormAnswer::none;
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
