#pragma once

#include <string>
#include <vector>

#include "game/loot/comparison.hpp"
#include "game/loot/curves.hpp"
#include "game/loot/loot_case.hpp"
#include "game/loot/loot_sample.hpp"
#include "report/words/json.hpp"
#include "report/words/table.hpp"

// Cases and what sampling says of them.
namespace arcsmith {

// "monster orc at difficulty 5"
std::string case_text(const LootCase& loot);
// The case as a line of a batch file has it, without its rolls.
Json case_json(const LootCase& loot);

// "2.00 drops a roll, nothing in 7.12% of rolls, mean value 130 ±2.10"
std::string sample_summary(const LootSample& sample);
// A terminal has no room to show the intervals of the shares; CSV and JSON always have them.
Table drops_table(const LootSample& sample, bool shows_share_margins = false);
// "spell", "no_drop": why something is no loot.
std::string_view kept_key(Kept reason);
// "a spell", "cannot be lifted"
std::string_view kept_text(Kept reason);
inline constexpr std::string_view kAbilitiesHeading =
    "Abilities, and all else that a player cannot pick up";
Table abilities_table(const std::vector<DropRow>& abilities);
// An object with a sum and a sum of squares per key.
Json statistics_json(const LootSample& sample);

// "Value", "Item power"
std::string_view measure_title(Measure measure);
// "mean 130, median 40, 99th percentile 2,100"
std::string histogram_summary(const Histogram& histogram);
// "3", "64 to 127"
std::string bar_text(const Histogram::Bar& bar);
// The bars of all four.
Table histograms_table(const LootSample& sample);
// Their means and percentiles.
Table measures_table(const LootSample& sample);

// A row per difficulty, with a column for each of the archetypes.
Table curves_table(const LootCurves& curves, const std::vector<std::string>& archetypes);

// A row per archetype that moved, after those for nothing and for the mean value.
Table comparison_table(const LootComparison& comparison);
// "+1.50", "-0.20"
std::string mean_shift_text(const Shift& shift);

}  // namespace arcsmith
