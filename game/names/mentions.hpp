#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "snapshot.hpp"

namespace arcsmith {

inline constexpr std::array kUsedKinds = {Kind::archetype, Kind::list, Kind::animation, Kind::face,
                                          Kind::artifact};

// A place in a file that names an archetype, list, animation, face or artifact.
struct Mention {
  enum class Reads : uint8_t {
    name,
    word,     // A name that ends at the first space.
    allowed,  // One of several, each the name or the shown name of an archetype.
    match,    // Compared with archetype names, but with shown names or races too.
    pattern,  // An archetype name with '*' at an end.
  };

  Kind kind = Kind::archetype;
  const File* file = nullptr;
  Span span;
  std::string_view key;
  Reads reads = Reads::name;
  // What has the line: a record, or else a race or a recipe, which has only a name.
  std::optional<Kind> holder_kind;
  Record holder;
  std::string_view holder_name;
  std::string_view items;  // For an artifact: the archetypes that it is put on, with commas.

  std::string_view name() const { return file->text(span); }
  std::string_view line_text() const;
};

// In file order. With a `text`, it may leave out those of records that lack it, which is far
// faster.
std::vector<Mention> mentions_in(const Snapshot& tree, const File& file,
                                 std::string_view text = "");

// "list orc", "formula dagger", "map object chest".
std::string holder_in_words(const Mention& mention);

bool fits_pattern(std::string_view name, std::string_view pattern);

// Where the definition's name is written. Empty for an image.
Span span_of_name(Kind kind, Record record);

struct NameAt {
  Kind kind = Kind::archetype;
  std::string_view name;
  Span span;
  bool defines = false;
};

// The name that holds the offset or ends at it, whether it is defined or not.
std::optional<NameAt> name_at(const Snapshot& tree, const File& file, uint32_t offset);

}  // namespace arcsmith
