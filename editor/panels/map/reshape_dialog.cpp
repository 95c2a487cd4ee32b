#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <string>
#include <tuple>
#include <vector>

#include "editor/panels/map/map_dialogs.hpp"
#include "editor/panels/map/map_marks.hpp"
#include "editor/shared/creation/creation_fields.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/name_picker.hpp"
#include "editor/widgets/panes.hpp"
#include "edits/maps/edit_map.hpp"
#include "edits/maps/reshape_map.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

void draw_what_follows(const Result<Reshaping>& plan) {
  const Pane pane("what follows", {0, px(84)}, {});
  if (!plan) return paragraph(as_sentence(plan.error().message), colours().error, Font::caption);
  if (plan->links_followed > 0)
    dim_note(fmt::format(
        "The destination of {} moves with the map.",
        counted(plan->links_followed, "exit or other way in", "exits or other ways in")));
  if (plan->floors_cut > 0)
    dim_note(fmt::format("It cuts off {}.", counted(plan->floors_cut, "floor")));
  for (const std::string& note : plan->notes) paragraph(note, colours().warning, Font::caption);
  for_visible_rows(plan->losses.size(), px(20), [&](size_t row) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(20)});
    paint_on_item(0, plan->losses[row].what, colours().warning, Font::caption);
  });
}

class ReshapeDialog final : public Dialog {
 public:
  explicit ReshapeDialog(const File& map)
      : excerpt_(map.shared_from_this()), shape_{map.map_header().width, map.map_header().height} {}

  const char* title() const override { return "Resize or shift the map"; }
  float width() const override { return 640; }
  bool draw(Ui& ui) override;

 private:
  void draw_fields(Ui& ui);
  void draw_preview(Ui& ui);

  FilePtr excerpt_;
  MapShape shape_;
  NamePicker picker_;
  MapPreview preview_;
  Derived<Result<Reshaping>, std::tuple<int64_t, int64_t, MapTile, std::string>> plan_;
};

void ReshapeDialog::draw_fields(Ui& ui) {
  form_label("Size");
  form_stepper("Width", shape_.width, 1, kMaxNewMapSide);
  ImGui::SameLine(0, px(16));
  form_stepper("Height", shape_.height, 1, kMaxNewMapSide);
  form_label(
      "Shift",
      "Everything on the map moves by this many tiles, and the exits that lead here follow.");
  form_stepper("East", shape_.shift.x, -kMaxNewMapSide, kMaxNewMapSide);
  ImGui::SameLine(0, px(16));
  form_stepper("South", shape_.shift.y, -kMaxNewMapSide, kMaxNewMapSide);
  form_floor(ui, picker_, "New tiles get", shape_.floor);
}

void ReshapeDialog::draw_preview(Ui& ui) {
  const MapHeader& header = excerpt_->map_header();
  const TileArea kept{{-shape_.shift.x, -shape_.shift.y},
                      {shape_.width - 1 - shape_.shift.x, shape_.height - 1 - shape_.shift.y}};
  const TileArea both{
      {std::min<int64_t>(kept.least.x, 0), std::min<int64_t>(kept.least.y, 0)},
      {std::max(kept.most.x, header.width - 1), std::max(kept.most.y, header.height - 1)}};
  const float height = std::clamp(ImGui::GetIO().DisplaySize.y - px(420), px(80), px(320));
  preview_.draw(ui, *excerpt_, both, height, [&] {
    const ImRect box = preview_.camera.box_of(kept);
    canvas().AddRectFilled(box.Min, box.Max, faded(kMarkBlue, 0.14F));
    paint_outline(box, kMarkBlue);
  });
}

bool ReshapeDialog::draw(Ui& ui) {
  if (ui.tree().file(excerpt_->origin()).get() != &excerpt_->whole()) return false;
  draw_fields(ui);
  gap(8);
  draw_preview(ui);
  const Result<Reshaping>& plan =
      plan_.get(ui.snapshot(), {shape_.width, shape_.height, shape_.shift, shape_.floor},
                [&] { return reshape_map(ui.tree(), *excerpt_, shape_); });
  draw_what_follows(plan);
  if (button("Cancel")) return false;
  const std::string verb = plan && !plan->losses.empty() ? "Apply anyway" : "Apply";
  same_line_at_right(button_width(verb));
  if (!accent_button(verb, plan && !plan->change.empty())) return true;
  ui.submit(plan->change);
  return false;
}

}  // namespace

void begin_reshaping(Ui& ui, const File& map) {
  ui.show_dialog(std::make_unique<ReshapeDialog>(map));
}

}  // namespace arcsmith
