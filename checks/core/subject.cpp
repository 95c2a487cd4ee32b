#include "checks/core/subject.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <tuple>
#include <utility>

#include "base/text.hpp"
#include "checks/core/key_slips.hpp"
#include "formats/splices/arc_edit.hpp"
#include "world/objects/load_object.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

constexpr std::array kUnseenTypes = {
    object_type::kPlayer, object_type::kMap,   object_type::kClass, object_type::kSkill,
    object_type::kGod,    object_type::kSpell, object_type::kForce, object_type::kEventHook};

// By type number, the slot among its usual keys. A skill tool may do without one.
using UsualSlots = std::array<std::string_view, 256>;

UsualSlots usual_slots() {
  UsualSlots slots;
  for (const ObjectType& type : schema().types()) {
    for (const std::string_view key : type.usual_keys) {
      if (key.starts_with("body_") && key != "body_skill") slots.at(type.number) = key;
    }
  }
  return slots;
}

// A few letters of a key, in either case. It rules most keys out without a look at the schema.
size_t sketch_of(std::string_view key) {
  const auto letter = [&](size_t at) { return size_t{static_cast<uint8_t>(key[at])} | 0x20U; };
  return key.size() * 97 + letter(0) * 31 + letter(key.size() / 2) * 11 + letter(key.size() - 1);
}

}  // namespace

int64_t number_of(const Setting& setting) {
  const Field& field = *setting.field;
  const int64_t read = read_number(field, setting.value).value_or(0);
  return field.kind == ValueKind::flag ? static_cast<int64_t>(read != 0) : field.width.wrap(read);
}

[[gnu::flatten]] Subject::Subject(Record record)
    : record_(record), object_(&record.object()), name_(record.object_name()) {
  std::bitset<kFieldBits> seen;
  settings_.reserve(object().lines.size());
  for (const Line& line : object().lines) {
    const Field* field =
        settings_.emplace_back(setting_of(file().bytes(), file().parsed(), object(), line)).field;
    if (field == nullptr) continue;
    may_have_[sketch_of(field->key) % kFieldBits] = true;
    may_repeat_keys_ = may_repeat_keys_ || seen[field->index % kFieldBits];
    seen[field->index % kFieldBits] = true;
  }
  type_ = number("type");
}

uint32_t Subject::hash_of(size_t question) const {
  constexpr uint32_t kScatter = 0x9E3779B1;
  return hash_name(Kind::archetype, name_) + static_cast<uint32_t>(kAnything - question) * kScatter;
}

[[gnu::noinline]] void Subject::note_first(size_t question) const {
  asked_[question] = true;
  lookups_->names.push_back(hash_of(question));
}

bool Subject::watch(Lookups* lookups) {
  if (std::exchange(lookups_, lookups) == lookups) return false;
  asked_.reset();
  note(kOutline);
  return true;
}

void Subject::add_differences(const Subject* after, Lookups& changed) const {
  const auto outline_of = [](const Subject& each) {
    const Object& object = each.object();
    return std::tuple(each.type_, object.role, object.parts.empty(), object.items.empty(),
                      object.inline_animation == kNoRecord);
  };
  if (after == nullptr || outline_of(*this) != outline_of(*after))
    return changed.names.push_back(hash_of(kOutline));
  for (const Subject* version : {this, after}) {
    for (const Setting& each : version->settings_) {
      if (each.field != nullptr && text(each.field->key) != after->text(each.field->key))
        changed.names.push_back(hash_of(sketch_of(each.field->key) % kFieldBits));
    }
  }
}

const std::vector<Setting>& Subject::settings() const {
  note(kAnything);
  return settings_;
}

[[gnu::flatten]] const Setting* Subject::find(std::string_view key) const {
  assert(schema().find(key) != nullptr);
  const size_t bit = sketch_of(key) % kFieldBits;
  note(bit);
  if (!may_have_[bit]) return nullptr;
  const auto found = std::find_if(settings_.rbegin(), settings_.rend(), [&](const Setting& each) {
    return each.field != nullptr && each.field->key.size() == key.size() && !each.value.empty() &&
           equal_ignoring_case(each.field->key, key);
  });
  return found == settings_.rend() ? nullptr : &*found;
}

void Subject::inherit_from(const Subject* archetype) {
  archetype_ = archetype;
  type_ = number("type");
}

bool Subject::decides(std::initializer_list<std::string_view> keys) const {
  const auto is_set = [&](std::string_view key) { return find(key) != nullptr; };
  return is_head() || (archetype_ != nullptr && std::ranges::any_of(keys, is_set));
}

const Setting* Subject::held(std::string_view key) const {
  const Setting* own = find(key);
  return own == nullptr && archetype_ != nullptr ? archetype_->find(key) : own;
}

std::string_view Subject::text(std::string_view key) const {
  const Setting* setting = held(key);
  return setting != nullptr ? setting->value : std::string_view();
}

int64_t Subject::number(std::string_view key) const {
  const Setting* setting = held(key);
  return setting != nullptr ? number_of(*setting) : 0;
}

bool Subject::misspells(std::string_view key_start) const {
  const auto is_slip = [&](const Setting& each) {
    const auto slip = each.field == nullptr ? key_slip(each.key, each.value) : std::nullopt;
    return slip && slip->meant && slip->meant->starts_with(key_start);
  };
  const auto is_dropped_slot = [&](const SyntaxProblem& each) {
    return each.rule == "misspelt-key" && object().whole().contains(each.span.begin);
  };
  return std::ranges::any_of(settings(), is_slip) ||
         (key_start.starts_with("body_") &&
          std::ranges::any_of(file().problems(), is_dropped_slot));
}

Span Subject::span_of_first(std::initializer_list<std::string_view> keys) const {
  for (const std::string_view key : keys) {
    if (const Setting* setting = find(key)) return setting->span();
  }
  return object().name;
}

std::string_view Subject::shown_name() const {
  const std::string_view own = text("name");
  return own.empty() ? name() : own;
}

bool Subject::is_seen() const {
  return !flag("invisible") && std::ranges::count(kUnseenTypes, type_) == 0;
}

std::string_view Subject::usual_body_slot() const {
  static const UsualSlots slots = usual_slots();
  return slots.at(type_);
}

std::string_view Subject::animation() const {
  const std::string_view named = text("animation");
  if (named.empty() && object().inline_animation != kNoRecord) return name();
  if (named.empty() && archetype_ != nullptr) return archetype_->animation();
  return named == "NONE" ? std::string_view() : named;
}

Splices Subject::put(std::string_view key, std::string_view value) const {
  return put_line(file(), object(), key, value);
}

}  // namespace arcsmith
