#include "editor/shell/folder_picker.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"
#include "platform/process.hpp"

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
    const auto [min, max] = item_box(8, 8);
    paint_text(min, max, name);
    paint_text({std::min(min.x + text_width(name) + px(12), max.x), min.y}, max,
               folder_of(folders.back()), colours().dim, Font::caption);
    tooltip(join(folders, "\n"));
  }
  return clicked;
}

void FolderPicker::open(Purpose purpose, std::string start) {
  purpose_ = purpose;
  opening_ = true;
  typed_ = std::move(start);
  listed_.reset();
}

void FolderPicker::list_folder(Disk& disk) {
  listed_ = typed_;
  const std::string path = typed_path(typed_);
  const Result<std::string> real = disk.resolve(path);
  auto entries = real ? disk.list(*real) : real.error();
  trouble_ = entries ? "" : entries.error().message + ".";
  folder_ = entries ? *real : std::string(folder_of(path));
  const std::string_view start = entries ? "" : file_name_of(path);
  if (!entries) entries = disk.list(folder_);
  const Result<std::string> parent = disk.resolve(folder_);
  creatable_ = !real && entries && parent && !start.empty() ? join_path(*parent, start) : "";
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
    paint_on_item(8, icon::kFolder, colours().dim);
    paint_on_item(34, subfolders_[row]);
  });
}

std::optional<FolderPicker::Picked> FolderPicker::draw_buttons(Disk& disk, bool entered,
                                                               bool has_content) {
  const bool exists = trouble_.empty();
  const bool creates = purpose_ == Purpose::add_layer && !creatable_.empty();
  const std::string verb =
      purpose_ == Purpose::open ? "Open" : (creates ? "Create and add" : "Add");
  const bool offers_layer = purpose_ == Purpose::open && has_content;
  same_line_at_right(button_width(verb) +
                     (offers_layer ? button_width("Add as a layer") + px(8) : 0));
  if (offers_layer) {
    if (button("Add as a layer", exists)) return Picked{Purpose::add_layer, {folder_}};
    tooltip("Opens it on top of what is open. Its definitions win.");
    ImGui::SameLine();
  }
  if (!accent_button(verb, exists || creates) && !(entered && (exists || creates)))
    return std::nullopt;
  const Result<> made = creates ? disk.make_folders(creatable_) : Result<>();
  if (made) return Picked{purpose_, {creates ? creatable_ : folder_}};
  trouble_ = made.error().message + ".";
  creatable_.clear();
  return std::nullopt;
}

std::optional<FolderPicker::Picked> FolderPicker::draw(Disk& disk, const Settings& settings,
                                                       bool has_content) {
  constexpr std::array kTitles = {"Open a content folder", "Add a layer", "Add a folder of maps"};
  const char* title = kTitles.at(static_cast<size_t>(purpose_));
  if (std::exchange(opening_, false)) ImGui::OpenPopup(title);
  if (!begin_dialog(title, 600)) return std::nullopt;
  if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - px(8));
  const bool entered = ImGui::InputTextWithHint(
      "##Path", "Type or paste a path", &typed_,
      ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
  ImGui::SameLine();
  if (icon_button(icon::kUp, "Up one folder"))
    typed_ = trouble_.empty() ? std::string(folder_of(folder_)) : folder_;
  if (listed_ != typed_) list_folder(disk);
  if (trouble_.empty()) {
    dim_caption("Click a folder to go into it. The one in the path is taken.");
  } else if (purpose_ == Purpose::add_layer && !creatable_.empty()) {
    dim_caption("There is no such folder yet.");
  } else {
    label(trouble_, colours().error, Font::caption);
  }
  draw_subfolders();
  std::optional<Picked> picked;
  if (purpose_ == Purpose::open && !settings.recent.empty()) {
    label("Recent", 0, Font::strong);
    if (auto recent = draw_recent_folders(settings)) picked = {Purpose::open, std::move(*recent)};
  }
  gap(12);
  const bool cancelled = button("Cancel") || ImGui::IsKeyPressed(ImGuiKey_Escape);
  if (auto chosen = draw_buttons(disk, entered, has_content)) picked = std::move(chosen);
  if (picked || cancelled) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  return picked;
}

}  // namespace arcsmith
