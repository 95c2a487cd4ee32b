#include "formats/syntax/schema.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>

#include "assets/embedded.hpp"
#include "base/text.hpp"

namespace arcsmith {
namespace {

constexpr size_t kFieldSlots = 2048;
constexpr std::array<std::string_view, 20> kKindNames = {
    "archetype", "list",   "animation", "face",  "image",   "artifact", "material",
    "quest",     "region", "message",   "race",  "formula", "map",      "script",
    "dialog",    "style",  "step",      "group", "label",   "suffix"};

// `words` lists the enumerators in order.
template <typename Enum>
Enum enumerator(std::string_view word, std::initializer_list<std::string_view> words) {
  const auto* found = std::find(words.begin(), words.end(), word);
  if (found == words.end()) throw std::logic_error("assets: unknown word " + std::string(word));
  return static_cast<Enum>(found - words.begin());
}

size_t slot_of(std::string_view key) {
  if (key.empty()) return 0;
  // A few letters tell the keys apart well enough; bit 5 is their case.
  const auto letter = [&](size_t at) {
    return size_t{static_cast<unsigned char>(key[at])} | 0x20U;
  };
  const size_t last = key.size() - 1;
  return (last * 977 + letter(0) * 131 + letter(last / 2) * 31 + letter(last * 3 / 4) * 389 +
          letter(last) * 7) %
         kFieldSlots;
}

void set_unit(Field& field, std::string_view unit) {
  field.is_switch = unit == "switch";
  field.unit = field.is_switch ? "" : unit;
}

// A key that ends in '*' stands for all that start so.
bool key_covers(std::string_view key, std::string_view other) {
  return key.ends_with('*') ? other.starts_with(key.substr(0, key.size() - 1)) : key == other;
}

std::string letters_only(std::string_view word) {
  std::string letters = to_lower(word);
  std::erase_if(letters, [](char c) { return c == ' ' || c == '_' || c == '-'; });
  return letters;
}

}  // namespace

std::string_view kind_name(Kind kind) { return kKindNames.at(static_cast<size_t>(kind)); }

const WordTable::Word* WordTable::find(int64_t value) const {
  const auto found = std::ranges::find(words, value, &Word::value);
  return found == words.end() ? nullptr : &*found;
}

const WordTable::Word* WordTable::find(std::string_view word) const {
  const std::string wanted = letters_only(word);
  for (const Word& candidate : words) {
    if (letters_only(candidate.word) == wanted) return &candidate;
  }
  return nullptr;
}

[[gnu::noinline]] Schema::Schema() {
  read_tables();
  read_fields();
  read_meanings();
  read_legacy_flags();
}

void Schema::read_tables() {
  for (const auto& row : asset_rows(embedded::tables_tsv())) {
    tables_[row[0]].words.push_back({read_integer(row[1]), row[2], row[3]});
  }
  for (const auto& row : asset_rows(embedded::types_tsv())) {
    const auto has = [&](std::string_view trait) { return contains_ignoring_case(row[3], trait); };
    types_.push_back({static_cast<int>(read_integer(row[0])), row[1], row[2], has("identifiable"),
                      has("worn"), has("powered"), words_of(row[4])});
    tables_["types"].words.push_back({types_.back().number, row[1], row[2]});
  }
  for (const ObjectType& each : types_) types_by_number_.at(each.number) = &each;
  for (auto& [name, table] : tables_) table.name = name;
}

void Schema::set_reference(Field& field, std::string_view refers_to) const {
  if (refers_to.starts_with("table:")) {
    field.table = &table(refers_to.substr(6));
  } else if (refers_to == "skill") {
    field.names_skill = true;
  } else if (!refers_to.empty()) {
    field.names = static_cast<Kind>(std::ranges::find(kKindNames, refers_to) - kKindNames.begin());
  }
}

void Schema::read_fields() {
  for (const auto& row : asset_rows(embedded::fields_tsv())) {
    Field& field = fields_.emplace_back();
    field.key = row[0];
    field.storage = enumerator<Storage>(row[1], {"syntax", "field", "no", "pair", "unread"});
    if (field.storage != Storage::syntax) {
      field.kind = enumerator<ValueKind>(
          row[2], {"text", "name", "block", "int", "enum", "bits", "move", "float", "flag"});
    }
    if (!row[3].empty()) {
      field.width = {static_cast<int>(read_integer(row[3].substr(1))), row[3][0] != 'u'};
    }
    field.default_text = row[4];
    set_reference(field, row[5]);
    field.successor = row[6];
    field.group = row[7];
    field.label = row[8];
    set_unit(field, row[9]);
    field.help = row[10];
    field.index = static_cast<uint16_t>(fields_.size() - 1);
  }
  field_slots_.resize(kFieldSlots);
  for (const Field& field : fields_) {
    size_t slot = slot_of(field.key);
    while (field_slots_[slot] != nullptr) slot = (slot + 1) % kFieldSlots;
    field_slots_[slot] = &field;
  }
}

void Schema::read_meanings() {
  for (const auto& row : asset_rows(embedded::meanings_tsv())) {
    for (const Field& general : fields_) {
      if (!key_covers(row[1], general.key)) continue;
      Field special = general;
      if (!row[2].empty()) special.group = row[2];
      if (!row[3].empty()) special.label = row[3];
      set_reference(special, row[4]);
      set_unit(special, row[5]);
      special.help = row[6];
      if (special.kind == ValueKind::integer && special.table != nullptr) {
        special.kind = special.table->name == "match_by" ? ValueKind::bits : ValueKind::choice;
      }
      meanings_.push_back({words_of(row[0]), special});
    }
  }
}

void Schema::read_legacy_flags() {
  for (const auto& row : asset_rows(embedded::legacy_flags_tsv())) {
    legacy_flags_.push_back(
        {row[0], row[1], read_integer(row[2]),
         enumerator<LegacyFlag::Effect>(row[3], {"replace", "toggle", "slow", "none"})});
  }
}

bool Field::means_no_name(std::string_view value) const {
  if (key == "animation" || key == "death_animation") return value == "NONE";
  if (key == "randomitems") return value == "none";
  if (key == "harvest_exhaust_replacement") return value == "-";
  return key == "face" && value == default_text;
}

[[gnu::flatten]] const Field* Schema::find(std::string_view key) const {
  for (size_t slot = slot_of(key); field_slots_[slot] != nullptr; slot = (slot + 1) % kFieldSlots) {
    if (equal_ignoring_case(field_slots_[slot]->key, key)) return field_slots_[slot];
  }
  return nullptr;
}

[[gnu::noinline]] const Field* Schema::describe(std::string_view key) const {
  if (const Field* exact = find(key)) {
    return exact->storage != Storage::pair || exact->key == key ? exact : nullptr;
  }
  const Field* longest = nullptr;
  for (const Field& field : fields_) {
    if (!field.key.ends_with('*') || !key_covers(field.key, key)) continue;
    if (longest == nullptr || field.key.size() > longest->key.size()) longest = &field;
  }
  return longest;
}

[[gnu::noinline]] const Field& Schema::field(std::string_view key) const {
  const Field* found = find(key);
  if (found == nullptr) throw std::logic_error("no field " + std::string(key) + " in the schema");
  return *found;
}

const ObjectType* Schema::type(int64_t number) const {
  return number >= 0 && number < std::ssize(types_by_number_) ? types_by_number_.at(number)
                                                              : nullptr;
}

std::vector<std::string_view> Schema::keys() const {
  std::vector<std::string_view> keys;
  for (const Field& field : fields_) {
    if (field.storage != Storage::syntax && !field.key.ends_with('*')) keys.push_back(field.key);
  }
  return keys;
}

std::vector<std::vector<std::string_view>> asset_rows(std::string_view tsv) {
  std::vector<std::vector<std::string_view>> rows;
  const std::vector<std::string_view> lines = words_of(tsv, "\r\n");
  const size_t columns = split(lines.front(), '\t').size();
  for (size_t i = 1; i < lines.size(); ++i) {
    rows.push_back(split(lines[i], '\t'));
    rows.back().resize(columns);
  }
  return rows;
}

bool ObjectType::is_item() const { return std::ranges::count(usual_keys, "nrof") > 0; }

}  // namespace arcsmith
