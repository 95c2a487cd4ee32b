#include "edits/create/starting_points.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <initializer_list>
#include <map>
#include <set>

#include "assets/embedded.hpp"
#include "base/closest.hpp"
#include "base/text.hpp"
#include "formats/splices/arc_edit.hpp"
#include "formats/syntax/schema.hpp"
#include "game/balance/peers.hpp"
#include "world/fields/form.hpp"
#include "world/objects/load_object.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

std::string_view top_folder_of(std::string_view folder) {
  return folder.substr(0, folder.find('/'));
}

std::string_view name_in_picture_path(std::string_view path) {
  const std::string_view file = file_name_of(path);
  std::string_view name = file.substr(0, file.find('.'));
  // Where the codes count the frames, a number belongs to the name.
  if (image_name_of(file)) return name;
  if (name.ends_with("sheet")) name.remove_suffix(std::string_view("sheet").size());
  return trim_right(name, "0123456789_- ");
}

void add_starting_lines(ObjectDraft& draft, std::string_view type) {
  static const auto rows = asset_rows(embedded::starting_lines_tsv());
  for (const auto& row : rows) {
    if (row[0] == type) draft.put(row[1], row[2]);
  }
}

void add_medians(ObjectDraft& draft, const Snapshot& tree, Standing standing,
                 std::initializer_list<std::string_view> keys) {
  for (const TypicalValue& typical : typical_values(tree, standing)) {
    const std::string_view key = typical.field->key;
    if (!typical.is_common() || std::ranges::count(keys, key) == 0) continue;
    // A negative speed keeps monsters out of step with each other.
    draft.put(key, typical_text(key == "speed" ? -typical.median() : typical.median()));
    if (key == "hp") draft.put("maxhp", typical_text(typical.median()));
  }
}

void add_lines_of_monster(ObjectDraft& draft, const Snapshot& tree, int64_t level) {
  add_starting_lines(draft, kMonsterStart);
  for (int64_t reached = 2; reached <= level; ++reached)
    add_starting_lines(draft, fmt::format("{} {}", kMonsterStart, reached));
  draft.put_number("level", level);
  add_medians(draft, tree, {.rank = static_cast<int>(level)},
              {"hp", "ac", "wc", "dam", "exp", "speed", "con", "wis", "weight"});
}

}  // namespace

bool likely_has_loot(const Snapshot& tree, const NewArchetype& plan) {
  const Record model = tree.find(Kind::archetype, plan.model);
  return model ? load_object(tree, model).flag("monster") : plan.type == kMonsterStart;
}

std::string likely_folder(const Snapshot& tree, std::span<const CatalogRow> archetypes,
                          const NewArchetype& plan, const std::string& at_hand) {
  const Record model = tree.find(Kind::archetype, plan.model);
  if (model && model.file->origin().archive == 0) return std::string(folder_of(model.file->path()));
  std::map<std::string_view, int> counts;
  for (const CatalogRow& row : archetypes) {
    if (what_it_is(row.values) == plan.type && row.record.file->origin().archive == 0)
      ++counts[top_folder_of(folder_of(row.record.file->path()))];
  }
  const auto most =
      std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; });
  if (most == counts.end() || top_folder_of(at_hand) == most->first) return at_hand;
  return std::string(most->first);
}

std::string likely_name(std::span<const Picture> pictures) {
  constexpr size_t kLeastLetters = 3;  // "f1.png" says nothing.
  if (pictures.empty()) return "";
  const std::string_view name = name_in_picture_path(pictures.front().path);
  const bool is_shared = std::ranges::all_of(
      pictures, [&](const Picture& each) { return name_in_picture_path(each.path) == name; });
  return is_shared && name.size() >= kLeastLetters ? replace_all(name, " ", "_") : "";
}

FrameGrid grid_of_pictures(const PictureSet& pictures) {
  return {std::vector<std::string>(pictures.frames.size()), pictures.facings,
          pictures.facings > kDirections};
}

std::string_view stem_of_face(std::string_view face) { return face.substr(0, face.rfind('.')); }

std::vector<std::string> faces_named_like(const Snapshot& tree, std::string_view face) {
  const std::string_view stem = stem_of_face(face);
  std::set<std::string> faces;
  for (const FilePtr& file : tree.files()) {
    if (file->format() != Format::image) continue;
    const std::string_view name = file_name_of(file->path());
    const auto image = name.starts_with(stem) ? image_name_of(name) : std::nullopt;
    if (image && stem_of_face(image->face) == stem) faces.insert(image->face);
  }
  return {faces.begin(), faces.end()};
}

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

Result<> add_lines_of_type(ObjectDraft& draft, const Snapshot& tree, const NewArchetype& plan) {
  const std::string& type = plan.type;
  if (type.empty()) return {};
  if (type == kMonsterStart) {
    add_lines_of_monster(draft, tree, plan.level);
    return {};
  }
  const Result<const ObjectType*> found = find_object_type(type);
  if (!found) return found.error();
  const ObjectType& kind = **found;
  draft.put_number("type", kind.number);
  if (kind.is_item()) {
    add_starting_lines(draft, "item");
  } else if (kind.number != 0) {
    add_starting_lines(draft, "fixture");
  }
  for (const std::string_view key : kind.usual_keys) {
    if (key.starts_with("body_")) draft.put(key, "-1");
  }
  add_starting_lines(draft, kind.name);
  if (kind.is_item()) {
    add_medians(draft, tree, {kind.number},
                {"weight", "value", "dam", "ac", "resist_physical", "last_sp", "food"});
  }
  if (kind.number == object_type::kSkill)
    draft.put("skill", *written_value_of(*draft.record().file, draft.record().object(), "name"));
  return {};
}

}  // namespace arcsmith
