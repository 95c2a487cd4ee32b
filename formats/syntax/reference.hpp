#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "formats/syntax/records.hpp"

namespace arcsmith {

class File;

// A place in a file that names an archetype, list, animation, face or artifact.
struct Reference {
  enum class Match : uint8_t {
    name,
    word,     // A name that ends at the first space.
    allowed,  // One of several, each the name or the shown name of an archetype.
    loose,    // Compared with archetype names, but with shown names or races too.
    shown,    // The shown name of an archetype: a skill, or an ingredient.
    pattern,  // An archetype name with '*' at an end.
    by_type,  // A reference on some types of object only. `references_in` settles it.
  };
  // When the server fails if nothing has the name.
  enum class Need : uint8_t { at_load, in_play, none };

  Kind kind = Kind::archetype;
  std::string_view name;  // It points into the file's bytes.
  std::string_view key;
  Match match = Match::name;
  Need need = Need::at_load;
  // What has the line: a record of the file, or else something that only has a noun, as a formula.
  std::optional<Kind> holder_kind;
  int holder = kNoRecord;
  std::string_view holder_noun;
  std::string_view holder_name;
  int object = kNoRecord;  // The object that has the line, by its index in the parse that was read.
  std::string_view items;  // For an artifact: the archetypes that it is put on, with commas.
  // File::references fills these in.
  const File* file = nullptr;
  Span span;

  // Another reference of the same holder.
  Reference to(Kind its_kind, std::string_view its_name, std::string_view its_key,
               Need its_need = Need::at_load, Match its_match = Match::name) const {
    Reference other = *this;
    other.kind = its_kind;
    other.name = its_name;
    other.key = its_key;
    other.need = its_need;
    other.match = its_match;
    return other;
  }
};
using References = std::vector<Reference>;

}  // namespace arcsmith
