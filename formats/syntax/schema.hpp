#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "base/numbers.hpp"

namespace arcsmith {

// The name spaces of the content.
enum class Kind : uint8_t {
  archetype,
  list,
  animation,
  face,
  image,
  artifact,
  material,
  // A block of a side file.
  quest,
  region,
  message,
  race,
  formula,
  // A whole file of a maps folder, named by its path there: "/town/inn".
  map,
  script,  // Of Python, or of the animator.
  dialog,
  style,  // A folder of maps under "/styles".
  // These are referred to, but have no definition.
  step,    // Of a quest.
  group,   // Of the objects on one map that are connected.
  label,   // A lock's code, a mark, a race or a title, which any object may have.
  suffix,  // The end of an animation's name.
};

constexpr bool is_block_kind(Kind kind) { return kind >= Kind::quest && kind <= Kind::formula; }
constexpr bool is_file_kind(Kind kind) { return kind >= Kind::map && kind <= Kind::style; }
std::string_view kind_name(Kind kind);

// What the server does with a key; assets/README.md explains each.
enum class Storage : uint8_t { syntax, field, consumed, pair, unread };
enum class ValueKind : uint8_t { text, name, block, integer, choice, bits, movement, real, flag };

// The named values of a choice, or the named bits of a mask.
struct WordTable {
  struct Word {
    int64_t value = 0;
    std::string_view word;
    std::string_view note;
  };
  std::string_view name;
  std::vector<Word> words;

  const Word* find(int64_t value) const;
  // Ignores case, spaces, '_' and '-'.
  const Word* find(std::string_view word) const;
};

// A key of an object.
struct Field {
  std::string_view key;
  Storage storage = Storage::field;
  ValueKind kind = ValueKind::text;
  Width width;
  std::string_view default_text;
  // The name space of its value. If the kind is `text`, the value may also be something else, such
  // as "money", and so need not name anything.
  std::optional<Kind> names;
  bool names_skill = false;
  const WordTable* table = nullptr;
  std::string_view successor;  // Not empty for an obsolete key.
  std::string_view group;
  std::string_view label;
  std::string_view unit;  // Of a number, such as "ticks".
  std::string_view help;
  bool is_switch = false;  // A number of which only 0 or not 0 matters.
  uint16_t index = 0;

  // Whether the server's loader knows the key, as opposed to keeping it as a key/value pair.
  bool built_in() const { return storage != Storage::pair && storage != Storage::unread; }
  bool is_text() const { return kind <= ValueKind::block; }
  // Whether the value is the word for "no list", "no animation" and so on.
  bool means_no_name(std::string_view value) const;
  bool is_mask() const { return kind == ValueKind::bits || kind == ValueKind::movement; }
};

struct ObjectType {
  int number = 0;
  std::string_view name;
  std::string_view group;
  bool identifiable = false;
  bool worn = false;     // Passes its bonuses to the wearer.
  bool powered = false;  // Counts towards the wearer's item power.
  std::vector<std::string_view> usual_keys;

  // Whether players carry it, which shows in that it comes in stacks.
  bool is_item() const;
};

// A field as it is on some objects only. A scope is a type number, "worn", "monster" or
// "generator".
struct Meaning {
  std::vector<std::string_view> scopes;
  Field field;
};

struct LegacyFlag {
  enum class Effect : uint8_t { replace, toggle, slow, none };
  std::string_view key;
  std::string_view mask;
  int64_t bits = 0;
  Effect effect = Effect::none;
};

// The tables in assets/.
class Schema {
 public:
  Schema();
  Schema(const Schema&) = delete;
  Schema& operator=(const Schema&) = delete;

  // In the order of a form.
  std::span<const Field> fields() const { return fields_; }
  std::span<const ObjectType> types() const { return types_; }
  std::span<const Meaning> meanings() const { return meanings_; }
  std::span<const LegacyFlag> legacy_flags() const { return legacy_flags_; }

  // Ignores case. A key such as race_choice_1 is not found; see describe().
  const Field* find(std::string_view key) const;
  // The field that a line with this key sets or is: pairs match with case, and may end in a
  // wildcard.
  const Field* describe(std::string_view key) const;
  // For a key that our own code spells out.
  const Field& field(std::string_view key) const;
  const WordTable& table(std::string_view name) const { return tables_.at(name); }
  const ObjectType* type(int64_t number) const;
  std::vector<std::string_view> keys() const;

 private:
  void read_tables();
  void read_fields();
  void read_meanings();
  void read_legacy_flags();
  void set_reference(Field& field, std::string_view refers_to) const;

  std::map<std::string_view, WordTable> tables_;
  std::vector<ObjectType> types_;
  std::array<const ObjectType*, 256> types_by_number_{};
  std::vector<Field> fields_;
  std::vector<const Field*> field_slots_;  // An open hash table: every line of every file asks it.
  std::vector<Meaning> meanings_;
  std::vector<LegacyFlag> legacy_flags_;
};

inline const Schema& schema() {
  static const Schema tables;
  return tables;
}

// The rows under the header of a table in assets/, each padded to the header's length.
std::vector<std::vector<std::string_view>> asset_rows(std::string_view tsv);

}  // namespace arcsmith
