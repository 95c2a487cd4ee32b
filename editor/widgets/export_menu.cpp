#include "editor/widgets/export_menu.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/labels.hpp"
#include "platform/user_folders.hpp"
#include "workspace/own_files.hpp"

namespace arcsmith {
namespace {

std::string shell_word(const std::string& word) {
  const auto is_plain = [](char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '-' || c == '.' ||
           c == '/';
  };
  return !word.empty() && std::ranges::all_of(word, is_plain)
             ? word
             : "'" + replace_all(word, "'", R"('\'')") + "'";
}

std::string command_line_of(const Snapshot& tree, const std::vector<std::string>& words) {
  std::string line = "arcsmith";
  for (const Layer& layer : tree.layers()) {
    if (!layer.holds_maps) line += " -C " + shell_word(layer.root);
  }
  for (const std::string& word : words) line += " " + shell_word(word);
  return to_utf8(line);
}

std::string free_csv_path(Disk& disk, std::string_view folder) {
  std::string path = join_path(folder, "arcsmith.csv");
  for (int number = 2; exists_on_disk(disk, path); ++number)
    path = join_path(folder, fmt::format("arcsmith-{}.csv", number));
  return path;
}

}  // namespace

void ExportMenu::draw_popup(Ui& ui, const std::function<Table()>& table) {
  if (!ImGui::BeginPopup("export")) return;
  label("File", colours().dim, Font::caption);
  ImGui::SameLine();
  const Typed typed = value_input("##File", path_, "", InputKind::text, px(380));
  const bool entered = ImGui::IsItemDeactivated() && ImGui::IsKeyPressed(ImGuiKey_Enter, false);
  if (typed.is != Typed::Is::nothing) {
    path_ = look().typing.text;
    failure_.clear();
  }
  if (!failure_.empty()) label(failure_, colours().error, Font::caption, px(410));
  if (accent_button("Write the file", !path_.empty()) || (entered && !path_.empty())) {
    const Result<> written =
        ui.platform().disk.create(typed_path(path_), table().csv(), std::nullopt);
    failure_ = written ? "" : fmt::format("Not written: {}.", written.error().message);
    if (written) {
      ui.status = "Wrote " + path_;
      ImGui::CloseCurrentPopup();
    }
  }
  ImGui::SameLine();
  if (button("Copy instead")) {
    ImGui::SetClipboardText(table().csv().c_str());
    ui.status = "Copied the table as CSV";
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndPopup();
}

void ExportMenu::draw(Ui& ui, const std::function<Table()>& table,
                      const std::function<std::vector<std::string>()>& command) {
  same_line_at_right(2 * ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x);
  if (icon_button(icon::kTerminal, "Copy the command", true,
                  "It gives these figures for the saved files.")) {
    const std::string line = command_line_of(ui.tree(), command());
    ImGui::SetClipboardText(line.c_str());
    ui.status = "Copied " + line;
  }
  ImGui::SameLine();
  if (icon_button(icon::kExport, "Export CSV")) {
    path_ = free_csv_path(ui.platform().disk, path_.empty()
                                                  ? ui.platform().start_folder
                                                  : std::string(folder_of(typed_path(path_))));
    failure_.clear();
    ImGui::OpenPopup("export");
  }
  if (ImGui::IsPopupOpen("export"))
    ImGui::SetNextWindowPos(ImGui::GetItemRectMax(), ImGuiCond_Always, {1, 0});
  draw_popup(ui, table);
}

}  // namespace arcsmith
