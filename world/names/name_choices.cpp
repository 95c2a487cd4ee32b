#include "world/names/name_choices.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/image/image.hpp"
#include "world/objects/archetypes.hpp"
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

std::vector<std::string> name_choices(const Snapshot& tree, const Field& field) {
  if (field.names) return name_choices(tree, *field.names);
  std::vector<std::string> skills;
  for (const NamedRecord& head : head_archetypes(tree)) {
    const ObjectValues values = load_object(tree, head.record);
    if (values.number("type") == object_type::kSkill) skills.emplace_back(values.text("name"));
  }
  return sorted_once_each(std::move(skills));
}

}  // namespace arcsmith
