#include "world/objects/glance.hpp"

#include <algorithm>

#include "world/objects/archetypes.hpp"
#include "world/objects/load_object.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {

namespace {

const Line* last_line_of(Record object, const Field& field) {
  const std::vector<Line>& lines = object.object().lines;
  const auto found = std::ranges::find(lines.rbegin(), lines.rend(), &field, &Line::field);
  return found == lines.rend() ? nullptr : &*found;
}

}  // namespace

Glance::Glance(const Snapshot& tree, Record object) : own_(object) {
  if (is_copy_of_archetype(object.object()))
    archetype_ = tree.find(Kind::archetype, object.object_name());
  type_ = number("type");
}

const Line* Glance::own_line(std::string_view key) const {
  return last_line_of(own_, schema().field(key));
}

[[gnu::flatten]] std::string_view Glance::text(const Field& field) const {
  for (const Record object : {own_, archetype_}) {
    if (const Line* line = object ? last_line_of(object, field) : nullptr)
      return object.file->text(line->value);
  }
  return {};
}

std::string_view Glance::text(std::string_view key) const { return text(schema().field(key)); }

int64_t Glance::number(std::string_view key) const {
  const Field& field = schema().field(key);
  const std::string_view value = text(field);
  const int64_t read = value.empty() ? 0 : read_number(field, value).value_or(0);
  return field.kind == ValueKind::flag ? static_cast<int64_t>(read != 0) : field.width.wrap(read);
}

std::string_view Glance::shown_name() const {
  const std::string_view name = text("name");
  return name.empty() ? own_.object_name() : name;
}

bool is_exit_type(int64_t type) {
  return type == object_type::kExit || type == object_type::kTeleporter ||
         type == object_type::kPlayerChanger;
}

}  // namespace arcsmith
