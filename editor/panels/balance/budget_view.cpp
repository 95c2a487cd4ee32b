#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "editor/context/view.hpp"
#include "editor/panels/balance/budget_form.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/data_table.hpp"
#include "editor/widgets/export_menu.hpp"
#include "editor/widgets/job_view.hpp"
#include "editor/widgets/labels.hpp"
#include "edits/records/new_record.hpp"
#include "report/loot/balance_report.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

class BudgetView final : public View {
 public:
  void draw(Ui& ui, Place& place) override {
    if (!std::exchange(is_restored_, true)) form_.restore(place.argument);
    if (const std::string name = std::exchange(created_, ""); ui.tree().find(Kind::list, name))
      ui.open(Kind::list, name);
    const float width = std::clamp(ImGui::GetContentRegionAvail().x * 0.34F, px(320), px(400));
    const ImVec2 edge = ImGui::GetCursorScreenPos() + ImVec2(std::floor(width), 0);
    ImGui::GetWindowDrawList()->AddRectFilled(
        edge, edge + ImVec2(1, ImGui::GetContentRegionAvail().y), divider_colour());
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
    const bool arrived = proposal_.update(
        ui, "Weighing", *budget, [](const Snapshot& tree, const Budget& asked, Progress& progress) {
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
    paragraph(
        fmt::format("From {} at difficulty {}; ± is a 95% interval. The weights add up to {}.",
                    counted(proposal.rolls, "roll"), budget.difficulty,
                    with_thousands(proposal.total_weight)),
        colours().dim, Font::caption);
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
