#include "game/loot/drop_table.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <utility>

namespace arcsmith {

Result<> allow_for_refusals(const LootCompiler& compiler, const LootPlan& plan, int64_t rolls,
                            LootOdds& odds) {
  if (odds.needs_sampling.empty() || odds.rows.empty()) return {};
  const std::vector<LootArchetype>& archetypes = compiler.tables().archetypes;
  std::vector<int64_t> hits(archetypes.size());
  std::vector<int64_t> last_hit(archetypes.size());
  int64_t roll = 0;
  const auto count = [&](std::span<const LootItem> items) {
    ++roll;
    for (const LootItem& item : items) {
      if (item.counts_as == CountsAs::drop && std::exchange(last_hit[item.archetype], roll) != roll)
        ++hits[item.archetype];
    }
    return 0.0;
  };
  if (const Result<Moments> rolled = measure_rolls(compiler, plan, rolls, count); !rolled)
    return rolled.error();
  for (DropRow& row : odds.rows) {
    const int id = compiler.find_archetype(row.archetype);
    Estimate seen = share_of(hits[id], rolls);
    // What no roll gave is either always refused or only rare.
    constexpr double kSureToBeSeen = 10;
    if (seen.value == 0 && row.chance.value * static_cast<double>(rolls) < kSureToBeSeen &&
        archetypes[id].item.stats.value > 0)
      seen.value = row.chance.value;
    row.units.value *= seen.value / row.chance.value;
    row.chance = seen;
  }
  std::erase_if(odds.rows, [](const DropRow& row) { return row.chance.value == 0; });
  return {};
}

const DropLine::Step& DropLine::at(int difficulty) const {
  const auto next = std::ranges::upper_bound(steps, difficulty, {}, &Step::from);
  return next == steps.begin() ? *next : *(next - 1);
}

const DropLine::Step& DropLine::nearest_to(int difficulty) const {
  const Step& own = at(difficulty);
  if (own.chance > 0) return own;
  // Equal steps are merged, so the neighbour of a step without a chance has a chance.
  return &own == &steps.back() ? *(&own - 1) : *(&own + 1);
}

namespace {

using DropLines = std::map<std::pair<std::string, bool>, DropLine>;

void add_drop_steps(const LootOdds& odds, int difficulty, DropLines& lines) {
  for (auto& [key, line] : lines) line.steps.push_back({difficulty});
  for (const std::vector<DropRow>* rows : {&odds.rows, &odds.abilities}) {
    for (const DropRow& row : *rows) {
      DropLine& line = lines[{row.archetype, rows == &odds.abilities}];
      if (line.steps.empty()) {
        line = {row.archetype, row.kept, row.counted_by_finishing, {{1}}};
        if (difficulty > 1) line.steps.push_back({difficulty});
      }
      line.steps.back() = {difficulty, row.chance.value, row.units.value / row.chance.value};
    }
  }
  for (auto& [key, line] : lines) {
    const auto last = line.steps.rbegin();
    if (line.steps.size() > 1 && last[0].chance == last[1].chance && last[0].units == last[1].units)
      line.steps.pop_back();
  }
}

}  // namespace

DropTable drop_table_of(LootCalculator& calculator, LootCase loot, int most) {
  DropTable table;
  DropLines lines;
  for (loot.difficulty = 1; loot.difficulty <= most;) {
    const Result<LootPlan> plan = calculator.compiler().plan(loot);
    Result<LootOdds> odds = calculator.odds_of(plan);
    const Result<> settled =
        odds ? allow_for_refusals(calculator.compiler(), *plan, kMostRollsOfShop, *odds)
             : odds.error();
    if (!settled) {
      table.fault = settled.error();
      break;
    }
    table.is_sampled = table.is_sampled || !odds->needs_sampling.empty();
    add_drop_steps(*odds, loot.difficulty, lines);
    loot.difficulty = std::max(odds->holds.most, loot.difficulty) + 1;
  }
  for (auto& [key, line] : lines) table.lines.push_back(std::move(line));
  return table;
}

}  // namespace arcsmith
