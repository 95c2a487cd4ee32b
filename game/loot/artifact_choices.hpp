#pragma once

#include <string_view>
#include <vector>

#include "workspace/snapshot.hpp"

namespace arcsmith {

class LootCompiler;

// How seldom most items draw an artifact.
inline constexpr uint32_t kArtifactOneIn = 20;

// An artifact that an item can become as it is rolled.
struct ArtifactChoice {
  std::string_view name;
  Record record;
  double share = 0;  // Of the picks among all artifacts of the item's type.
  int least_difficulty = 0;
  int least_magic = 0;  // The bonus, or penalty, that the item must have.
};

// The likeliest first.
std::vector<ArtifactChoice> artifacts_for(LootCompiler& compiler, Record archetype);

}  // namespace arcsmith
