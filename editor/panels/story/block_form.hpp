#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "editor/shared/inspector/form_subject.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/name_picker.hpp"
#include "edits/blocks/edit_block.hpp"

namespace arcsmith {

// The text to apply, which is empty if the field was left so.
std::optional<std::string> text_to_apply(Ui& ui, const Typed& typed);
// Under the last item: the problems of those bytes, with their fixes.
void draw_problems_within(Ui& ui, const File& file, Span span);
// For NamePicker::among: each code with its title.
std::vector<SearchList::Choice> quest_choices(const Snapshot& tree);

// The rows of a quest, a step or a formula.
class BlockForm {
 public:
  void draw(Ui& ui, Record block, std::initializer_list<std::string_view> keys);
  // The line of the field that had the keyboard since the last call, or 0.
  int take_line_in_use() { return std::exchange(line_in_use_, 0); }

 private:
  // Each returns the new value.
  std::optional<std::string> draw_control(Ui& ui, Record block, const BlockField& field);
  std::optional<std::string> draw_name(Ui& ui, Record block, const BlockField& field,
                                       std::string_view name, bool can_go);
  std::optional<std::string> draw_names(Ui& ui, Record block, const BlockField& field);
  std::optional<std::string> pick(Ui& ui, bool clicked, Record block, const BlockField& field);

  NamePicker picker_;
  FieldRefusal refusal_;
  int line_in_use_ = 0;
};

}  // namespace arcsmith
