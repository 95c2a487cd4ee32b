#include "name_choices.hpp"

#include <algorithm>

#include "archetypes.hpp"
#include "image.hpp"
#include "load_object.hpp"
#include "object_types.hpp"
#include "text.hpp"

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

bool means_no_name(const Field& field, std::string_view value) {
  if (field.key == "animation" || field.key == "death_animation") return value == "NONE";
  if (field.key == "randomitems") return value == "none";
  if (field.key == "harvest_exhaust_replacement") return value == "-";
  return field.key == "face" && value == field.default_text;
}

}  // namespace arcsmith
