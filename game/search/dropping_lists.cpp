#include "dropping_lists.hpp"

#include <unordered_map>

#include "treasure_entry.hpp"

namespace arcsmith {
namespace {

// Calls `visit` with each entry that a roll can take.
template <typename Visit>
void visit_live_entries(Record chain, bool picks_one, const Visit& visit) {
  if (chain.index == kNoRecord) return;
  for (const int index : chain.chain().entries) {
    const Record entry = chain.with(index);
    const EntryValues values = read_entry(entry);
    if (values.chance > 0) visit(values);
    if (picks_one) continue;
    if (values.chance > 0) visit_live_entries(entry.with(entry.entry().yes), false, visit);
    if (values.chance < 100) visit_live_entries(entry.with(entry.entry().no), false, visit);
  }
}

}  // namespace

std::unordered_set<std::string_view> lists_that_drop(const Snapshot& tree,
                                                     std::string_view archetype) {
  std::unordered_map<std::string_view, std::vector<std::string_view>> entered_from;
  std::vector<std::string_view> waiting;
  for (const NamedRecord& list : tree.winners(Kind::list)) {
    const TreasureList& top = list.record.list();
    visit_live_entries(list.record.with(top.chain), top.picks_one, [&](const EntryValues& entry) {
      if (entry.is_list()) entered_from[entry.list].push_back(list.name);
      if (entry.arch == archetype) waiting.push_back(list.name);
    });
  }
  std::unordered_set<std::string_view> found;
  while (!waiting.empty()) {
    const std::string_view list = waiting.back();
    waiting.pop_back();
    if (!found.insert(list).second) continue;
    const std::vector<std::string_view>& outer = entered_from[list];
    waiting.insert(waiting.end(), outer.begin(), outer.end());
  }
  return found;
}

}  // namespace arcsmith
