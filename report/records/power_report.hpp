#pragma once

#include <string>
#include <string_view>

#include "game/items/item_power.hpp"
#include "report/words/json.hpp"
#include "report/words/style.hpp"

namespace arcsmith {

// "server" or "manual-2005".
std::string_view rules_name(PowerRules rules);

std::string power_text(std::string_view archetype, const ItemPower& power, PowerRules rules,
                       const Style& style);
Json power_json(std::string_view archetype, const ItemPower& power, PowerRules rules);

}  // namespace arcsmith
