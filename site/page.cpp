#include "site/page.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "report/loot/chances.hpp"
#include "report/story/crafting_report.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {

PageCell link_cell(const Article* to, std::string text, std::string query) {
  if (to == nullptr) return {std::move(text)};
  return {.links = {{to, std::move(text), std::move(query)}}};
}

PageCell number_cell(int64_t number) {
  return {.text = with_thousands(number), .order = static_cast<double>(number)};
}

PageCell rarity_cell(double chance, bool is_sampled) {
  constexpr std::array<std::pair<double, std::string_view>, 5> kTones = {{{0.9999, "always"},
                                                                          {0.04, "common"},
                                                                          {0.01, "uncommon"},
                                                                          {0.001, "rare"},
                                                                          {0, "very-rare"}}};
  PageCell cell{.text = (is_sampled && chance < 1 ? "~" : "") + one_in_text(chance),
                .tone = "never",
                .order = chance};
  if (cell.text.ends_with("1 in 1")) cell.text = "almost always";
  const auto* tone =
      std::ranges::find_if(kTones, [&](const auto& each) { return chance > each.first; });
  if (tone != kTones.end()) cell.tone = tone->second;
  return cell;
}

PageCell quantity_cell(double units) {
  const double whole = std::round(units);
  if (std::abs(units - whole) < 0.15)
    return {.text = units > 0 ? mean_in_figures(whole) : "", .order = whole};
  return {.text = "about " + mean_in_figures(units < 10 ? units : whole), .order = units};
}

std::string difficulty_query(int difficulty) { return fmt::format("difficulty={}", difficulty); }

std::string tile_query(MapTile tile) { return fmt::format("at={},{}", tile.x, tile.y); }

}  // namespace arcsmith
