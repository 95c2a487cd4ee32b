#include "editor/panels/outfit/power_chart.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "editor/widgets/plot.hpp"

namespace arcsmith {
namespace {

ImPlotPoint point_of_power(const Equipment& item) {
  return {static_cast<double>(item.computed_power), static_cast<double>(item.stored_power)};
}

template <typename Chosen>
void plot_equipment(std::span<const Equipment> equipment, ImU32 colour, float radius,
                    const Chosen& is_chosen) {
  std::vector<double> computed;
  std::vector<double> stored;
  for (const Equipment& item : equipment) {
    if (!item.counts_when_worn || !is_chosen(item)) continue;
    computed.push_back(point_of_power(item).x);
    stored.push_back(point_of_power(item).y);
  }
  ImPlot::SetNextMarkerStyle(ImPlotMarker_Circle, px(radius), plot_colour(colour), 0);
  ImPlot::PlotScatter("##items", computed.data(), stored.data(), static_cast<int>(stored.size()));
}

void describe_nearest(Ui& ui, std::span<const Equipment> equipment) {
  constexpr size_t kMostNames = 8;
  const auto distance = [](const Equipment& item) {
    const ImVec2 offset = ImPlot::PlotToPixels(point_of_power(item)) - ImGui::GetMousePos();
    return item.counts_when_worn ? std::sqrt(offset.x * offset.x + offset.y * offset.y) : INFINITY;
  };
  const auto nearest = std::ranges::min_element(equipment, {}, distance);
  if (nearest == equipment.end() || distance(*nearest) > px(10)) return;
  std::string text =
      fmt::format("Stored {}, computed {}", nearest->stored_power, nearest->computed_power);
  size_t count = 0;
  for (const Equipment& item : equipment) {
    if (distance(item) == distance(*nearest) && ++count <= kMostNames)
      text += "\n" + item.archetype;
  }
  if (count > kMostNames) text += fmt::format("\nand {} more", count - kMostNames);
  plot_tooltip(fmt::format("{}\nClick to open {}.", text, nearest->archetype));
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) ui.open(Kind::archetype, nearest->archetype);
}

}  // namespace

void draw_power_chart(Ui& ui, std::span<const Equipment> equipment,
                      std::span<const std::string> lit) {
  const Plot plot("##power", {-1, -1});
  if (!plot) return;
  ImPlotRect limits{0, 10, 0, 10};
  for (const Equipment& item : equipment) {
    if (!item.counts_when_worn) continue;
    const ImPlotPoint point = point_of_power(item);
    limits = {0, std::max(limits.X.Max, point.x), std::min(limits.Y.Min, point.y),
              std::max(limits.Y.Max, point.y)};
  }
  const ImPlotPoint margin{limits.X.Size() * 0.03, limits.Y.Size() * 0.05};
  ImPlot::SetupAxes("Computed", "Stored", kFixedAxis, kFixedAxis);
  ImPlot::SetupAxesLimits(-margin.x, limits.X.Max + margin.x, limits.Y.Min - margin.y,
                          limits.Y.Max + margin.y, ImPlotCond_Always);
  const std::array<double, 2> equal = {0, limits.X.Max + margin.x};
  ImPlot::SetNextLineStyle(plot_colour(faded(colours().dim, 0.6F)), px(1));
  ImPlot::PlotLine("##equal", equal.data(), equal.data(), 2);
  plot_equipment(equipment, faded(series_colour(0), 0.7F), 3,
                 [](const Equipment&) { return true; });
  plot_equipment(equipment, series_colour(1), 5, [&](const Equipment& item) {
    return std::ranges::count(lit, item.archetype) > 0;
  });
  if (ImPlot::IsPlotHovered()) describe_nearest(ui, equipment);
}

}  // namespace arcsmith
