#include "world/objects/object_values.hpp"

#include <algorithm>

namespace arcsmith {
namespace {

constexpr size_t kUsualFields = 16;

double default_real(const Field& field) {
  return field.default_text.empty() ? 0 : read_real(field.default_text);
}

}  // namespace

[[gnu::flatten]] const ObjectValues::Value* ObjectValues::find(const Field& field) const {
  const auto found = std::ranges::lower_bound(
      fields_, field.index, {}, [](const Entry& entry) { return entry.field->index; });
  return found != fields_.end() && found->field->index == field.index ? &found->value : nullptr;
}

int64_t ObjectValues::number(const Field& field) const {
  const auto* value = std::get_if<int64_t>(find(field));
  return value != nullptr ? *value : 0;
}

double ObjectValues::real(std::string_view key) const {
  const Field& field = schema().field(key);
  const auto* value = std::get_if<double>(find(field));
  return value != nullptr ? *value : default_real(field);
}

std::string_view ObjectValues::text(std::string_view key) const {
  const auto* value = std::get_if<std::string>(find(schema().field(key)));
  return value != nullptr ? std::string_view(*value) : std::string_view();
}

std::string_view ObjectValues::pair(std::string_view key) const {
  const auto found = pairs_.find(key);
  return found != pairs_.end() ? std::string_view(found->second) : std::string_view();
}

void ObjectValues::set_number(const Field& field, int64_t value) {
  const int64_t kept =
      field.kind == ValueKind::flag ? static_cast<int64_t>(value != 0) : field.width.wrap(value);
  store(field, kept, kept == 0);
}

void ObjectValues::set_real(std::string_view key, double value) {
  const Field& field = schema().field(key);
  const double kept = field.width.bits == 32 ? static_cast<float>(value) : value;
  store(field, kept, kept == default_real(field));
}

void ObjectValues::set_text(std::string_view key, std::string_view value) {
  const Field& field = schema().field(key);
  store(field, std::string(value), field.key == "face" && value == field.default_text);
}

[[gnu::flatten]] void ObjectValues::store(const Field& field, Value value, bool is_default) {
  const auto place = std::ranges::lower_bound(
      fields_, field.index, {}, [](const Entry& entry) { return entry.field->index; });
  const bool present = place != fields_.end() && place->field->index == field.index;
  if (is_default) {
    if (present) fields_.erase(place);
  } else if (present) {
    place->value = std::move(value);
  } else {
    // A meaning is a copy of its field; entries always point to the original.
    const auto index = place - fields_.begin();
    fields_.reserve(kUsualFields);
    fields_.insert(fields_.begin() + index, {&schema().fields()[field.index], std::move(value)});
  }
}

}  // namespace arcsmith
