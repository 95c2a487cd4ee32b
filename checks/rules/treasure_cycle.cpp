#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>
#include <utility>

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
  std::vector<size_t> callers;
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
  std::vector<size_t> ending;
  std::vector<size_t> endless_calls;
  for (size_t i = 0; i < lists.size(); ++i) {
    for (const size_t callee : lists[i].callees) lists[callee].callers.push_back(i);
    endless_calls.push_back(lists[i].callees.size());
    if (lists[i].callees.empty()) lists[i].endless = false;
    if (!lists[i].endless) ending.push_back(i);
  }
  while (!ending.empty()) {
    const size_t list = ending.back();
    ending.pop_back();
    for (const size_t caller : lists[list].callers) {
      const bool ends = --endless_calls[caller] == 0 || lists[caller].needs_all;
      if (ends && std::exchange(lists[caller].endless, false)) ending.push_back(caller);
    }
  }
}

// The endless lists that `start` leads to by `links` and that are not yet seen, each after those
// that it leads to.
void add_reached(const std::vector<SureCalls>& lists, std::vector<size_t> SureCalls::*links,
                 size_t start, std::vector<bool>& seen, std::vector<size_t>& reached) {
  std::vector<std::pair<size_t, size_t>> way;  // A list, and its next link.
  const auto enter = [&](size_t list) {
    if (lists[list].endless && !seen[list]) way.emplace_back(list, 0);
    seen[list] = true;
  };
  for (enter(start); !way.empty();) {
    const auto [list, next] = way.back();
    if (++way.back().second <= (lists[list].*links).size()) {
      enter((lists[list].*links)[next]);
    } else {
      reached.push_back(list);
      way.pop_back();
    }
  }
}

// By Kosaraju's two walks, which find the groups of lists that all reach each other.
std::vector<size_t> lists_on_loops(const std::vector<SureCalls>& lists) {
  std::vector<bool> seen(lists.size());
  std::vector<size_t> order;
  for (size_t i = 0; i < lists.size(); ++i) add_reached(lists, &SureCalls::callees, i, seen, order);
  seen.assign(lists.size(), false);
  std::vector<size_t> looping;
  for (auto list = order.rbegin(); list != order.rend(); ++list) {
    const size_t before = looping.size();
    add_reached(lists, &SureCalls::callers, *list, seen, looping);
    if (looping.size() == before + 1 && std::ranges::count(lists[*list].callees, *list) == 0)
      looping.pop_back();
  }
  return looping;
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
  for (const size_t i : lists_on_loops(lists)) {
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
      .check_tree = check_treasure_cycle,
      .asks_only_survey = true};
}

}  // namespace arcsmith
