#include "editor/docks/problems_panel.hpp"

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
#include "report/check/folding.hpp"
#include "report/records/diagnostic_report.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

// By Severity.
constexpr std::array<std::string_view, 3> kSeverityChoices = {"Errors only", "With warnings",
                                                              "With hints"};

// By ProblemFilter::Scope.
constexpr std::array<std::string_view, 3> kScopeChoices = {"All files", "This file", "Only new"};

// A fix of line ends changes every line of its file.
constexpr size_t kMostFixRows = 60;

void draw_fix_diff(const FileDelta& file) {
  std::vector<DiffRow> rows = unified_rows(file);
  std::erase_if(rows,
                [](const DiffRow& row) { return row.left && row.left->is == DiffLine::Is::kept; });
  if (rows.size() > kMostFixRows) {
    rows.resize(kMostFixRows);
    rows.emplace_back();
  }
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
  for (const DiffRow& row : rows) draw_unified_row(row);
  ImGui::PopStyleVar();
}

void draw_fixed_files(const Snapshot& tree, const Diagnostic& problem, const FileDeltas& files) {
  const bool moves = std::ranges::count(files, nullptr, &FileDelta::after) > 0;
  for (const FileDelta& file : files) {
    const std::string path = tree.shown_path(file.origin());
    if (moves && (!file.before || !file.after)) {
      paragraph((file.after ? "+ " : "- ") + path, file.after ? colours().added : colours().error,
                Font::caption);
      continue;
    }
    if (file.origin() != problem.origin) dim_caption(path);
    if (file.format() != Format::image) draw_fix_diff(file);
  }
}

// By ProblemsPanel::Grouping.
constexpr std::array<std::string_view, 3> kGroupingNames = {"No groups", "By rule", "By file"};

std::string times_in_words(int64_t count) { return with_thousands(count) + " times"; }

float problem_row_height() { return px(24); }

std::vector<const Diagnostic*> problems_in_open_record(Ui& ui) {
  const FilePtr file = ui.active_place() && ui.active_place()->origin
                           ? ui.tree().file(*ui.active_place()->origin)
                           : nullptr;
  if (!file) return {};
  return ui.problems().within(*file, span_of_place(ui.tree(), *ui.active_place()));
}

}  // namespace

std::vector<const Diagnostic*> ProblemFilter::matches(
    const std::vector<Diagnostic>& problems) const {
  const std::vector<std::string_view> words = words_of(search);
  std::vector<const Diagnostic*> passed;
  for (const Diagnostic& problem : problems) {
    if (scope == Scope::open_file && problem.origin != open_file) continue;
    const auto is_in_it = [&](std::string_view word) {
      return contains_ignoring_case(problem.message, word) ||
             contains_ignoring_case(problem.rule, word) ||
             contains_ignoring_case(problem.origin.path, word);
    };
    if (problem.severity <= least && std::ranges::all_of(words, is_in_it))
      passed.push_back(&problem);
  }
  return passed;
}

std::vector<Diagnostic> ProblemFilter::apply(const Snapshot& tree,
                                             const std::vector<Diagnostic>& problems,
                                             const Baseline* baseline) const {
  std::vector<Diagnostic> passed;
  for (const Diagnostic* problem : matches(problems)) passed.push_back(*problem);
  if (scope == Scope::fresh && baseline != nullptr)
    return baseline->new_among(tree, std::move(passed));
  return passed;
}

void ProblemFilter::draw(float width) {
  const float scope_width = px(104);
  const float free = width - scope_width - 2 * ImGui::GetStyle().ItemSpacing.x;
  const float severity_width = std::min(px(136), free * 0.62F);
  search_input("##Filter problems", "Filter", search, free - severity_width);
  ImGui::SameLine();
  if (begin_drop_down("##Severities", kSeverityChoices.at(static_cast<size_t>(least)),
                      severity_width)) {
    for (const Severity severity : {Severity::error, Severity::warning, Severity::hint}) {
      if (choice_row(kSeverityChoices.at(static_cast<size_t>(severity)), severity == least))
        least = severity;
    }
    ImGui::EndCombo();
  }
  ImGui::SameLine();
  if (begin_drop_down("##Which problems", kScopeChoices.at(static_cast<size_t>(scope)),
                      scope_width)) {
    for (const Scope each : {Scope::all, Scope::open_file, Scope::fresh}) {
      if (choice_row(kScopeChoices.at(static_cast<size_t>(each)), each == scope)) scope = each;
      if (each == Scope::fresh) tooltip("The problems that are new since the folder was opened");
    }
    ImGui::EndCombo();
  }
}

std::string ProblemsPanel::group_of(const Snapshot& tree, const Diagnostic& problem) const {
  return grouping_ == Grouping::rule ? std::string(problem.rule) : tree.shown_path(problem.origin);
}

void ProblemsPanel::add_group(const Snapshot& tree, std::span<const Diagnostic* const> group,
                              Listing& shown) const {
  if (grouping_ != Grouping::none) shown.rows.push_back({shown.problems.size(), std::ssize(group)});
  const bool is_open =
      grouping_ == Grouping::none || !folded_.contains(group_of(tree, *group.front()));
  for (const EqualFindings& equal : fold_equal(group)) {
    const size_t first = shown.problems.size();
    shown.problems.insert(shown.problems.end(), equal.begin(), equal.end());
    if (!is_open) continue;
    shown.rows.push_back({.problem = first, .equals = equal.size() > 1 ? std::ssize(equal) : 0});
    if (!unfolded_.contains(equal.front()->message)) continue;
    for (size_t index = first + 1; index < shown.problems.size(); ++index)
      shown.rows.push_back({index});
  }
}

ProblemsPanel::Listing ProblemsPanel::list_rows(Ui& ui) const {
  Listing shown;
  const bool only_new = filter_.scope == ProblemFilter::Scope::fresh;
  if (only_new)
    shown.fresh = filter_.apply(ui.tree(), ui.problems().all(), ui.problems().baseline().get());
  std::vector<const Diagnostic*> problems =
      filter_.matches(only_new ? shown.fresh : ui.problems().all());
  shown.safe_fixes =
      std::ranges::count_if(problems, [](const Diagnostic* each) { return has_safe_fix(*each); });
  if (grouping_ == Grouping::none) {
    std::ranges::stable_sort(problems, {}, &Diagnostic::severity);
    // Short words such as "no map" are scattered over most messages.
    if (words_of(filter_.search).size() > 1) {
      std::ranges::stable_partition(problems, [this](const Diagnostic* each) {
        return contains_ignoring_case(each->message, trim(filter_.search));
      });
    }
  }
  if (grouping_ == Grouping::rule) std::ranges::stable_sort(problems, {}, &Diagnostic::rule);
  for (auto first = problems.begin(); first != problems.end();) {
    const auto end = std::find_if(first, problems.end(), [&](const Diagnostic* each) {
      return (grouping_ == Grouping::rule && each->rule != (*first)->rule) ||
             (grouping_ == Grouping::file && each->origin != (*first)->origin);
    });
    add_group(ui.tree(), {first, end}, shown);
    first = end;
  }
  return shown;
}

const ProblemsPanel::Listing& ProblemsPanel::listing(Ui& ui) {
  return listing_.get(ui.snapshot(),
                      {ui.problems().revision(), filter_, grouping_, folded_, unfolded_},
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
  const bool follows_equal =
      next > 0 && next < problems.size() && problems[next - 1]->message == problem.message;
  select(ui, problem);
  folded_.erase(group_of(ui.tree(), problem));
  if (follows_equal) unfolded_.insert(problem.message);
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
  const std::optional<Place>& open = ui.active_place();
  filter_.open_file =
      open && filter_.scope == ProblemFilter::Scope::open_file ? open->origin : std::nullopt;
  if (fixing_.poll()) {
    const Result<SafeFixes>& fixes = *fixing_.result();
    ui.submit(fixes ? Result<Change>(fixes->change) : fixes.error());
  }
  ui.show_progress("Checking", ui.problems().progress());
  ui.show_progress("Fixing", fixing_.progress());
  if (frame_to_fix_in_ == 0 || ImGui::GetFrameCount() < frame_to_fix_in_ || ui.maps_are_loading() ||
      ui.problems().progress() != nullptr)
    return;
  frame_to_fix_in_ = 0;
  std::vector<const Diagnostic*> at_hand = problems_in_open_record(ui);
  std::erase_if(at_hand, [](const Diagnostic* each) { return each->fix == nullptr; });
  std::ranges::stable_partition(at_hand,
                                [&](const Diagnostic* each) { return is_selected(*each); });
  if (at_hand.empty()) {
    ui.tell("Nothing here has a fix");
  } else {
    ui.submit(at_hand.front()->fix->change);
  }
}

void ProblemsPanel::draw_tools(Ui& ui) {
  const int64_t safe = listing(ui).safe_fixes;
  const std::string fix_all = fmt::format("Apply safe fixes{}###Apply safe fixes",
                                          safe > 0 ? "  " + with_thousands(safe) : "");
  const float spacing = ImGui::GetStyle().ItemSpacing.x;
  const float room = ImGui::GetContentRegionAvail().x - button_width(fix_all) - 2 * spacing;
  const float grouping_width = px(108);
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
  tooltip("Fixes each listed problem where nothing else can have been meant, as one undo step.");
}

void ProblemsPanel::draw_heading(const std::string& group, int64_t count) {
  const bool folded = folded_.contains(group);
  if (list_row("##group", false, problem_row_height()) && folded_.erase(group) == 0)
    folded_.insert(group);
  const auto [min, max] = item_box(0, 8);
  paint_text(min, max, folded ? icon::kCollapsed : icon::kExpanded, colours().dim);
  const float left =
      paint_text_right(min, max, with_thousands(count), colours().dim, Font::caption);
  if (paint_text(min + px(20, 0), {left - px(8), max.y}, group, 0, Font::strong)) tooltip(group);
}

void ProblemsPanel::draw_fold(const Diagnostic& problem, int64_t equals, float width) {
  const bool is_open = unfolded_.contains(problem.message);
  ImGui::SameLine(0, 0);
  if (list_row("Equal problems", false, problem_row_height(), width) &&
      unfolded_.erase(problem.message) == 0)
    unfolded_.insert(problem.message);
  paint_on_item(2, is_open ? icon::kExpanded : icon::kCollapsed, colours().dim);
  paint_on_item(20, times_in_words(equals), colours().accent, Font::caption);
  tooltip(is_open ? "Show only the first" : "Show each");
}

void ProblemsPanel::draw_problem(Ui& ui, const Diagnostic& problem, int64_t equals) {
  const float fix_width = text_width("Fix", Font::caption) + px(16);
  const float fold_width =
      equals > 0 ? text_width(times_in_words(equals), Font::caption) + px(26) : 0;
  if (list_row("##problem", is_selected(problem), problem_row_height(),
               ImGui::GetContentRegionAvail().x - fix_width - fold_width))
    select(ui, problem);
  const ImVec2 min = ImGui::GetItemRectMin() + px(grouping_ == Grouping::none ? 4 : 20, 0);
  const ImVec2 max = ImGui::GetItemRectMax() - px(4, 0);

  const std::string place = place_text(ui.tree(), problem.origin, problem.line);
  paint_text(min, max, icon_of(problem.severity), colour_of(problem.severity));
  // In a narrow list the message needs the room.
  const std::string_view shown_place = max.x - min.x < px(360) ? "" : file_name_of(place);
  const float left = paint_text_right({max.x - (max.x - min.x) * 0.4F, min.y}, max, shown_place,
                                      colours().dim, Font::caption);
  paint_text(min + px(24, 0), {left - px(8), max.y}, problem.message);
  if (!is_selected(problem)) tooltip(place + "\n" + problem.message);
  if (equals > 0) draw_fold(problem, equals, fold_width);
  if (!problem.fix) return;
  ImGui::SameLine(0, 0);
  if (list_row("Fix this", false, problem_row_height())) ui.submit(problem.fix->change);
  paint_on_item(8, "Fix", colours().accent, Font::caption);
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
    draw_problem(ui, problem, row.equals);
  });
  if (!shown.rows.empty()) return;
  if (!ui.problems().has_result()) {
    empty_view(ui.maps_are_loading() ? kMapsAreLoading : "Checking...");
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
  draw_detail(ui, **selected);
}

void ProblemsPanel::draw_detail(Ui& ui, const Diagnostic& problem) {
  paragraph(problem_in_words(problem), 0, Font::caption);
  if (problem.fix) {
    fix_button(ui, *problem.fix, ImGui::GetContentRegionAvail().x - px(64));
    ImGui::SameLine();
    dim_caption(problem.fix->safe ? "safe" : "a guess");
    const FileDeltas& files = fixed_files_.get(ui.snapshot(), problem.fix, [&] {
      const Result<SnapshotPtr> after = apply_change(ui.snapshot(), problem.fix->change);
      return after ? compare_files(ui.tree(), **after) : FileDeltas();
    });
    draw_fixed_files(ui.tree(), problem, files);
  }
  dim_note(place_text(ui.tree(), problem.origin, problem.line));
  label(problem.rule, colours().dim, Font::key);
  ImGui::SameLine();
  if (icon_button(icon::kCopy, "Copy the message")) {
    ImGui::SetClipboardText(diagnostic_text(ui.tree(), problem, Style()).c_str());
  }
}

}  // namespace arcsmith
