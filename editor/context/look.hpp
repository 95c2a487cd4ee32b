#pragma once

#include <imgui.h>

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>

namespace arcsmith {

// cmake/editor.cmake says which files these are.
namespace embedded {
std::string_view regular_font();
std::string_view semibold_font();
std::string_view mono_font();
std::string_view icon_font();
std::string_view icon_png();
std::string_view manual_tar();
std::string_view readme_md();
}  // namespace embedded

enum class Theme : uint8_t { dark, light };
enum class Font : uint8_t { body, strong, title, caption, mono, key };

struct Colours {
  ImU32 window, pane, control, text, dim, accent, error, warning, added;
};

// The fonts, colours and scale of one ImGui context, and what its widgets share between frames.
class Look {
 public:
  static constexpr float kNever = std::numeric_limits<float>::infinity();

  // Loads the fonts into the current context, and attaches itself to it.
  Look();
  Look(const Look&) = delete;
  Look& operator=(const Look&) = delete;

  // Call between frames.
  void apply(Theme theme, float scale);
  void push_font(Font font) const;

  Colours colours{};
  float scale = 1;
  float seconds_to_next_frame = kNever;  // The window sleeps this long unless there is input.

  // The text field that has the keyboard.
  struct Typing {
    ImGuiID id = 0;
    std::string text;
    std::string at_start;
    std::string operand;  // What a calculation starts from, as each keystroke is applied.
  };
  Typing typing;
  Typing
      left;  // The one before, which may be drawn after it in the frame that it lost the keyboard.

 private:
  ImFont* regular_;
  ImFont* semibold_;
  ImFont* mono_;
};

// The Look of the current ImGui context.
Look& look();
inline const Colours& colours() { return look().colours; }
// What the current window is painted on.
inline ImDrawList& canvas() { return *ImGui::GetWindowDrawList(); }
// Logical pixels to those of the screen.
float px(float logical);
inline ImVec2 px(float x, float y) { return {px(x), px(y)}; }
ImU32 faded(ImU32 colour, float opacity);
ImU32 blend(ImU32 from, ImU32 to, float amount);
ImU32 divider_colour();
void redraw_in(float seconds);

class FontScope {
 public:
  explicit FontScope(Font font) { look().push_font(font); }
  FontScope(const FontScope&) = delete;
  FontScope& operator=(const FontScope&) = delete;
  ~FontScope() { ImGui::PopFont(); }
};

}  // namespace arcsmith
