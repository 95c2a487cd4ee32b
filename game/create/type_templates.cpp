#include "type_templates.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "closest.hpp"
#include "new_archetype.hpp"
#include "text.hpp"

namespace arcsmith {
namespace {

struct StartingLines {
  std::string_view type;
  std::string_view lines;
};

// Each is the weakest of its kind that still does its job.
constexpr std::array<StartingLines, 8> kStartingLines = {{
    {kMonsterStart,
     "monster 1,alive 1,no_pick 1,level 1,hp 10,maxhp 10,ac 10,wc 18,dam 3,attacktype 1,Wis 8,"
     "exp 10,speed -0.15,move_type walk,weight 30000"},
    {"weapon", "dam 3,attacktype 1,last_sp 8,skill one handed weapons"},
    {"bow", "dam 3,sp 40,race arrows,skill missile weapons"},
    {"arrow", "dam 1,attacktype 1,race arrows"},
    {"food", "food 100"},
    {"drink", "food 50"},
    {"floor", "is_floor 1"},
    {"wall", "move_block all,blocksview 1"},
}};

void add_starting_lines(ObjectDraft& draft, std::string_view type) {
  const auto* const found = std::ranges::find(kStartingLines, type, &StartingLines::type);
  if (found == kStartingLines.end()) return;
  for (const std::string_view line : split(found->lines, ','))
    draft.put(first_word(line), line.substr(line.find(' ') + 1));
}

}  // namespace

Result<const ObjectType*> find_object_type(std::string_view typed) {
  const std::string wanted = replace_all(to_lower(typed), "_", " ");
  std::vector<std::string_view> names;
  for (const ObjectType& type : schema().types()) {
    if (type.name == wanted || parse_integer(typed) == type.number) return &type;
    names.push_back(type.name);
  }
  return Error{
      fmt::format("no type is named '{}'{}", typed, did_you_mean(best_guess(typed, names)))};
}

Result<> add_lines_of_type(ObjectDraft& draft, std::string_view type) {
  if (type.empty()) return {};
  if (type == kMonsterStart) {
    add_starting_lines(draft, type);
    return {};
  }
  const Result<const ObjectType*> found = find_object_type(type);
  if (!found) return found.error();
  const ObjectType& kind = **found;
  draft.put_number("type", kind.number);
  if (std::ranges::count(kind.usual_keys, "nrof") > 0) {
    draft.put("nrof", "1").put("weight", "1000").put("value", "10");
  } else if (kind.number != 0) {
    draft.put("no_pick", "1");
  }
  for (const std::string_view key : kind.usual_keys) {
    if (key.starts_with("body_")) draft.put(key, "-1");
  }
  add_starting_lines(draft, kind.name);
  return {};
}

}  // namespace arcsmith
