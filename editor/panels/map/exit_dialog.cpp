#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "base/closest.hpp"
#include "editor/panels/map/map_dialogs.hpp"
#include "editor/panels/map/map_marks.hpp"
#include "editor/shared/creation/creation_fields.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/name_picker.hpp"
#include "editor/widgets/panes.hpp"
#include "edits/maps/link_exit.hpp"

namespace arcsmith {
namespace {

// Where the exit leads now, or else the map that was probably meant.
ExitTarget first_target_of(const Ui& ui, Record object) {
  const Snapshot& tree = ui.tree();
  const Glance glance(tree, object);
  const std::string own(object.file->game_path());
  const std::optional<MapExit> exit = exit_of(glance);
  if (!is_exit_type(glance.type())) return {own};
  if (!exit) return {};
  const Arrival arrival = arrival_of(tree, *exit);
  if (arrival.how == Arrival::How::at_place) return {exit->path, arrival.spot.tile};
  if (find_map(tree, exit->path) != nullptr) return {exit->path};
  const std::optional<std::string> meant = best_guess(exit->path, tree.names(Kind::map));
  const bool keeps_place = meant && is_on_map(*find_map(tree, *meant), exit->to);
  return {meant.value_or(""), keeps_place ? std::optional(exit->to) : std::nullopt};
}

class ExitDialog final : public Dialog {
 public:
  ExitDialog(const Ui& ui, Record exit)
      : excerpt_(exit.file->shared_from_this()),
        exit_(exit),
        target_(first_target_of(ui, exit)),
        way_back_(suggested_way_back(ui.tree(), exit)),
        wants_way_back_(!way_back_.empty() && !exit_of(Glance(ui.tree(), exit))) {}

  const char* title() const override { return "Where does it lead?"; }
  float width() const override { return 760; }
  bool draw(Ui& ui) override;

 private:
  void draw_target(Ui& ui, const File& map, float height);
  void draw_way_back(Ui& ui);

  FilePtr excerpt_;
  Record exit_;
  ExitTarget target_;
  std::string way_back_;
  bool wants_way_back_;
  NamePicker picker_;
  MapPreview preview_;
  Derived<Result<Change>, std::tuple<std::string, std::optional<MapTile>, std::string>> change_;
};

void ExitDialog::draw_target(Ui& ui, const File& map, float height) {
  const TileArea whole{{}, {map.map_header().width - 1, map.map_header().height - 1}};
  MapCamera& camera = preview_.camera;
  preview_.draw(ui, map, whole, height, [&] {
    const std::optional<MapTile> hovered = camera.hovered();
    if (hovered && whole.contains(*hovered)) {
      paint_outline(camera.box_of(*hovered), IM_COL32_WHITE);
      if (camera.is_clicked(ImGuiMouseButton_Left)) target_.tile = hovered;
    }
    const ImRect box = camera.box_of(target_.tile.value_or(entry_of(map)));
    paint_outline(box, kMarkGreen);
    paint_tag({box.GetCenter().x, box.Min.y}, target_.tile ? "arrives here" : "entry point",
              kMarkGreen);
  });
  label(target_.tile ? fmt::format("It arrives at {}, {}.", target_.tile->x, target_.tile->y)
                     : "It arrives at the entry point. Click a tile for another place.");
  if (target_.tile) {
    ImGui::SameLine();
    if (button("Use the entry point")) target_.tile.reset();
  }
  camera.draw_zoom_buttons(whole);
}

void ExitDialog::draw_way_back(Ui& ui) {
  if (way_back_.empty()) return;
  const IdScope id("way back");
  toggle_box("Add the way back", wants_way_back_);
  tooltip("An exit that stands there already is used instead.");
  if (!wants_way_back_) return;
  ImGui::SameLine();
  const bool clicked = record_button(ui, "##Way back", Kind::archetype, way_back_, "", px(240));
  const auto exits = [&] {
    std::vector<SearchList::Choice> choices;
    for (const CatalogRow& row : ui.catalog(Kind::archetype)) {
      if (is_exit_type(row.values.number("type")))
        choices.push_back({.name = std::string(row.name),
                           .kind = Kind::archetype,
                           .is_current = row.name == way_back_});
    }
    return choices;
  };
  if (const auto chosen = picker_.among(ui, clicked, "Search exits", exits))
    way_back_ = chosen->name;
}

bool ExitDialog::draw(Ui& ui) {
  // Another program may have changed the map, and with it the exit.
  if (ui.tree().file(excerpt_->origin()).get() != &excerpt_->whole()) return false;
  form_label("Map");
  const bool clicked =
      drop_down_button("##Target map", target_.map.empty() ? "Choose a map" : target_.map,
                       ImGui::GetContentRegionAvail().x);
  if (const auto chosen =
          picker_.among(ui, clicked, "Search maps", [&] { return map_choices(ui, *excerpt_); }))
    target_ = {chosen->name};
  const File* map = find_map(ui.tree(), target_.map);
  const float height = std::clamp(ImGui::GetIO().DisplaySize.y - px(340), px(120), px(440));
  if (map != nullptr) {
    draw_target(ui, *map, height);
  } else {
    const Pane pane("no map", {0, height + ImGui::GetFrameHeightWithSpacing()}, px(12, 12),
                    colours().window);
    empty_view("Choose the map, and then click the place on it.");
  }
  draw_way_back(ui);
  target_.way_back = wants_way_back_ ? way_back_ : "";
  const Result<Change>& change =
      change_.get(ui.snapshot(), {target_.map, target_.tile, target_.way_back},
                  [&] { return map != nullptr ? link_exit(ui.tree(), exit_, target_) : Error(); });
  label(change || map == nullptr ? "" : as_sentence(change.error().message), colours().error,
        Font::caption);
  if (button("Cancel")) return false;
  same_line_at_right(button_width("Link"));
  if (!accent_button("Link", static_cast<bool>(change))) return true;
  ui.submit(change);
  return false;
}

}  // namespace

void begin_linking(Ui& ui, Record exit) { ui.show_dialog(std::make_unique<ExitDialog>(ui, exit)); }

}  // namespace arcsmith
