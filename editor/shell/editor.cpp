#include "editor/shell/editor.hpp"

#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/foot.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

std::string fault_in_words(const std::exception& fault) {
  return fmt::format("A fault in arcsmith itself: {}. Your edits are kept; save them.",
                     fault.what());
}

}  // namespace

Editor::Editor(const Platform& platform)
    : platform_(platform), logo_(platform.textures.load(embedded::icon_png())) {
  const Result<Settings> loaded = load_settings(platform.disk, platform.settings_file);
  if (loaded) {
    settings_ = *loaded;
  } else {
    notice_ = loaded.error().message;
  }
}

Editor::~Editor() {
  if (workbench_) (void)layouts_with_present().write();  // There is no one left to tell.
}

void Editor::report(const Result<>& outcome) {
  if (!outcome) notice_ = outcome.error().message;
}

void Editor::prepare_frame(float monitor_scale) {
  look_.apply(settings_.theme, monitor_scale * static_cast<float>(settings_.zoom_percent) / 100);
  try {
    if (before_next_frame_) std::exchange(before_next_frame_, nullptr)();
  } catch (const std::exception& fault) {
    notice_ = fault_in_words(fault);
  }
  look_.seconds_to_next_frame = Look::kNever;
  pause_.hold_back(is_saving());
}

// A bug must not take the author's unsaved work with it.
void Editor::survive_faults_of(const std::function<void()>& work) {
  ImGuiErrorRecoveryState before;
  ImGui::ErrorRecoveryStoreState(&before);
  try {
    work();
  } catch (const std::exception& fault) {
    ImGui::ErrorRecoveryTryToRecoverState(&before);
    notice_ = fault_in_words(fault);
  }
}

void Editor::draw_frame() {
  pause_.put_back();
  keep_popups_on_screen();
  if (workbench_) survive_faults_of([this] { workbench_->session().begin_frame(); });
  draw_window();
  if (workbench_) survive_faults_of([this] { workbench_->session().end_frame(); });
  follow_answer();
  pause_.end_frame();
}

void Editor::follow_answer() {
  if (workbench_ && answer_ == Answer::save) {
    workbench_->safekeeping().request_save(false);
    answer_ = Answer::saving;
  }
  if (is_saving()) return;
  const Answer answer = std::exchange(answer_, Answer::none);
  const bool all_saved = !workbench_ || workbench_->ui().workspace().unsaved().empty();
  if (answer == Answer::saving && !all_saved) leaving_ = nullptr;
  if (leaving_ && (all_saved || answer == Answer::discard)) {
    // The frame just drawn still uses the old textures, so they go at the start of the next.
    before_next_frame_ = std::exchange(leaving_, nullptr);
    redraw_in(0);
  }
}

void Editor::draw_window() {
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::Begin("arcsmith", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleVar();
  survive_faults_of([this] {
    if (run_shortcuts(*this)) pause_.expect_keyboard_to_move();
    draw_top_bar(*this);
  });
  has_drawn_banners_ = false;
  survive_faults_of([this] { workbench_ ? workbench_->draw() : welcome_.draw(*this); });
  // The workbench has a place for them, but a fault may have kept it from getting there.
  if (!has_drawn_banners_) {
    ImGui::SetCursorPos({0, 0});
    draw_at_foot([this] { draw_banners(); });
  }
  survive_faults_of([this] {
    if (auto picked = picker_.draw(platform_.disk, settings_, workbench_ != nullptr))
      use_picked(std::move(*picked));
    palette_.draw(*this);
  });
  draw_unsaved_question();
  ImGui::End();
}

void Editor::draw_banners() {
  has_drawn_banners_ = true;
  if (!notice_.empty() && !banner(icon::kError, colours().error, notice_, {"Dismiss"}).empty())
    notice_.clear();
  if (!workbench_) return;
  offer_variant();
  offer_top();
}

void Editor::draw_unsaved_question() {
  constexpr const char* kTitle = "Save your changes?";
  constexpr size_t kMostNamed = 5;
  if (!workbench_) return;
  const FileDeltas& unsaved = workbench_->ui().workspace().unsaved();
  const bool must_ask = leaving_ && !unsaved.empty() && answer_ == Answer::none && !is_saving();
  if (must_ask && !ImGui::IsPopupOpen(kTitle)) ImGui::OpenPopup(kTitle);
  if (!begin_dialog(kTitle, 460)) return;
  paragraph(
      fmt::format("Edits to {} will be lost unless you save them.", counted_size(unsaved, "file")));
  for (size_t i = 0; i < std::min(unsaved.size(), kMostNamed); ++i) {
    label(workbench_->ui().tree().shown_path(unsaved[i].origin()), colours().dim, Font::mono);
  }
  if (unsaved.size() > kMostNamed)
    label(fmt::format("and {} more",
                      with_thousands(static_cast<int64_t>(unsaved.size() - kMostNamed))),
          colours().dim);
  gap(12);
  if (button("Discard")) answer_ = Answer::discard;
  same_line_at_right(button_width("Cancel") + button_width("Save") + px(8));
  if (button("Cancel") || ImGui::IsKeyPressed(ImGuiKey_Escape)) leaving_ = nullptr;
  ImGui::SameLine();
  if (accent_button("Save")) answer_ = Answer::save;
  ImGui::SetItemDefaultFocus();
  if (!leaving_ || answer_ != Answer::none) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

void Editor::quit() {
  leaving_ = [this] { has_quit_ = true; };
}

void Editor::pick_folder(FolderPicker::Purpose purpose) {
  picker_.open(purpose,
               workbench_ ? std::string(folder_of(folders().back())) : platform_.start_folder);
}

void Editor::change_settings(const std::function<void(Settings&)>& change) {
  change(settings_);
  report(save_settings(platform_.disk, platform_.settings_file, settings_));
}

std::string Editor::window_title() const {
  if (!workbench_) return "arcsmith";
  const bool unsaved = !workbench_->ui().workspace().unsaved().empty();
  return fmt::format("{}{} - arcsmith", unsaved ? "* " : "",
                     printable(file_name_of(folders().back())));
}

}  // namespace arcsmith
