#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/items/item_power.hpp"
#include "report/words/json.hpp"
#include "report/words/style.hpp"
#include "world/fields/form.hpp"
#include "world/objects/item_stats.hpp"

namespace arcsmith {

// What an item gives its wearer: "Str +2, ac +1, resist fire +30, attacks: fire".
std::string bonuses_text(const ItemStats& item);

// A field as players know it: "Str", "resist fire".
std::string bonus_name(std::string_view key);

// What a number of an artifact does to the item: "sets it to 6", "× 1.5", "adds 2". Nothing for a
// row that is no such number.
std::optional<std::string> artifact_effect_text(const FormRow& row);

// "server" or "manual-2005".
std::string_view rules_name(PowerRules rules);

std::string power_text(std::string_view archetype, const ItemPower& power, PowerRules rules,
                       const Style& style);
Json power_json(std::string_view archetype, const ItemPower& power, PowerRules rules);

}  // namespace arcsmith
