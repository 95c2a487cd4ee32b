#pragma once

#include <optional>
#include <string>
#include <vector>

#include "editor/panels/story/block_form.hpp"
#include "edits/dialogs/edit_dialogue.hpp"
#include "game/dialogue/verbs.hpp"

namespace arcsmith {

// A caption at the left of a rule. The cursor goes to what it is about.
void draw_rule_caption(std::string_view caption);

// The fields of one rule of a dialog.
class RuleForm {
 public:
  void draw(Ui& ui, const Dialogue& dialogue, size_t rule);
  void focus_match() { focuses_match_ = true; }

 private:
  using Words = std::vector<std::string>;

  void draw_match(Ui& ui, const Dialogue& dialogue, size_t rule);
  void draw_list(Ui& ui, const Dialogue& dialogue, size_t rule, RuleList list);
  static void draw_additions(Ui& ui, const Dialogue& dialogue, size_t rule);
  // Each returns the entry's new words.
  std::optional<Words> draw_entry(Ui& ui, const DialogueRule& rule, RuleList list, size_t index,
                                  float width);
  std::optional<Words> draw_call(Ui& ui, const DialogueCall& call, bool is_effect, float width);
  std::optional<std::string> draw_argument(Ui& ui, const DialogueCall& call, size_t index,
                                           const DialogueVerb::Argument& argument, float width);

  NamePicker picker_;
  FieldRefusal refusal_;
  bool focuses_match_ = false;
};

}  // namespace arcsmith
