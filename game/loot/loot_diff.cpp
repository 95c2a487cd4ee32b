#include "loot_diff.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>

#include "dice.hpp"
#include "form.hpp"
#include "item_power.hpp"
#include "load_object.hpp"
#include "odds.hpp"

namespace arcsmith {
namespace {

std::string_view text_of_object(Record record) {
  return record.file->text(record.object().whole());
}

// One state of the content.
class DiffSide {
 public:
  explicit DiffSide(const Snapshot& tree) : calculator(tree), tree_(tree) {}

  // Two cases with the same fingerprint roll alike, so neither needs to be computed.
  Result<uint64_t> fingerprint(const LootCase& loot) {
    const Result<LootPlan> plan = calculator.compiler().plan(loot);
    if (!plan) return plan.error();
    uint64_t print = loot.kind == CaseKind::list
                         ? 0
                         : mixed(0, text_of_object(tree_.find(Kind::archetype, loot.name)));
    for (const int list : tables().lists_reached_from(plan->list)) {
      if (!list_prints_.contains(list)) list_prints_[list] = print_of(tables().lists[list]);
      print = Dice(print, list_prints_[list]).next();
    }
    return print;
  }

  LootCalculator calculator;

 private:
  static uint64_t mixed(uint64_t print, std::string_view text) {
    return Dice(print, std::hash<std::string_view>()(text)).next();
  }
  const LootTables& tables() { return calculator.compiler().tables(); }

  uint64_t print_of(const LootList& list) {
    uint64_t print = mixed(0, list.record.file->text(list.record.list().whole));
    for (const LootEntry& entry : tables().entries_of(list.with_branches)) {
      if (entry.gives == LootEntry::Gives::list || entry.target == kNoId) continue;
      const LootArchetype& archetype = tables().archetypes[entry.target];
      print = mixed(print, text_of_object(archetype.record));
      for (const int item : archetype.record.object().items) {
        const Record held = tree_.find(Kind::archetype, archetype.record.with(item).object_name());
        if (held) print = mixed(print, text_of_object(held));
      }
      for (size_t place = 0; place < archetype.allowed.size(); ++place) {
        print = mixed_artifact(
            print, tables().artifacts[tables().artifact_groups[archetype.artifacts].first + place]);
      }
    }
    return print;
  }

  static uint64_t mixed_artifact(uint64_t print, const LootArtifact& artifact) {
    for (const Line& line : artifact.record.object().header)
      print = mixed(print, artifact.record.file->text(line.whole));
    return mixed(print, text_of_object(artifact.record));
  }

  const Snapshot& tree_;
  std::map<int, uint64_t> list_prints_;
};

std::pair<float, float> size_of_shift(const std::vector<DropShift>& drops) {
  if (drops.empty()) return {};
  const DropShift& largest = drops.front();
  return {largest.chance.moved() ? static_cast<float>(std::abs(largest.chance.difference())) : 0,
          static_cast<float>(std::abs(largest.units.difference()))};
}

class CaseDiffer {
 public:
  CaseDiffer(const Snapshot& before, const Snapshot& after, DifficultyRange range)
      : before_(before), after_(after), range_(range) {}

  // Nothing if the case is untouched, or was broken before as well.
  Result<std::optional<CaseShift>> diff(const LootCase& loot, bool is_gone, const Effort& effort) {
    const std::optional<CaseShift> none;
    const Result<uint64_t> old_print = before_.fingerprint(loot);
    const Result<uint64_t> new_print = after_.fingerprint(loot);
    if (old_print && new_print && *old_print == *new_print) return none;
    if (!old_print && is_gone) return none;
    if (!new_print && !is_gone) {
      const bool is_known =
          !old_print && before_.calculator.compiler().tree().find(
                            loot.kind == CaseKind::list ? Kind::list : Kind::archetype, loot.name);
      if (is_known) return none;
      return new_print.error();
    }
    CaseShift shift{loot, old_print ? CaseShift::Is::changed : CaseShift::Is::added};
    if (is_gone) shift.is = CaseShift::Is::removed;
    if (loot.kind != CaseKind::list) {
      const Snapshot& tree = (is_gone ? before_ : after_).calculator.compiler().tree();
      shift.what = what_it_is(load_object(tree, tree.find(Kind::archetype, loot.name)));
    }
    if (const Result<> found = find_largest_shift(shift); !found) {
      if (old_print && !before_.calculator.odds(loot)) return none;
      return found.error();
    }
    if (loot.rolls > 0) {
      if (const Result<> sampled = sample(shift, effort); !sampled) return sampled.error();
    }
    return std::optional(std::move(shift));
  }

 private:
  // Odds change only where a gate opens, so a few difficulties stand for the whole range.
  Result<> find_largest_shift(CaseShift& shift) {
    const LootOdds absent{.holds = range_};
    LootCase loot = shift.loot;
    shift.loot.difficulty = range_.most;
    for (loot.difficulty = range_.least; loot.difficulty <= range_.most;) {
      Result<LootOdds> before =
          shift.is == CaseShift::Is::added ? absent : before_.calculator.odds(loot);
      if (!before) before = absent;
      const Result<LootOdds> after =
          shift.is == CaseShift::Is::removed ? absent : after_.calculator.odds(loot);
      if (!after) return after.error();
      std::vector<DropShift> drops = compare_drops(before->rows, after->rows);
      if (size_of_shift(drops) > size_of_shift(shift.drops)) {
        shift.drops = std::move(drops);
        shift.loot.difficulty = loot.difficulty;
      }
      loot.difficulty =
          std::max(loot.difficulty, std::min(before->holds.most, after->holds.most)) + 1;
    }
    return {};
  }

  Result<> sample(CaseShift& shift, const Effort& effort) {
    const LootSample absent{.exact = true};
    Result<LootSample> before = shift.is == CaseShift::Is::added
                                    ? absent
                                    : before_.calculator.study(shift.loot, effort.part(0, 2));
    if (!before) before = absent;
    const Result<LootSample> after = shift.is == CaseShift::Is::removed
                                         ? absent
                                         : after_.calculator.study(shift.loot, effort.part(1, 2));
    if (!after) return after.error();
    shift.value = {before->value, after->value};
    if (before->exact && after->exact) return {};
    shift.drops = compare_drops(before->rows, after->rows);
    std::erase_if(shift.drops, [](const DropShift& each) { return !each.beyond_noise(); });
    return {};
  }

  DiffSide before_;
  DiffSide after_;
  DifficultyRange range_;
};

std::vector<ItemShift> diff_items(const Snapshot& before, const Snapshot& after) {
  std::vector<ItemShift> shifts;
  for (const NamedRecord& now : after.winners(Kind::archetype)) {
    const Record was = before.find(Kind::archetype, now.name);
    const bool has_artifact =
        now.record.file->last_line(now.record.object().lines, "artifact") != nullptr;
    if (!was || (text_of_object(was) == text_of_object(now.record) && !has_artifact)) continue;
    const ObjectValues old_item = load_object(before, was);
    const ObjectValues new_item = load_object(after, now.record);
    const auto add = [&](ItemShift::Of of, int64_t from, int64_t to) {
      if (from != to) shifts.push_back({std::string(now.name), of, from, to});
    };
    add(ItemShift::Of::value, old_item.number("value"), new_item.number("value"));
    if (!counts_when_worn(old_item) && !counts_when_worn(new_item)) continue;
    const ItemPower old_power = item_power_of(old_item);
    const ItemPower new_power = item_power_of(new_item);
    add(ItemShift::Of::stored_power, old_power.stored, new_power.stored);
    add(ItemShift::Of::computed_power, old_power.computed, new_power.computed);
  }
  std::ranges::stable_sort(shifts, {}, [](const ItemShift& each) {
    return std::pair(each.of == ItemShift::Of::value, -std::abs(each.after - each.before));
  });
  return shifts;
}

}  // namespace

Result<LootDiff> diff_loot(const Snapshot& before, const Snapshot& after, DifficultyRange range,
                           const LootCase& model, const Effort& effort,
                           const std::vector<std::string>& names) {
  const auto is_unwanted = [&](const std::string& name) {
    return !names.empty() && std::ranges::count(names, name) == 0;
  };
  std::vector<LootCase> cases = all_cases(after, model);
  const size_t present = cases.size();
  for (LootCase& loot : all_cases(before, model)) {
    if (std::count(cases.begin(), cases.begin() + static_cast<ptrdiff_t>(present), loot) == 0)
      cases.push_back(std::move(loot));
  }
  LootDiff diff{.items = diff_items(before, after)};
  std::erase_if(diff.items, [&](const ItemShift& each) { return is_unwanted(each.archetype); });
  CaseDiffer differ(before, after, range);
  for (size_t i = 0; i < cases.size(); ++i) {
    if (is_unwanted(cases[i].name)) continue;
    const Effort part = effort.part(i, cases.size());
    auto shift = differ.diff(cases[i], i >= present, part);
    if (effort.cancelled()) return Error{std::string(kCancelledMessage)};
    if (shift && *shift) diff.cases.push_back(std::move(**shift));
    if (!shift && std::ranges::count(diff.faults, shift.error().message, &Error::message) == 0)
      diff.faults.push_back(shift.error());
    part.report(1);
  }
  std::ranges::stable_sort(diff.cases, std::greater(),
                           [](const CaseShift& each) { return size_of_shift(each.drops); });
  return diff;
}

}  // namespace arcsmith
