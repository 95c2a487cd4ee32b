#include "report/words/json.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <limits>
#include <set>

#include "base/encoding.hpp"
#include "base/input_limits.hpp"

namespace arcsmith {

using Value = nlohmann::ordered_json;

namespace {

std::string dump_of(const Value& value) { return value.dump(-1, ' ', true); }

void dump_in_pieces(const Value& value, int levels,
                    const std::function<void(std::string_view)>& write) {
  if (levels == 0 || !value.is_structured()) return write(dump_of(value));
  write(value.is_object() ? "{" : "[");
  for (auto member = value.begin(); member != value.end(); ++member) {
    if (member != value.begin()) write(",");
    if (value.is_object()) write(dump_of(member.key()) + ":");
    dump_in_pieces(*member, levels - 1, write);
  }
  write(value.is_object() ? "}" : "]");
}

}  // namespace

Json::Json() : value_(std::make_unique<Value>()) {}
Json::Json(bool value) : value_(std::make_unique<Value>(value)) {}
Json::Json(double value) : value_(std::make_unique<Value>(value)) {}
Json::Json(std::string_view text) : value_(std::make_unique<Value>(to_utf8(text))) {}
Json::Json(const Json& other) : value_(std::make_unique<Value>(*other.value_)) {}
Json::Json(Json&& other) noexcept = default;
Json::~Json() = default;

Json& Json::operator=(Json other) noexcept {
  value_.swap(other.value_);
  return *this;
}

void Json::set_integer(int64_t value) { *value_ = value; }

Json Json::object(size_t room) {
  Json json;
  *json.value_ = Value::object();
  json.value_->get_ref<Value::object_t&>().reserve(room);
  return json;
}

Json Json::array() {
  Json json;
  *json.value_ = Value::array();
  return json;
}

Json Json::array_of(const std::vector<std::string>& texts) {
  Json json = array();
  for (const std::string& text : texts) json.push(text);
  return json;
}

Json Json::array_of_numbers(const std::vector<uint32_t>& numbers) {
  Json json;
  *json.value_ = numbers;
  return json;
}

Result<Json> Json::parse(std::string_view text) {
  std::set<std::string> keys;
  std::string repeated;
  const auto keep = [&](int depth, Value::parse_event_t event, Value& parsed) {
    if (depth == 1 && event == Value::parse_event_t::key &&
        !keys.insert(parsed.get<std::string>()).second)
      repeated = dump_of(parsed);
    // Copying a value recurses, so what nests deeper than any file of ours is left out.
    return depth <= kMaxJsonDepth;
  };
  Json json;
  try {
    *json.value_ = Value::parse(to_utf8(text), keep);
  } catch (const Value::parse_error& error) {
    return Error{fmt::format("not JSON at character {}", error.byte)};
  } catch (const Value::exception&) {
    return Error{"not JSON: a number is too large"};
  }
  if (!repeated.empty()) return Error{fmt::format("the key {} is given twice", repeated)};
  return json;
}

Json& Json::set(std::string_view key, Json value) {
  (*value_)[to_utf8(key)] = std::move(*value.value_);
  return *this;
}

Json& Json::add(std::string_view key, Json value) {
  value_->get_ref<Value::object_t&>().emplace_back(to_utf8(key), std::move(*value.value_));
  return *this;
}

Json& Json::push(Json value) {
  value_->push_back(std::move(*value.value_));
  return *this;
}

bool Json::is_null() const { return value_->is_null(); }

bool Json::is_true() const { return value_->is_boolean() && value_->get<bool>(); }

bool Json::is_object() const { return value_->is_object(); }

Json Json::get(std::string_view key) const {
  Json member;
  if (const auto found = value_->find(std::string(key)); found != value_->end())
    *member.value_ = *found;
  return member;
}

std::vector<std::string> Json::keys() const {
  std::vector<std::string> all;
  if (!value_->is_object()) return all;
  for (const auto& member : value_->items()) all.push_back(member.key());
  return all;
}

std::vector<Json> Json::elements() const {
  std::vector<Json> all;
  if (!value_->is_array()) return all;
  for (const Value& element : *value_) *all.emplace_back().value_ = element;
  return all;
}

std::optional<int64_t> Json::integer() const {
  const bool too_large = value_->is_number_unsigned() &&
                         value_->get<uint64_t>() > uint64_t{std::numeric_limits<int64_t>::max()};
  if (!value_->is_number_integer() || too_large) return std::nullopt;
  return value_->get<int64_t>();
}

std::optional<double> Json::number() const {
  return value_->is_number() ? std::optional(value_->get<double>()) : std::nullopt;
}

std::optional<std::string> Json::text() const {
  return value_->is_string() ? std::optional(value_->get<std::string>()) : std::nullopt;
}

std::string Json::dump() const { return dump_of(*value_); }

void Json::dump(const std::function<void(std::string_view)>& write) const {
  dump_in_pieces(*value_, 2, write);
}

}  // namespace arcsmith
