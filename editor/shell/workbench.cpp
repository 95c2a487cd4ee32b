#include "editor/shell/workbench.hpp"

#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "editor/context/ui.hpp"
#include "editor/panels/panels.hpp"
#include "editor/shared/creation/creation_actions.hpp"
#include "editor/shared/records/record_actions.hpp"
#include "editor/shell/editor.hpp"
#include "editor/stored/settings.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/foot.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"
#include "game/loot/loot_case.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

// The undo steps, the latest first. A click goes back or forward to one.
void draw_history(Ui& ui) {
  const std::vector<Workspace::Step>& done = ui.workspace().done();
  const std::vector<Workspace::Step>& undone = ui.workspace().undone();
  const size_t steps = done.size() + undone.size();
  // The present step comes into view when it is another one, and then the list is free to scroll.
  int& followed = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("present step"), -1);
  if (const auto present = static_cast<int>(done.size());
      std::exchange(followed, present) != present)
    scroll_to_row(undone.size(), ImGui::GetFrameHeight());
  for_visible_rows(steps + 1, ImGui::GetFrameHeight(), [&](size_t row) {
    const int distance = static_cast<int>(undone.size()) - static_cast<int>(row);
    if (list_row("##step", distance == 0, ImGui::GetFrameHeight())) ui.travel(distance);
    const auto [min, max] = item_box(8, 8);
    if (row == steps) return (void)paint_text(min, max, "As opened", colours().dim);
    const Workspace::Step& step = distance > 0 ? undone[row] : done[steps - 1 - row];
    const std::string files =
        step.files.size() == 1 ? step.files[0].origin().path : counted_size(step.files, "file");
    const float left =
        paint_text_right({(min.x + max.x) / 2, min.y}, max, files, colours().dim, Font::caption);
    paint_text(min, {left - px(8), max.y}, step.label + (distance > 0 ? " (undone)" : ""),
               distance > 0 ? colours().dim : 0);
  });
}

constexpr float kStatusBarHeight = 24;
constexpr float kBottomHeaderHeight = 40;
constexpr float kLeastBrowserWidth = 220;
constexpr float kLeastSideWidth = 240;
constexpr float kLeastBottomHeight = 100;

// In screen pixels: what is wanted, but no more than a share of the room.
float fitted(float logical, float room, float most_share) {
  return std::min(px(logical), std::floor(room * most_share));
}

void resize(float& logical, float shown, float dragged, float least) {
  if (dragged != 0) logical = std::max((shown + dragged) / look().scale, least);
}

std::string tab_name(const char* name, size_t count) {
  return fmt::format("{0}{1}###{0}", name,
                     count == 0 ? "" : "  " + with_thousands(static_cast<int64_t>(count)));
}

}  // namespace

Workbench::Workbench(Editor& editor, SnapshotPtr loaded, const Json& state)
    : editor_(editor), session_(editor.platform(), std::move(loaded)) {
  if (!state.is_object()) return;
  const auto number = [&](std::string_view key, int64_t usual, int64_t least, int64_t most) {
    return static_cast<int>(std::clamp(state.get(key).integer().value_or(usual), least, most));
  };
  const auto restore_size = [&](std::string_view key, float& size, float least) {
    size = static_cast<float>(number(key, std::lround(size), std::lround(least), INT16_MAX));
  };
  restore_size("browser_width", layout.browser_width, kLeastBrowserWidth);
  restore_size("side_width", layout.side_width, kLeastSideWidth);
  restore_size("wide_side_width", layout.wide_side_width, kLeastSideWidth);
  restore_size("bottom_height", layout.bottom_height, kLeastBottomHeight);
  layout.show_browser = !has_word(state.get("hidden"), "browser");
  layout.show_side = !has_word(state.get("hidden"), "side");
  layout.show_bottom = !has_word(state.get("hidden"), "bottom");
  notices_.is_migration_dismissed = has_word(state.get("hidden"), "migration");
  bottom_tab_ =
      static_cast<BottomTab>(number("bottom_tab", 0, 0, static_cast<int>(BottomTab::history)));
  ui_.difficulty = number("difficulty", ui_.difficulty, 0, LootCase::kMostDifficulty);
  browser_.restore(state.get("browser"));
  documents_.restore(ui_.tree(), state.get("tabs"));
}

Json Workbench::state() const {
  return Json::object()
      .set("browser_width", std::lround(layout.browser_width))
      .set("side_width", std::lround(layout.side_width))
      .set("wide_side_width", std::lround(layout.wide_side_width))
      .set("bottom_height", std::lround(layout.bottom_height))
      .set("hidden", true_words({{"browser", !layout.show_browser},
                                 {"side", !layout.show_side},
                                 {"bottom", !layout.show_bottom},
                                 {"migration", notices_.is_migration_dismissed}}))
      .set("bottom_tab", static_cast<int>(bottom_tab_))
      .set("difficulty", ui_.difficulty)
      .set("browser", browser_.state())
      .set("tabs", documents_.state(ui_.tree()));
}

void Workbench::draw() {
  if (std::exchange(safekeeping().wants_review, false)) show_bottom_tab(BottomTab::changes);
  documents_.follow_openings(ui_);
  problems_.update(ui_);
  if (ui_.is_asked(Ask::uses)) layout.show_side = true;
  const ImVec2 origin = ImGui::GetCursorScreenPos();
  const ImVec2 room = ImMax(ImGui::GetContentRegionAvail() - px(0, kStatusBarHeight), px(200, 100));
  const float left = layout.show_browser ? fitted(layout.browser_width, room.x, 0.25F) : 0;
  const bool is_wide = documents_.has_wide_side();
  float& side_width = is_wide ? layout.wide_side_width : layout.side_width;
  const float right = layout.show_side && documents_.needs_side_pane()
                          ? fitted(side_width, room.x, is_wide ? 0.34F : 0.26F)
                          : 0;
  if (left > 0) {
    const Pane pane("browser", {left, room.y}, px(12, 12), colours().pane, kNoScrolling);
    browser_.draw(ui_);
  }
  ImGui::SetCursorScreenPos(origin + ImVec2(left, 0));
  draw_centre({room.x - left - right, room.y});
  if (right > 0) {
    ImGui::SetCursorScreenPos(origin + ImVec2(room.x - right, 0));
    draw_side({right, room.y});
  }
  if (left > 0) {
    resize(layout.browser_width, left,
           divider("left divider", origin + ImVec2(left, 0), room.y, true), kLeastBrowserWidth);
  }
  if (right > 0) {
    resize(side_width, right,
           -divider("right divider", origin + ImVec2(room.x - right, 0), room.y, true),
           kLeastSideWidth);
  }
  ImGui::SetCursorScreenPos(origin + ImVec2(0, room.y));
  {
    const Pane pane("status", {room.x, px(kStatusBarHeight)}, px(12, 0), 0, kNoScrolling);
    if (draw_status_bar(editor_)) show_bottom_tab(BottomTab::problems);
  }
  answer_requests();
  draw_dialog();
}

void Workbench::answer_requests() {
  Requests& requests = shell_.requests;
  if (ui_.take(Ask::find)) focus_search();
  if (ui_.take(Ask::duplicate) && ui_.active_place()) begin_duplicate(ui_, *ui_.active_place());
  if (ui_.take(Ask::help)) panel_named("keys").open(ui_);
  if (ui_.take(Ask::definition)) ui_.tell("Put the cursor on a name, and F12 opens it");
  requests.asked.reset();
  if (auto stack = std::exchange(requests.stack, std::nullopt))
    editor_.change_stack(std::move(*stack));
  if (const auto folder = std::exchange(requests.folder_to_add, std::nullopt)) {
    editor_.pick_folder(folder == FolderToAdd::maps ? FolderPicker::Purpose::add_maps
                                                    : FolderPicker::Purpose::add_layer);
  }
  // The images wait for that page, which takes them when it is drawn.
  if (!requests.dropped_images.empty()) begin_creation(ui_, Kind::archetype);
}

void Workbench::draw_dialog() {
  if (!dialog_ && shell_.requests.dialog) {
    dialog_ = std::move(shell_.requests.dialog);
    ImGui::OpenPopup(dialog_->title());
  }
  if (!dialog_) return;
  if (!begin_dialog(dialog_->title(), dialog_->width())) return dialog_.reset();
  const bool has_popup = GImGui->OpenPopupStack.Size > GImGui->BeginPopupStack.Size;
  if (!dialog_->draw(ui_) || (!has_popup && ImGui::IsKeyPressed(ImGuiKey_Escape))) {
    ImGui::CloseCurrentPopup();
    dialog_.reset();
  }
  ImGui::EndPopup();
}

void Workbench::draw_side(ImVec2 size) {
  const Pane pane("side", size, {}, colours().pane, kNoScrolling);
  if (documents_.has_side()) {
    const float height = size.y - used_by_.height(ui_, size.y);
    {
      const Pane own("of the view", {0, height}, px(12, 8));
      documents_.draw_side(ui_);
    }
    if (height == size.y) return;
    ImGui::SetCursorPosY(height);
  }
  if (ui_.active_place()) used_by_.draw(ui_, *ui_.active_place());
}

std::string_view Workbench::why_bottom_is_empty() const {
  const Workspace& workspace = ui_.workspace();
  if (bottom_tab_ == BottomTab::changes && workspace.unsaved().empty())
    return "Nothing is unsaved.";
  const bool has_steps = !workspace.done().empty() || !workspace.undone().empty();
  return bottom_tab_ == BottomTab::history && !has_steps ? "No edit yet." : "";
}

void Workbench::draw_centre(ImVec2 size) {
  const ImVec2 origin = ImGui::GetCursorScreenPos();
  const bool is_unfolded = layout.show_bottom && why_bottom_is_empty().empty();
  const float bottom = is_unfolded
                           ? fitted(layout.bottom_height, size.y, size.y < px(700) ? 0.26F : 0.7F)
                           : px(kBottomHeaderHeight);
  {
    const Pane pane("documents", {size.x, size.y - bottom}, {}, colours().pane, kNoScrolling);
    if (std::exchange(focuses_documents_, false)) ImGui::SetWindowFocus();
    documents_.draw_tabs(ui_);
    const float foot = draw_at_foot([this] {
      editor_.draw_banners();
      notices_.draw(ui_, shell_, safekeeping());
    });
    const float height = std::max(ImGui::GetContentRegionAvail().y - foot, 1.0F);
    if (documents_.draw_views(ui_, height)) editor_.open_palette();
  }
  const ImVec2 bottom_origin = origin + ImVec2(0, size.y - bottom);
  ImGui::SetCursorScreenPos(bottom_origin);
  {
    const Pane pane("bottom", {size.x, bottom}, px(12, 6), colours().pane, kNoScrolling);
    draw_bottom(is_unfolded);
  }
  const float dragged = divider("bottom divider", bottom_origin, size.x, false);
  if (is_unfolded) resize(layout.bottom_height, bottom, -dragged, kLeastBottomHeight);
}

void Workbench::draw_bottom(bool is_unfolded) {
  const std::string problems = tab_name("Problems", problems_.count(ui_));
  const std::string changes = tab_name("Changes", ui_.workspace().unsaved().size());
  const int lit = layout.show_bottom ? static_cast<int>(bottom_tab_) : -1;
  if (const auto clicked = segments({problems.c_str(), changes.c_str(), "History"}, lit)) {
    show_bottom_tab(static_cast<BottomTab>(*clicked));
  }
  if (layout.show_bottom && !is_unfolded) {
    ImGui::SameLine(0, px(16));
    dim_caption(why_bottom_is_empty());
  }
  same_line_at_right(ImGui::GetFrameHeight());
  if (icon_button(layout.show_bottom ? icon::kExpanded : icon::kUp, "Fold or unfold this pane",
                  true, "Ctrl+3")) {
    layout.show_bottom = !layout.show_bottom;
  }
  if (!is_unfolded || !why_bottom_is_empty().empty()) return;
  const IdScope id(static_cast<int>(bottom_tab_));
  const Pane pane("chosen tab", {}, {});
  if (bottom_tab_ == BottomTab::problems) problems_.draw(ui_);
  if (bottom_tab_ == BottomTab::changes) draw_save_review(ui_, safekeeping());
  if (bottom_tab_ == BottomTab::changes) changes_.draw(ui_);
  if (bottom_tab_ == BottomTab::history) draw_history(ui_);
}

void Workbench::focus_search() {
  layout.show_browser = true;
  browser_.focus_search();
}

void Workbench::show_bottom_tab(BottomTab tab) {
  layout.show_bottom = true;
  bottom_tab_ = tab;
}

}  // namespace arcsmith
