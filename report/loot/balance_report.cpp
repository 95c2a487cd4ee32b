#include "report/loot/balance_report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "report/loot/chances.hpp"
#include "report/words/even_fight_words.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

std::string_view verdict_words(PayVerdict::Is is) {
  constexpr std::array<std::string_view, 4> kWords = {"too much", "too little", "fair", "nothing"};
  return kWords.at(static_cast<size_t>(is));
}

Table::Cell mean_value_cell(double mean) { return {mean_text(mean), mean}; }

Table::Cell share_of_rolls_cell(double share) { return {percent_text(share), share}; }

// "×12" above the trend, "÷40" below it.
std::string ratio_text(double ratio) {
  if (ratio <= 0) return "";
  const double times = std::max(ratio, 1 / ratio);
  const std::string figure =
      times < 1000 ? fmt::format("{:.{}f}", times, times < 10 ? 1 : 0) : mean_text(times);
  return (ratio >= 1 ? "×" : "÷") + figure;
}

std::string_view risk_word(const Balance& balance) {
  return balance.is_of_maps && balance.risk == Risk::level ? "difficulty" : risk_name(balance.risk);
}

}  // namespace

std::string_view risk_name(Risk risk) {
  constexpr std::array<std::string_view, 3> kNames = {"level", "exp", "fight"};
  return kNames.at(static_cast<size_t>(risk));
}

std::string_view reward_name(Reward reward) { return reward == Reward::loot ? "loot" : "exp"; }

std::string balance_summary(const Balance& balance) {
  const std::string monsters =
      counted_size(balance.verdicts, balance.is_of_maps ? "map" : "monster");
  const bool of_loot = balance.reward == Reward::loot;
  if (!balance.trend)
    return fmt::format("Of {}, none {}.", monsters,
                       of_loot ? "drops anything of value" : "gives experience");
  const auto count = [&](PayVerdict::Is is) {
    return std::ranges::count(balance.verdicts, is, &PayVerdict::is);
  };
  return fmt::format(
      "Trend: {} = {} × {}^{:.2f}. Of {}, {} too much, {} too little and {} nothing.",
      of_loot ? "value" : "exp", mean_text(balance.trend->scale),
      balance.risk == Risk::fight ? "(level of an even fight)" : risk_word(balance),
      balance.trend->power, monsters, counted(count(PayVerdict::Is::too_much), "pays", "pay"),
      with_thousands(count(PayVerdict::Is::too_little)),
      with_thousands(count(PayVerdict::Is::nothing)));
}

Table balance_table(const Balance& balance, bool only_outliers) {
  using Column = Table::Column;
  const bool of_maps = balance.is_of_maps;
  const bool of_fights = balance.risk == Risk::fight;
  Table table({of_maps ? Column{"map", "Map"} : Column{"monster", "Monster"},
               {"pays", "Pays"},
               {"ratio", "Off trend", true},
               of_maps ? Column{"monsters", "Monsters", true} : Column{"level", "Level", true},
               of_fights ? Column{"even_level", "Even fight at", true} : Column(),
               of_fights ? Column{"casts", "Casts spells"} : Column(),
               {"exp", "Exp", true},
               {"difficulty", of_maps ? "Difficulty" : "", true},
               {"value", "Mean value", true},
               {"margin", balance.reward == Reward::loot ? "95% interval" : "", true},
               {"expected", "Expected", true},
               of_maps ? Column() : Column{"list", "List"}});
  for (const PayVerdict& verdict : balance.verdicts) {
    if (only_outliers && verdict.is > PayVerdict::Is::too_little) break;
    const MonsterPay& monster = verdict.monster;
    const double margin = monster.value.margin;
    const EvenFight fight = monster.fight.value_or(EvenFight());
    const bool casts = std::ranges::count(fight.left_out, LeftOut::spells) > 0;
    table.add({monster.name,
               verdict_words(verdict.is),
               {ratio_text(verdict.ratio), verdict.ratio},
               of_maps ? monster.monsters : monster.level,
               {even_level_text(fight.level), fight.level},
               {casts ? "yes" : "", casts},
               monster.exp,
               int64_t{monster.difficulty},
               mean_value_cell(monster.value.value),
               {margin > 0 ? "±" + mean_text(margin) : "", margin},
               mean_value_cell(verdict.expected),
               monster.list});
  }
  return table;
}

Json balance_json(const Balance& balance) {
  const Json trend =
      balance.trend
          ? Json::object().set("scale", balance.trend->scale).set("power", balance.trend->power)
          : Json();
  return Json::object()
      .set("by", risk_word(balance))
      .set("reward", reward_name(balance.reward))
      .set("factor", balance.factor)
      .set("trend", trend);
}

std::string proposal_summary(const Budget& budget, const BudgetProposal& proposal) {
  return fmt::format("Sampled mean {} ±{} for a target of {} ({:+.2f}%)",
                     mean_text(proposal.sampled.value), mean_text(proposal.sampled.margin),
                     mean_text(budget.mean), (proposal.sampled.value / budget.mean - 1) * 100);
}

Table proposal_bands_table(const BudgetProposal& proposal) {
  Table table({{"band", "Value band"},
               {"items", "Items that fit", true},
               {"wanted", "Wanted share", true},
               {"share", "Actual share", true}});
  for (const BudgetProposal::Band& band : proposal.bands) {
    table.add({band.asked.name(), band.asked.gives_nothing ? Table::Cell("", Json()) : band.items,
               share_of_rolls_cell(band.wanted), share_of_rolls_cell(band.share)});
  }
  return table;
}

Table proposal_entries_table(const BudgetProposal& proposal) {
  Table table({{"archetype", "Item"},
               {"band", "Value band"},
               {"value", "Mean value", true},
               {"weight", "Weight", true},
               {"chance", "Chance", true}});
  for (const BudgetProposal::Entry& entry : proposal.entries) {
    const double chance = static_cast<double>(entry.weight) / proposal.total_weight;
    table.add({entry.archetype,
               proposal.bands[entry.band].asked.name(),
               mean_value_cell(entry.value),
               int64_t{entry.weight},
               {chance_text(chance), chance}});
  }
  if (proposal.bands.size() == 1) table.hide("band");
  return table;
}

Json proposal_json(const Budget& budget, const BudgetProposal& proposal) {
  const bool has_list = !proposal.text.empty();
  return Json::object()
      .set("target", budget.mean)
      .set("mean", has_list ? Json(proposal.sampled.value) : Json())
      .set("margin", has_list ? Json(proposal.sampled.margin) : Json())
      .set("rolls", proposal.rolls)
      .set("landed", proposal.why_not.empty())
      .set("why_not", proposal.why_not.empty() ? Json() : Json(proposal.why_not))
      .set("warnings", Json::array_of(proposal.warnings))
      .set("bands", proposal_bands_table(proposal).json())
      .set("entries", proposal_entries_table(proposal).json());
}

}  // namespace arcsmith
