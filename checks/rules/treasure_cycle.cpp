#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "checks/rules/rules.hpp"
#include "world/lists/treasure_entry.hpp"

namespace arcsmith {
namespace {

// The lists that a roll of this one is sure to enter: all of them, or for a treasureone any one.
struct SureCalls {
  Record list;
  std::vector<size_t> callees;
  bool needs_all = false;
  bool endless = true;
};
using ListNumbers = std::unordered_map<std::string_view, size_t>;

void add_sure_calls(const ListNumbers& numbers, int chain, SureCalls& calls) {
  if (chain == kNoRecord) return;
  for (const int index : calls.list.with(chain).chain().entries) {
    const Record record = calls.list.with(index);
    const EntryValues entry = read_entry(record);
    if (entry.chance < (calls.needs_all ? 1 : 100)) continue;
    const auto callee = numbers.find(entry.list);
    if (callee != numbers.end() && entry.magic == 0) {
      calls.callees.push_back(callee->second);
    } else if (calls.needs_all) {
      calls.endless = false;
    }
    if (!calls.needs_all) add_sure_calls(numbers, record.entry().yes, calls);
  }
}

// Strikes out the lists that can end, until only those that cannot are left.
void keep_endless(std::vector<SureCalls>& lists) {
  const auto is_endless = [&](size_t list) { return lists[list].endless; };
  for (bool changed = true; changed;) {
    changed = false;
    for (SureCalls& list : lists) {
      const bool goes_on =
          list.needs_all ? !list.callees.empty() && std::ranges::all_of(list.callees, is_endless)
                         : std::ranges::any_of(list.callees, is_endless);
      if (!list.endless || goes_on) continue;
      list.endless = false;
      changed = true;
    }
  }
}

bool reaches_itself(const std::vector<SureCalls>& lists, size_t start) {
  std::vector<bool> seen(lists.size());
  std::vector<size_t> waiting = lists[start].callees;
  while (!waiting.empty() && !seen[start]) {
    const size_t next = waiting.back();
    waiting.pop_back();
    if (seen[next] || !lists[next].endless) continue;
    seen[next] = true;
    waiting.insert(waiting.end(), lists[next].callees.begin(), lists[next].callees.end());
  }
  return seen[start];
}

void check_treasure_cycle(const Survey& survey, Findings& findings) {
  ListNumbers numbers;
  std::vector<SureCalls> lists;
  for (const auto& [name, list] : survey.tree().winners(Kind::list)) {
    numbers[name] = lists.size();
    lists.push_back({list, {}, list.list().picks_one});
  }
  for (SureCalls& calls : lists) add_sure_calls(numbers, calls.list.list().chain, calls);
  keep_endless(lists);
  for (size_t i = 0; i < lists.size(); ++i) {
    if (!lists[i].endless || !reaches_itself(lists, i)) continue;
    const File& file = *lists[i].list.file;
    const Span name = lists[i].list.list().name;
    findings.add(file, name,
                 fmt::format("every roll of '{}' leads back to it, until the server's depth limit",
                             file.text(name)));
  }
}

}  // namespace

Rule treasure_cycle_rule() {
  return {
      .name = "treasure-cycle",
      .severity = Severity::warning,
      .fires_when =
          "A list is certain to reach itself. A loop that chance or difficulty can leave is fine.",
      .in_game =
          "It runs to the depth limit: a loop of two lists gives about 50 copies of everything.",
      .check_tree = check_treasure_cycle};
}

}  // namespace arcsmith
