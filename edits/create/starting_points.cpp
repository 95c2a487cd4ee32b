#include "edits/create/starting_points.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "assets/embedded.hpp"
#include "base/closest.hpp"
#include "base/text.hpp"
#include "formats/splices/arc_edit.hpp"
#include "formats/syntax/schema.hpp"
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
  for (const auto& row : asset_rows(embedded::starting_lines_tsv())) {
    if (row[0] == type) draft.put(row[1], row[2]);
  }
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
