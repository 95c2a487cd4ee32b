#include "tests/bench/editor/windowless_editor.hpp"

#include <implot.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <thread>

#include "formats/image/pixels.hpp"
#include "platform/system_disk.hpp"

namespace arcsmith {
namespace {

class DecodedTextures final : public Textures {
 public:
  Result<Texture> load(std::string_view png) override {
    const Result<Pixels> pixels = decode_png(png);
    if (!pixels) return pixels.error();
    return upload(*pixels);
  }
  Texture upload(const Pixels& pixels) override {
    return {++last_id_, {static_cast<float>(pixels.width), static_cast<float>(pixels.height)}};
  }
  void release(const Texture&) override {}

 private:
  ImTextureID last_id_ = 0;
};

double cpu_seconds_of_this_thread() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
}

}  // namespace

WindowlessEditor::WindowlessEditor(const std::string& folder, const std::vector<std::string>& maps)
    : disk_(make_system_disk()),
      textures_(std::make_unique<DecodedTextures>()),
      platform_{*disk_, *textures_, [this] { ++wakes_; }, home_.path("settings.json"),
                "",     "/",        home_.path("state"),  true} {
  ImGui::CreateContext();
  ImPlot::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {1440, 900};
  io.DeltaTime = 1.0F / 60;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures | ImGuiBackendFlags_RendererHasVtxOffset;
  editor_ = std::make_unique<Editor>(platform_);
  editor_->open_wanted({{folder}, maps});
  frames(1);
}

WindowlessEditor::~WindowlessEditor() {
  editor_.reset();
  ImPlot::DestroyContext();
  ImGui::DestroyContext();
}

double WindowlessEditor::frames(int count) {
  double slowest = 0;
  for (int frame = 0; frame < count; ++frame) {
    const double start = cpu_seconds_of_this_thread();
    editor_->prepare_frame(1);
    ImGui::NewFrame();
    editor_->draw_frame();
    ImGui::Render();
    slowest = std::max(slowest, cpu_seconds_of_this_thread() - start);
  }
  return slowest;
}

double WindowlessEditor::press(ImGuiKeyChord keys) {
  for (const bool down : {true, false}) {
    for (const ImGuiKey modifier : {ImGuiMod_Ctrl, ImGuiMod_Shift}) {
      if ((keys & modifier) != 0) ImGui::GetIO().AddKeyEvent(modifier, down);
    }
    ImGui::GetIO().AddKeyEvent(static_cast<ImGuiKey>(keys & ~ImGuiMod_Mask_), down);
  }
  return frames(5);
}

double WindowlessEditor::write(char character) {
  ImGui::GetIO().AddInputCharacter(character);
  return frames(3);
}

void WindowlessEditor::click(ImVec2 point) {
  ImGui::GetIO().AddMousePosEvent(point.x, point.y);
  frames(2);
  for (const bool down : {true, false})
    ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, down);
  frames(5);
}

double WindowlessEditor::settle() {
  double slowest = 0;
  for (int idle_frames = 0; idle_frames < 3;) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
    slowest = std::max(slowest, frames(1));
    const bool is_busy = shell().activity || shell().maps_loading || editor_->is_saving() ||
                         ui().problems().progress() != nullptr;
    idle_frames = is_busy ? 0 : idle_frames + 1;
  }
  return slowest;
}

double WindowlessEditor::work_until(const std::function<bool()>& is_done, double* slowest_frame) {
  const std::clock_t start = std::clock();
  int seen = wakes_;
  double slowest = frames(2);
  while (!is_done()) {
    // The window, too, sleeps until a thread wakes it, or for a tenth of a second.
    for (int waited = 0; waited < 100 && wakes_ == seen; ++waited)
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    seen = wakes_;
    slowest = std::max(slowest, frames(1));
  }
  if (slowest_frame != nullptr) *slowest_frame = slowest;
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

}  // namespace arcsmith
