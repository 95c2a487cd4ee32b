#include "editor/panels/treasure/extract_dialog.hpp"

#include <fmt/core.h>
#include <imgui_stdlib.h>

#include "base/text.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/labels.hpp"
#include "edits/lists/move_entries.hpp"
#include "game/loot/entry_context.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

class ExtractDialog final : public Dialog {
 public:
  ExtractDialog(const File& file, EntryRun run) : file_(file.shared_from_this()), run_(run) {
    const Record list = list_of_entry({&file, file.parsed().chains[run.chain].entries[0]});
    name_ = fmt::format("{}_part", file.text(list.list().name));
  }

  const char* title() const override { return "Extract to a new list"; }
  float width() const override { return 460; }

  bool draw(Ui& ui) override {
    paragraph(
        fmt::format("A new list after this one takes the {}, and is named in {} place. The odds "
                    "stay as they are.",
                    run_.count == 1 ? "entry"
                                    : counted(static_cast<int64_t>(run_.count), "entry", "entries"),
                    run_.count == 1 ? "its" : "their"),
        colours().dim);
    gap(4);
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    const bool entered =
        ImGui::InputText("##Name of the new list", &name_,
                         ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    const Result<Change> change = extract_entries(ui.tree(), *file_, run_, trim(name_));
    if (!change) paragraph(as_sentence(change.error().message), colours().error, Font::caption);
    gap(12);
    if (button("Cancel")) return false;
    same_line_at_right(button_width("Extract"));
    if (!accent_button("Extract", static_cast<bool>(change)) && !(entered && change)) return true;
    ui.submit(change);
    return false;
  }

 private:
  FilePtr file_;
  EntryRun run_;
  std::string name_;
};

}  // namespace

void ask_to_extract(Ui& ui, const File& file, EntryRun run) {
  ui.requests.dialog = std::make_unique<ExtractDialog>(file, run);
}

}  // namespace arcsmith
