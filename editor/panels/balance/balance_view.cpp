#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <string_view>
#include <utility>

#include "editor/context/ui.hpp"
#include "editor/context/view.hpp"
#include "editor/shared/creation/creation_actions.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/data_table.hpp"
#include "editor/widgets/export_menu.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/live_job.hpp"
#include "editor/widgets/plot.hpp"
#include "editor/widgets/query_field.hpp"
#include "game/balance/risk_reward.hpp"
#include "report/loot/balance_report.hpp"
#include "report/loot/chances.hpp"
#include "report/words/even_fight_words.hpp"
#include "report/words/figures.hpp"
#include "search/row_loot.hpp"

namespace arcsmith {
namespace {

// Round numbers from `least` up, with 2 and 5 between them on a short axis. `floor` is for nothing.
void set_pay_ticks(ImAxis axis, double least, double most, std::optional<double> floor) {
  const double decades = std::log10(most / least);
  const int stride = static_cast<int>(decades / 8) + 1;
  std::vector<double> places;
  std::vector<std::string> texts;
  if (floor) {
    places.push_back(*floor);
    texts.emplace_back("Nothing");
  }
  for (auto power = static_cast<int>(std::floor(std::log10(least))); std::pow(10, power) <= most;
       power += stride) {
    for (const double digit : {1.0, 2.0, 5.0}) {
      const double place = digit * std::pow(10, power);
      if (place < least || place > most || (digit > 1 && decades > (axis == ImAxis_X1 ? 3 : 1.5)))
        continue;
      places.push_back(place);
      texts.push_back(place >= 1000 ? mean_text(place) : fmt::format("{:g}", place));
    }
  }
  label_ticks(axis, places, texts);
}

// Both axes are logarithmic, so those that pay nothing get a row of their own under the rest.
class PayPoints {
 public:
  explicit PayPoints(const Balance& balance) : balance_(balance) {
    for (const PayVerdict& verdict : balance.verdicts) {
      const double risk = risk_of(verdict.monster, balance.risk);
      risks_ = {std::min(risks_.Min, risk), std::max(risks_.Max, risk)};
      const double value = reward_of(verdict.monster, balance.reward).value;
      if (value > 0) values_ = {std::min(values_.Min, value), std::max(values_.Max, value)};
    }
    if (!balance.trend) values_ = {1, 10};
  }

  void set_up_axes() const {
    const double side = std::max(std::pow(risks_.Max / risks_.Min, 0.03), 1.1);
    constexpr std::array kRisks = {
        "Level", "Experience",
        "Level of an even fight; below 1, the share of hit points that it costs"};
    ImPlot::SetupAxes(kRisks.at(static_cast<size_t>(balance_.risk)),
                      balance_.reward == Reward::loot ? "Mean loot value" : "Experience",
                      kFixedAxis, kFixedAxis);
    for (const ImAxis axis : {ImAxis_X1, ImAxis_Y1})
      ImPlot::SetupAxisScale(axis, ImPlotScale_Log10);
    ImPlot::SetupAxesLimits(risks_.Min / side, risks_.Max * side, floor() / step(),
                            values_.Max * step(), ImPlotCond_Always);
    set_pay_ticks(ImAxis_X1, risks_.Min / side, risks_.Max * side, std::nullopt);
    const bool has_nothing = balance_.verdicts.back().is == PayVerdict::Is::nothing;
    set_pay_ticks(ImAxis_Y1, values_.Min / std::sqrt(step()), values_.Max * step(),
                  has_nothing ? std::optional(floor()) : std::nullopt);
  }

  void plot_trend() const {
    if (!balance_.trend) return;
    const ImPlotRange shown = ImPlot::GetPlotLimits().X;
    const std::array risks = {shown.Min, shown.Max};
    const auto line = [&](double times) {
      return std::array{balance_.trend->at(risks[0]) * times, balance_.trend->at(risks[1]) * times};
    };
    ImPlot::SetNextFillStyle(plot_colour(colours().dim), 0.12F);
    ImPlot::PlotShaded("##fair", risks.data(), line(1 / balance_.factor).data(),
                       line(balance_.factor).data(), 2);
    ImPlot::SetNextLineStyle(plot_colour(colours().dim), px(1));
    ImPlot::PlotLine("##trend", risks.data(), line(1).data(), 2);
  }

  void plot(PayVerdict::Is is, ImPlotMarker marker, ImU32 colour, float radius) const {
    std::vector<double> risks;
    std::vector<double> values;
    for (const PayVerdict& verdict : balance_.verdicts) {
      if (verdict.is != is) continue;
      risks.push_back(point_of(verdict).x);
      values.push_back(point_of(verdict).y);
    }
    ImPlot::SetNextMarkerStyle(marker, px(radius), plot_colour(colour), 0);
    ImPlot::PlotScatter("##monsters", risks.data(), values.data(), static_cast<int>(risks.size()));
  }

  ImVec2 pixels_of(const PayVerdict& verdict) const {
    return ImPlot::PlotToPixels(point_of(verdict));
  }

 private:
  double step() const { return std::max(std::pow(values_.Max / values_.Min, 0.06), 1.3); }
  double floor() const { return values_.Min / (step() * step()); }
  ImPlotPoint point_of(const PayVerdict& verdict) const {
    return {risk_of(verdict.monster, balance_.risk),
            std::max(reward_of(verdict.monster, balance_.reward).value, floor())};
  }

  const Balance& balance_;
  ImPlotRange risks_{INFINITY, 0};
  ImPlotRange values_{INFINITY, 0};
};

void ring_pay_point(ImVec2 centre) {
  ImPlot::GetPlotDrawList()->AddCircle(centre, px(8), colours().text, 0, px(2));
}

void describe_pay_point(Ui& ui, const Balance& balance, const PayPoints& points) {
  const auto distance = [&](const PayVerdict& verdict) {
    const ImVec2 offset = points.pixels_of(verdict) - ImGui::GetMousePos();
    return std::sqrt(offset.x * offset.x + offset.y * offset.y);
  };
  const PayVerdict& nearest = *std::ranges::min_element(balance.verdicts, {}, distance);
  if (distance(nearest) > px(12)) return;
  ring_pay_point(points.pixels_of(nearest));
  const MonsterPay& monster = nearest.monster;
  const auto others = std::ranges::count(balance.verdicts, distance(nearest), distance) - 1;
  plot_tooltip(fmt::format("{}{}\nLevel {}, {} exp{}\nPays {}; the trend is {}\nClick to open it.",
                           monster.name, others > 0 ? fmt::format(" and {} more", others) : "",
                           monster.level, with_thousands(monster.exp),
                           monster.fight ? ", " + even_fight_text(monster.fight->level) : "",
                           mean_text(reward_of(monster, balance.reward)),
                           mean_text(nearest.expected)));
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) ui.open(Kind::archetype, monster.name);
}

// Each monster's loot value against its risk, with the trend. A click on a point opens its monster.
void draw_pay_plot(Ui& ui, const Balance& balance, std::string_view lit, float height) {
  const Plot plot("##Risk against reward", {-1, height});
  if (!plot || balance.verdicts.empty()) return;
  const PayPoints points(balance);
  points.set_up_axes();
  points.plot_trend();
  points.plot(PayVerdict::Is::nothing, ImPlotMarker_Square, faded(colours().dim, 0.5F), 3);
  points.plot(PayVerdict::Is::fair, ImPlotMarker_Circle, faded(series_colour(0), 0.75F), 3);
  points.plot(PayVerdict::Is::too_much, ImPlotMarker_Up, series_colour(1), 5);
  points.plot(PayVerdict::Is::too_little, ImPlotMarker_Down, series_colour(3), 5);
  for (const PayVerdict& verdict : balance.verdicts) {
    if (verdict.monster.name == lit) ring_pay_point(points.pixels_of(verdict));
  }
  paint_legend({{"Too much", 1}, {"Fair", 0}, {"Too little", 3}});
  if (ImPlot::IsPlotHovered()) describe_pay_point(ui, balance, points);
}

// How the rolled monsters are judged and listed, which needs no new rolls.
struct BalanceDisplay {
  static constexpr int64_t kMostFactor = 10'000;

  Risk risk = Risk::level;
  Reward reward = Reward::loot;
  int64_t factor = static_cast<int64_t>(Balance::kUsualFactor);
  bool lists_all = false;

  bool operator==(const BalanceDisplay&) const = default;
};

class BalanceView final : public View {
 public:
  void draw(Ui& ui, Place& place) override {
    if (!std::exchange(is_restored_, true)) restore(place.argument);
    const Pane pane("balance", {}, px(12, 10), 0, kNoScrolling);
    if (ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows) && ui.take(Ask::find))
      field_.focus();
    draw_settings(ui);
    place.argument = state();
    if (pays_.update(ui, "Rolling monsters", question_,
                     [](const Snapshot& tree, const PayQuestion& question, Progress& progress) {
                       return roll_monsters(tree, question, {progress});
                     }))
      judged_for_.reset();
    draw_outcome(pays_, [&](const MonsterPays& pays) { draw_pays(ui, pays); });
  }

 private:
  std::string state() const {
    return Json::object()
        .set("query", question_.query)
        .set("difficulty", question_.difficulty ? Json(*question_.difficulty) : Json())
        .set("by", risk_name(display_.risk))
        .set("reward", reward_name(display_.reward))
        .set("factor", display_.factor)
        .dump();
  }

  void restore(std::string_view argument) {
    const Result<Json> saved = Json::parse(argument);
    if (!saved) return;
    question_.query = saved->get("query").text().value_or("");
    if (const auto difficulty = saved->get("difficulty").integer())
      question_.difficulty =
          static_cast<int>(std::clamp<int64_t>(*difficulty, 0, LootCase::kMostDifficulty));
    for (const Risk risk : {Risk::exp, Risk::fight}) {
      if (saved->get("by").text() == risk_name(risk)) display_.risk = risk;
    }
    if (saved->get("reward").text() == reward_name(Reward::exp)) display_.reward = Reward::exp;
    display_.factor = std::clamp<int64_t>(saved->get("factor").integer().value_or(display_.factor),
                                          2, BalanceDisplay::kMostFactor);
  }

  void draw_settings(Ui& ui) {
    field_.draw(ui, "##Monsters", "All monsters", question_.query,
                std::clamp(ImGui::GetContentRegionAvail().x - px(560), px(140), px(360)),
                ui.catalog(Kind::archetype));
    ImGui::SameLine(0, px(12));
    dim_caption("Risk");
    ImGui::SameLine();
    choose_segment({"Level", "Experience", "Fight"}, display_.risk);
    question_.with_fights = display_.risk == Risk::fight;
    if (display_.risk == Risk::exp) {
      display_.reward = Reward::loot;
    } else {
      ImGui::SameLine(0, px(12));
      dim_caption("Reward");
      ImGui::SameLine();
      choose_segment({"Loot", "Exp"}, display_.reward);
    }
    if (check_box("Roll each at its level", !question_.difficulty))
      question_.difficulty = question_.difficulty ? std::nullopt : std::optional(ui.difficulty);
    if (question_.difficulty) {
      ImGui::SameLine(0, px(12));
      int64_t difficulty = *question_.difficulty;
      number_setting("Difficulty", difficulty, 0, LootCase::kMostDifficulty, px(52),
                     "The difficulty of the map at which the loot of all monsters is rolled.");
      question_.difficulty = static_cast<int>(difficulty);
    }
    export_.draw(
        ui, [&] { return ranking_.table(); }, [&] { return command(); });
  }

  void draw_pays(Ui& ui, const MonsterPays& pays) {
    if (question_.with_fights && !pays_.outcome()->key.with_fights) {
      empty_view("Fighting duels...");
      return;
    }
    if (std::exchange(judged_for_, display_) != display_) {
      balance_ = judge_monsters(pays.monsters, display_.risk, static_cast<double>(display_.factor),
                                display_.reward);
      ranking_.show(balance_table(balance_, !display_.lists_all));
    }
    if (!pays.faults.empty()) {
      label(
          pays.faults.front().message +
              (pays.faults.size() > 1 ? fmt::format(" (and {} more)", pays.faults.size() - 1) : ""),
          colours().warning, Font::caption);
    }
    if (pays.monsters.empty()) return draw_no_monsters(ui);
    label(balance_summary(balance_));
    draw_pay_plot(ui, balance_, lit_, std::floor(ImGui::GetContentRegionAvail().y * 0.52F));
    choose_segment({"Far off the trend", "All monsters"}, display_.lists_all);
    ImGui::SameLine(0, px(16));
    number_setting("Factor", display_.factor, 2, BalanceDisplay::kMostFactor, px(52),
                   "How many times off the trend is too much or too little. The plot shades what "
                   "is within it.");
    ImGui::SameLine(0, px(16));
    number_setting(
        "Rolls", question_.rolls, 1, LootCase::kMostRolls, px(88),
        "How often the loot of each monster is rolled. More rolls give more precise values.");
    if (ranking_.table().empty()) {
      if (empty_view("No monster is that far off the trend.", "List all"))
        display_.lists_all = true;
    } else if (const auto row = ranking_.draw(ui, "ranking", {}, lit_)) {
      lit_ = balance_.verdicts[*row].monster.name;
    }
    if (judged_for_ != display_) redraw_in(0);
  }

  void draw_no_monsters(Ui& ui) {
    if (question_.query.empty()) {
      if (empty_view("There is no monster to compare here.", "New archetype..."))
        begin_creation(ui, Kind::archetype);
    } else if (empty_view("No monster matches.", "Clear the search")) {
      question_.query.clear();
    }
  }

  CommandWords command() const {
    return command_for_balance(question_, display_.risk, display_.reward, display_.factor,
                               display_.lists_all);
  }

  bool is_restored_ = false;
  PayQuestion question_;
  BalanceDisplay display_;
  LiveJob<MonsterPays, PayQuestion> pays_;
  std::optional<BalanceDisplay> judged_for_;
  Balance balance_;
  std::string lit_;
  QueryField field_;
  DataTable ranking_{"monster"};
  ExportMenu export_;
};

}  // namespace

std::unique_ptr<View> make_balance_view() { return std::make_unique<BalanceView>(); }

}  // namespace arcsmith
