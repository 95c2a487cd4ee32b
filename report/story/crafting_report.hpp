#pragma once

#include <span>
#include <string>

#include "game/crafting/crafting.hpp"
#include "report/words/table.hpp"

namespace arcsmith {

// "water of the wise", "dagger or sword".
std::string products_in_words(const Crafting& crafting);
// "2 marsh cap, eye"
std::string ingredients_in_words(const Crafting& crafting);
// "A success is worth 2.5 times its ingredients, or 1.2 times if the failures count too."
std::string gain_in_words(const Crafting& crafting);
// "1.4", "1,200"
std::string mean_in_figures(double mean);

// A row for each.
Table crafting_table(const Snapshot& tree, std::span<const Crafting> all);
std::string crafting_text(const Snapshot& tree, const Crafting& crafting, const Style& style);
Json crafting_json(const Snapshot& tree, const Crafting& crafting);

}  // namespace arcsmith
