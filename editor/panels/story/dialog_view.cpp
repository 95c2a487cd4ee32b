#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

#include "editor/context/view.hpp"
#include "editor/panels/story/rule_form.hpp"
#include "editor/shared/inspector/dialogue_tester.hpp"
#include "editor/shared/text/document_frame.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"
#include "report/story/dialogue_report.hpp"
#include "report/words/figures.hpp"
#include "world/names/uses.hpp"

namespace arcsmith {
namespace {

constexpr const char* kRulePayload = "rule of a dialog";

// True if it was clicked.
bool draw_rule_in_words(const Snapshot& tree, const DialogueRule& rule) {
  ImGui::BeginGroup();
  // Its lines are lower than a field, and their captions with them.
  ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding, 0);
  for (const RuleLine& line : rule_in_words(tree, rule)) {
    draw_rule_caption(line.caption);
    paragraph(line.text, line.is_spoken ? 0 : line.is_logic ? colours().accent : colours().dim);
  }
  ImGui::PopStyleVar();
  ImGui::EndGroup();
  return ImGui::IsItemClicked();
}

// A dialog's file, or what an archetype or an object on a map says, as a list of rules.
class DialogView final : public View {
 public:
  void draw(Ui& ui, Place& place) override;
  bool has_side() const override { return true; }
  void draw_side(Ui& ui, const Place& place) override;

 private:
  const Speaker& speaker(const Ui& ui, const Place& place);
  void follow_line(const Dialogue& dialogue, int line);
  void draw_rules(Ui& ui, const Speaker& speaker, const Dialogue& dialogue);
  void draw_rule(Ui& ui, const Dialogue& dialogue, size_t rule, bool answers);
  void draw_rule_buttons(Ui& ui, const Dialogue& dialogue, size_t rule);
  void move(Ui& ui, const Dialogue& dialogue, size_t from, size_t to);

  DocumentFrame frame_{DocumentFrame::Mode::both};
  Derived<Speaker, std::pair<std::string, std::optional<Origin>>> speaker_;
  Derived<bool, std::string> is_unused_;
  DialogueTester tester_;
  RuleForm form_;
  bool shows_plain_ = false;     // Of a speaker that has both kinds.
  std::optional<size_t> open_;   // The rule that shows its fields.
  std::optional<size_t> opens_;  // From the next frame on, when its edit is made.
  bool is_new_ = false;          // That rule gets the keyboard.
  int frames_to_scroll_ =
      0;  // To the open rule. One is too few, as a field that gets the keyboard scrolls too.
  std::optional<size_t> last_answering_;
  int last_line_ = 0;
};

const Speaker& DialogView::speaker(const Ui& ui, const Place& place) {
  return speaker_.get(ui.snapshot(), {place.name, place.origin}, [&] {
    const FilePtr file = place.is == Place::kDialog ? ui.tree().file(*place.origin) : nullptr;
    if (file) return Speaker{.dialogues = {read_dialogue(*file)}};
    const Result<Speaker> found = find_speaker(ui.tree(), place.name);
    return found ? *found : Speaker();
  });
}

void DialogView::follow_line(const Dialogue& dialogue, int line) {
  if (line == 0 || std::exchange(last_line_, line) == line) return;
  for (size_t rule = 0; rule < dialogue.rules.size(); ++rule) {
    const Span span = dialogue.rules[rule].span;
    if (dialogue.file->line_number(span) > line ||
        dialogue.file->line_number({span.end - 1, span.end}) < line)
      continue;
    if (std::exchange(open_, rule) != rule) frames_to_scroll_ = 1;
  }
}

void DialogView::move(Ui& ui, const Dialogue& dialogue, size_t from, size_t to) {
  if (from >= dialogue.rules.size()) return;
  ui.submit(move_rule(dialogue, from, to));
  if (open_) opens_ = to;
}

void DialogView::draw_rule_buttons(Ui& ui, const Dialogue& dialogue, size_t rule) {
  const auto row_button = [](const char* icon, const char* name, bool enabled) {
    ImGui::SameLine(0, 0);
    return icon_button(icon, name, enabled);
  };
  if (row_button(icon::kSay, "Try this rule", !dialogue.rules[rule].include))
    tester_.try_rule(dialogue.rules[rule]);
  const Record file{dialogue.file};
  const EditableScope editable(ui.tree(), {&file, 1});
  if (row_button(icon::kUp, "Move this rule up", rule > 0)) move(ui, dialogue, rule, rule - 1);
  if (row_button(icon::kDown, "Move this rule down", rule + 1 < dialogue.rules.size()))
    move(ui, dialogue, rule, rule + 1);
  if (!row_button(icon::kClose, "Remove this rule", true)) return;
  ui.submit(remove_rule(dialogue, rule));
  open_.reset();
}

void DialogView::draw_rule(Ui& ui, const Dialogue& dialogue, size_t rule, bool answers) {
  const IdScope id(static_cast<int>(rule));
  const DialogueRule& own = dialogue.rules[rule];
  const bool is_open = open_ == rule;
  const ImVec2 top = ImGui::GetCursorScreenPos();
  bool clicked = list_row("##rule", is_open, ImGui::GetFrameHeight(),
                          ImGui::GetContentRegionAvail().x - 4 * ImGui::GetFrameHeight());
  if ((is_open && frames_to_scroll_ > 0) ||
      (answers && last_answering_ != rule && !ImGui::IsItemVisible()))
    ImGui::SetScrollHereY(0.15F);
  const auto [min, max] = item_box(0, 4);
  paint_text_right(min, {min.x + px(28), max.y}, std::to_string(rule + 1),
                   answers ? colours().added : colours().dim, Font::mono);
  const std::string heading =
      (own.include ? "Includes " : "Hears ") + match_in_words(dialogue, own);
  const bool is_cut = paint_text(min + px(36, 0), max, heading, 0, Font::strong);
  if (!ImGui::IsDragDropActive())
    tooltip(is_cut ? heading : "Click to edit this rule, or drag it to another place.");
  offer_drag(kRulePayload, static_cast<int>(rule));
  if (const auto from = take_drag(kRulePayload)) move(ui, dialogue, *from, rule);
  draw_rule_buttons(ui, dialogue, rule);
  if (is_open) {
    form_.draw(ui, dialogue, rule);
  } else {
    clicked = draw_rule_in_words(ui.tree(), own) || clicked;
  }
  draw_problems_within(ui, *dialogue.file, own.span);
  if (answers)
    canvas().AddRectFilled(top, {top.x + px(3), ImGui::GetCursorScreenPos().y - px(4)},
                           colours().added, px(2));
  gap(12);
  if (!clicked) return;
  open_ = is_open ? std::nullopt : std::optional(rule);
  frame_.scroll_text_to(dialogue.file->line_number(own.span));
}

void DialogView::draw_rules(Ui& ui, const Speaker& speaker, const Dialogue& dialogue) {
  {
    const Record file{dialogue.file};
    const EditableScope editable(ui.tree(), {&file, 1});
    if (button(with_icon(icon::kAdd, "Add a rule"))) {
      opens_ = open_ ? std::min(*open_ + 1, dialogue.rules.size()) : place_for_new_rule(dialogue);
      ui.submit(add_rule(dialogue, *opens_, "word", ""));
      is_new_ = true;
    }
  }
  ImGui::SameLine();
  if (speaker.dialogues.size() > 1) {
    choose_segment({"JSON, tried first", "Plain"}, shows_plain_);
  } else {
    dim_caption("Rules are tried from the top.");
  }
  const Pane pane("rules", {}, {}, 0, ImGuiWindowFlags_AlwaysVerticalScrollbar);
  if (dialogue.fault)
    paragraph(
        fmt::format("The game reads none of these rules. Line {}: {}.",
                    dialogue.file->line_number(dialogue.fault->span), dialogue.fault->message),
        colours().error);
  const PlacedRule* placed = tester_.answering(ui, speaker);
  std::optional<size_t> answering;
  if (placed != nullptr && placed->file == dialogue.file && placed->is_json == dialogue.is_json)
    answering = placed->number - 1;
  for (size_t rule = 0; rule < dialogue.rules.size(); ++rule)
    draw_rule(ui, dialogue, rule, answering == rule);
  last_answering_ = answering;
  if (frames_to_scroll_ > 0 && --frames_to_scroll_ > 0) redraw_in(0);
}

void DialogView::draw(Ui& ui, Place& place) {
  const Speaker& now = speaker(ui, place);
  if (now.dialogues.empty()) return frame_.draw_gone(ui, place);
  const Dialogue& dialogue = shows_plain_ ? now.dialogues.back() : now.dialogues.front();
  if (opens_) {
    open_ = std::exchange(opens_, std::nullopt);
    frames_to_scroll_ = 3;
    if (std::exchange(is_new_, false)) form_.focus_match();
  }
  follow_line(dialogue, place.line > 0 ? place.line : frame_.caret_line());
  const bool has_open = open_ && *open_ < dialogue.rules.size();
  // The text is that of the dialog, which may be in another file than its speaker.
  Place shown = place;
  shown.origin = dialogue.file->origin();
  place.line = 0;
  frame_.draw(
      ui, shown,
      {now.face,
       fmt::format("{} dialog{}, {}", dialogue.is_json ? "JSON" : "Plain",
                   now.name.empty() ? "" : " of " + now.name, counted_size(dialogue.rules, "rule")),
       has_open ? dialogue.rules[*open_].span : dialogue.span},
      [&] { draw_rules(ui, now, dialogue); });
}

void DialogView::draw_side(Ui& ui, const Place& place) {
  const Speaker& now = speaker(ui, place);
  if (now.dialogues.empty()) return;
  const auto has_no_use = [&] { return find_uses(ui.tree(), {Kind::dialog, place.name}).empty(); };
  if (place.is == Place::kDialog && is_unused_.get(ui.snapshot(), place.name, has_no_use)) {
    paragraph("No character speaks this yet. Choose one on a map, and press 'Give it a dialog'.",
              colours().warning, Font::caption);
    gap(8);
  }
  label(now.name.empty() ? "Try the dialog" : "Talk to " + now.name, 0, Font::strong);
  tester_.draw(ui, now);
}

}  // namespace

std::unique_ptr<View> make_dialog_view() { return std::make_unique<DialogView>(); }

}  // namespace arcsmith
