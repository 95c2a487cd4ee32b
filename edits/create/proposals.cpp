#include "edits/create/proposals.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "world/fields/form.hpp"
#include "world/objects/load_object.hpp"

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

}  // namespace arcsmith
