#pragma once

#include <string>

#include "item_stats.hpp"

namespace arcsmith {

// What an item gives its wearer: "Str +2, ac +1, resist fire +30, attacks: fire".
std::string bonuses_text(const ItemStats& item);

// A field as players know it: "Str", "resist fire".
std::string bonus_name(std::string_view key);

}  // namespace arcsmith
