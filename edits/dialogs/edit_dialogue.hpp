#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/dialogue/dialogue.hpp"
#include "workspace/change.hpp"

// The rules of a plain or a JSON dialog. `rule` counts from 0, and must be one of the dialogue's.
namespace arcsmith {

// The lists of a rule. An answer is one text. A condition or an effect is its verb and arguments,
// and a reply its word, its text and perhaps its kind.
enum class RuleList : uint8_t { answers, conditions, effects, replies };

size_t size_of_list(const DialogueRule& rule, RuleList list);

// Alternatives stand between '|'. For a rule that includes a file, it is that file's path.
std::string match_text(const DialogueRule& rule);
Result<Change> set_rule_match(const Dialogue& dialogue, size_t rule, std::string_view typed);

// An `index` past the last adds one. A plain rule has one answer and no conditions, and its only
// effect is "identify".
Result<Change> put_rule_entry(const Dialogue& dialogue, size_t rule, RuleList list, size_t index,
                              const std::vector<std::string>& words);
Result<Change> remove_rule_entry(const Dialogue& dialogue, size_t rule, RuleList list,
                                 size_t index);

// Before the last rules that answer anything, which would hide it.
size_t place_for_new_rule(const Dialogue& dialogue);
Result<Change> add_rule(const Dialogue& dialogue, size_t position, std::string_view match,
                        std::string_view answer);
Result<Change> remove_rule(const Dialogue& dialogue, size_t rule);
Result<Change> move_rule(const Dialogue& dialogue, size_t rule, size_t position);

// The path with ".msg" at its end, which the author may leave out.
std::string with_dialog_suffix(std::string_view typed);
// A file among the maps, with one rule. The file is `created().front()` of the change.
Result<Change> create_dialog(const Snapshot& tree, std::string_view path);

}  // namespace arcsmith
