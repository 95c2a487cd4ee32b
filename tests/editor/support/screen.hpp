#pragma once

#include <imgui_internal.h>

#include <string>
#include <unordered_map>
#include <vector>

namespace arcsmith {

// What ImGui was asked to draw in one frame. screen.cpp defines three functions of the library,
// which calls its own through the dynamic linker, so the product needs no hook for tests.
struct Screen {
  struct Item {
    ImGuiID id = 0;
    ImRect box;  // Clipped to its window.
    bool disabled = false;
  };
  struct Text {
    std::string text;
    ImRect box;
  };

  // Starts to record the current context.
  void attach();
  void begin_frame();
  // Without a leading icon or a "##" part; for a label that is only such a part, that part.
  std::string name_of(const Item& item) const;

  std::unordered_map<ImGuiID, std::string> labels;
  std::vector<Item> items;
  std::vector<Text> texts;
  std::vector<std::string> errors;  // Misuse of ImGui, and ids that two items share.
};

std::string without_icon(std::string_view text);

}  // namespace arcsmith
