#include "folder_picker.hpp"

#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

#include "controls.hpp"
#include "icons.hpp"
#include "labels.hpp"
#include "panes.hpp"
#include "text.hpp"

namespace arcsmith {

std::optional<Folders> draw_recent_folders(const Settings& settings) {
  std::optional<Folders> clicked;
  for (int index = 0; index < std::ssize(settings.recent); ++index) {
    const Folders& folders = settings.recent[index];
    const IdScope id(index);
    if (list_row("##recent", false, ImGui::GetFrameHeight())) clicked = folders;
    Folders names;
    for (const std::string& folder : folders) names.emplace_back(file_name_of(folder));
    const std::string name = with_icon(icon::kFolder, join(names, " + "));
    const ImVec2 min = ImGui::GetItemRectMin() + px(8, 0);
    const ImVec2 max = ImGui::GetItemRectMax() - px(8, 0);
    paint_text(min, max, name);
    paint_text({std::min(min.x + text_width(name) + px(12), max.x), min.y}, max,
               folder_of(folders.back()), colours().dim, Font::caption);
    tooltip(join(folders, "\n"));
  }
  return clicked;
}

void FolderPicker::open(std::string start) {
  opening_ = true;
  typed_ = std::move(start);
  listed_.reset();
}

void FolderPicker::list_folder(Disk& disk) {
  listed_ = typed_;
  // A path that is pasted often has quotes or a line break around it.
  const std::string path(trim(typed_, " \t\r\n\"'"));
  const Result<std::string> real = disk.resolve(path);
  auto entries = real ? disk.list(*real) : real.error();
  trouble_ = entries ? "" : entries.error().message + ".";
  folder_ = entries ? *real : std::string(folder_of(path));
  const std::string_view start = entries ? "" : file_name_of(path);
  if (!entries) entries = disk.list(folder_);
  subfolders_.clear();
  for (const Disk::Entry& entry : entries ? *entries : std::vector<Disk::Entry>()) {
    if (entry.is == Disk::Is::folder && !entry.name.starts_with('.') &&
        entry.name.starts_with(start)) {
      subfolders_.push_back(entry.name);
    }
  }
  std::ranges::sort(subfolders_);
}

void FolderPicker::draw_subfolders() {
  const Pane pane("subfolders", {0, std::min(px(220), ImGui::GetIO().DisplaySize.y / 4)}, px(4, 4),
                  colours().window);
  if (subfolders_.empty()) label("No folder inside.", colours().dim);
  for_visible_rows(subfolders_.size(), ImGui::GetFrameHeight(), [&](size_t row) {
    if (list_row("##folder", false, ImGui::GetFrameHeight()))
      typed_ = join_path(folder_, subfolders_[row]);
    paint_text(ImGui::GetItemRectMin() + px(8, 0), ImGui::GetItemRectMax(), icon::kFolder,
               colours().dim);
    paint_text(ImGui::GetItemRectMin() + px(34, 0), ImGui::GetItemRectMax(), subfolders_[row]);
  });
}

std::optional<Folders> FolderPicker::draw(Disk& disk, const Settings& settings,
                                          const Folders& open_now) {
  constexpr const char* kTitle = "Open a content folder";
  if (std::exchange(opening_, false)) ImGui::OpenPopup(kTitle);
  if (!begin_dialog(kTitle, 600)) return std::nullopt;
  if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - px(8));
  const bool entered = ImGui::InputTextWithHint(
      "##Path", "Type or paste a path", &typed_,
      ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
  ImGui::SameLine();
  if (icon_button(icon::kUp, "Up one folder"))
    typed_ = trouble_.empty() ? std::string(folder_of(folder_)) : folder_;
  if (listed_ != typed_) list_folder(disk);
  label(
      trouble_.empty() ? "Click a folder to go into it; Open takes the one in the path." : trouble_,
      trouble_.empty() ? colours().dim : colours().error, Font::caption);
  draw_subfolders();
  if (!settings.recent.empty()) label("Recent", 0, Font::strong);
  std::optional<Folders> picked = draw_recent_folders(settings);
  gap(12);
  const bool cancelled = button("Cancel") || ImGui::IsKeyPressed(ImGuiKey_Escape);
  same_line_at_right(button_width("Open") +
                     (open_now.empty() ? 0 : button_width("Add as a layer") + px(8)));
  if (!open_now.empty()) {
    if (button("Add as a layer", trouble_.empty() && std::ranges::count(open_now, folder_) == 0)) {
      picked = open_now;
      picked->push_back(folder_);
    }
    tooltip("Opens it on top of what is open. Its definitions win.");
    ImGui::SameLine();
  }
  if (accent_button("Open", trouble_.empty()) || (entered && trouble_.empty()))
    picked = Folders{folder_};
  if (picked || cancelled) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  return picked;
}

}  // namespace arcsmith
