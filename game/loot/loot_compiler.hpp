#pragma once

#include <map>
#include <string_view>

#include "loot_case.hpp"
#include "loot_tables.hpp"
#include "result.hpp"

namespace arcsmith {

// Compiles what cases reach, and each list only once.
class LootCompiler {
 public:
  explicit LootCompiler(const Snapshot& tree) : tree_(tree) {}

  // Fails if the case names nothing that can be rolled, or reaches content that breaks the server.
  Result<LootPlan> plan(const LootCase& loot);
  const LootTables& tables() const { return tables_; }
  const Snapshot& tree() const { return tree_; }

 private:
  Result<LootPlan> plan_for_holder(const LootCase& loot);
  int list_id(Record list);
  int archetype_id(Record archetype);
  void compile_list(int list);
  LootChain compile_chain(Record chain, int list);
  LootEntry compile_entry(Record record, int list);
  void note_fault(int list, Record entry, const std::string& cause);
  Result<> find_fault(int list) const;

  const Snapshot& tree_;
  LootTables tables_;
  int compiled_lists_ = 0;
  std::map<std::string_view, int> list_ids_;
  std::map<std::string_view, int> archetype_ids_;
  std::vector<std::vector<int>> inner_lists_;  // By list.
  std::map<int, Error> faults_;                // By list.
};

}  // namespace arcsmith
