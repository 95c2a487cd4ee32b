#include "editor/context/view.hpp"
#include "editor/panels/animation/animation_grid.hpp"
#include "editor/panels/animation/animation_player.hpp"
#include "editor/shared/text/document_frame.hpp"
#include "report/records/picture_report.hpp"

namespace arcsmith {
namespace {

class AnimationView final : public View {
 public:
  void draw(Ui& ui, Place& place) override {
    const Record animation = find_record(ui.tree(), place);
    if (!animation) return frame_.draw_gone(ui, place);
    place.follow(animation);
    player_.follow(ui, animation);
    const FrameGrid grid = grid_of(animation, player_.is_turnable());
    const std::vector<Span>& lines = animation.animation().frames;
    const bool is_inline = animation.file->format() != Format::faces;
    frame_.draw(
        ui, place,
        {grid.frames.empty() ? "" : grid.frames.front(),
         (is_inline ? "Inline animation, " : "Animation, ") + grid_in_words(grid),
         animation.animation().whole,
         grid_.selected() < grid.count() ? animation.file->line_number(lines[grid_.selected()])
                                         : 0},
        [&] { grid_.draw(ui, animation, player_.is_turnable(), player_.playback); });
  }

  bool has_side() const override { return true; }

  void draw_side(Ui& ui, const Place& place) override {
    const Record animation = find_record(ui.tree(), place);
    if (!animation) return;
    player_.follow(ui, animation);
    player_.draw(ui, grid_.shown(animation, player_.is_turnable()));
  }

 private:
  DocumentFrame frame_{DocumentFrame::Mode::both};
  AnimationGrid grid_;
  AnimationPlayer player_;
};

}  // namespace

std::unique_ptr<View> make_animation_view() { return std::make_unique<AnimationView>(); }

}  // namespace arcsmith
