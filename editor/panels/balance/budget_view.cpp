#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "editor/context/view.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/data_table.hpp"
#include "editor/widgets/export_menu.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/live_job.hpp"
#include "editor/widgets/query_field.hpp"
#include "edits/budget/budget.hpp"
#include "edits/records/new_record.hpp"
#include "report/command_lines.hpp"
#include "report/loot/balance_report.hpp"
#include "report/words/figures.hpp"
#include "report/words/json.hpp"

namespace arcsmith {
namespace {

// A budget as it is typed.
class BudgetForm {
 public:
  void draw(Ui& ui);

  void fill_with_example(Ui& ui);

  bool is_begun() const { return !items_.empty() && !mean_.empty(); }
  // Half-typed bands and rules are left out.
  Result<Budget> budget(int difficulty) const;
  const std::string& name() const { return name_; }
  const std::string& where() const { return where_; }
  CommandWords command(int difficulty) const;

  std::string state() const;
  void restore(std::string_view state);

 private:
  struct Band {
    std::string least;
    std::string most;
    std::string frequency;
    bool gives_nothing = false;

    bool is_whole() const { return !frequency.empty() && (gives_nothing || !least.empty()); }
    // As a command takes it.
    std::string text() const;
  };
  struct Rule {
    BudgetRule rule;
    QueryField field;
  };

  void draw_bands();
  void draw_rules(Ui& ui);

  std::string name_ = "new_list";
  std::string where_;
  std::string items_;
  std::string mean_;
  int64_t rolls_ = Budget::kUsualRolls;
  std::vector<Band> bands_;
  std::vector<Rule> rules_;
  QueryField items_field_;
};

constexpr float kBudgetLabelWidth = 84;

void budget_input(const char* id, std::string& text, std::string_view hint, InputKind kind,
                  float width) {
  if (value_input(id, text, hint, kind, width).is != Typed::Is::nothing) text = look().typing.text;
}

// It returns the room that is left on the line.
float budget_label(std::string_view text, std::string_view help) {
  label(text, colours().dim, Font::body, px(kBudgetLabelWidth));
  tooltip(help);
  ImGui::SameLine(0, 0);
  return ImGui::GetContentRegionAvail().x;
}

void budget_heading(std::string_view text, std::string_view explanation) {
  gap(12);
  label(text, 0, Font::strong);
  dim_note(explanation);
  gap(8);
}

std::string BudgetForm::Band::text() const {
  return gives_nothing ? "nothing:" + frequency : fmt::format("{}-{}:{}", least, most, frequency);
}

void BudgetForm::draw_bands() {
  budget_heading("Value bands", "How often items of each worth drop. Frequencies are relative.");
  const float third =
      std::floor((ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - px(12)) / 3);
  for (size_t column = 0; column < 3 && !bands_.empty(); ++column) {
    if (column > 0) ImGui::SameLine(0, px(4));
    dim_caption(std::array{"From", "To", "Frequency"}.at(column), third);
  }
  std::optional<size_t> removed;
  for (size_t index = 0; index < bands_.size(); ++index) {
    Band& band = bands_[index];
    const IdScope id(static_cast<int>(index));
    if (band.gives_nothing) {
      label("Nothing", 0, Font::body, 2 * third + px(4));
    } else {
      budget_input("##Least value", band.least, "", InputKind::integer, third);
      ImGui::SameLine(0, px(4));
      budget_input("##Greatest value", band.most, "any", InputKind::integer, third);
    }
    ImGui::SameLine(0, px(4));
    budget_input("##Band frequency", band.frequency, "", InputKind::real, third);
    ImGui::SameLine(0, px(4));
    if (icon_button(icon::kClose, "Remove the band")) removed = index;
  }
  if (removed) bands_.erase(bands_.begin() + static_cast<ptrdiff_t>(*removed));
  if (button(with_icon(icon::kAdd, "Value band"))) {
    const auto last = std::find_if(bands_.rbegin(), bands_.rend(),
                                   [](const Band& band) { return !band.gives_nothing; });
    const std::optional<int64_t> end = last == bands_.rend() ? 0 : parse_integer(last->most);
    bands_.push_back({end && *end < INT64_MAX ? std::to_string(*end + 1) : "", "", "10"});
  }
  ImGui::SameLine();
  if (button(with_icon(icon::kAdd, "Chance of nothing"),
             std::ranges::none_of(bands_, &Band::gives_nothing))) {
    if (bands_.empty()) bands_.push_back({"1", "", "10"});
    bands_.push_back({"", "", "10", true});
  }
}

void BudgetForm::draw_rules(Ui& ui) {
  budget_heading("Rules", "If several rules match an item, the last of them decides.");
  std::optional<size_t> removed;
  std::optional<size_t> raised;
  for (size_t index = 0; index < rules_.size(); ++index) {
    BudgetRule& rule = rules_[index].rule;
    const IdScope id(fmt::format("rule {}", index));
    if (ImGui::Button(rule.allows ? "Allow###Verdict" : "Ban###Verdict", {px(56), 0}))
      rule.allows = !rule.allows;
    tooltip(rule.allows ? "Click to ban instead" : "Click to allow instead");
    ImGui::SameLine(0, px(4));
    rules_[index].field.draw(ui, "##Rule", "Search", rule.query,
                             ImGui::GetContentRegionAvail().x - 2 * ImGui::GetFrameHeight() - px(4),
                             ui.catalog(Kind::archetype));
    ImGui::SameLine(0, px(4));
    if (icon_button(icon::kUp, "Move the rule up", index > 0)) raised = index;
    ImGui::SameLine(0, 0);
    if (icon_button(icon::kClose, "Remove the rule")) removed = index;
  }
  if (raised) std::swap(rules_[*raised], rules_[*raised - 1]);
  if (removed) rules_.erase(rules_.begin() + static_cast<ptrdiff_t>(*removed));
  for (const bool allows : {false, true}) {
    if (allows) ImGui::SameLine();
    if (button(with_icon(icon::kAdd, allows ? "Allow" : "Ban")))
      rules_.emplace_back(Rule{{allows}}).field.focus();
  }
}

void BudgetForm::draw(Ui& ui) {
  if (ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows) && ui.take(Ask::find))
    items_field_.focus();
  float room = budget_label("Items", "A search, as in the Browser.");
  items_field_.draw(ui, "##Items of the list", "is:weapon value<500", items_, room,
                    ui.catalog(Kind::archetype));
  budget_label("Mean", "What one roll of the list should be worth on average.");
  budget_input("##Wanted mean", mean_, "per roll", InputKind::real, px(88));
  ImGui::SameLine();
  draw_difficulty(ui);
  room = budget_label("Name", "The name of the new list.");
  budget_input("##Name of the list", name_, "", InputKind::text, room);
  budget_label("In", "A folder for a new file, or a .trs file to add the list to.");
  budget_input("##Place of the list", where_, "the top folder", InputKind::text, room);
  draw_bands();
  draw_rules(ui);
  gap(16);
  number_setting("Rolls", rolls_, 1, LootCase::kMostRolls, px(104),
                 "How often the list is rolled. More rolls give a more precise value.");
}

void BudgetForm::fill_with_example(Ui& ui) {
  const Budget example = example_budget(ui.catalog(Kind::archetype));
  items_ = example.items;
  mean_ = fmt::format("{:.0f}", example.mean);
}

Result<Budget> BudgetForm::budget(int difficulty) const {
  const Result<double> mean = parse_wanted_mean(mean_);
  if (!mean) return mean.error();
  Budget budget{
      .name = name_, .items = items_, .mean = *mean, .difficulty = difficulty, .rolls = rolls_};
  for (const Rule& each : rules_) {
    if (!trim(each.rule.query).empty()) budget.rules.push_back(each.rule);
  }
  for (const Band& typed : bands_) {
    if (!typed.is_whole()) continue;
    const Result<ValueBand> band = ValueBand::parse(typed.text());
    if (!band) return band.error();
    budget.bands.push_back(*band);
  }
  return budget;
}

CommandWords BudgetForm::command(int difficulty) const {
  TypedBudget typed{name_, where_, items_, mean_, difficulty, rolls_};
  for (const Band& band : bands_) {
    if (band.is_whole()) typed.bands.push_back(band.text());
  }
  for (const Rule& each : rules_) {
    if (!trim(each.rule.query).empty()) typed.rules.push_back(each.rule.text());
  }
  return command_for_budget(typed);
}

std::string BudgetForm::state() const {
  Json bands = Json::array();
  for (const Band& band : bands_) {
    bands.push(Json::object()
                   .set("from", band.gives_nothing ? Json() : Json(band.least))
                   .set("to", band.most)
                   .set("frequency", band.frequency));
  }
  Json rules = Json::array();
  for (const Rule& each : rules_) rules.push(each.rule.text());
  return Json::object()
      .set("name", name_)
      .set("in", where_)
      .set("items", items_)
      .set("mean", mean_)
      .set("rolls", rolls_)
      .set("bands", bands)
      .set("rules", rules)
      .dump();
}

void BudgetForm::restore(std::string_view state) {
  const Result<Json> saved = Json::parse(state);
  if (!saved) return;
  const auto text_of = [](const Json& json, std::string_view key) {
    return json.get(key).text().value_or("");
  };
  name_ = text_of(*saved, "name");
  where_ = text_of(*saved, "in");
  items_ = text_of(*saved, "items");
  mean_ = text_of(*saved, "mean");
  rolls_ =
      std::clamp<int64_t>(saved->get("rolls").integer().value_or(rolls_), 1, LootCase::kMostRolls);
  for (const Json& band : saved->get("bands").elements())
    bands_.push_back({text_of(band, "from"), text_of(band, "to"), text_of(band, "frequency"),
                      band.get("from").is_null()});
  for (const Json& text : saved->get("rules").elements()) {
    if (const Result<BudgetRule> rule = BudgetRule::parse(text.text().value_or("")))
      rules_.push_back({*rule});
  }
}

class BudgetView final : public View {
 public:
  void draw(Ui& ui, Place& place) override {
    if (!std::exchange(is_restored_, true)) form_.restore(place.argument);
    if (const std::string name = std::exchange(created_, ""); ui.tree().find(Kind::list, name))
      ui.open(Kind::list, name);
    const float width = std::clamp(ImGui::GetContentRegionAvail().x * 0.34F, px(320), px(400));
    const ImVec2 edge = ImGui::GetCursorScreenPos() + ImVec2(std::floor(width), 0);
    canvas().AddRectFilled(edge, edge + ImVec2(1, ImGui::GetContentRegionAvail().y),
                           divider_colour());
    {
      const Pane pane("budget", {std::floor(width), 0});
      form_.draw(ui);
    }
    ImGui::SameLine(0, 1);
    const Pane pane("proposal");
    draw_proposal(ui);
    if (std::string state = form_.state(); state != place.argument) {
      place.argument = std::move(state);
      redraw_in(0);
    }
  }

 private:
  void draw_proposal(Ui& ui) {
    if (!form_.is_begun()) {
      if (empty_view("Search for items and give the mean value that one roll should have, to get a "
                     "list that picks one of them.",
                     "Start with gems"))
        form_.fill_with_example(ui);
      return;
    }
    const Result<Budget> budget = form_.budget(ui.difficulty);
    if (!budget) return paragraph(as_sentence(budget.error().message), colours().error);
    const bool arrived =
        proposal_.update(ui, "Working out the chances", *budget,
                         [](const Snapshot& tree, const Budget& asked, Progress& progress) {
                           return propose_list(tree, asked, {progress});
                         });
    if (arrived && proposal_.value() != nullptr) {
      bands_.show(proposal_bands_table(*proposal_.value()));
      entries_.show(proposal_entries_table(*proposal_.value()));
    }
    draw_outcome(proposal_, [&](const BudgetProposal& proposal) {
      if (!proposal.text.empty()) draw_summary(ui, proposal_.outcome()->key, proposal);
      if (!proposal.why_not.empty())
        paragraph(as_sentence(fmt::format("no list comes within {:g}% of that mean: {}",
                                          Budget::kTolerance * 100, proposal.why_not)),
                  colours().error);
      draw_warnings(proposal.warnings);
      if (proposal.text.empty()) return;
      gap(8);
      if (!proposal_.outcome()->key.bands.empty())
        bands_.draw(ui, "bands",
                    {0, px(28) * static_cast<float>(proposal.bands.size() + 1) + px(8)});
      entries_.draw(ui, "entries", {0, std::max(ImGui::GetContentRegionAvail().y, px(140))});
    });
  }

  void draw_summary(Ui& ui, const Budget& budget, const BudgetProposal& proposal) {
    const Result<Change>& change = change_.get(ui.snapshot(), {form_.where(), proposal.text}, [&] {
      return create_record(ui.tree(), Kind::list, budget.name, form_.where(), proposal.text);
    });
    if (accent_button("Create the list",
                      change && proposal.why_not.empty() && !proposal_.is_stale())) {
      ui.submit(change);
      created_ = budget.name;
    }
    export_.draw(
        ui, [&] { return entries_.table(); }, [&] { return form_.command(ui.difficulty); });
    if (!change) paragraph(as_sentence(change.error().message), colours().warning);
    gap(8);
    paragraph(proposal_summary(budget, proposal), 0, Font::strong);
    dim_note(fmt::format("From {} at difficulty {}; ± is a 95% interval. The weights add up to {}.",
                         counted(proposal.rolls, "roll"), budget.difficulty,
                         with_thousands(proposal.total_weight)));
  }

  static void draw_warnings(std::span<const std::string> warnings) {
    constexpr size_t kMostShown = 6;
    for (const std::string& warning : warnings.first(std::min(warnings.size(), kMostShown)))
      paragraph(with_icon(icon::kWarning, warning), colours().warning, Font::caption);
    if (warnings.size() > kMostShown)
      paragraph(fmt::format("And {} more, which the command lists.", warnings.size() - kMostShown),
                colours().warning, Font::caption);
  }

  bool is_restored_ = false;
  BudgetForm form_;
  LiveJob<BudgetProposal, Budget> proposal_;
  Derived<Result<Change>, std::pair<std::string, std::string>> change_;
  std::string created_;  // To open once it exists.
  DataTable bands_;
  DataTable entries_{"archetype"};
  ExportMenu export_;
};

}  // namespace

std::unique_ptr<View> make_budget_view() { return std::make_unique<BudgetView>(); }

}  // namespace arcsmith
