#pragma once

#include <string_view>

#include "workspace/snapshot.hpp"
#include "world/objects/item_stats.hpp"
#include "world/objects/object_values.hpp"

namespace arcsmith {

// Whether the artifact's Allowed lines admit an item with this archetype and shown name.
bool artifact_allows(Record artifact, std::string_view archetype, std::string_view shown_name);

// An artifact is made only of items of its own type.
bool artifact_suits(const ObjectValues& artifact, const ObjectValues& item);

// The first artifact of this name that suits the item and allows it.
Record find_artifact(const Snapshot& tree, std::string_view name, const ObjectValues& item,
                     std::string_view archetype);

// Whether the artifact turns the item's magic bonus into a penalty.
bool reverses_magic(const ItemStats& artifact, const ItemStats& item);

// How an artifact's number changes that of the item.
enum class ArtifactEffect : uint8_t {
  none,  // The server does not look at it.
  adds,
  joins,  // Bits and flags, which it can switch on and never off.
  sets,   // A negative number sets its opposite, but for "item_power".
  tenths,
  percent,
  times,
  needs,    // The item must have as much, or it does not become the artifact.
  selects,  // "type"
  other,    // Texts, looks and pairs.
};
ArtifactEffect artifact_effect(std::string_view key, int64_t number);

// What an artifact does to an item's numbers.
void apply_artifact(const ItemStats& artifact, ItemStats& item);

// What an "artifact" line in an object does to it.
void apply_artifact(std::string_view name, const ObjectValues& artifact, ObjectValues& item);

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

}  // namespace arcsmith
