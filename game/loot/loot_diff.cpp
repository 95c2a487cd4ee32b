#include "game/loot/loot_diff.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>

#include "base/dice.hpp"
#include "base/text.hpp"
#include "game/items/item_power.hpp"
#include "game/loot/odds.hpp"
#include "world/fields/form.hpp"
#include "world/objects/artifacts.hpp"
#include "world/objects/load_object.hpp"
#include "world/objects/masks.hpp"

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
  struct Fingerprint {
    uint64_t holder = 0;
    uint64_t lists = 0;
    uint64_t own_odds = 0;  // Of what makes a holder's odds differ from those of its list.
    bool operator==(const Fingerprint&) const = default;
  };

  Result<Fingerprint> fingerprint(const LootCase& loot, DifficultyRange range) {
    if (std::optional<Error> fault = calculator.compiler().objection(loot, range)) return *fault;
    const Result<LootPlan> plan = calculator.compiler().plan(loot);
    if (!plan) return plan.error();
    Fingerprint print;
    if (loot.kind != CaseKind::list) {
      print.holder = mixed(0, text_of_object(tree_.find(Kind::archetype, loot.name)));
      print.own_odds = print_of_parts(*plan);
    }
    for (const LootItem& item : plan->carried)
      print.holder = Dice(print.holder, static_cast<uint64_t>(item.stats.value)).next();
    for (const int list : tables().lists_reached_by(*plan)) {
      if (!list_prints_.contains(list)) list_prints_[list] = print_of(tables().lists[list]);
      print.lists = Dice(print.lists, list_prints_[list]).next();
    }
    return print;
  }

  LootCalculator calculator;

 private:
  static uint64_t mixed(uint64_t print, std::string_view text) {
    return Dice(print, std::hash<std::string_view>()(text)).next();
  }
  const LootTables& tables() { return calculator.compiler().tables(); }

  uint64_t print_of_parts(const LootPlan& plan) {
    uint64_t print = 0;
    for (const LootPlan* part : plan.parts()) {
      print = mixed(print, fmt::format("{} {} {} {}", tables().lists[part->list].name, part->times,
                                       part->difficulty, part->options.only_good));
    }
    for (const LootItem& item : plan.carried) {
      print = mixed(print, fmt::format("{} {} {}", tables().archetypes[item.archetype].name,
                                       item.stats.count(), static_cast<int>(item.counts_as)));
    }
    return print;
  }

  uint64_t print_of(const LootList& list) {
    uint64_t print = mixed(0, list.record.file->text(list.record.list().whole));
    for (const LootEntry& entry : tables().entries_of(list.with_branches)) {
      if (entry.gives == LootEntry::Gives::list || entry.target == kNoId) continue;
      const LootArchetype& archetype = tables().archetypes[entry.target];
      print = mixed(print, text_of_object(archetype.record));
      print = Dice(print, static_cast<uint64_t>(archetype.built_in_worth)).next();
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

  uint64_t mixed_artifact(uint64_t print, const LootArtifact& artifact) {
    if (artifact.spell != kNoId)
      print = mixed(print, text_of_object(tables().archetypes[artifact.spell].record));
    print = Dice(print, static_cast<uint64_t>(artifact.built_in_worth)).next();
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
  Result<std::optional<CaseShift>> diff(const LootCase& loot, CaseShift::Is is,
                                        const Effort& effort) {
    const bool is_gone = is == CaseShift::Is::removed;
    const bool was_a_case = is != CaseShift::Is::added;
    const std::optional<CaseShift> none;
    const auto old_print = before_.fingerprint(loot, range_);
    const auto new_print = after_.fingerprint(loot, range_);
    if (old_print && new_print && *old_print == *new_print) return none;
    if (!old_print && is_gone) return none;
    if (!new_print && !is_gone) {
      if (!old_print && was_a_case) return none;
      return new_print.error();
    }
    CaseShift shift{loot, old_print ? CaseShift::Is::changed : CaseShift::Is::added};
    if (is_gone) shift.is = CaseShift::Is::removed;
    if (loot.kind != CaseKind::list) {
      shift.is_itself_changed =
          !old_print || !new_print || old_print->own_odds != new_print->own_odds;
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
      std::vector<DropShift> abilities = compare_drops(before->abilities, after->abilities);
      if (std::pair(size_of_shift(drops), size_of_shift(abilities)) >
          std::pair(size_of_shift(shift.drops), size_of_shift(shift.abilities))) {
        shift.drops = std::move(drops);
        shift.abilities = std::move(abilities);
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
    shift.abilities = compare_drops(before->abilities, after->abilities);
    for (std::vector<DropShift>* shifts : {&shift.drops, &shift.abilities})
      std::erase_if(*shifts, [](const DropShift& each) { return !each.beyond_noise(); });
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

struct ArtifactFigures {
  std::array<int64_t, 4> main{};
  std::map<std::string, int64_t> numbers;  // Its other effects, by key.
  std::map<std::string, std::string> words;
};

void add_effects(const ObjectValues& values, ArtifactFigures& figures) {
  for (const auto& [field, value] : values.fields()) {
    const std::string key(field->key);
    if (key == "value" || key == "item_power" || artifact_effect(key, 0) == ArtifactEffect::none)
      continue;
    if (const auto* text = std::get_if<std::string>(&value)) {
      figures.words[key] = replace_all(trim(*text), "\n", " / ");
    } else if (field->is_mask()) {
      figures.words[key] = write_mask(*field, values.number(*field), true);
    } else {
      figures.numbers[key] = values.number(*field);
    }
  }
  figures.words.insert(values.pairs().begin(), values.pairs().end());
}

ArtifactFigures figures_of_artifact(Record artifact, const ObjectValues& values) {
  const auto header = [&](const ArtifactNumber& number) {
    return number.width.wrap(read_integer(header_text(artifact, number.key)));
  };
  ArtifactFigures figures{{header(kArtifactChance), header(kArtifactDifficulty),
                           values.number("value"), values.number("item_power")}};
  add_effects(values, figures);
  const File& file = *artifact.file;
  std::vector<std::string> allowed;
  for (const Line& line : artifact.object().header) {
    if (file.text(line.key) != "Allowed" || file.text(line.value) == "all") continue;
    for (const std::string_view name : split(file.text(line.value), ','))
      allowed.emplace_back(trim(name));
  }
  figures.words["Allowed"] = allowed.empty() ? "all" : join(allowed, ", ");
  std::vector<std::string> inventory;
  for (const int item : artifact.object().items) {
    for (const std::string_view line : words_of(text_of_object(artifact.with(item)), "\r\n"))
      inventory.emplace_back(trim(line));
  }
  figures.words["inventory"] = join(inventory, " / ");
  return figures;
}

// By name and type. Those that share both are numbered.
std::map<std::string, ArtifactFigures> artifact_figures(const Snapshot& tree) {
  std::map<std::string, ArtifactFigures> figures;
  std::map<std::string, int> seen;
  for (const auto& [name, record] : tree.all(Kind::artifact)) {
    const ObjectValues values = load_object(tree, record);
    std::string title = fmt::format("{} artifact {}", what_it_is(values), name);
    if (const int count = ++seen[title]; count > 1) title += fmt::format(" ({})", count);
    figures[title] = figures_of_artifact(record, values);
  }
  return figures;
}

// A key that one side lacks is 0 or empty there.
template <typename Effect>
std::map<std::string, std::pair<Effect, Effect>> changed_effects(
    const std::map<std::string, Effect>& was, const std::map<std::string, Effect>& now) {
  std::map<std::string, std::pair<Effect, Effect>> both;
  for (const auto& [key, value] : was) both[key].first = value;
  for (const auto& [key, value] : now) both[key].second = value;
  std::erase_if(both, [](const auto& each) { return each.second.first == each.second.second; });
  return both;
}

void add_artifact_shifts(const Snapshot& before, const Snapshot& after,
                         std::vector<ItemShift>& shifts) {
  using Of = ItemShift::Of;
  constexpr std::array kFigures = {Of::chance, Of::difficulty, Of::value_factor, Of::item_power};
  const auto was = artifact_figures(before);
  const auto now = artifact_figures(after);
  for (const auto& [name, figures] : now) {
    if (!was.contains(name)) {
      shifts.push_back({name, Of::chance, 0, figures.main.front()});
      continue;
    }
    const ArtifactFigures& old = was.at(name);
    for (size_t i = 0; i < kFigures.size(); ++i) {
      if (old.main[i] != figures.main[i])
        shifts.push_back({name, kFigures[i], old.main[i], figures.main[i]});
    }
    for (const auto& [key, both] : changed_effects(old.numbers, figures.numbers))
      shifts.push_back({name, Of::number, both.first, both.second, key});
    for (const auto& [key, both] : changed_effects(old.words, figures.words))
      shifts.push_back({name, Of::words, 0, 0, key, both.first, both.second});
  }
  for (const auto& [name, figures] : was) {
    if (!now.contains(name)) shifts.push_back({name, Of::chance, figures.main.front(), 0});
  }
}

// Those of `after`, and then those that only `before` has.
std::vector<std::pair<LootCase, CaseShift::Is>> cases_of_both(const Snapshot& before,
                                                              const Snapshot& after,
                                                              const LootCase& model) {
  std::map<std::pair<CaseKind, std::string>, LootCase> old_cases;
  for (const LootCase& loot : all_cases(before, model)) old_cases[{loot.kind, loot.name}] = loot;
  std::vector<std::pair<LootCase, CaseShift::Is>> cases;
  for (const LootCase& loot : all_cases(after, model)) {
    const bool was_there = old_cases.erase({loot.kind, loot.name}) > 0;
    cases.emplace_back(loot, was_there ? CaseShift::Is::changed : CaseShift::Is::added);
  }
  for (const auto& [key, loot] : old_cases) cases.emplace_back(loot, CaseShift::Is::removed);
  return cases;
}

}  // namespace

Result<LootDiff> diff_loot(const Snapshot& before, const Snapshot& after, DifficultyRange range,
                           const LootCase& model, const Effort& effort,
                           const std::vector<std::string>& names) {
  const auto is_unwanted = [&](const std::string& name) {
    return !names.empty() && std::ranges::count(names, name) == 0;
  };
  LootCase asked = model;
  asked.difficulty = range.least;
  const auto cases = cases_of_both(before, after, asked);
  LootDiff diff{.items = diff_items(before, after)};
  add_artifact_shifts(before, after, diff.items);
  std::erase_if(diff.items, [&](const ItemShift& each) { return is_unwanted(each.archetype); });
  CaseDiffer differ(before, after, range);
  for (size_t i = 0; i < cases.size(); ++i) {
    if (is_unwanted(cases[i].first.name)) continue;
    const Effort part = effort.part(i, cases.size());
    auto shift = differ.diff(cases[i].first, cases[i].second, part);
    if (effort.cancelled()) return Error{std::string(kCancelledMessage)};
    if (shift && *shift) diff.cases.push_back(std::move(**shift));
    if (!shift && std::ranges::count(diff.faults, shift.error().message, &Error::message) == 0)
      diff.faults.push_back(shift.error());
    part.report(1);
  }
  for (CaseShift& shift : diff_gods(before, after, diff.cases, asked)) {
    if (!is_unwanted(shift.loot.name)) diff.cases.push_back(std::move(shift));
  }
  std::ranges::stable_sort(diff.cases, std::greater(),
                           [](const CaseShift& each) { return size_of_shift(each.drops); });
  if (!names.empty()) return diff;
  std::set<ChangedName> reached;
  for (const CaseShift& each : diff.cases)
    reached.emplace(each.loot.kind == CaseKind::list ? Kind::list : Kind::archetype,
                    each.loot.name);
  diff.maps = touched_maps(before, after, std::move(reached));
  return diff;
}

}  // namespace arcsmith
