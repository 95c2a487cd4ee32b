#include "game/loot/artifact_choices.hpp"

#include <algorithm>
#include <utility>

#include "game/loot/loot_compiler.hpp"

namespace arcsmith {

std::vector<ArtifactChoice> artifacts_for(LootCompiler& compiler, Record archetype) {
  const int id = compiler.archetype_id(archetype);
  const LootTables& tables = compiler.tables();
  const LootArchetype& item = tables.archetypes[id];
  std::vector<ArtifactChoice> choices;
  if (item.artifacts == kNoId) return choices;
  const ArtifactGroup& group = tables.artifact_groups[item.artifacts];
  uint32_t before = 0;
  for (size_t place = 0; place < group.chance_so_far.size(); ++place) {
    const LootArtifact& artifact = tables.artifacts[group.first + place];
    const uint32_t weight =
        group.chance_so_far[place] - std::exchange(before, group.chance_so_far[place]);
    if (weight == 0 || artifact.is_none || !item.allowed[place]) continue;
    choices.push_back({artifact.name, artifact.record,
                       static_cast<double>(weight) / group.chance_so_far.back(),
                       artifact.difficulty, artifact.stats.magic});
  }
  std::ranges::stable_sort(choices, std::greater(), &ArtifactChoice::share);
  return choices;
}

}  // namespace arcsmith
