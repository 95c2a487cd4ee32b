#pragma once

#include <bitset>
#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

#include "base/splice.hpp"
#include "formats/arc/setting.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

// Cut to the field's width.
int64_t number_of(const Setting& setting);

// An object as the rules see it: of each key the last line, or that of the archetype it copies.
class Subject {
 public:
  explicit Subject(Record record);

  // For an item or a map object. Null if its archetype is not defined.
  void inherit_from(const Subject* archetype);
  const Subject* archetype() const { return archetype_; }
  bool is_head() const { return object_->role == Role::head; }
  bool is_in_map() const { return file().format() == Format::map; }
  // Whether a mistake in these keys is this object's own: it is a head, or a copy that sets one.
  bool decides(std::initializer_list<std::string_view> keys) const;

  // Notes in `lookups` what is asked of this archetype from now on. False if it was watched
  // already.
  bool watch(Lookups* lookups);
  // Adds the questions that `after`, the archetype that has this name now, answers differently.
  void add_differences(const Subject* after, Lookups& changed) const;

  Record record() const {
    note(kAnything);
    return record_;
  }
  const File& file() const { return *record().file; }
  const Object& object() const { return *object_; }
  std::string_view name() const { return name_; }
  const std::vector<Setting>& settings() const;
  int64_t type() const { return type_; }
  // False only if no key of the schema comes twice.
  bool may_repeat_keys() const { return may_repeat_keys_; }

  // Null if none of its own lines gives the key a value.
  const Setting* find(std::string_view key) const;
  // These also see the lines that the object inherits.
  const Setting* held(std::string_view key) const;
  std::string_view text(std::string_view key) const;
  int64_t number(std::string_view key) const;
  double real(std::string_view key) const { return read_real(text(key)); }
  bool flag(std::string_view key) const { return number(key) != 0; }
  // Whether the object has a misspelling of a key with this start, so that rules need not also
  // report the key as missing.
  bool misspells(std::string_view key_start) const;
  // The key's line, or else the object's name.
  Span span_of(std::string_view key) const { return span_of_first({key}); }
  // The same for the first of these keys that has a line.
  Span span_of_first(std::initializer_list<std::string_view> keys) const;

  std::string_view shown_name() const;
  // Whether players get to see it.
  bool is_seen() const;
  // The key of the slot in which its type is worn or held. Empty for other types.
  std::string_view usual_body_slot() const;
  // Empty for none.
  std::string_view animation() const;

  // Gives the key this value, on its own line or a new one.
  Splices put(std::string_view key, std::string_view value) const;

 private:
  // A bit per field quickly answers the many questions about keys that an object lacks. Fields
  // share a bit only if there are more fields than bits.
  static constexpr size_t kFieldBits = 512;
  // Besides its fields, one can ask for its outline (that it is there, its type, and whether it has
  // parts or items), or for anything in its file.
  static constexpr size_t kOutline = kFieldBits;
  static constexpr size_t kAnything = kFieldBits + 1;

  uint32_t hash_of(size_t question) const;
  void note(size_t question) const {
    if (lookups_ != nullptr && !asked_[question]) note_first(question);
  }
  void note_first(size_t question) const;

  Record record_;
  const Object* object_;
  const Subject* archetype_ = nullptr;
  std::string_view name_;
  std::vector<Setting> settings_;
  int64_t type_ = 0;
  std::bitset<kFieldBits> may_have_;
  bool may_repeat_keys_ = false;
  Lookups* lookups_ = nullptr;
  mutable std::bitset<kAnything + 1> asked_;
};

}  // namespace arcsmith
