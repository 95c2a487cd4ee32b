#include "tests/editor/support/gui.hpp"

#include <implot.h>

#include <algorithm>
#include <chrono>
#include <stdexcept>
#include <thread>

#include "base/text.hpp"
#include "formats/image/image.hpp"

namespace arcsmith {
namespace {

constexpr float kSecondsPerFrame = 1.0F / 60;

// Has the size of each image and no pixels.
class SizeOnlyTextures final : public Textures {
 public:
  Result<Texture> load(std::string_view png) override {
    const Result<ImageSize> size = read_png_size(png);
    if (!size) return size.error();
    return Texture{++last_id_, {static_cast<float>(size->width), static_cast<float>(size->height)}};
  }
  Texture upload(const Pixels& pixels) override {
    return {++last_id_, {static_cast<float>(pixels.width), static_cast<float>(pixels.height)}};
  }
  void release(const Texture&) override {}

 private:
  ImTextureID last_id_ = 0;
};

bool in_same_row(const ImRect& anchor, const ImRect& other) {
  return other.Min.y <= anchor.GetCenter().y && anchor.GetCenter().y <= other.Max.y &&
         other.Max.x > anchor.Min.x;
}

}  // namespace

Gui::Gui(Fixture& tree, const std::vector<std::string>& folders, ImVec2 size)
    : textures_(std::make_unique<SizeOnlyTextures>()),
      platform_{tree.disk, *textures_, [] {}, kSettingsFile, kSampleFolder, "/", kStateFolder} {
  start(folders, size);
}

Gui::Gui(Disk& disk, const std::vector<std::string>& folders, std::string state_folder)
    : textures_(std::make_unique<SizeOnlyTextures>()),
      platform_{disk, *textures_, [] {}, "", "", "/", std::move(state_folder)} {
  platform_.has_disk_thread = true;
  start(folders, {1440, 900});
}

void Gui::start(const std::vector<std::string>& folders, ImVec2 size) {
  ImGui::CreateContext();
  ImPlot::CreateContext();
  screen_.attach();
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = size;
  io.DeltaTime = kSecondsPerFrame;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures | ImGuiBackendFlags_RendererHasVtxOffset;
  editor_ = std::make_unique<Editor>(platform_);
  if (!folders.empty()) editor_->open_folders(folders);
  frames(3);
}

Gui::~Gui() {
  editor_.reset();
  ImPlot::DestroyContext();
  ImGui::DestroyContext();
}

void Gui::frames(int count) {
  for (int frame = 0; frame < count; ++frame) {
    screen_.begin_frame();
    editor_->prepare_frame(1);
    ImGui::NewFrame();
    editor_->draw_frame();
    ImGui::Render();
    for (const std::string& error : std::exchange(screen_.errors, {}))
      ADD_FAILURE() << "ImGui: " << error;
  }
}

void Gui::settle() {
  for (int idle_frames = 0; idle_frames < 3;) {
    frames();
    const bool busy = editor_->workbench() != nullptr &&
                      (shell().activity || shell().maps_loading || editor_->is_saving());
    idle_frames = busy ? 0 : idle_frames + 1;
    if (busy) std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
}

void Gui::let_time_pass(float seconds) {
  ImGui::GetIO().DeltaTime = seconds;
  frames();
  ImGui::GetIO().DeltaTime = kSecondsPerFrame;
  frames(2);
}

bool Gui::is_in_reach(const ImRect& box) {
  // An open popup takes all input.
  const ImVector<ImGuiPopupData>& popups = GImGui->OpenPopupStack;
  return popups.empty() || popups.back().Window == nullptr ||
         popups.back().Window->Rect().Contains(box);
}

std::optional<ImRect> Gui::find_text(const std::string& text) const {
  std::optional<ImRect> found;
  for (const Screen::Text& drawn : screen_.texts) {
    if (without_icon(drawn.text) != text || !is_in_reach(drawn.box)) continue;
    // The Browser lists everything, so the same text elsewhere is the one that is meant.
    const bool in_browser = found && found->Min.x < Layout().browser_width;
    if (!found || in_browser || !GImGui->OpenPopupStack.empty()) found = drawn.box;
  }
  return found;
}

std::optional<Screen::Item> Gui::find(const Target& target) const {
  const std::optional<ImRect> row = target.beside.empty() ? std::nullopt : find_text(target.beside);
  if (!target.beside.empty() && !row) return std::nullopt;
  const auto fits = [&](const ImRect& box) {
    return is_in_reach(box) && (!row || in_same_row(*row, box));
  };
  std::optional<Screen::Item> found;
  for (const Screen::Item& item : screen_.items) {
    const bool replaces = !found || !GImGui->OpenPopupStack.empty();
    if (replaces && screen_.name_of(item) == target.name && fits(item.box)) found = item;
  }
  if (found) return found;
  for (const Screen::Text& drawn : screen_.texts) {
    if (row && without_icon(drawn.text) == target.name && fits(drawn.box))
      return Screen::Item{0, drawn.box};
  }
  const std::optional<ImRect> text = row ? std::nullopt : find_text(target.name);
  return text ? std::optional(Screen::Item{0, *text}) : std::nullopt;
}

ImVec2 Gui::point_on(const Target& target) const {
  const std::optional<Screen::Item> item = find(target);
  if (!item)
    throw std::runtime_error("'" + target.name +
                             "' is not on the screen, which has: " + everything_shown());
  return {item->box.Min.x + std::min(8.0F, item->box.GetWidth() / 2), item->box.GetCenter().y};
}

std::string Gui::everything_shown() const {
  std::vector<std::string> shown;
  shown.reserve(screen_.texts.size());
  for (const Screen::Text& drawn : screen_.texts) shown.push_back(without_icon(drawn.text));
  for (const Screen::Item& item : screen_.items) shown.push_back("[" + screen_.name_of(item) + "]");
  return join(shown, " | ");
}

void Gui::move_mouse(ImVec2 to) {
  ImGui::GetIO().AddMousePosEvent(to.x, to.y);
  frames(2);
}

void Gui::set_button(bool down) {
  ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, down);
  frames(down ? 1 : 4);
}

void Gui::hover(const Target& target) { move_mouse(point_on(target)); }

void Gui::click(const Target& target) { click_at(point_on(target)); }

void Gui::click_at(ImVec2 point) {
  move_mouse(point);
  // Two clicks in one place would otherwise be a double click.
  ImGui::GetIO().MouseClickedTime[ImGuiMouseButton_Left] = -1;
  set_button(true);
  set_button(false);
}

void Gui::click_with(ImGuiKey modifier, const Target& target) {
  ImGui::GetIO().AddKeyEvent(modifier, true);
  click(target);
  ImGui::GetIO().AddKeyEvent(modifier, false);
  frames();
}

void Gui::right_click_at(ImVec2 point) {
  move_mouse(point);
  for (const bool down : {true, false}) {
    ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Right, down);
    frames(down ? 1 : 4);
  }
}

void Gui::drop_files(std::vector<std::string> paths) {
  editor_->drop_files(std::move(paths));
  frames(5);
}

void Gui::double_click_at(ImVec2 point) {
  click_at(point);
  set_button(true);
  set_button(false);
}

void Gui::drag(const Target& from, const Target& to) {
  drag_by(from, point_on(to) - point_on(from));
}

void Gui::drag_by(const Target& from, ImVec2 distance) {
  drag_between(point_on(from), point_on(from) + distance);
}

void Gui::drag_between(ImVec2 start, ImVec2 end) {
  move_mouse(start);
  ImGui::GetIO().MouseClickedTime[ImGuiMouseButton_Left] = -1;
  set_button(true);
  move_mouse((start + end) / 2);
  move_mouse(end);
  frames(2);
  set_button(false);
}

void Gui::scroll(const Target& over, float notches) {
  hover(over);
  ImGui::GetIO().AddMouseWheelEvent(0, -notches);
  frames(3);
}

void Gui::press(ImGuiKeyChord keys) {
  for (const bool down : {true, false}) {
    for (const ImGuiKey modifier : {ImGuiMod_Ctrl, ImGuiMod_Shift, ImGuiMod_Alt}) {
      if ((keys & modifier) != 0) ImGui::GetIO().AddKeyEvent(modifier, down);
    }
    ImGui::GetIO().AddKeyEvent(static_cast<ImGuiKey>(keys & ~ImGuiMod_Mask_), down);
    frames(down ? 1 : 3);
  }
}

void Gui::write(const std::string& text) {
  for (const char* at = text.c_str(); *at != '\0';) {
    unsigned character = 0;
    at += ImTextCharFromUtf8(&character, at, nullptr);
    ImGui::GetIO().AddInputCharacter(character);
    frames();
  }
  // Letters wait while the keyboard is on its way to a field.
  for (int waited = 0; waited < 8 && !GImGui->InputEventsQueue.empty(); ++waited) frames();
  frames();
}

void Gui::type(const Target& field, const std::string& text) {
  click(field);
  press(ImGuiMod_Ctrl | ImGuiKey_A);
  if (text.empty()) press(ImGuiKey_Backspace);
  write(text);
  press(ImGuiKey_Enter);
}

void Gui::go_to(const std::string& name) {
  press(ImGuiMod_Ctrl | ImGuiKey_P);
  write(name);
  press(ImGuiKey_Enter);
}

testing::AssertionResult Gui::shows(const std::string& text) const {
  for (const Screen::Text& drawn : screen_.texts) {
    if (drawn.text.find(text) != std::string::npos)
      return testing::AssertionSuccess() << "in '" << drawn.text << "'";
  }
  return testing::AssertionFailure() << "the screen has: " << everything_shown();
}

bool Gui::shows_any(std::initializer_list<std::string_view> texts) const {
  return std::ranges::any_of(texts, [this](std::string_view text) {
    return std::ranges::any_of(screen_.texts, [text](const Screen::Text& drawn) {
      return drawn.text.find(text) != std::string::npos;
    });
  });
}

std::string Gui::row_of(const std::string& text) {
  settle();
  const std::optional<ImRect> anchor = find_text(text);
  std::vector<Screen::Text> row;
  for (const Screen::Text& drawn : screen_.texts) {
    if (anchor && in_same_row(*anchor, drawn.box) && !without_icon(drawn.text).empty())
      row.push_back(drawn);
  }
  std::ranges::stable_sort(row, {}, [](const Screen::Text& drawn) { return drawn.box.Min.x; });
  std::vector<std::string> cells;
  cells.reserve(row.size());
  for (const Screen::Text& drawn : row) cells.push_back(without_icon(drawn.text));
  return join(cells, " | ");
}

bool Gui::is_enabled(const Target& target) const {
  const std::optional<Screen::Item> item = find(target);
  return item && !item->disabled;
}

std::string Gui::text_of(const std::string& path) {
  const FilePtr file = ui().tree().file({0, path});
  return file ? file->bytes() : "(no such file)";
}

}  // namespace arcsmith
