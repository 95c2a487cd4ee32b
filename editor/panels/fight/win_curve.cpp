#include "editor/panels/fight/win_curve.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

#include "editor/widgets/plot.hpp"
#include "report/loot/chances.hpp"

namespace arcsmith {

namespace {

// The curve is flat from some way past the last level at which the player is unsure to win.
int last_telling_level(const MonsterRating& rating) {
  int last = 1;
  for (const LevelOdds& each : rating.curve) {
    if (20 * each.wins < 19 * each.duels) last = each.level;
  }
  return std::clamp(last + last / 3, 10, kMostStandardLevel);
}

// In percent, moved by so many margins.
std::vector<double> win_percents(const MonsterRating& rating, double margins) {
  std::vector<double> percents;
  for (const LevelOdds& each : rating.curve) {
    const Estimate wins = share_of(each.wins, each.duels);
    percents.push_back(100 * std::clamp(wins.value + margins * wins.margin, 0.0, 1.0));
  }
  return percents;
}

void plot_win_line(const MonsterRating& rating, ImU32 colour) {
  ImPlot::SetNextLineStyle(plot_colour(colour));
  ImPlot::PlotLine("##wins", win_percents(rating, 0).data(), static_cast<int>(rating.curve.size()),
                   1, 1);
}

void plot_win_margins(const MonsterRating& rating) {
  std::vector<double> levels(rating.curve.size());
  std::iota(levels.begin(), levels.end(), 1);
  ImPlot::SetNextFillStyle(plot_colour(series_colour(0)), 0.15F);
  ImPlot::PlotShaded("##margins", levels.data(), win_percents(rating, -1).data(),
                     win_percents(rating, 1).data(), static_cast<int>(levels.size()));
}

std::string win_text_at(const MonsterRating& rating, int level) {
  const LevelOdds& odds = rating.curve[level - 1];
  return chance_text(share_of(odds.wins, odds.duels));
}

}  // namespace

std::optional<int> draw_win_curve(const Ratings& ratings, int shown_level, float height) {
  const Plot plot("##Wins by level", {-1, height});
  if (!plot) return std::nullopt;
  const int last =
      std::max({last_telling_level(ratings.now),
                ratings.before ? last_telling_level(*ratings.before) : 0, shown_level});
  ImPlot::SetupAxes("The standard player's level", "Wins", kFixedAxis, kFixedAxis);
  ImPlot::SetupAxesLimits(0.5, last + 0.5, -3, 103, ImPlotCond_Always);
  label_ticks(ImAxis_Y1, {0, 25, 50, 75, 100}, {"0%", "25%", "50%", "75%", "100%"});
  std::vector<double> ticks = {1};
  const int step = last <= 20 ? 1 : 5 * (last / 60 + 1);
  for (int level = std::max(step, 2); level <= last; level += step) ticks.push_back(level);
  ImPlot::SetupAxisTicks(ImAxis_X1, ticks.data(), static_cast<int>(ticks.size()));

  const double mark = shown_level;
  ImPlot::SetNextLineStyle(plot_colour(faded(colours().text, 0.6F)), px(1));
  ImPlot::PlotInfLines("##shown", &mark, 1);
  plot_win_margins(ratings.now);
  if (ratings.before) plot_win_line(*ratings.before, series_colour(1));
  plot_win_line(ratings.now, series_colour(0));
  if (ratings.before) paint_legend({{"Edited", 0}, {"Saved", 1}});
  if (!ImPlot::IsPlotHovered()) return std::nullopt;
  const int level =
      std::clamp(static_cast<int>(std::lround(ImPlot::GetPlotMousePos().x)), 1, kMostStandardLevel);
  plot_tooltip(fmt::format(
      "Level {} wins {}{}\nClick to see that fight.", level, win_text_at(ratings.now, level),
      ratings.before ? "\nAs saved: " + win_text_at(*ratings.before, level) : ""));
  return ImGui::IsMouseClicked(ImGuiMouseButton_Left) ? std::optional(level) : std::nullopt;
}

}  // namespace arcsmith
