#include "editor/panels/table/edit_review.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include "editor/shared/loot/effects_pane.hpp"
#include "editor/shared/records/change_preview.hpp"
#include "editor/widgets/controls.hpp"
#include "edits/fields/placed_copies.hpp"
#include "edits/records/copy_on_edit.hpp"
#include "report/records/bulk_edit_report.hpp"

namespace arcsmith {
namespace {

class EditReview final : public Dialog {
 public:
  struct Asked {
    SnapshotPtr tree;  // It holds the records of the cells.
    std::vector<CellEdit> cells;
    std::string label;
  };

  explicit EditReview(Asked asked) : asked_(std::make_shared<const Asked>(std::move(asked))) {}

  const char* title() const override { return "Review the edit"; }
  float width() const override { return 1200; }
  bool draw(Ui& ui) override;

 private:
  enum class Page : uint8_t { values, effects, lines };
  struct Plan {
    BulkPlan edit;
    Table values;
    Result<SnapshotPtr> after;
    ChangePreview lines;
  };

  static Result<Plan> make_plan(const SnapshotPtr& tree, const Asked& asked, BulkChoices choices);
  void draw_choices(const Ui& ui, const Plan& plan);
  void draw_page(Ui& ui, const Plan& plan);

  std::shared_ptr<const Asked> asked_;
  BulkChoices choices_;
  LiveJob<Plan, BulkChoices> job_;
  Page page_ = Page::values;
  DataTable values_{"name"};
  EffectsPane effects_;
  bool confirmed_ = false;  // It waits for the plan.
};

Result<EditReview::Plan> EditReview::make_plan(const SnapshotPtr& tree, const Asked& asked,
                                               BulkChoices choices) {
  BulkPlan edit = plan_bulk_edit(*tree, asked.cells, asked.label, choices);
  Table values = before_and_after_table(*tree, edit.review);
  Result<SnapshotPtr> after = edit.change ? tried_change(tree, *edit.change) : edit.change.error();
  Plan plan{std::move(edit), std::move(values), std::move(after)};
  if (plan.after) plan.lines.add_files(*tree, compare_files(*tree, **plan.after));
  return plan;
}

void EditReview::draw_choices(const Ui& ui, const Plan& plan) {
  const CellReview& review = plan.edit.review;
  if (review.misfit_count > 0) {
    label(with_icon(icon::kWarning, misfits_in_words(review) + ". Choose:"), colours().warning);
    for (const auto& [text, choice] :
         {std::pair("Use the nearest that fits", Misfits::clamp), {"Skip", Misfits::skip}}) {
      same_line_if_fits(check_box_width(text));
      if (check_box(text, choices_.misfits == choice)) choices_.misfits = choice;
    }
  }
  if (ui.maps_are_loading()) label("Placed copies are counted once the maps have loaded.");
  if (const std::optional<PlacedCopies>& copies = plan.edit.copies) {
    if (copies->objects > 0) {
      toggle_box("Include placed copies", choices_.includes_copies);
      ImGui::SameLine(0, px(16));
    }
    label(copies_in_words(*copies), colours().dim);
  }
  const bool waits_for_choice = review.misfit_count > 0 && review.misfits == Misfits::refuse;
  if (!plan.after && !waits_for_choice)
    paragraph(as_sentence(plan.after.error().message), colours().error);
}

void EditReview::draw_page(Ui& ui, const Plan& plan) {
  if (page_ == Page::values) {
    values_.draw(ui, "values");
  } else if (!plan.after) {
    empty_view(as_sentence(plan.after.error().message));
  } else if (page_ == Page::effects) {
    effects_.draw(ui, job_.outcome()->tree, *plan.after);
  } else {
    (void)plan.lines.draw();
  }
}

bool EditReview::draw(Ui& ui) {
  const auto work = [tree = ui.snapshot(), asked = asked_](const Snapshot&, BulkChoices choices,
                                                           Progress&) {
    return make_plan(tree, *asked, choices);
  };
  if (job_.update(ui, "Working out the edit", choices_, work)) values_.show(job_.value()->values);
  const Plan* plan = job_.value();
  const BulkChoices planned = choices_;
  label(asked_->label, 0, Font::strong);
  if (plan != nullptr) draw_choices(ui, *plan);
  if (choices_ != planned) redraw_in(0);
  choose_segment({"Before and after", "Fights and loot", "Lines"}, page_);
  {
    const Pane pane("page", {0, height_of_review()}, px(8, 4), colours().window);
    draw_outcome(job_, [&](const Plan& shown) { draw_page(ui, shown); });
  }
  gap(8);
  if (button("Cancel")) return false;
  ImGui::SameLine(0, px(16));
  dim_caption(plan != nullptr ? plan->lines.size() : "");
  same_line_at_right(button_width("Apply"));
  const bool is_fresh = !job_.is_stale() && choices_ == planned;
  // The Enter that opened it does not count.
  const bool entered = !ImGui::IsWindowAppearing() && !ImGui::IsAnyItemFocused() &&
                       (ImGui::IsKeyPressed(ImGuiKey_Enter, false) ||
                        ImGui::IsKeyPressed(ImGuiKey_KeypadEnter, false));
  confirmed_ = accent_button("Apply", !is_fresh || plan->after) || entered || confirmed_;
  ImGui::SetItemDefaultFocus();
  if (!is_fresh || !std::exchange(confirmed_, false) || !plan->after) return true;
  ui.submit(plan->edit.change);
  return false;
}

class EffectsOfEdits final : public Dialog {
 public:
  const char* title() const override { return "What the unsaved edits do"; }
  float width() const override { return 940; }

  bool draw(Ui& ui) override {
    {
      const Pane pane("effects", {0, height_of_review()}, px(8, 4), colours().window);
      effects_.draw(ui, ui.workspace().saved(), ui.snapshot());
    }
    gap(8);
    return !button("Close");
  }

 private:
  EffectsPane effects_;
};

}  // namespace

void review_edit(Ui& ui, std::vector<CellEdit> cells, std::string label) {
  ui.show_dialog(std::make_unique<EditReview>(
      EditReview::Asked{ui.snapshot(), std::move(cells), std::move(label)}));
}

void show_effects_of_edits(Ui& ui) { ui.show_dialog(std::make_unique<EffectsOfEdits>()); }

}  // namespace arcsmith
