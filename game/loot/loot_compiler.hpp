#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "god_list.hpp"
#include "loot_case.hpp"
#include "loot_tables.hpp"
#include "result.hpp"

namespace arcsmith {

// Compiles what cases reach, and each thing only once.
class LootCompiler {
 public:
  explicit LootCompiler(const Snapshot& tree) : tree_(tree) {}

  // Fails if the case names nothing that can be rolled, or reaches content that breaks the server.
  Result<LootPlan> plan(const LootCase& loot);
  const LootTables& tables() const { return tables_; }
  const Snapshot& tree() const { return tree_; }
  // kNoId if no case so far reaches it.
  int find_archetype(std::string_view name) const;
  // Compiles the archetype, if no case has reached it yet.
  int archetype_id(Record record);

 private:
  Result<LootPlan> plan_for_list(const LootCase& loot);
  Result<LootPlan> plan_for_holder(const LootCase& loot);
  int list_id(Record list);
  void compile_list(int list);
  LootChain compile_chain(Record chain, int list);
  LootEntry compile_entry(Record record, int list);
  void compile_item_entry(LootEntry& entry, Record archetype, int list);
  void note_fault(int list, Record entry, const std::string& cause);

  // In loot_compiler_items.cpp.
  void link_archetype(int id, const ObjectValues& values);
  void compile_artifacts();
  void link_artifact(int artifact, int archetype);
  int named_artifact(const LootArchetype& archetype, std::string_view name) const;
  Error object_fault(Record object, const std::string& cause) const;

  const Snapshot& tree_;
  LootTables tables_;
  int compiled_lists_ = 0;
  std::optional<GodsByList> gods_;
  std::unordered_map<std::string_view, int> list_ids_;
  std::unordered_map<std::string_view, int> archetype_ids_;
  std::optional<std::map<int, int>> groups_by_type_;
  std::map<int, std::string> artifact_spells_;  // The other_arch of artifacts for rods and potions.
  std::map<int, Error> list_faults_;
  std::map<int, Error> archetype_faults_;
};

}  // namespace arcsmith
