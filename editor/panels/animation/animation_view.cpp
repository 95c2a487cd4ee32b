#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "editor/context/view.hpp"
#include "editor/panels/animation/animation_grid.hpp"
#include "editor/shared/text/document_frame.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/name_picker.hpp"
#include "editor/widgets/playback.hpp"
#include "report/records/picture_report.hpp"
#include "world/pictures/frame_grid.hpp"

namespace arcsmith {
namespace {

// Plays an animation as an archetype that has it would.
class AnimationPlayer {
 public:
  // Finds the archetypes that play it. Call it before the others in each frame.
  void follow(const Ui& ui, Record animation);
  bool is_turnable() const { return turnable_; }
  // `grid` may differ from the animation's own, to try out other facings.
  void draw(Ui& ui, const FrameGrid& grid);

  Playback playback;

 private:
  struct Cast {
    std::vector<Record> players;
    Record chosen;
    Appearance look;
  };

  void draw_stages(Ui& ui, const Appearance& look, const FrameGrid& grid) const;
  void draw_options(Ui& ui, const FrameGrid& grid);
  void draw_speed(Ui& ui);

  Derived<Cast, std::pair<Record, std::string>> casts_;
  const Cast* cast_ = nullptr;
  std::string player_;  // The archetype whose speed is used; at first, the first.
  FloorChoice floor_;
  bool turnable_ = false;
  bool shows_all_facings_ = false;
  bool shows_onion_skin_ = false;
};

void AnimationPlayer::follow(const Ui& ui, Record animation) {
  cast_ = &casts_.get(ui.snapshot(), {animation, player_}, [&] {
    Cast cast{players_of(ui.tree(), animation)};
    if (cast.players.empty()) return cast;
    const auto named = std::ranges::find(cast.players, player_, &Record::object_name);
    cast.chosen = named != cast.players.end() ? *named : cast.players.front();
    cast.look = appearance_of(ui.tree(), cast.chosen);
    return cast;
  });
  turnable_ = cast_->chosen && cast_->look.tiles.front().turnable;
}

void AnimationPlayer::draw_stages(Ui& ui, const Appearance& look, const FrameGrid& grid) const {
  std::vector<int> directions{playback.direction};
  if (shows_all_facings_ && grid.rows() > 1) {
    directions.clear();
    for (int row = 0; row < grid.rows(); ++row) {
      const std::vector<int> own = grid.directions_of(row);
      if (!own.empty()) directions.push_back(own.front());
    }
  }
  const int count = static_cast<int>(directions.size());
  const int across = count > 4 ? 3 : std::min(count, 2);
  const float width = ImGui::GetContentRegionAvail().x;
  const ImVec2 size{
      std::max(std::floor((width + px(4)) / static_cast<float>(across)) - px(4), 1.0F),
      px(count == 1 ? 192 : (count > 4 ? 72 : 104))};
  Playback facing = playback;
  for (int index = 0; index < count; ++index) {
    if (index % across > 0) ImGui::SameLine(0, px(4));
    ImGui::Dummy(size);
    const Stage stage(ui, ui.tree(), look, ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
    facing.direction = directions[index];
    stage.paint_floor(floor_.face());
    if (shows_onion_skin_) stage.paint(facing, 1, 0.35F);
    stage.paint(facing);
    tooltip(facing.face_of(look.tiles.front()));
  }
}

void AnimationPlayer::draw_options(Ui& ui, const FrameGrid& grid) {
  toggle_box("Frame before", shows_onion_skin_);
  tooltip("Shows the previous frame faintly behind this one.");
  if (grid.rows() > 1) {
    same_line_if_fits(check_box_width("All facings"));
    toggle_box("All facings", shows_all_facings_);
  }
  floor_.draw(ui);
}

void AnimationPlayer::draw_speed(Ui& ui) {
  if (!cast_->chosen) return dim_note("No archetype plays it yet.");
  label("Speed", colours().dim, Font::body, px(48));
  tooltip("The archetype whose speed it plays at.");
  ImGui::SameLine();
  const float width = ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight();
  if (begin_drop_down("##Plays as", cast_->chosen.object_name(), width)) {
    int index = 0;
    for (const Record player : cast_->players) {
      const IdScope id(index++);
      if (choice_row(player.object_name(), player == cast_->chosen)) player_ = player.object_name();
    }
    ImGui::EndCombo();
  }
  ImGui::SameLine(0, 0);
  if (icon_button(icon::kJump, "Open that archetype"))
    open_from_here(ui, place_of(Kind::archetype, cast_->chosen));
  dim_note(capitalised(speed_in_words(cast_->look)));
}

void AnimationPlayer::draw(Ui& ui, const FrameGrid& grid) {
  label("Preview", 0, Font::strong);
  if (grid.columns() == 0) return paragraph("It has no frames to play.", colours().dim);
  const Appearance look{
      .tiles = {{.frames = grid.frames, .facings = grid.facings, .turnable = grid.turnable}},
      .one_picture = true,
      .seconds_per_frame = cast_->look.seconds_per_frame};
  playback.advance(look);
  draw_stages(ui, look, grid);
  playback.draw_controls(look, true);
  dim_caption(fmt::format("Frame {} of {}: {}", playback.column(grid.columns()) + 1, grid.columns(),
                          playback.face_of(look.tiles.front())));
  draw_options(ui, grid);
  draw_speed(ui);
}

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
