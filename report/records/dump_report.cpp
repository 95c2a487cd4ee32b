#include "report/records/dump_report.hpp"

#include <cmath>

#include "base/encoding.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/load_object.hpp"

namespace arcsmith {
namespace {

Json dumped_value(const ObjectValues::Value& value) {
  if (const auto* number = std::get_if<int64_t>(&value)) return *number;
  // Through its shortest spelling, so that 0.15 in 32 bits is not 0.15000000596.
  if (const auto* real = std::get_if<double>(&value)) return read_real(format_real(*real));
  return latin1_to_utf8(std::get<std::string>(value));
}

Json dump_object(const Snapshot& tree, Record object) {
  const ObjectValues values = load_object(tree, object, LineEnds::as_server);
  Json fields = Json::object();
  for (const auto& [field, value] : values.fields()) fields.set(field->key, dumped_value(value));
  Json extra = Json::object();
  for (const auto& [key, value] : values.pairs())
    extra.set(latin1_to_utf8(key), latin1_to_utf8(value));
  Json inventory = Json::array();
  for (const int item : object.object().items) inventory.push(dump_object(tree, object.with(item)));

  Json record = Json::object();
  record.set("name", latin1_to_utf8(object.object_name()))
      .set("fields", std::move(fields))
      .set("extra", std::move(extra))
      .set("parts", Json::array())
      .set("inventory", std::move(inventory));
  return record;
}

}  // namespace

Json dump_archetype(const Snapshot& tree, Record head) {
  Json parts = Json::array();
  for (const Record part : parts_of(tree, head)) parts.push(dump_object(tree, part));
  Json record = dump_object(tree, head);
  record.set("parts", std::move(parts));
  return record;
}

}  // namespace arcsmith
