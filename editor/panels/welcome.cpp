#include "welcome.hpp"

#include <algorithm>
#include <cmath>

#include "controls.hpp"
#include "editor.hpp"
#include "icons.hpp"
#include "labels.hpp"
#include "panes.hpp"

namespace arcsmith {

void draw_welcome(Editor& editor) {
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const Pane pane("welcome", {}, {std::max((room.x - px(520)) / 2, px(12)), room.y / 8},
                  colours().pane, kNoScrolling);
  if (const Result<Texture>& logo = editor.logo())
    ImGui::Image(logo->id, logo->size * std::round(2 * look().scale));
  label("arcsmith", 0, Font::title);
  paragraph(
      "Edit Crossfire's archetypes, see what its treasure lists drop, and bring old content up to "
      "date.",
      colours().dim);
  gap(20);
  if (accent_button(with_icon(icon::kFolderOpen, "Open folder..."))) editor.pick_folder();
  const Platform& platform = editor.platform();
  if (const auto sample = platform.disk.stat(platform.sample_folder);
      sample && sample->is == Disk::Is::folder) {
    ImGui::SameLine();
    if (button("Try the sample")) editor.open_folders({platform.sample_folder});
  }
  gap(8);
  paragraph("Choose the top of a tree of .arc files, or drop it on this window.", colours().dim,
            Font::caption);
  if (editor.settings().recent.empty()) return;
  gap(24);
  label("Recent", 0, Font::strong);
  if (auto folders = draw_recent_folders(editor.settings()))
    editor.open_folders(std::move(*folders));
}

}  // namespace arcsmith
