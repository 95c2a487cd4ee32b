#include "tests/editor/support/screen.hpp"

#include <dlfcn.h>

#include <algorithm>

#include "base/text.hpp"

namespace arcsmith {
namespace {

// A spare pointer of the context, so that this needs no global.
Screen* recording_screen() {
  return GImGui != nullptr ? static_cast<Screen*>(GImGui->TestEngine) : nullptr;
}

template <typename Function>
Function library_function(const char* symbol) {
  return reinterpret_cast<Function>(dlsym(RTLD_NEXT, symbol));
}

void record_item(Screen& screen, const ImRect& box, ImGuiID id) {
  ImRect clipped = box;
  clipped.ClipWithFull(GImGui->CurrentWindow->ClipRect);
  if (clipped.GetArea() <= 0) return;
  const auto twin = std::ranges::find(screen.items, id, &Screen::Item::id);
  if (twin == screen.items.end()) {
    screen.items.push_back(
        {id, clipped, (GImGui->LastItemData.ItemFlags & ImGuiItemFlags_Disabled) != 0});
  } else if (!twin->box.Overlaps(clipped)) {
    screen.errors.push_back("two items have the id of '" + screen.labels[id] + "'");
  }
}

}  // namespace

void Screen::attach() {
  GImGui->TestEngine = this;
  GImGui->ErrorCallbackUserData = this;
  GImGui->ErrorCallback = [](ImGuiContext*, void* screen, const char* message) {
    static_cast<Screen*>(screen)->errors.emplace_back(message);
  };
}

void Screen::begin_frame() {
  items.clear();
  texts.clear();
}

std::string without_icon(std::string_view text) {
  constexpr size_t kIconBytes = 3;
  const bool has_icon = text.starts_with('\xEE') || text.starts_with('\xEF');
  return std::string(trim(text.substr(has_icon ? kIconBytes : 0)));
}

std::string Screen::name_of(const Item& item) const {
  const auto found = labels.find(item.id);
  if (found == labels.end()) return "";
  const std::string& label = found->second;
  if (const size_t own_id = label.find("###"); own_id != std::string::npos)
    return label.substr(own_id + 3);
  return label.starts_with("##") ? label.substr(2)
                                 : without_icon(label.substr(0, label.find("##")));
}

}  // namespace arcsmith

// The names below are the library's.
// NOLINTBEGIN(readability-identifier-naming, readability-function-size)

ImGuiID ImHashStr(const char* data, size_t data_size, ImGuiID seed) {
  static const auto real = arcsmith::library_function<decltype(&ImHashStr)>("_Z9ImHashStrPKcmj");
  const ImGuiID id = real(data, data_size, seed);
  // Menus hash "" under their label, which gives the same id: keep the label.
  if (arcsmith::Screen* screen = arcsmith::recording_screen(); screen != nullptr && id != seed) {
    screen->labels[id] = data_size > 0 ? std::string_view(data, data_size) : data;
  }
  return id;
}

bool ImGui::ItemAdd(const ImRect& bb, ImGuiID id, const ImRect* nav_bb,
                    ImGuiItemFlags extra_flags) {
  static const auto real =
      arcsmith::library_function<decltype(&ImGui::ItemAdd)>("_ZN5ImGui7ItemAddERK6ImRectjPS1_i");
  const bool visible = real(bb, id, nav_bb, extra_flags);
  if (arcsmith::Screen* screen = arcsmith::recording_screen();
      screen != nullptr && visible && id != 0) {
    arcsmith::record_item(*screen, bb, id);
  }
  return visible;
}

void ImFont::RenderText(ImDrawList* draw_list, float size, const ImVec2& pos, ImU32 col,
                        const ImVec4& clip_rect, const char* text_begin, const char* text_end,
                        float wrap_width, ImDrawTextFlags flags) {
  using Real = void (*)(ImFont*, ImDrawList*, float, const ImVec2&, ImU32, const ImVec4&,
                        const char*, const char*, float, ImDrawTextFlags);
  static const auto real = arcsmith::library_function<Real>(
      "_ZN6ImFont10RenderTextEP10ImDrawListfRK6ImVec2jRK6ImVec4PKcS9_fi");
  real(this, draw_list, size, pos, col, clip_rect, text_begin, text_end, wrap_width, flags);
  arcsmith::Screen* screen = arcsmith::recording_screen();
  ImRect box(pos, pos + CalcTextSizeA(size, FLT_MAX, wrap_width, text_begin, text_end));
  box.ClipWithFull(clip_rect);
  if (screen == nullptr || box.GetArea() <= 0) return;
  screen->texts.push_back(
      {text_end != nullptr ? std::string(text_begin, text_end) : text_begin, box});
}

// NOLINTEND(readability-identifier-naming, readability-function-size)
