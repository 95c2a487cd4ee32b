#include "game/loot/drop_paths.hpp"

#include <algorithm>
#include <map>
#include <unordered_set>

namespace arcsmith {
namespace {

constexpr int kMostPathsTried = 20'000;

// Searches the likeliest path first; a path's chance only falls as it grows.
class PathSearch {
 public:
  PathSearch(const LootTables& tables, const LootPlan& plan, int archetype)
      : tables_(tables), plan_(plan), archetype_(archetype) {
    const std::vector<int> lists = tables.lists_reached_from(plan.list);
    for (bool grew = true; grew;) {
      grew = false;
      for (auto list = lists.rbegin(); list != lists.rend(); ++list) {
        if (leads_there_.contains(*list) ||
            std::ranges::none_of(tables.entries_of(tables.lists[*list].with_branches),
                                 [&](const LootEntry& entry) { return leads_there(entry); }))
          continue;
        leads_there_.insert(*list);
        grew = true;
      }
    }
  }

  std::vector<DropPath> run(size_t at_most) {
    std::vector<DropPath> found;
    open_.emplace(1, Partial{{}, plan_.list, plan_.difficulty});
    for (int tried = 0; !open_.empty() && found.size() < at_most && tried < kMostPathsTried;
         ++tried) {
      const Partial next = std::move(open_.extract(open_.begin()).mapped());
      if (next.list == kNoId) {
        found.push_back(next.path);
      } else if (tables_.lists[next.list].picks.empty()) {
        walk(next, tables_.lists[next.list].chain, 1);
      } else {
        pick(next);
      }
    }
    return found;
  }

 private:
  struct Partial {
    DropPath path;
    int list = kNoId;  // To enter next; none if the path is whole.
    int difficulty = 0;
    std::vector<std::pair<int, int>> entered;  // The lists on the way, each with its difficulty.
  };

  bool leads_there(const LootEntry& entry) const {
    if (entry.gives == LootEntry::Gives::list) return leads_there_.contains(entry.target);
    const Fate fate =
        entry.target == archetype_ ? fate_of(tables_, entry, plan_.options) : Fate::lost;
    return fate == Fate::accepted || fate == Fate::sometimes_refused;
  }

  void walk(const Partial& from, LootChain chain, double reached) {
    for (const LootEntry& entry : tables_.entries_of(chain)) {
      const double hit = entry.chance_to_hit();
      extend(from, entry, reached * hit);
      walk(from, entry.no, reached * (1 - hit));
      if (fate_of(tables_, entry, plan_.options) == Fate::always_refused) {
        reached *= 1 - hit;
      } else {
        walk(from, entry.yes, reached * hit);
      }
    }
  }

  void pick(const Partial& from) {
    const auto entries = tables_.entries_of(tables_.lists[from.list].chain);
    double total = 0;
    for (const LootEntry& entry : entries)
      total += entry.picks_again_at(from.difficulty) ? 0 : entry.values.chance;
    if (total == 0) return;
    for (const LootEntry& entry : entries) extend(from, entry, entry.values.chance / total);
  }

  void extend(const Partial& from, const LootEntry& entry, double chance) {
    if (chance <= 0 || entry.is_shut_at(from.difficulty) || !leads_there(entry) ||
        open_.size() > kMostPathsTried)
      return;
    Partial longer{from.path};
    longer.path.steps.push_back({entry.record, tables_.lists[from.list].name, chance});
    longer.path.chance *= chance;
    if (entry.gives == LootEntry::Gives::list) {
      longer.list = entry.target;
      longer.difficulty = entry.values.inner_difficulty(from.difficulty);
      longer.entered = from.entered;
      longer.entered.emplace_back(from.list, from.difficulty);
      if (std::ranges::count(longer.entered, std::pair(longer.list, longer.difficulty)) > 0 ||
          longer.path.steps.size() >= kMostTries)
        return;
    }
    const double key = longer.path.chance;
    open_.emplace(key, std::move(longer));
  }

  const LootTables& tables_;
  const LootPlan& plan_;
  int archetype_;
  std::unordered_set<int> leads_there_;  // Lists, whatever the difficulty.
  std::multimap<double, Partial, std::greater<>> open_;
};

void add_paths_of(const LootTables& tables, const LootPlan& plan, int id, size_t at_most,
                  std::vector<DropPath>& paths) {
  for (size_t place = 0; place < plan.carried.size(); ++place) {
    const LootItem& item = plan.carried[place];
    if (item.archetype == id && item.counts_as != CountsAs::nothing)
      paths.push_back(
          {.carried = plan.carried_records[place], .carried_names = plan.carried_names[place]});
  }
  for (const LootPlan* part : plan.parts()) {
    if (!plan.row_options(*part)) continue;
    for (DropPath& path : PathSearch(tables, *part, id).run(at_most)) {
      if (part->filled != kNoId) {
        path.carried = plan.carried_records[part->filled];
        path.carried_names = plan.carried_names[part->filled];
      }
      // Many objects of a map roll one list.
      const auto is_same = [&](const DropPath& other) {
        return other.carried == path.carried && other.steps == path.steps;
      };
      if (std::ranges::none_of(paths, is_same)) paths.push_back(std::move(path));
    }
  }
}

}  // namespace

Result<std::vector<DropPath>> drop_paths(LootCompiler& compiler, const LootCase& loot,
                                         std::string_view archetype, size_t at_most) {
  const Result<LootPlan> plan = compiler.plan(loot);
  if (!plan) return plan.error();
  const int id = compiler.find_archetype(archetype);
  if (id == kNoId) return std::vector<DropPath>();
  std::vector<DropPath> paths;
  for (const LootPlan& holder : plan->holders())
    add_paths_of(compiler.tables(), holder, id, at_most, paths);
  for (DropPath& path : paths) path.excerpt = plan->excerpt;
  std::ranges::stable_sort(paths, std::greater(), &DropPath::chance);
  paths.resize(std::min(paths.size(), at_most));
  return paths;
}

}  // namespace arcsmith
