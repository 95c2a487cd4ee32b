
#include <fmt/core.h>

#include <algorithm>

#include "assets/embedded_tables.hpp"
#include "base/closest.hpp"
#include "base/text.hpp"
#include "edits/create/new_archetype.hpp"
#include "formats/splices/arc_edit.hpp"
#include "formats/syntax/asset_rows.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

void add_starting_lines(ObjectDraft& draft, std::string_view type) {
  for (const auto& row : asset_rows(embedded::starting_lines_tsv())) {
    if (row[0] == type) draft.put(row[1], row[2]);
  }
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
    add_starting_lines(draft, "item");
  } else if (kind.number != 0) {
    add_starting_lines(draft, "fixture");
  }
  for (const std::string_view key : kind.usual_keys) {
    if (key.starts_with("body_")) draft.put(key, "-1");
  }
  add_starting_lines(draft, kind.name);
  if (kind.number == object_type::kSkill)
    draft.put("skill", *written_value_of(*draft.record().file, draft.record().object(), "name"));
  return {};
}

}  // namespace arcsmith
