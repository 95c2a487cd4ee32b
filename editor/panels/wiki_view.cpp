#include <memory>
#include <string>
#include <utility>

#include "base/job.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "editor/context/ui.hpp"
#include "editor/context/view.hpp"
#include "editor/shared/creation/creation_fields.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"
#include "platform/process.hpp"
#include "report/command_lines.hpp"

namespace arcsmith {
namespace {

// Runs the `site` command, as the editor links to no other front end, and returns its message.
Result<std::string> run_site_command(const CommandWords& words, Progress& progress) {
  std::string error;
  const auto watch = [&](std::string_view complaints) {
    if (const size_t bar = complaints.rfind("] "); complaints.ends_with('%'))
      progress.fraction = static_cast<float>(read_real(trim(complaints.substr(bar + 1))) / 100);
    if (const size_t last = complaints.rfind("error: "); last != std::string_view::npos)
      error = trim(complaints.substr(complaints.find(' ', last)));
    return !progress.cancelled;
  };
  const Result<std::string> said = run_program(words, "", watch);
  if (said) return std::string(trim(*said));
  return error.empty() ? said.error() : Error{error};
}

class WikiView final : public View {
 public:
  void draw(Ui& ui, Place& /*place*/) override {
    const Pane pane("wiki");
    job_.poll();
    if (std::exchange(is_new_, false))
      folder_ = join_path(folder_of(ui.tree().layers().back().real_root), "wiki");
    paragraph(
        "A wiki has a page for every monster, item, spell, formula, quest and map, with exact "
        "odds. It opens from the disk, or from any web host.");
    gap(8);
    form_text("Folder", folder_, "Outside the content",
              "Only files that arcsmith wrote there are ever replaced.");
    form_text("Title", title_, "Crossfire wiki");
    form_text("Leave out", left_out_, "Nothing",
              "Folders of maps or archetypes, with commas between them, as in /test, /unlinked.");
    form_label("Quests");
    toggle_box("Show their solutions", shows_solutions_);
    gap(8);
    const bool is_saved = ui.workspace().unsaved().empty();
    if (accent_button("Write the wiki",
                      is_saved && job_.progress() == nullptr && !trim(folder_).empty())) {
      first_page_ = join_path(typed_path(folder_), "index.html");
      job_.start(
          [words = command(ui)](Progress& progress) { return run_site_command(words, progress); },
          ui.platform().wake);
    }
    ui.show_progress("Writing the wiki", job_.progress());
    gap(8);
    if (!is_saved) dim_note("A wiki is made from the saved files, so save your edits first.");
    const auto& said = job_.result();
    if (!said || job_.progress() != nullptr) return;
    paragraph(*said ? **said : as_sentence(said->error().message), *said ? 0 : colours().error);
    if (*said && button("Copy the path of its first page")) ui.copy(first_page_, "the path");
  }

 private:
  CommandWords command(const Ui& ui) const {
    CommandWords words =
        command_for_site(ui.tree(), {typed_path(folder_), title_, left_out_, shows_solutions_});
    words.insert(words.begin(), program_beside("arcsmith"));
    return words;
  }

  bool is_new_ = true;
  std::string folder_;
  std::string first_page_;
  std::string title_;
  std::string left_out_;
  bool shows_solutions_ = true;
  Job<Result<std::string>> job_;
};

}  // namespace

std::unique_ptr<View> make_wiki_view() { return std::make_unique<WikiView>(); }

}  // namespace arcsmith
