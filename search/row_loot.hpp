#pragma once

#include <optional>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "base/result.hpp"
#include "game/balance/risk_reward.hpp"
#include "game/loot/keeping.hpp"
#include "game/loot/loot_sample.hpp"
#include "search/catalog.hpp"
#include "workspace/snapshot.hpp"

// The loot of what a search finds.
namespace arcsmith {

// How the row's loot is rolled, and otherwise like `model`. Nothing if it has none.
std::optional<LootCase> loot_case_of(const Snapshot& tree, const CatalogRow& row, LootCase model);

// Rolls the monsters that the question's query finds.
Result<MonsterPays> roll_monsters(const Snapshot& tree, const PayQuestion& question,
                                  const Effort& effort);

Result<MonsterPays> roll_maps(const Snapshot& tree, const PayQuestion& question,
                              const Effort& effort);

struct MatchingDrops {
  std::vector<DropRow> rows;
  double drops = 0;  // Of them all, in the mean roll. Their chances cannot be added, but these can.
};

// The rows whose archetype a search such as "is:gem" finds.
Result<MatchingDrops> drops_matching(const Snapshot& tree, const std::vector<DropRow>& rows,
                                     std::string_view search);

// What can give a player an archetype, with every gate open. It points into the snapshot.
class Droppers {
 public:
  Droppers(const Snapshot& tree, Record item);

  bool has_list(std::string_view name) const;
  bool has_archetype(std::string_view name, const ObjectValues& values) const;

 private:
  Kept kept_ = Kept::no;
  std::unordered_set<std::string_view> lists_;  // That make it, as loot or not.
  std::unordered_set<std::string_view> carriers_;
};

}  // namespace arcsmith
