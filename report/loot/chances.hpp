#pragma once

#include <string>

#include "game/loot/loot_sample.hpp"
#include "world/lists/treasure_entry.hpp"

// Probabilities, which run from 0 to 1, and counts in words.
namespace arcsmith {

// "12.83%". Something possible never reads 0%, and something uncertain never 100%: "<0.01%".
std::string percent_text(double chance);
// "1 in 1,200", "1 in 7.8"; "never" and "always".
std::string one_in_text(double chance);
// As a percentage from 1% up, and as "1 in N" below.
std::string chance_text(double chance);
// For a tooltip, with six significant digits: "0.0833333% (1 in 1,200)".
std::string precise_chance_text(double chance);
// A mean, with fewer decimals the larger it is: "0.0042", "1.50", "1,234".
std::string mean_text(double mean);
// "+12.83%", "-0.0033%": the difference of two chances, in points.
std::string points_text(double difference);
// "12.83%" if it is exact, "12.83% ±0.21%" if not.
std::string chance_text(const Estimate& chance);
std::string mean_text(const Estimate& mean);
// "1", "2 to 81"
std::string count_text(const DropCount& count);

// "0.012 drops a roll, or one in 86 rolls"
std::string drop_rate_text(double drops);
// " ×2.00", or nothing if there was no chance before.
std::string times_text(double before, double after);

}  // namespace arcsmith
