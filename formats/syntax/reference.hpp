#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "formats/syntax/records.hpp"

namespace arcsmith {

class File;

// What a loose reference is compared with: any number of these bits.
namespace matched_by {
inline constexpr uint16_t kName = 1;       // A shown name, perhaps with its title.
inline constexpr uint16_t kNameStart = 2;  // The start of one.
inline constexpr uint16_t kKey = 4;        // The `slaying` of a special key.
inline constexpr uint16_t kMark = 8;       // That of a marker or a force.
inline constexpr uint16_t kSlaying = 16;   // That of any item.
inline constexpr uint16_t kRace = 32;
inline constexpr uint16_t kTitle = 64;
inline constexpr uint16_t kGod = 128;    // The shown name of a god.
inline constexpr uint16_t kSkill = 256;  // The start of that of a skill, in any case.
inline constexpr uint16_t kSpell = 512;  // That of a spell, which need only start the text.
}  // namespace matched_by

// How dialogs and scripts look for an item in an inventory.
inline constexpr uint16_t kCarriedItem =
    matched_by::kName | matched_by::kNameStart | matched_by::kSlaying;

// A place in a file that names something.
struct Reference {
  enum class Match : uint8_t {
    name,
    word,     // A name that ends at the first space.
    allowed,  // One of several, each the name or the shown name of an archetype.
    loose,    // Compared with archetype names, and with what `labels` says.
    // These five name a file, whose path `paths_named_by` gives.
    path,      // From the root with a '/', or else from the folder of its own file.
    rooted,    // From the root, with a '/' or without.
    style,     // In the folder of styles that its key says.
    verb,      // A condition or effect in a dialog.
    module,    // What a script imports, which may also be a part of Python.
    shown,     // Compared only with what `labels` says.
    pattern,   // An archetype name with '*' at an end.
    steps,     // Steps of a quest that are tested. One that is set is a `name`.
    at_least,  // The same, but a lone number stands for all from it on.
    possible,  // A text in a script that is equal to the name.
    computed,  // A piece from which the server or a script puts the name together.
  };
  // When the server fails if nothing has the name.
  enum class Need : uint8_t { at_load, in_play, none };

  Kind kind = Kind::archetype;
  std::string_view name;  // It points into the file's bytes.
  std::string_view key;
  Match match = Match::name;
  Need need = Need::at_load;
  uint16_t labels = 0;         // Bits of `matched_by`.
  bool only_on_exits = false;  // It is in the message of an object, which must lead to a map.
  // What has the line: a record of the file, or else something that only has a noun, as a formula.
  std::optional<Kind> holder_kind;
  int holder = kNoRecord;  // Without a kind, the index of a block if there is one.
  std::string_view holder_noun;
  std::string_view holder_name;
  int object = kNoRecord;  // The object that has the line, by its index in the parse that was read.
  std::string_view items;  // For an artifact: the archetypes that it is put on, with commas.
  std::string_view quest;  // For a step: the code of its quest.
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

  // A reference in free text, where finding nothing of that name proves no mistake.
  Reference loosely_to(Kind its_kind, std::string_view its_name, std::string_view its_key,
                       uint16_t its_labels, Match its_match = Match::shown) const {
    Reference other = to(its_kind, its_name, its_key, Need::none, its_match);
    other.labels = its_labels;
    return other;
  }

  bool is_path() const { return match >= Match::path && match <= Match::module; }
};
using References = std::vector<Reference>;

}  // namespace arcsmith
