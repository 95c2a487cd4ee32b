#pragma once

#include <string_view>
#include <vector>

#include "change.hpp"

// The Allowed, chance and difficulty lines before an artifact's "Object".
namespace arcsmith {

// One name of an Allowed line.
struct AllowedName {
  std::string_view name;
  bool excludes = false;
  Span span;  // With its '!'.
  Span list;  // All names of its line.
};

// Empty if it allows all.
std::vector<AllowedName> allowed_names(Record artifact);
Result<Change> add_allowed(Record artifact, std::string_view name, bool excludes);
// The last name of a line gives way to "all", as the line opens the entry.
Change remove_allowed(Record artifact, const AllowedName& entry);
// Between allowing and excluding.
Change flip_allowed(Record artifact, const AllowedName& entry);

struct ArtifactNumber {
  std::string_view key;
  Width width;
  std::string_view unit;
  std::string_view help;
};
inline constexpr ArtifactNumber kArtifactChance{
    "chance",
    {16, false},
    "weight in its type",
    "Its weight among the artifacts of its type. With 0 it is never rolled."};
inline constexpr ArtifactNumber kArtifactDifficulty{
    "difficulty", {8, false}, "or more", "The least difficulty at which it is rolled."};

// `key` is "chance" or "difficulty". Without a line it is 0, and the text is empty.
std::string_view header_text(Record artifact, std::string_view key);
// An empty `typed` removes the line.
Result<Change> set_header_number(Record artifact, std::string_view key, std::string_view typed);

}  // namespace arcsmith
