#include "editor/shared/records/record_actions.hpp"

#include <fmt/core.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <string>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "editor/shared/records/change_preview.hpp"
#include "editor/shared/records/following.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/live_job.hpp"
#include "editor/widgets/panes.hpp"
#include "editor/widgets/sprite_view.hpp"
#include "edits/names/rearranging.hpp"
#include "edits/records/new_record.hpp"
#include "report/words/figures.hpp"
#include "world/names/server_names.hpp"
#include "world/pictures/appearance.hpp"
#include "world/pictures/face_facts.hpp"

namespace arcsmith {
namespace {

enum class RecordVerb : uint8_t { rename, duplicate, move, remove };

// Asks for a name or a path, and shows all that would change while it is typed.
class RecordDialog final : public Dialog {
 public:
  // The place must be that of a record.
  RecordDialog(const Snapshot& tree, RecordVerb verb, Place place);

  const char* title() const override;
  float width() const override { return 720; }
  bool draw(Ui& ui) override;

 private:
  struct Answers {
    std::string name;
    std::string path;
    bool ticked = true;  // Keep the shown name, or take the other files along.

    bool operator==(const Answers&) const = default;
  };
  struct Plan {
    RecordEdit edit;
    ChangePreview preview;
    bool breaks_a_use = false;
  };

  static Result<Plan> make_plan(const SnapshotPtr& tree, RecordVerb verb, const Place& place,
                                const Answers& answers, Disk& disk);
  void draw_subject(Ui& ui) const;
  // True if Enter was pressed.
  bool draw_fields();
  void draw_verdict(const Ui& ui) const;
  // False if a click on a line has led away from the dialog.
  bool draw_preview(Ui& ui) const;
  bool draw_buttons(const Ui& ui, bool entered);
  bool is_untouched() const;
  bool has_fresh_plan() const { return !job_.is_stale() && planned_ == answers_; }

  RecordVerb verb_;
  Place place_;
  Kind kind_;
  Derived<std::string> not_searched_;
  Answers first_;
  Answers answers_;
  Answers planned_;
  std::string offer_;  // What ticking would do; empty if there is nothing to tick.
  LiveJob<Plan, Answers> job_;
  bool confirmed_ = false;           // It waits for the plan.
  bool insists_ = false;             // The button said "anyway" when it was pressed.
  std::optional<Origin> copy_file_;  // Once a copy is submitted.
};

constexpr std::array kVerbTitles = {"Rename", "Duplicate", "Move", "Delete"};

bool draw_answer_field(const char* name, const char* hint, std::string& text, bool is_first) {
  label(name, 0, Font::body, px(80));
  ImGui::SameLine();
  if (is_first && ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
  const bool entered = ImGui::InputTextWithHint(
      fmt::format("##{}", name).c_str(), hint, &text,
      ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
  // After a refusal, typing goes on.
  if (entered) ImGui::SetKeyboardFocusHere(-1);
  return entered;
}

std::string present_path_of(const Snapshot& tree, const Named& named) {
  if (named.kind != Kind::face) return named.only.file->path();
  const std::vector<const File*> images = image_files_of(tree, named.name);
  return images.empty() ? "" : std::string(folder_of(images.front()->path()));
}

RecordDialog::RecordDialog(const Snapshot& tree, RecordVerb verb, Place place)
    : verb_(verb), place_(std::move(place)), kind_(*kind_of(place_)) {
  const Named named = named_at(tree, place_).value();
  first_.name =
      to_utf8(verb == RecordVerb::duplicate ? name_for_copy(tree, kind_, named.name) : named.name);
  if (verb == RecordVerb::rename && lacks_shown_name(tree, named))
    offer_ = "Keep the old name as the name that players see";
  if (verb == RecordVerb::move) {
    first_.path = to_utf8(present_path_of(tree, named));
    if (const std::vector<const File*> files = companion_files(tree, named); !files.empty())
      offer_ = fmt::format("To another folder, take along {} of the same name",
                           counted_size(files, "file"));
  }
  answers_ = first_;
}

const char* RecordDialog::title() const { return kVerbTitles.at(static_cast<size_t>(verb_)); }

Result<RecordDialog::Plan> RecordDialog::make_plan(const SnapshotPtr& tree, RecordVerb verb,
                                                   const Place& place, const Answers& answers,
                                                   Disk& disk) {
  const std::optional<Named> named = named_at(*tree, place);
  if (!named) return Error{fmt::format("'{}' is gone", place.name)};
  const ReadImage read = images_from(disk, *tree);
  const std::string_view name = trim(answers.name);
  const std::string_view path = trim(answers.path);
  Result<RecordEdit> edit = [&] {
    if (verb == RecordVerb::rename) return rename_record(*tree, *named, name, answers.ticked, read);
    if (verb == RecordVerb::duplicate) return duplicate_record(*tree, *named, name, path, read);
    if (verb == RecordVerb::move) return move_record(*tree, *named, path, answers.ticked, read);
    return delete_record(*tree, *named, read);
  }();
  const Result<SnapshotPtr> after = edit ? apply_change(tree, edit->change) : edit.error();
  if (!after) return after.error();
  Plan plan{std::move(*edit)};
  const std::vector<RecordEdit::Left>& left = plan.edit.left;
  plan.breaks_a_use =
      (verb == RecordVerb::remove && !left.empty()) || !check_server_names_stay(*tree, **after);
  plan.preview.add_left(*tree,
                        verb == RecordVerb::remove
                            ? counted_size(left, "use") + " would name nothing"
                            : counted_size(left, "line stays as it is", "lines stay as they are"),
                        left);
  plan.preview.add_files(*tree,
                         compare_files(*with_loaded_images(tree, plan.edit.change), **after));
  return plan;
}

bool RecordDialog::is_untouched() const {
  if (verb_ == RecordVerb::rename) return answers_.name == first_.name;
  return verb_ == RecordVerb::move && answers_.path == first_.path;
}

void RecordDialog::draw_subject(Ui& ui) const {
  thumbnail(ui, face_for_name(ui.tree(), kind_, place_.name), px(32), icon_of(kind_));
  ImGui::SameLine();
  label(place_.name, 0, Font::strong, std::min(text_width(place_.name, Font::strong), px(320)));
  ImGui::SameLine();
  label(capitalised(kind_name(kind_)) +
            (place_.origin ? " in " + ui.tree().shown_path(*place_.origin) : ""),
        colours().dim);
}

bool RecordDialog::draw_fields() {
  bool entered = false;
  if (verb_ == RecordVerb::rename || verb_ == RecordVerb::duplicate)
    entered = draw_answer_field("New name", "", answers_.name, true);
  if (verb_ == RecordVerb::duplicate) {
    const char* hint = "Beside the original, unless you name a file or folder";
    entered = draw_answer_field("Put it in", hint, answers_.path, false) || entered;
  }
  if (verb_ == RecordVerb::move)
    entered = draw_answer_field("Move to", "A file or folder", answers_.path, true);
  if (!offer_.empty() && check_box(offer_, answers_.ticked)) answers_.ticked = !answers_.ticked;
  return entered;
}

// It keeps its height, so that nothing moves while the author types.
void RecordDialog::draw_verdict(const Ui& ui) const {
  const Pane pane("verdict", {0, px(44)}, px(0, 4));
  if (is_untouched()) {
    return paragraph(
        verb_ == RecordVerb::rename
            ? "Type the new name to see every line that would change."
            : "Type a file or folder inside the content folder. It need not exist yet.",
        colours().dim);
  }
  if (ui.maps_are_loading()) return paragraph(kMapsAreLoading, colours().dim);
  const Plan* plan = job_.value();
  if (plan == nullptr) {
    if (!has_fresh_plan()) return paragraph("Working it out...", colours().dim);
    const std::string& cause = job_.outcome()->value.error().message;
    return paragraph(with_icon(icon::kError, capitalised(cause) + "."), colours().error);
  }
  std::vector<std::string> sentences = plan->edit.notes;
  if (verb_ == RecordVerb::remove && plan->edit.left.empty() && sentences.empty())
    sentences.emplace_back("No use of it was found.");
  paragraph(fmt::format("{}. {}", plan->preview.size(), join(sentences, " ")),
            plan->edit.notes.empty() ? 0 : colours().warning);
}

bool RecordDialog::draw_preview(Ui& ui) const {
  const float height = std::clamp(ImGui::GetIO().DisplaySize.y - px(440), px(100), px(400));
  const Pane pane("preview", {0, height}, px(4, 4), colours().window);
  const Plan* plan = is_untouched() ? nullptr : job_.value();
  ImGui::PushStyleVar(ImGuiStyleVar_Alpha, has_fresh_plan() ? 1.0F : 0.6F);
  const std::optional<ChangePreview::Spot> spot =
      plan != nullptr ? plan->preview.draw() : std::nullopt;
  ImGui::PopStyleVar();
  if (spot) ui.reveal(spot->origin, spot->line);
  return !spot;
}

bool RecordDialog::draw_buttons(const Ui& ui, bool entered) {
  const Plan* plan = job_.value();
  const bool cancelled = button("Cancel");
  const bool is_used = plan != nullptr && !is_untouched() && plan->breaks_a_use;
  const std::string text = fmt::format("{}{}###Confirm", title(), is_used ? " anyway" : "");
  if (verb_ == RecordVerb::rename || verb_ == RecordVerb::remove) {
    ImGui::SameLine();
    dim_caption(not_searched_.get(ui.snapshot(), [&] { return not_searched_sentence(ui.tree()); }),
                ImGui::GetContentRegionAvail().x - button_width(text) - px(16));
  }
  same_line_at_right(button_width(text));
  const bool clicked = accent_button(text, plan != nullptr && !is_untouched());
  // Enter alone deletes only what nothing uses.
  const bool deletes_by_key = verb_ == RecordVerb::remove && plan != nullptr && !is_used &&
                              !ImGui::IsAnyItemFocused() &&
                              ImGui::IsKeyPressed(ImGuiKey_Enter, false);
  confirmed_ = confirmed_ || clicked || entered || deletes_by_key;
  insists_ = insists_ || (clicked && is_used);
  return !cancelled;
}

bool RecordDialog::draw(Ui& ui) {
  if (copy_file_) {
    if (const auto copy = place_of_name(ui.tree(), kind_, trim(answers_.name), *copy_file_))
      ui.open(*copy, true);
    return false;
  }
  draw_subject(ui);
  const Answers before = answers_;
  const bool entered = draw_fields();
  if (answers_ != before) confirmed_ = insists_ = false;
  // A search cannot be stopped, so the next waits for it and takes all that was typed meanwhile.
  if (!job_.is_stale() || job_.was_cancelled()) planned_ = answers_;
  if (planned_ != answers_) redraw_in(0.05F);
  if (!ui.maps_are_loading())
    job_.update(ui, "Working out the changes", planned_,
                [tree = ui.snapshot(), verb = verb_, place = place_, &disk = ui.platform().disk](
                    const Snapshot&, const Answers& answers, Progress&) {
                  return make_plan(tree, verb, place, answers, disk);
                });
  draw_verdict(ui);
  const bool stays = draw_preview(ui);
  gap(8);
  if (!draw_buttons(ui, entered) || !stays) return false;
  if (!has_fresh_plan() || !std::exchange(confirmed_, false) || job_.value() == nullptr)
    return true;
  if (job_.value()->breaks_a_use && !insists_) return true;
  ui.submit(job_.value()->edit.change);
  if (verb_ == RecordVerb::duplicate) copy_file_ = job_.value()->edit.home;
  return copy_file_.has_value();
}

struct RecordAction {
  RecordVerb verb;
  const char* name;
  ImGuiKeyChord keys;
};

constexpr std::array<RecordAction, 4> kRecordActions = {{
    {RecordVerb::duplicate, "Duplicate...", ctrl(ImGuiKey_D)},
    {RecordVerb::rename, "Rename...", ImGuiKey_F2},
    {RecordVerb::move, "Move...", 0},
    {RecordVerb::remove, "Delete...", 0},
}};

// A formula has no name of its own, and only the content's own records are copied and moved.
bool suits_place(RecordVerb verb, const Place& place) {
  const std::optional<Kind> kind = kind_of(place);
  if (!kind || (verb == RecordVerb::rename && kind == Kind::formula)) return false;
  return verb == RecordVerb::rename || verb == RecordVerb::remove ||
         (!is_block_kind(*kind) && !is_file_kind(*kind));
}

void begin_record_dialog(Ui& ui, RecordVerb verb, const Place& place) {
  if (suits_place(verb, place) && named_at(ui.tree(), place))
    ui.show_dialog(std::make_unique<RecordDialog>(ui.tree(), verb, place));
}

}  // namespace

void draw_record_menu(Ui& ui, const Place& place) {
  for (const auto& [verb, name, keys] : kRecordActions) {
    if (suits_place(verb, place) && choice_row(name, false, keys_text(keys)))
      begin_record_dialog(ui, verb, place);
  }
}

void begin_duplicate(Ui& ui, const Place& place) {
  if (const auto kind = kind_of(place); kind && !suits_place(RecordVerb::duplicate, place))
    return ui.tell(fmt::format("A {} cannot be duplicated", kind_name(*kind)));
  begin_record_dialog(ui, RecordVerb::duplicate, place);
}

void begin_delete(Ui& ui, const Place& place) {
  begin_record_dialog(ui, RecordVerb::remove, place);
}

void show_uses(Ui& ui, Kind kind, std::string_view name) {
  if (const std::optional<Place> place = place_of_name(ui.tree(), kind, name)) {
    ui.open(*place);
    ui.ask(Ask::uses);
  } else {
    ui.open(kind, name);
  }
}

void add_record_actions(Ui* ui, std::vector<Action>& actions) {
  for (const RecordAction& each : kRecordActions) {
    // Ctrl+D is a request, which a pane may take for one of its rows.
    if (each.verb == RecordVerb::duplicate) continue;
    actions.push_back(
        {"Edit", each.name, each.keys,
         [ui, verb = each.verb] { begin_record_dialog(*ui, verb, *ui->active_place()); },
         ui != nullptr && ui->active_place() && suits_place(each.verb, *ui->active_place())});
  }
}

}  // namespace arcsmith
