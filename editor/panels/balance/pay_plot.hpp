#pragma once

#include <string_view>

#include "editor/context/ui.hpp"
#include "game/balance/risk_reward.hpp"

namespace arcsmith {

// Each monster's loot value against its risk, with the trend. A click on a point opens its monster.
void draw_pay_plot(Ui& ui, const Balance& balance, std::string_view lit, float height);

}  // namespace arcsmith
