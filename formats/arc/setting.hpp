#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "formats/syntax/records.hpp"

namespace arcsmith {

inline bool is_known_key(const Field& field) {
  return field.storage != Storage::unread || field.key == "editable";
}

// One line of an object as its author meant it, even where bad white space misleads the server.
// That is reported once, and nothing else should trip over it.
struct Setting {
  const Line* line = nullptr;
  const Field* field = nullptr;  // Null if the key is not in the schema.
  std::string_view key;
  std::string_view value;
  Span value_span;
  bool misread = false;  // The parser has reported the line.

  bool is(std::string_view field_key) const { return field != nullptr && field->key == field_key; }
  // Whether today's server makes use of the key, or at least its map editor.
  bool is_known() const { return field != nullptr && is_known_key(*field); }
  Span whole() const { return line->whole; }
  Span key_span() const { return line->key; }
  // The key and the value.
  Span span() const { return {line->key.begin, value_span.end}; }
};

Setting setting_of(std::string_view bytes, const Parsed& parsed, const Object& object,
                   const Line& line);

// One name of an artifact's Allowed line.
struct AllowedName {
  std::string_view name;
  bool excludes = false;
  Span span;  // With its '!'.
  Span list;  // All names of its line.
};

// Empty if the artifact allows all items.
std::vector<AllowedName> allowed_names(std::string_view bytes, const Object& artifact);

}  // namespace arcsmith
