#include "editor/widgets/export_menu.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/labels.hpp"
#include "platform/process.hpp"
#include "workspace/own_files.hpp"

namespace arcsmith {
namespace {

std::string free_csv_path(Disk& disk, std::string_view folder) {
  std::string path = join_path(folder, "arcsmith.csv");
  for (int number = 2; exists_on_disk(disk, path); ++number)
    path = join_path(folder, fmt::format("arcsmith-{}.csv", number));
  return path;
}

}  // namespace

void ExportMenu::draw_popup(Ui& ui, const std::function<Table()>& table) {
  if (!ImGui::BeginPopup("export")) return;
  dim_caption("File");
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
      ui.tell("Wrote " + path_);
      ImGui::CloseCurrentPopup();
    }
  }
  ImGui::SameLine();
  if (button("Copy instead")) {
    ui.copy(table().csv(), "the table as CSV");
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndPopup();
}

void ExportMenu::draw(Ui& ui, const std::function<Table()>& table,
                      const std::function<CommandWords()>& command) {
  same_line_at_right(2 * ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x);
  if (icon_button(icon::kTerminal, "Copy the command", true,
                  "Run it in a terminal to get these figures for the saved files.")) {
    ui.copy(command_line_of(ui.tree(), command()));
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
