#include "world/names/name_choices.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/image/image.hpp"
#include "world/objects/load_object.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

std::vector<std::string> sorted_once_each(std::vector<std::string> names) {
  std::ranges::sort(names);
  names.erase(std::unique(names.begin(), names.end()), names.end());
  return names;
}

}  // namespace

std::vector<std::string> name_choices(const Snapshot& tree, Kind kind) {
  std::vector<std::string> names;
  for (const auto& [name, record] : tree.winners(kind == Kind::face ? Kind::image : kind)) {
    const auto image =
        kind == Kind::face ? image_name_of(file_name_of(record.file->path())) : std::nullopt;
    names.emplace_back(image ? image->face : name);
  }
  return sorted_once_each(std::move(names));
}

std::vector<std::string> skill_names(const Snapshot& tree) {
  std::vector<std::string> names;
  for (const NamedRecord& skill : tree.archetypes_of_type(object_type::kSkill))
    names.emplace_back(load_without_inventory(tree, skill.record).text("name"));
  return sorted_once_each(std::move(names));
}

std::vector<std::string> name_choices(const Snapshot& tree, const Field& field) {
  return field.names ? name_choices(tree, *field.names) : skill_names(tree);
}

}  // namespace arcsmith
