#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "editor/panels/lab/lab_page.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/live_job.hpp"
#include "editor/widgets/plot.hpp"
#include "report/loot/chances.hpp"
#include "report/loot/loot_report.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

// Bars stand at 0, 1, 2 and so on, as they differ in width; labels give where each begins.
void label_bars(const Histogram& histogram, float width) {
  const std::vector<Histogram::Bar>& bars = histogram.bars;
  const float label_width =
      std::max(text_width(with_thousands(bars.back().least), Font::caption), px(16)) + px(16);
  const auto stride = static_cast<size_t>(std::ceil(static_cast<float>(bars.size()) * label_width /
                                                    std::max(width - px(64), label_width)));
  std::vector<double> places;
  std::vector<std::string> texts;
  for (size_t bar = 0; bar < bars.size(); bar += stride) {
    places.push_back(static_cast<double>(bar));
    texts.push_back(with_thousands(bars[bar].least));
  }
  label_ticks(ImAxis_X1, places, texts);
}

// It returns the first roll of the bar that was clicked.
std::optional<int64_t> draw_histogram(const Histogram& histogram, int64_t rolls, ImU32 colour) {
  const ImVec2 size = ImGui::GetContentRegionAvail();
  const Plot plot("##histogram", size);
  if (!plot || histogram.bars.empty()) return std::nullopt;
  const double one_roll = 100 / static_cast<double>(rolls);
  std::vector<double> percents;
  percents.reserve(histogram.bars.size());
  for (const Histogram::Bar& bar : histogram.bars)
    percents.push_back(static_cast<double>(bar.rolls) * one_roll);
  // A bar of a few rolls must still be there to see and to click.
  const double least_height = histogram.logarithmic ? 0 : std::ranges::max(percents) / 60;
  for (double& percent : percents) percent = percent > 0 ? std::max(percent, least_height) : 0;
  const auto count = static_cast<double>(percents.size());
  const double margin = std::max(0.6, (6 - count) / 2);
  ImPlot::SetupAxes(nullptr, nullptr, kFixedAxis | ImPlotAxisFlags_NoGridLines, kFixedAxis);
  if (histogram.logarithmic) ImPlot::SetupAxisScale(ImAxis_Y1, ImPlotScale_Log10);
  ImPlot::SetupAxesLimits(-margin, count - 1 + margin, histogram.logarithmic ? one_roll / 2 : 0,
                          std::ranges::max(percents) * (histogram.logarithmic ? 2 : 1.1),
                          ImPlotCond_Always);
  ImPlot::SetupAxisFormat(ImAxis_Y1, "%g%%");
  label_bars(histogram, size.x);
  ImPlot::SetNextFillStyle(plot_colour(colour));
  ImPlot::SetNextLineStyle({}, 0);
  ImPlot::PlotBars("##rolls", percents.data(), static_cast<int>(percents.size()), 0.8);

  const double pointed = std::round(ImPlot::GetPlotMousePos().x);
  if (!ImPlot::IsPlotHovered() || pointed < 0 || pointed >= count) return std::nullopt;
  const Histogram::Bar& bar = histogram.bars[static_cast<size_t>(pointed)];
  ImPlot::PushPlotClipRect();
  const ImPlotRange heights = ImPlot::GetPlotLimits().Y;
  ImPlot::GetPlotDrawList()->AddRectFilled(ImPlot::PlotToPixels(pointed - 0.5, heights.Max),
                                           ImPlot::PlotToPixels(pointed + 0.5, heights.Min),
                                           faded(colours().text, 0.1F));
  ImPlot::PopPlotClipRect();
  plot_tooltip(fmt::format(
      "{}: {} ({}){}", bar_text(bar), counted(bar.rolls, "roll"),
      chance_text(static_cast<double>(bar.rolls) * one_roll / 100),
      bar.rolls > 0 ? fmt::format("\nClick to replay roll {}.", with_thousands(bar.first_roll))
                    : ""));
  return bar.rolls > 0 && ImGui::IsMouseClicked(ImGuiMouseButton_Left)
             ? std::optional(bar.first_roll)
             : std::nullopt;
}

class HistogramsPage final : public LabPage {
 public:
  void draw(Ui& ui, Lab& lab) override {
    lab.update_sample(ui);
    draw_outcome(lab.sample, [&](const LootSample& sample) {
      const ImVec2 size = (ImGui::GetContentRegionAvail() - ImGui::GetStyle().ItemSpacing) / 2;
      for (size_t i = 0; i < kMeasures.size(); ++i) {
        const IdScope id(static_cast<int>(i));
        if (i % 2 == 1) ImGui::SameLine();
        const Pane pane("measure", size, {}, 0, kNoScrolling);
        const Histogram& histogram = sample.histograms[i];
        label(fmt::format("{} per roll", measure_title(kMeasures[i])), 0, Font::strong);
        ImGui::SameLine();
        dim_caption(histogram_summary(histogram) + (histogram.logarithmic ? "; logarithmic" : ""));
        if (const auto roll = draw_histogram(histogram, sample.rolls, series_colour(i))) {
          lab.roll = *roll;
          lab.page = LabTab::replay;
        }
      }
    });
  }

  Table table(const Lab& lab) const override {
    return histograms_table(lab.sample.value() != nullptr ? *lab.sample.value() : LootSample());
  }
  CommandWords command(const Lab& lab) const override { return command_for_histograms(lab.loot); }
};

}  // namespace

std::unique_ptr<LabPage> make_histograms_page() { return std::make_unique<HistogramsPage>(); }

}  // namespace arcsmith
