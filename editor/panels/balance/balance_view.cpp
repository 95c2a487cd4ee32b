#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "editor/context/view.hpp"
#include "editor/panels/balance/pay_plot.hpp"
#include "editor/shared/creation/creation_actions.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/data_table.hpp"
#include "editor/widgets/export_menu.hpp"
#include "editor/widgets/job_view.hpp"
#include "editor/widgets/query_field.hpp"
#include "editor/widgets/setting_fields.hpp"
#include "report/loot/balance_report.hpp"
#include "search/row_loot.hpp"

namespace arcsmith {
namespace {

// How the rolled monsters are judged and listed, which needs no new rolls.
struct BalanceDisplay {
  static constexpr int64_t kMostFactor = 10'000;

  Risk risk = Risk::level;
  int64_t factor = static_cast<int64_t>(Balance::kUsualFactor);
  bool lists_all = false;

  bool operator==(const BalanceDisplay&) const = default;
};

class BalanceView final : public View {
 public:
  void draw(Ui& ui, Place& place) override {
    if (!std::exchange(is_restored_, true)) restore(place.argument);
    const Pane pane("balance", {}, px(12, 10), 0, kNoScrolling);
    if (ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows) && ui.requests.take(Ask::find))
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
    if (saved->get("by").text() == risk_name(Risk::exp)) display_.risk = Risk::exp;
    display_.factor = std::clamp<int64_t>(saved->get("factor").integer().value_or(display_.factor),
                                          2, BalanceDisplay::kMostFactor);
  }

  void draw_settings(Ui& ui) {
    field_.draw(ui, "##Monsters", "All monsters", question_.query,
                std::clamp(ImGui::GetContentRegionAvail().x - px(560), px(140), px(360)),
                ui.catalog(Kind::archetype));
    ImGui::SameLine(0, px(12));
    if (const auto clicked = segments({"Level", "Experience"}, static_cast<int>(display_.risk)))
      display_.risk = static_cast<Risk>(*clicked);
    ImGui::SameLine(0, px(12));
    if (check_box("Roll each at its level", !question_.difficulty))
      question_.difficulty = question_.difficulty ? std::nullopt : std::optional(ui.difficulty);
    if (question_.difficulty) {
      ImGui::SameLine(0, px(12));
      int64_t difficulty = *question_.difficulty;
      number_setting("Difficulty", difficulty, 0, LootCase::kMostDifficulty, px(52),
                     "That of the map, for all monsters.");
      question_.difficulty = static_cast<int>(difficulty);
    }
    export_.draw(
        ui, [&] { return ranking_.table(); }, [&] { return command(); });
  }

  void draw_pays(Ui& ui, const MonsterPays& pays) {
    if (std::exchange(judged_for_, display_) != display_) {
      balance_ = judge_monsters(pays.monsters, display_.risk, static_cast<double>(display_.factor));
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
    if (const auto clicked =
            segments({"Far off the trend", "All monsters"}, display_.lists_all ? 1 : 0))
      display_.lists_all = *clicked == 1;
    ImGui::SameLine(0, px(16));
    number_setting("Factor", display_.factor, 2, BalanceDisplay::kMostFactor, px(52),
                   "How many times off the trend is too much or too little. The plot shades what "
                   "is within it.");
    ImGui::SameLine(0, px(16));
    number_setting("Rolls", question_.rolls, 1, LootCase::kMostRolls, px(88),
                   "For each monster. More give narrower intervals.");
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
      if (empty_view("There is no monster to weigh here.", "New archetype..."))
        begin_creation(ui, Kind::archetype);
    } else if (empty_view("No monster matches.", "Clear the search")) {
      question_.query.clear();
    }
  }

  CommandWords command() const {
    return command_for_balance(question_, display_.risk, display_.factor, display_.lists_all);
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
