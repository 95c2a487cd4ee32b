#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "editor/panels/lab/lab_page.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/data_table.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/live_job.hpp"
#include "editor/widgets/plot.hpp"
#include "editor/widgets/sprite_view.hpp"
#include "report/loot/chances.hpp"
#include "report/loot/loot_report.hpp"
#include "report/words/figures.hpp"
#include "world/pictures/appearance.hpp"

namespace arcsmith {
namespace {

using CurvePoint = LootCurves::Point;

template <typename Figure>
std::vector<double> curve_of(const LootCurves& curves, const Figure& figure) {
  std::vector<double> values(curves.points.size());
  std::ranges::transform(curves.points, values.begin(), figure);
  return values;
}

// Sets up the axes, and marks the gates.
void begin_curves(const LootCurves& curves, double top, const char* x_title, const char* y_title,
                  const char* y_format) {
  ImPlot::SetupAxes(x_title, y_title, kFixedAxis | ImPlotAxisFlags_NoGridLines, kFixedAxis);
  const int first = curves.points.front().difficulty;
  const int last = curves.points.back().difficulty;
  ImPlot::SetupAxesLimits(first - 0.5, last + 0.5, 0, top > 0 ? top * 1.08 : 1, ImPlotCond_Always);
  ImPlot::SetupAxisFormat(ImAxis_Y1, y_format);
  std::vector<double> ticks;
  for (int tick = first; tick <= last; tick += (last - first) / 20 + 1) ticks.push_back(tick);
  ImPlot::SetupAxisTicks(ImAxis_X1, ticks.data(), static_cast<int>(ticks.size()));
  const std::vector<double> gates(curves.gates.begin(), curves.gates.end());
  ImPlot::SetNextLineStyle(plot_colour(faded(colours().warning, 0.45F)), px(1));
  ImPlot::PlotInfLines("##gates", gates.data(), static_cast<int>(gates.size()));
}

void plot_curve(const LootCurves& curves, const std::vector<double>& values, ImU32 colour) {
  constexpr size_t kMostMarkers = 50;
  ImPlot::SetNextLineStyle(plot_colour(colour));
  if (values.size() <= kMostMarkers)
    ImPlot::SetNextMarkerStyle(ImPlotMarker_Circle, px(2.5F), plot_colour(colour), 0);
  ImPlot::PlotLine("##curve", values.data(), static_cast<int>(values.size()), 1,
                   curves.points.front().difficulty);
}

class CurvesPage final : public LabPage {
 public:
  void draw(Ui& ui, Lab& lab) override {
    draw_settings();
    LootCase loot = each_point_of(lab);
    loot.difficulty = 0;
    const auto work = [](const Snapshot& tree, const Asked& asked, Progress& progress) {
      LootCalculator calculator(tree);
      return loot_curves(calculator, asked.first, asked.second, {progress});
    };
    if (job_.update(ui, "Rolling each difficulty", {loot, range()}, work) &&
        job_.value() != nullptr)
      adopt(*job_.value());
    draw_outcome(job_, [&](const LootCurves& curves) {
      draw_choices(ui, curves);
      ImGui::SameLine();
      const Pane pane("curves", {}, {}, 0, kNoScrolling);
      if (as_table_) {
        figures_.draw(ui, "figures");
        return;
      }
      if (!ImPlot::BeginAlignedPlots("curves")) return;
      draw_chances(curves, ImGui::GetContentRegionAvail().y * 0.58F);
      draw_value(curves);
      ImPlot::EndAlignedPlots();
    });
  }

  Table table(const Lab&) const override { return figures_.table(); }

  CommandWords command(const Lab& lab) const override {
    return command_for_curves(each_point_of(lab), range(), {chosen_.begin(), chosen_.end()});
  }

 private:
  using Asked = std::pair<LootCase, DifficultyRange>;
  static constexpr size_t kMostCurves = 8;

  // A fifth of the rolls, as there are so many points.
  static LootCase each_point_of(const Lab& lab) {
    LootCase loot = lab.loot;
    loot.rolls = std::max<int64_t>(loot.rolls / 5, 1);
    return loot;
  }

  DifficultyRange range() const {
    const int64_t most = std::clamp<int64_t>(to_, from_, from_ + LootCurves::kMostPoints - 1);
    return {static_cast<int>(from_), static_cast<int>(most)};
  }

  void draw_settings() {
    number_setting("From", from_, 0, LootCase::kMostDifficulty, px(52), "The first difficulty.");
    ImGui::SameLine();
    number_setting("To", to_, 0, LootCase::kMostDifficulty, px(52), "The last difficulty.");
    ImGui::SameLine(0, px(16));
    choose_segment({"Plot", "Numbers"}, as_table_);
    if (job_.value() == nullptr) return;
    ImGui::SameLine(0, px(16));
    dim_caption(
        fmt::format("Vertical lines mark the difficulties from which another list is rolled. {} "
                    "from {} at each difficulty.",
                    job_.value()->exact ? "Chances are exact; value is" : "All is",
                    counted(job_.outcome()->key.first.rolls, "roll")));
  }

  void adopt(const LootCurves& curves) {
    constexpr size_t kFirstCurves = 3;
    names_ = curve_archetypes(curves);
    if (!has_chosen_)
      chosen_.assign(names_.begin(), names_.begin() + static_cast<ptrdiff_t>(
                                                          std::min(names_.size(), kFirstCurves)));
    for (const std::string& name : chosen_) {
      if (std::ranges::count(names_, name) == 0) names_.push_back(name);
    }
    figures_.show(curves_table(curves, chosen_));
  }

  // A row of the legend, which switches its curve on and off.
  static bool draw_choice(Ui& ui, std::string_view name, bool is_archetype, ImU32 colour) {
    const bool clicked = list_row("##curve", colour != 0, px(36));
    const auto [min, max] = item_box(0, 8);
    paint_thumbnail(ui, is_archetype ? face_for_name(ui.tree(), Kind::archetype, name) : "",
                    min + px(2, 2), px(32), is_archetype ? icon::kHidden : icon::kClose);
    if (paint_text(min + px(42, 0), max - px(24, 0), name, colour != 0 ? 0 : colours().dim))
      tooltip(name);
    if (colour != 0)
      canvas().AddRectFilled({max.x - px(18), min.y + px(16)}, {max.x, min.y + px(20)}, colour,
                             px(2));
    return clicked;
  }

  void draw_choices(Ui& ui, const LootCurves& curves) {
    const Pane pane("choices", {px(232), 0}, {}, 0, kNoScrolling);
    search_input("##Filter", "Filter the items", filter_, ImGui::GetContentRegionAvail().x);
    if (draw_choice(ui, "nothing", false, shows_nothing_ ? colours().dim : 0))
      shows_nothing_ = !shows_nothing_;
    std::vector<std::string_view> shown(names_.begin(), names_.end());
    std::erase_if(shown,
                  [&](std::string_view name) { return !contains_ignoring_case(name, filter_); });
    const Pane rows("rows", {}, {});
    for_visible_rows(shown.size(), px(36), [&](size_t row) {
      const auto place = std::ranges::find(chosen_, shown[row]);
      const bool is_chosen = place != chosen_.end();
      if (!draw_choice(ui, shown[row], true,
                       is_chosen ? series_colour(place - chosen_.begin()) : 0))
        return;
      if (is_chosen || chosen_.size() == kMostCurves)
        chosen_.erase(is_chosen ? place : chosen_.begin());
      if (!is_chosen) chosen_.emplace_back(shown[row]);
      has_chosen_ = true;
      figures_.show(curves_table(curves, chosen_));
    });
  }

  void draw_chances(const LootCurves& curves, float height) const {
    const Plot plot("##chances", {-1, height});
    if (!plot) return;
    std::vector<std::vector<double>> lines;
    lines.reserve(chosen_.size() + 1);
    for (const std::string& name : chosen_)
      lines.push_back(curve_of(
          curves, [&](const CurvePoint& point) { return 100 * point.chance_of(name).value; }));
    if (shows_nothing_)
      lines.push_back(
          curve_of(curves, [](const CurvePoint& point) { return 100 * point.nothing.value; }));
    double top = 0;
    for (const std::vector<double>& line : lines) top = std::max(top, std::ranges::max(line));
    begin_curves(curves, top, nullptr, "Chance", "%g%%");
    for (size_t i = 0; i < lines.size(); ++i)
      plot_curve(curves, lines[i], i < chosen_.size() ? series_colour(i) : colours().dim);
    describe_pointed(curves);
  }

  void draw_value(const LootCurves& curves) const {
    const Plot plot("##value", {-1, -1});
    if (!plot) return;
    const auto bound = [&](double side) {
      return curve_of(curves, [&](const CurvePoint& point) {
        return point.value.value + side * point.value.margin;
      });
    };
    const std::vector<double> difficulties =
        curve_of(curves, [](const CurvePoint& point) { return point.difficulty; });
    begin_curves(curves, std::ranges::max(bound(1)), "Difficulty", "Mean value", "%.8g");
    ImPlot::SetNextFillStyle(plot_colour(colours().text), 0.15F);
    ImPlot::PlotShaded("##interval", difficulties.data(), bound(-1).data(), bound(1).data(),
                       static_cast<int>(difficulties.size()));
    plot_curve(curves, bound(0), colours().text);
    describe_pointed(curves);
  }

  void describe_pointed(const LootCurves& curves) const {
    if (!ImPlot::IsPlotHovered()) return;
    const auto point = std::ranges::find(curves.points, std::lround(ImPlot::GetPlotMousePos().x),
                                         &CurvePoint::difficulty);
    if (point == curves.points.end()) return;
    std::string text = fmt::format("Difficulty {}{}", point->difficulty,
                                   std::ranges::count(curves.gates, point->difficulty) > 0
                                       ? ", from which another list is rolled"
                                       : "");
    for (const std::string& name : chosen_)
      text += fmt::format("\n{}: {}", name, chance_text(point->chance_of(name)));
    plot_tooltip(fmt::format("{}\nnothing: {}\nmean value: {}", text, chance_text(point->nothing),
                             mean_text(point->value)));
  }

  LiveJob<LootCurves, Asked> job_;
  int64_t from_ = 1;
  int64_t to_ = 20;
  std::vector<std::string> names_;
  std::vector<std::string> chosen_;
  bool has_chosen_ = false;
  bool shows_nothing_ = true;
  bool as_table_ = false;
  std::string filter_;
  DataTable figures_;
};

}  // namespace

std::unique_ptr<LabPage> make_curves_page() { return std::make_unique<CurvesPage>(); }

}  // namespace arcsmith
