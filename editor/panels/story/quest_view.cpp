#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <utility>

#include "base/text.hpp"
#include "editor/context/view.hpp"
#include "editor/panels/story/block_form.hpp"
#include "editor/shared/text/document_frame.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/live_job.hpp"
#include "edits/blocks/edit_quest.hpp"
#include "report/story/quest_report.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

// The key without a value holds the users that name none of the quest's steps.
using UsersByStep = std::map<std::optional<int64_t>, std::vector<StepUser>>;

Result<UsersByStep> find_users_by_step(const Snapshot& tree, const std::string& code,
                                       Progress& /*progress*/) {
  UsersByStep users;
  const Record record = tree.find(Kind::quest, code);
  if (!record) return users;
  const Quest quest = quest_of(record);
  const std::vector<StepUse> uses = step_uses_of(tree, quest);
  for (const std::optional<int64_t>& step : steps_to_report(quest))
    users[step] = users_of_step(quest, uses, step);
  return users;
}

const char* icon_of_user(const StepUser& user) {
  if (user.how == "Dialog") return icon::kSay;
  if (user.how == "Quest") return icon::kQuest;
  return user.how == "Script" ? icon::kTerminal : icon::kMap;
}

void draw_step_user(Ui& ui, const StepUser& user, bool starts_group) {
  ImGui::SetCursorPosX(FormColumns().label);
  if (list_row("##user", false, px(24))) {
    if (ui.active_place()) ui.open(*ui.active_place(), true);
    ui.reveal(user.file, user.line);
  }
  const auto [min, max] = item_box(0, 4);
  if (starts_group)
    paint_text(min, max, user.sets ? "Set by" : "Tested by",
               user.sets ? colours().added : colours().dim, Font::caption);
  paint_text(min + px(70, 0), max, icon_of_user(user), colours().dim);
  const float who_right = std::min(min.x + px(98) + text_width(user.who), max.x);
  paint_text(min + px(96, 0), {who_right, max.y}, user.who);
  const std::string detail = user.steps.empty()
                                 ? to_lower(user.how)
                                 : fmt::format("{}, {}", to_lower(user.how), user.steps);
  if (who_right + px(48) < max.x)
    paint_text({who_right + px(8), min.y}, max, detail, colours().dim, Font::caption);
  tooltip(fmt::format("{}\n{}\n{}:{}", user.who, capitalised(detail), user.file.path, user.line));
}

// A quest as a form of steps, each with what sets and what tests it.
class QuestView final : public View {
 public:
  void draw(Ui& ui, Place& place) override;

 private:
  void draw_form(Ui& ui, const Quest& quest, int pointed_line);
  void draw_step(Ui& ui, const QuestStep& step, bool is_pointed);
  void draw_new_step(Ui& ui, const Quest& quest);
  std::span<const StepUser> users_of(std::optional<int64_t> step) const;
  void draw_users(Ui& ui, std::optional<int64_t> step) const;

  DocumentFrame frame_{DocumentFrame::Mode::both};
  BlockForm form_;
  LiveJob<UsersByStep, std::string> users_;
  std::set<int64_t> shows_conditions_;  // Steps, even while they have none.
  std::optional<int64_t> new_number_;   // Once the author has typed one.
};

std::span<const StepUser> QuestView::users_of(std::optional<int64_t> step) const {
  const UsersByStep* all = users_.value();
  return all != nullptr && all->contains(step) ? all->at(step) : std::span<const StepUser>();
}

void QuestView::draw_users(Ui& ui, std::optional<int64_t> step) const {
  const std::span<const StepUser> users = users_of(step);
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
  for (size_t index = 0; index < users.size(); ++index) {
    const IdScope id(static_cast<int>(index));
    draw_step_user(ui, users[index], index == 0 || users[index - 1].sets != users[index].sets);
  }
  ImGui::PopStyleVar();
  gap(12);
}

void QuestView::draw_step(Ui& ui, const QuestStep& step, bool is_pointed) {
  const IdScope id(step.record.index - step.record.block().owner);
  const std::span<const StepUser> users = users_of(step.number);
  const bool is_open =
      folding_heading(fmt::format("Step {}", step.number), 2 * ImGui::GetFrameHeight() + px(4));
  if (is_pointed) ImGui::SetScrollHereY(0.1F);
  {
    const EditableScope editable(ui.tree(), {&step.record, 1});
    ImGui::SameLine(0, px(4));
    if (icon_button(icon::kLoop, "Let other quests lead to this step",
                    !shows_conditions_.contains(step.number)) ||
        !step.set_when.empty())
      shows_conditions_.insert(step.number);
    ImGui::SameLine(0, 0);
    if (icon_button(icon::kClose, "Remove this step")) ui.submit(remove_quest_step(step.record));
  }
  if (!is_open) return;
  draw_problems_within(ui, *step.record.file, step.record.block().opening);
  form_.draw(ui, step.record, {"description", "finishes_quest"});
  if (shows_conditions_.contains(step.number)) {
    form_.draw(ui, step.record, {"setwhen"});
    ImGui::SetCursorPosX(FormColumns().label);
    dim_note(step.set_when.empty() ? "Write a quest and its step on each line: town/Rats 20. The "
                                     "step may also be 10-30, <=20 or finished."
                                   : fmt::format("When {}.", set_when_in_words(ui.tree(), step)));
  }
  if (!users_.is_stale() && step.set_when.empty() && (users.empty() || !users.front().sets)) {
    ImGui::SetCursorPosX(FormColumns().label);
    dim_note("Nothing sets this step yet. A dialog can, with the effect 'Set quest step'.");
  }
  draw_users(ui, step.number);
}

void QuestView::draw_new_step(Ui& ui, const Quest& quest) {
  const EditableScope editable(ui.tree(), {&quest.record, 1});
  const int64_t proposed = new_number_.value_or(next_step_number(quest.record));
  int64_t number = proposed;
  ImGui::SetCursorPosX(FormColumns().label);
  number_setting("New step", number, 1, INT32_MAX, px(64),
                 "Steps are kept in the order of their numbers.");
  if (number != proposed) new_number_ = number;
  ImGui::SameLine();
  if (!button(with_icon(icon::kAdd, "Add the step"), quest.step(number) == nullptr)) return;
  ui.submit(add_quest_step(quest.record, number));
  new_number_.reset();
}

void QuestView::draw_form(Ui& ui, const Quest& quest, int pointed_line) {
  const File& file = *quest.record.file;
  const Pane pane("fields", {}, {}, 0, ImGuiWindowFlags_AlwaysVerticalScrollbar);
  draw_problems_within(ui, file, quest.record.block().opening);
  if (folding_heading("Quest")) {
    form_.draw(ui, quest.record,
               {"title", "face", "parent", "restart", "is_system", "description"});
    if (file.last_line(quest.record.block().lines, "comment") != nullptr)
      form_.draw(ui, quest.record, {"comment"});
  }
  gap(12);
  if (quest.step(0) == nullptr && !users_of(0).empty() && folding_heading("Not started")) {
    const IdScope id("not started");
    draw_users(ui, 0);
  }
  const uint32_t pointed = pointed_line > 0 ? offset_of_line(file.bytes(), pointed_line) : 0;
  for (const QuestStep& step : quest.steps)
    draw_step(ui, step, step.record.block().whole().contains(pointed));
  if (!users_of(std::nullopt).empty() && folding_heading("Uses of a missing or computed step")) {
    const IdScope id("other steps");
    draw_users(ui, std::nullopt);
  }
  draw_new_step(ui, quest);
  gap(12);
}

void QuestView::draw(Ui& ui, Place& place) {
  const Record record = find_record(ui.tree(), place);
  if (!record) return frame_.draw_gone(ui, place);
  place.follow(record);
  const Quest quest = quest_of(record);
  users_.is_patient = true;
  if (!ui.maps_are_loading())
    users_.update(ui, "Looking for what sets the steps", place.name, find_users_by_step);
  const int pointed_line = place.line;
  frame_.draw(ui, place,
              {std::string(quest.face), "Quest, " + counted_size(quest.steps, "step"),
               record.block().whole(), form_.take_line_in_use()},
              [&] { draw_form(ui, quest, pointed_line); });
}

}  // namespace

std::unique_ptr<View> make_quest_view() { return std::make_unique<QuestView>(); }

}  // namespace arcsmith
