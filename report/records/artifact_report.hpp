#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "report/words/table.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

// What an artifact makes of one item that it is allowed on.
struct ArtifactOutcome {
  struct Difference {
    std::string_view key;
    std::string label;  // As on that item's form.
    Table::Cell before;
    Table::Cell after;
  };

  std::string_view item;
  std::vector<Difference> differences;
  std::string words;  // "Damage 8 → 12; Value 45 → 900"
};

// By the name of the item.
std::vector<ArtifactOutcome> artifact_outcomes(const Snapshot& tree, Record artifact);
Table artifact_outcomes_table(const std::vector<ArtifactOutcome>& outcomes);

}  // namespace arcsmith
