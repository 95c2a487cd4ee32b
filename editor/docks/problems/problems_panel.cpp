#include "editor/docks/problems/problems_panel.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"
#include "editor/widgets/problem_view.hpp"
#include "report/records/diagnostic_report.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

// By ProblemsPanel::Grouping.
constexpr std::array<std::string_view, 3> kGroupingNames = {"One list", "By rule", "By file"};

float problem_row_height() { return px(24); }

std::vector<const Diagnostic*> problems_in_open_record(Ui& ui) {
  const FilePtr file = ui.active_place && ui.active_place->origin
                           ? ui.tree().file(*ui.active_place->origin)
                           : nullptr;
  if (!file) return {};
  return ui.problems().within(*file, span_of_place(ui.tree(), *ui.active_place));
}

}  // namespace

std::string ProblemsPanel::group_of(const Snapshot& tree, const Diagnostic& problem) const {
  return grouping_ == Grouping::rule ? std::string(problem.rule) : tree.shown_path(problem.origin);
}

ProblemsPanel::Listing ProblemsPanel::list_rows(Ui& ui) const {
  Listing shown;
  if (filter_.only_new)
    shown.fresh = filter_.apply(ui.tree(), ui.problems().all(), ui.problems().baseline().get());
  shown.problems = filter_.matches(filter_.only_new ? shown.fresh : ui.problems().all());
  std::vector<const Diagnostic*>& problems = shown.problems;
  shown.safe_fixes =
      std::ranges::count_if(problems, [](const Diagnostic* each) { return has_safe_fix(*each); });
  if (grouping_ == Grouping::none) std::ranges::stable_sort(problems, {}, &Diagnostic::severity);
  if (grouping_ == Grouping::rule) std::ranges::stable_sort(problems, {}, &Diagnostic::rule);
  std::string group;
  size_t heading = 0;
  for (size_t index = 0; index < problems.size(); ++index) {
    if (grouping_ != Grouping::none) {
      if (std::string own = group_of(ui.tree(), *problems[index]); own != group) {
        group = std::move(own);
        heading = shown.rows.size();
        shown.rows.push_back({index});
      }
      ++shown.rows[heading].count;
    }
    if (!folded_.contains(group)) shown.rows.push_back({index});
  }
  return shown;
}

const ProblemsPanel::Listing& ProblemsPanel::listing(Ui& ui) {
  return listing_.get(ui.snapshot(), {ui.problems().revision(), filter_, grouping_, folded_},
                      [&] { return list_rows(ui); });
}

bool ProblemsPanel::is_selected(const Diagnostic& problem) const {
  return selected_ && *selected_ == std::tie(problem.origin, problem.line, problem.rule);
}

void ProblemsPanel::select(Ui& ui, const Diagnostic& problem) {
  selected_ = {problem.origin, problem.line, problem.rule};
  const std::vector<const Diagnostic*>& problems = listing(ui).problems;
  selected_index_ = static_cast<size_t>(std::ranges::find(problems, &problem) - problems.begin());
  ui.reveal(problem.origin, problem.line);
}

void ProblemsPanel::go_to_next(Ui& ui) {
  const std::vector<const Diagnostic*>& problems = listing(ui).problems;
  if (problems.empty()) return;
  // One line can hold several findings of a rule, so the search is for the last of them.
  const auto current = std::find_if(problems.rbegin(), problems.rend(),
                                    [&](const Diagnostic* each) { return is_selected(*each); });
  const size_t next =
      current != problems.rend() ? static_cast<size_t>(problems.rend() - current) : selected_index_;
  const Diagnostic& problem = *problems[next < problems.size() ? next : 0];
  select(ui, problem);
  folded_.erase(group_of(ui.tree(), problem));
  scroll_to_selected_ = true;
}

void ProblemsPanel::fix_at_hand() {
  // In a later frame, so that the fix is an undo step apart from what was being typed.
  stop_typing();
  frame_to_fix_in_ = ImGui::GetFrameCount() + 1;
  redraw_in(0);
}

void ProblemsPanel::fix_all_safe(Ui& ui) {
  fixing_.start(
      [tree = ui.snapshot(), filter = filter_, headers = ui.problems().headers(),
       baseline = ui.problems().baseline(),
       checker = ui.problems().checker()](Progress& progress) mutable {
        return make_safe_fixes(tree, [&](const Snapshot& state) {
          return filter.apply(state, checker.check(state, *headers, &progress), baseline.get());
        });
      },
      ui.platform().wake);
}

void ProblemsPanel::update(Ui& ui) {
  if (fixing_.poll()) {
    const Result<SafeFixes>& fixes = *fixing_.result();
    ui.submit(fixes ? Result<Change>(fixes->change) : fixes.error());
  }
  ui.show_progress("Checking", ui.problems().progress());
  ui.show_progress("Fixing", fixing_.progress());
  if (frame_to_fix_in_ == 0 || ImGui::GetFrameCount() < frame_to_fix_in_ || ui.maps_loading ||
      ui.problems().progress() != nullptr)
    return;
  frame_to_fix_in_ = 0;
  std::vector<const Diagnostic*> at_hand = problems_in_open_record(ui);
  std::erase_if(at_hand, [](const Diagnostic* each) { return each->fix == nullptr; });
  std::ranges::stable_partition(at_hand,
                                [&](const Diagnostic* each) { return is_selected(*each); });
  if (at_hand.empty()) {
    ui.status = "Nothing here has a fix";
  } else {
    ui.submit(at_hand.front()->fix->change);
  }
}

void ProblemsPanel::draw_tools(Ui& ui) {
  const int64_t safe = listing(ui).safe_fixes;
  const std::string fix_all =
      fmt::format("Fix all safe{}###Fix all safe", safe > 0 ? "  " + with_thousands(safe) : "");
  const float spacing = ImGui::GetStyle().ItemSpacing.x;
  const float room = ImGui::GetContentRegionAvail().x - button_width(fix_all) - 2 * spacing;
  const float grouping_width = px(92);
  filter_.draw(std::min(room - grouping_width, px(480)));
  ui.problems().marks_hints = filter_.least == Severity::hint;
  ImGui::SameLine();
  if (begin_drop_down("##Grouping", kGroupingNames.at(static_cast<size_t>(grouping_)),
                      grouping_width)) {
    for (const Grouping each : {Grouping::none, Grouping::rule, Grouping::file}) {
      if (choice_row(kGroupingNames.at(static_cast<size_t>(each)), each == grouping_))
        grouping_ = each;
    }
    ImGui::EndCombo();
  }
  same_line_at_right(button_width(fix_all));
  if (button(fix_all, safe > 0 && fixing_.progress() == nullptr)) fix_all_safe(ui);
  tooltip("Makes every listed fix that has only one possible reading, as one undo step.");
}

void ProblemsPanel::draw_heading(const std::string& group, int64_t count) {
  const bool folded = folded_.contains(group);
  if (list_row("##group", false, problem_row_height()) && folded_.erase(group) == 0)
    folded_.insert(group);
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax() - px(8, 0);
  paint_text(min, max, folded ? icon::kCollapsed : icon::kExpanded, colours().dim);
  const float left =
      paint_text_right(min, max, with_thousands(count), colours().dim, Font::caption);
  if (paint_text(min + px(20, 0), {left - px(8), max.y}, group, 0, Font::strong)) tooltip(group);
}

void ProblemsPanel::draw_problem(Ui& ui, const Diagnostic& problem) {
  const float fix_width = text_width("Fix", Font::caption) + px(16);
  if (list_row("##problem", is_selected(problem), problem_row_height(),
               ImGui::GetContentRegionAvail().x - fix_width))
    select(ui, problem);
  const ImVec2 min = ImGui::GetItemRectMin() + px(grouping_ == Grouping::none ? 4 : 20, 0);
  const ImVec2 max = ImGui::GetItemRectMax() - px(4, 0);

  const std::string place = place_text(ui.tree(), problem.origin, problem.line);
  paint_text(min, max, icon_of(problem.severity), colour_of(problem.severity));
  const float left = paint_text_right({max.x - (max.x - min.x) * 0.4F, min.y}, max,
                                      file_name_of(place), colours().dim, Font::caption);
  paint_text(min + px(24, 0), {left - px(8), max.y}, problem.message);
  tooltip(place + "\n" + problem.message);
  if (!problem.fix) return;
  ImGui::SameLine(0, 0);
  if (list_row("Fix this", false, problem_row_height())) ui.submit(problem.fix->change);
  paint_text(ImGui::GetItemRectMin() + px(8, 0), ImGui::GetItemRectMax(), "Fix", colours().accent,
             Font::caption);
  tooltip(problem.fix->change.label());
}

void ProblemsPanel::draw_rows(Ui& ui, const Listing& shown) {
  if (std::exchange(scroll_to_selected_, false)) {
    const auto row = std::ranges::find_if(shown.rows, [&](const Row& each) {
      return each.count == 0 && is_selected(*shown.problems[each.problem]);
    });
    if (row != shown.rows.end())
      scroll_to_row(static_cast<size_t>(row - shown.rows.begin()), problem_row_height());
  }
  for_visible_rows(shown.rows.size(), problem_row_height(), [&](size_t index) {
    const Row& row = shown.rows[index];
    const Diagnostic& problem = *shown.problems[row.problem];
    if (row.count > 0) return draw_heading(group_of(ui.tree(), problem), row.count);
    draw_problem(ui, problem);
  });
  if (!shown.rows.empty()) return;
  if (!ui.problems().has_result()) {
    empty_view(ui.maps_loading ? kMapsAreLoading : "Checking...");
  } else if (ui.problems().all().empty()) {
    empty_view("No problem found.");
  } else if (empty_view(
                 filter_ == ProblemFilter() ? "No errors and no warnings." : "No problem matches.",
                 "Show all, with hints")) {
    filter_ = {.least = Severity::hint};
  }
}

void ProblemsPanel::draw(Ui& ui) {
  draw_tools(ui);
  const Listing& shown = listing(ui);
  const auto selected = std::ranges::find_if(
      shown.problems, [&](const Diagnostic* each) { return is_selected(*each); });
  const bool has_detail = selected != shown.problems.end();
  {
    const Pane rows("rows", {has_detail ? ImGui::GetContentRegionAvail().x * 0.52F : 0, 0}, {});
    draw_rows(ui, shown);
  }
  if (!has_detail) return;
  ImGui::SameLine();
  const IdScope id(static_cast<int>(selected_index_));
  const Pane detail("detail", {}, px(8, 4), blend(colours().pane, colours().window, 0.5F));
  detail_.draw(ui, **selected);
}

}  // namespace arcsmith
