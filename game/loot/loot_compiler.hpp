#pragma once

#include <deque>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/result.hpp"
#include "game/loot/god_list.hpp"
#include "game/loot/loot_case.hpp"
#include "game/loot/loot_hazards.hpp"
#include "game/loot/loot_tables.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

// Compiles what cases reach, and each thing only once.
class LootCompiler {
 public:
  // For hazards alone, a blank archetype stands for all of its type that can cause none.
  enum class Reads : uint8_t { all, only_hazards };

  explicit LootCompiler(const Snapshot& tree, Reads reads = Reads::all)
      : tree_(tree), reads_(reads) {}
  LootCompiler(const LootCompiler&) = delete;  // Its searches refer to its tables.
  LootCompiler& operator=(const LootCompiler&) = delete;

  // Fails if the case names nothing that can be rolled, or reaches content that breaks the server.
  Result<LootPlan> plan(const LootCase& loot);
  // The same for an object of a map, or for one that a machine there makes, at the difficulty and
  // with the options of `model`. The caller holds the excerpt.
  Result<LootPlan> plan(Record placed, LootCase model);
  // Why `plan` would fail at one of these difficulties.
  std::optional<Error> objection(const LootCase& loot, DifficultyRange difficulties);
  // All hazards that the cases so far have met.
  std::vector<LootHazard> hazards() const;
  const LootTables& tables() const { return tables_; }
  const Snapshot& tree() const { return tree_; }
  // kNoId if no case so far reaches it.
  int find_archetype(std::string_view name) const;
  // Compiles the archetype, if no case has reached it yet.
  int archetype_id(Record record);

 private:
  Result<LootPlan> compile(LootCase loot);
  Result<LootPlan> with_lists(Result<LootPlan> plan, const LootCase& loot);
  Result<LootPlan> unless_faulty(Result<LootPlan> plan, int difficulty);
  void spread_faults(int first);
  std::optional<Error> fault_of(const LootPlan& plan, DifficultyRange difficulties);
  std::optional<LootHazard> hazard_of(const LootPlan& part, DifficultyRange difficulties);
  Result<Record> look_up(Kind kind, std::string_view name) const;
  Result<LootPlan> plan_for_list(const LootCase& loot);
  int list_id(Record list);
  void compile_list(int list);
  LootChain compile_chain(Record chain, int list);
  LootEntry compile_entry(Record record, int list);
  void compile_item_entry(LootEntry& entry, Record archetype, int list);
  void note_fault(int list, Record entry, const std::string& cause);
  void note_hazard(int list, LootHazard hazard);

  // In loot_compiler_holders.cpp.
  Result<LootPlan> plan_for_holder(const LootCase& loot);
  Result<LootPlan> plan_for_map(const LootCase& loot);
  Result<LootPlan> plan_for_placed(Record object, LootCase loot);
  Result<LootPlan> with_inventory(LootPlan plan, const LootCase& loot, Record record,
                                  const ObjectValues& holder, std::span<const Record> parts);
  // kNoId if a map names a list that is not defined, which the server takes as an empty one.
  Result<int> list_of_holder(Record record, const ObjectValues& holder);
  Result<> add_part(LootPlan& plan, LootCase loot, Record part);
  Result<> add_carried(LootPlan& plan, Record holder, int place, int map_difficulty,
                       bool are_templates);
  Result<> add_item(LootPlan& plan, Record record, int place, int map_difficulty, bool is_template);

  // In loot_compiler_items.cpp.
  static LootItem item_of(const ObjectValues& values, int archetype);
  bool can_be_hazard(Record archetype);
  int blank_archetype(int64_t type);
  void link_archetype(int id, const ObjectValues& values);
  void compile_artifacts();
  void link_artifact(int artifact, int archetype);
  int named_artifact(const LootArchetype& archetype, std::string_view name) const;
  Error object_fault(Record object, const std::string& cause) const;

  const Snapshot& tree_;
  Reads reads_;
  LootTables tables_;
  int compiled_lists_ = 0;
  std::optional<GodsByList> gods_;
  std::unordered_map<std::string_view, int> list_ids_;
  std::unordered_map<std::string_view, int> archetype_ids_;
  std::map<int64_t, int> blanks_by_type_;
  std::optional<std::map<int, int>> groups_by_type_;
  std::map<int, std::string> artifact_spells_;  // The other_arch of artifacts for rods and potions.
  std::map<int, Error> list_faults_;
  std::map<int, Error> archetype_faults_;
  std::vector<LootHazard> hazards_;  // Those that show without a search.
  HazardScreen screen_;
  std::deque<HazardSearch> searches_;
};

// All that can crash or hang the server in a roll of some list or chest, on a map of any
// difficulty. Names that are not defined, and entries that name nothing, are left to rules of their
// own.
std::vector<LootHazard> loot_objections(const Snapshot& tree);

}  // namespace arcsmith
