#pragma once

#include <string>
#include <vector>

#include "game/loot/artifact_choices.hpp"
#include "report/words/table.hpp"

namespace arcsmith {

// "from difficulty 8, needs +2", or nothing.
std::string artifact_conditions_text(const ArtifactChoice& choice);
Table artifact_choices_table(const Snapshot& tree, const std::vector<ArtifactChoice>& choices);

}  // namespace arcsmith
