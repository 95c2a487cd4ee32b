#include "editor/context/look.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace arcsmith {
namespace {

// ImGui sizes a font by its line, so this is Inter 14 and JetBrains Mono 13.
constexpr float kBodySize = 17;
constexpr float kControlHeight = 28;
// Inter has glyphs of its own where the icons are.
constexpr std::array<ImWchar, 3> kIconRange = {0xE000, 0xF8FF, 0};

constexpr ImU32 rgb(uint32_t hex) {
  return IM_COL32(hex >> 16U, (hex >> 8U) & 255U, hex & 255U, 255);
}

constexpr Colours kDark{rgb(0x16181D), rgb(0x1E2128), rgb(0x2A2E37), rgb(0xE4E6EB), rgb(0x9BA3B0),
                        rgb(0x6CA8FF), rgb(0xFF7B72), rgb(0xE3B341), rgb(0x56D364)};
constexpr Colours kLight{rgb(0xECEEF1), rgb(0xFFFFFF), rgb(0xF1F3F5), rgb(0x1F2328), rgb(0x59636E),
                         rgb(0x0A5FC7), rgb(0xC21F2B), rgb(0x855A00), rgb(0x17702F)};

ImFont* add_font(std::string_view bytes, ImFontConfig config) {
  config.FontDataOwnedByAtlas = false;
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(
      const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()), kBodySize, &config);
}

ImFont* add_font_with_icons(std::string_view bytes) {
  ImFontConfig text;
  text.GlyphExcludeRanges = kIconRange.data();
  ImFont* font = add_font(bytes, text);
  ImFontConfig icons;
  icons.MergeMode = true;
  icons.GlyphOffset.y = 3;
  add_font(embedded::icon_font(), icons);
  return font;
}

void set_sizes(ImGuiStyle& style) {
  style.WindowPadding = px(12, 12);
  style.FramePadding = {px(8), (px(kControlHeight) - px(kBodySize)) / 2};
  style.ItemSpacing = px(8, 4);
  style.ItemInnerSpacing = px(6, 4);
  style.CellPadding = px(4, 2);
  style.IndentSpacing = px(20);
  style.ScrollbarSize = px(12);
  style.WindowBorderSize = style.FrameBorderSize = 0;
  style.PopupBorderSize = style.ChildBorderSize = 1;
  style.FrameRounding = style.GrabRounding = style.ScrollbarRounding = px(4);
  style.PopupRounding = px(6);
  style.DisabledAlpha = 0.6F;
}

void set_colours(ImGuiStyle& style, const Colours& c) {
  const auto set = [&](ImU32 colour, std::initializer_list<ImGuiCol> slots) {
    for (const ImGuiCol slot : slots) style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(colour);
  };
  set(c.text, {ImGuiCol_Text, ImGuiCol_InputTextCursor});
  set(c.dim, {ImGuiCol_TextDisabled});
  set(c.window, {ImGuiCol_WindowBg, ImGuiCol_MenuBarBg});
  set(c.pane, {ImGuiCol_PopupBg, ImGuiCol_TableHeaderBg});
  set(0, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_BorderShadow, ImGuiCol_TableRowBg});
  set(c.control, {ImGuiCol_FrameBg, ImGuiCol_Button});
  set(blend(c.control, c.text, 0.07F),
      {ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_FrameBgActive});
  set(blend(c.control, c.text, 0.14F), {ImGuiCol_ButtonActive, ImGuiCol_ScrollbarGrab});
  set(blend(c.control, c.text, 0.3F),
      {ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
  set(faded(c.accent, 0.16F), {ImGuiCol_Header, ImGuiCol_HeaderActive});
  set(faded(c.text, 0.06F), {ImGuiCol_HeaderHovered});
  set(faded(c.text, 0.025F), {ImGuiCol_TableRowBgAlt});
  set(faded(c.accent, 0.3F), {ImGuiCol_TextSelectedBg});
  set(c.accent,
      {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_NavCursor,
       ImGuiCol_DragDropTarget, ImGuiCol_PlotHistogram, ImGuiCol_TextLink});
  set(divider_colour(),
      {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
  set(IM_COL32(0, 0, 0, 120), {ImGuiCol_ModalWindowDimBg});
}

}  // namespace

Look::Look()
    : regular_(add_font_with_icons(embedded::regular_font())),
      semibold_(add_font_with_icons(embedded::semibold_font())),
      mono_(add_font_with_icons(embedded::mono_font())) {
  ImGuiIO& io = ImGui::GetIO();
  io.UserData = this;
  io.IniFilename = nullptr;
  io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
  io.ConfigInputTextCursorBlink = false;  // So that an idle window draws nothing.
}

void Look::apply(Theme theme, float new_scale) {
  colours = theme == Theme::dark ? kDark : kLight;
  scale = new_scale;
  ImGuiStyle& style = ImGui::GetStyle();
  style.FontSizeBase = kBodySize;
  style.FontScaleDpi = scale;
  set_sizes(style);
  set_colours(style, colours);
}

void Look::push_font(Font font) const {
  if (font == Font::title) return ImGui::PushFont(semibold_, 24);
  if (font == Font::caption) return ImGui::PushFont(regular_, 15);
  if (font == Font::key) return ImGui::PushFont(mono_, 14);
  if (font == Font::mono) return ImGui::PushFont(mono_, kBodySize);
  ImGui::PushFont(font == Font::strong ? semibold_ : regular_, kBodySize);
}

Look& look() { return *static_cast<Look*>(ImGui::GetIO().UserData); }

float px(float logical) { return std::round(logical * look().scale); }

ImU32 faded(ImU32 colour, float opacity) {
  return (colour & ~IM_COL32_A_MASK) | static_cast<ImU32>(opacity * 255) << IM_COL32_A_SHIFT;
}

ImU32 blend(ImU32 from, ImU32 to, float amount) {
  const ImVec4 start = ImGui::ColorConvertU32ToFloat4(from);
  const ImVec4 step = ImGui::ColorConvertU32ToFloat4(to) - start;
  return ImGui::ColorConvertFloat4ToU32(start + step * ImVec4(amount, amount, amount, amount));
}

ImU32 divider_colour() { return blend(colours().pane, colours().text, 0.11F); }

void redraw_in(float seconds) {
  look().seconds_to_next_frame = std::min(look().seconds_to_next_frame, seconds);
}

}  // namespace arcsmith
