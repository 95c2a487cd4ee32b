#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "formats/syntax/schema.hpp"

namespace arcsmith {

// What the server holds of one object: its built-in fields and its key/value pairs.
// A key that is not in the schema is a bug in the caller.
class ObjectValues {
 public:
  using Value = std::variant<int64_t, double, std::string>;
  struct Entry {
    const Field* field;
    Value value;
    bool operator==(const Entry&) const = default;
  };
  using Pairs = std::map<std::string, std::string, std::less<>>;

  // The fields that differ from their default, in the schema's order.
  const std::vector<Entry>& fields() const { return fields_; }
  const Pairs& pairs() const { return pairs_; }
  Pairs& pairs() { return pairs_; }

  const Value* find(const Field& field) const;
  bool has(std::string_view key) const { return find(schema().field(key)) != nullptr; }
  int64_t number(const Field& field) const;
  int64_t number(std::string_view key) const { return number(schema().field(key)); }
  bool flag(std::string_view key) const { return number(key) != 0; }
  double real(std::string_view key) const;
  // Empty if it is not set.
  std::string_view text(std::string_view key) const;
  std::string_view pair(std::string_view key) const;

  // Cuts the number to the field's width.
  void set_number(const Field& field, int64_t value);
  void set_number(std::string_view key, int64_t value) { set_number(schema().field(key), value); }
  void set_real(std::string_view key, double value);
  void set_text(std::string_view key, std::string_view value);
  void reset(std::string_view key) { store(schema().field(key), {}, true); }

  bool operator==(const ObjectValues&) const = default;

 private:
  void store(const Field& field, Value value, bool is_default);

  std::vector<Entry> fields_;
  Pairs pairs_;
};

}  // namespace arcsmith
