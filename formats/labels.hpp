#pragma once

#include <string_view>
#include <vector>

#include "formats/syntax/records.hpp"

namespace arcsmith {

// A line by which other objects may know this one, or which names something on some types of
// object.
struct ObjectLabel {
  enum class Key : uint8_t { name, slaying, race, title };
  enum class Of : uint8_t {
    archetype,
    artifact,
    copy,     // An item or a map object.
    unknown,  // Whatever a treasure entry or a script puts it on.
  };

  uint32_t hash = 0;  // That of the text, as a Kind::label.
  Span text;
  Span object;  // The name after "Object" or "arch".
  Key key = Key::name;
  Of of = Of::archetype;
  uint8_t own_type = 0;  // With 0, a copy has the type of its archetype.
};

// Sorted by hash. Of equal ones in a row, only the first is there.
std::vector<ObjectLabel> labels_in(std::string_view bytes, Format format, const Parsed& parsed);

uint32_t hash_name(Kind kind, std::string_view name);

}  // namespace arcsmith
