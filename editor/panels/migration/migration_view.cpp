#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "base/job.hpp"
#include "base/text.hpp"
#include "checks/checked_migration.hpp"
#include "editor/context/ui.hpp"
#include "editor/context/view.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/diff_view.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"
#include "editor/widgets/problem_view.hpp"
#include "editor/widgets/sprite_view.hpp"
#include "edits/migrate/migration.hpp"
#include "report/migration_report.hpp"
#include "report/records/diagnostic_report.hpp"
#include "report/words/figures.hpp"
#include "workspace/follow_lines.hpp"
#include "workspace/workspace.hpp"
#include "world/names/uses.hpp"
#include "world/objects/load_object.hpp"
#include "world/pictures/appearance.hpp"

namespace arcsmith {
namespace {

float note_row_height() { return px(24); }

void draw_migration_notes(Ui& ui, const std::string& heading, const std::vector<Diagnostic>& notes,
                          size_t most_rows) {
  if (notes.empty() || !folding_heading(heading)) return;
  const IdScope id(heading);
  const float height = note_row_height();
  const Pane pane("notes", {0, height * static_cast<float>(std::min(notes.size(), most_rows))}, {});
  for_visible_rows(notes.size(), height, [&](size_t row) {
    const Diagnostic& note = notes[row];
    if (list_row("##note", false, height)) ui.reveal(note.origin, note.line);
    const std::string text =
        fmt::format("{}: {}", place_text(ui.tree(), note.origin, note.line), note.message);
    paint_on_item(0, icon_of(note.severity), colour_of(note.severity));
    if (paint_on_item(24, text, 0, Font::caption)) tooltip(text);
  });
}

void draw_flag_count(std::string_view flag, int64_t lines) {
  const std::string count = with_thousands(lines);
  const float width = text_width(flag, Font::mono) + text_width(count, Font::strong) + px(24);
  same_line_if_fits(width);
  ImGui::Dummy({width, ImGui::GetFrameHeight()});
  canvas().AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), colours().control,
                         px(4));
  paint_on_item(8, flag, colours().dim, Font::mono);
  paint_text_right(ImGui::GetItemRectMin(), ImGui::GetItemRectMax() - px(8, 0), count, 0,
                   Font::strong);
}

// Lists under a heading, which scroll past `most_rows`.
void draw_decisions(Ui& ui, const std::vector<Diagnostic>& notes, size_t most_rows) {
  draw_migration_notes(ui, counted_size(notes, "place needs", "places need") + " your decision",
                       notes, most_rows);
}

void draw_play_changes(Ui& ui, const std::vector<Diagnostic>& notes, bool is_applied,
                       size_t most_rows) {
  draw_migration_notes(ui, play_changes_heading(notes.size(), is_applied), notes, most_rows);
}

// In words, what it will block, trigger and slow.
void draw_converted_object(Ui& ui, const MovementConversion& converted) {
  const Record object = converted.object;
  if (list_row("##object", false, px(36)))
    ui.reveal(object.file->origin(), object.file->line_number(object.object().opening));
  const auto [min, max] = item_box();
  paint_thumbnail(ui, face_of(ui.tree(), object, load_object(ui.tree(), object)), min + px(0, 2),
                  px(32), icon::kArchetype);
  paint_text(min + px(40, 0), max, object.object_name(), 0, Font::strong);
  const std::string words = "then " + movement_in_words(converted.result);
  if (paint_text(min + ImVec2(px(48) + text_width(object.object_name(), Font::strong), 0), max,
                 words, colours().dim))
    tooltip(words);
}

// What a migration has to tell a person, each at a line of one snapshot.
struct MigrationNotes {
  std::vector<Diagnostic> decisions;
  std::vector<Diagnostic> changes_play;

  // At their lines before the migration.
  static MigrationNotes planned(const Migration& migration);
};

// Most notes come up only while converting, so those of each step are kept until it is undone.
class AppliedMigrations {
 public:
  void add(const Workspace& workspace, MigrationTarget target, const Migration& migration);
  // At their lines as they are now. What `check` found is left out if `is_checked_anew`.
  MigrationNotes notes(const Workspace& workspace, MigrationTarget target,
                       bool is_checked_anew) const;

 private:
  struct Step {
    MigrationTarget target = MigrationTarget::archetypes;
    std::string label;
    FilePtr replaced;  // One of the files that it changed, to know the undo step by.
    SnapshotPtr after;
    MigrationNotes notes;

    bool is_done(const Workspace& workspace) const;
  };

  std::vector<Step> steps_;
};

MigrationNotes MigrationNotes::planned(const Migration& migration) {
  MigrationNotes notes{migration.decisions_before()};
  for (const PlayChange& each : migration.changes_play) {
    notes.changes_play.push_back(
        {"", Severity::hint, each.origin, {}, each.line, play_change_in_words(each)});
  }
  return notes;
}

bool AppliedMigrations::Step::is_done(const Workspace& workspace) const {
  return std::ranges::any_of(workspace.done(), [&](const Workspace::Step& step) {
    return step.label == label && std::ranges::any_of(step.files, [&](const FileDelta& file) {
             return file.origin() == replaced->origin() &&
                    !FileDelta{file.before, replaced}.differs();
           });
  });
}

void AppliedMigrations::add(const Workspace& workspace, MigrationTarget target,
                            const Migration& migration) {
  // A new step ends all that could be redone.
  std::erase_if(steps_, [&](const Step& step) { return !step.is_done(workspace); });
  const FileDeltas files = compare_files(*migration.before, *migration.after);
  const auto replaced =
      std::ranges::find_if(files, [](const FileDelta& file) { return file.before != nullptr; });
  if (replaced == files.end()) return;
  steps_.push_back(
      {target,
       migration.change.label(),
       replaced->before,
       migration.after,
       {migration.decisions, follow_lines(MigrationNotes::planned(migration).changes_play,
                                          *migration.before, *migration.after)}});
}

MigrationNotes AppliedMigrations::notes(const Workspace& workspace, MigrationTarget target,
                                        bool is_checked_anew) const {
  MigrationNotes all;
  for (const Step& step : steps_) {
    if (step.target != target || !step.is_done(workspace)) continue;
    for (Diagnostic& each : follow_lines(step.notes.decisions, *step.after, *workspace.current())) {
      if (!is_checked_anew || find_conversion(each.rule)) all.decisions.push_back(std::move(each));
    }
    std::ranges::move(follow_lines(step.notes.changes_play, *step.after, *workspace.current()),
                      std::back_inserter(all.changes_play));
  }
  return all;
}

// What the chosen conversions would change, file by file, and the button that does it.
class MigrationView final : public View {
 public:
  void draw(Ui& ui, Place& place) override;

 private:
  struct Plan {
    Migration migration;
    FileDeltas files;
    MigrationNotes notes;  // Its decisions include those of what is applied.
    std::string error;
    std::vector<Diagnostic> applied_changes_play;
  };

  static Plan make_plan(const SnapshotPtr& tree, const MigrationChoice& choice,
                        Progress* progress = nullptr);
  // Null while it is being worked out.
  const Plan* current_plan(Ui& ui);
  void adopt(const Ui& ui, Plan plan);
  void apply(Ui& ui, const Plan& plan);
  void choose_target(MigrationTarget target);
  void draw_heading(Ui& ui, const Plan* plan);
  void draw_choices(const Plan* plan);
  void draw_nothing_left(Ui& ui, const Plan& plan);
  void draw_files(Ui& ui, const Plan& plan);
  void draw_file(Ui& ui, const Plan& plan, const FileDelta& file);

  MigrationChoice choice_;
  Job<Plan> planning_;
  SnapshotPtr planned_tree_;
  std::vector<const Conversion*> planned_conversions_;
  std::optional<Plan> plan_;
  AppliedMigrations applied_;
  Derived<std::vector<DiffRow>, std::pair<FilePtr, FilePtr>> diff_;
  std::set<std::string> left_out_;  // By disk path.
  size_t shown_ = 0;
};

MigrationView::Plan MigrationView::make_plan(const SnapshotPtr& tree, const MigrationChoice& choice,
                                             Progress* progress) {
  const Result<Migration> made = plan_checked_migration(tree, choice, progress);
  if (!made) return {.migration = {tree, tree, Change()}, .error = made.error().message};
  FileDeltas files = compare_files(*tree, *made->after);
  std::ranges::stable_partition(files, [](const FileDelta& file) { return file.after != nullptr; });
  return {*made, std::move(files), MigrationNotes::planned(*made)};
}

void MigrationView::adopt(const Ui& ui, Plan plan) {
  MigrationNotes applied = applied_.notes(ui.workspace(), choice_.target, choice_.has_all());
  std::vector<Diagnostic>& decisions = plan.notes.decisions;
  std::ranges::move(applied.decisions, std::back_inserter(decisions));
  // What a conversion has left alone comes up again in each plan.
  const auto identity = [](const Diagnostic& each) {
    return std::tie(each.origin.layer, each.origin.path, each.line, each.message);
  };
  std::ranges::stable_sort(decisions, {}, identity);
  decisions.erase(std::ranges::unique(decisions, {}, identity).begin(), decisions.end());
  plan.applied_changes_play = std::move(applied.changes_play);
  plan_ = std::move(plan);
}

const MigrationView::Plan* MigrationView::current_plan(Ui& ui) {
  if (planned_tree_ != ui.snapshot() || planned_conversions_ != choice_.conversions) {
    planned_tree_ = ui.snapshot();
    planned_conversions_ = choice_.conversions;
    plan_.reset();
    planning_.cancel();
    // The archetypes' flags are done at once. Other choices may rewrite thousands of files.
    if (choice_.conversions == MigrationChoice().conversions &&
        choice_.target == MigrationTarget::archetypes) {
      adopt(ui, make_plan(planned_tree_, choice_));
    } else {
      planning_.start([tree = planned_tree_, choice = choice_](
                          Progress& progress) { return make_plan(tree, choice, &progress); },
                      ui.platform().wake);
    }
  }
  if (planning_.poll()) adopt(ui, *planning_.result());
  ui.show_progress("Planning the migration", planning_.progress());
  return plan_ ? &*plan_ : nullptr;
}

void MigrationView::apply(Ui& ui, const Plan& plan) {
  MigrationChoice narrowed = choice_;
  narrowed.takes_file = [&](const Origin& origin) {
    return !left_out_.contains(ui.tree().disk_path(origin));
  };
  const Result<Migration> migration =
      left_out_.empty() ? plan.migration : plan_checked_migration(ui.snapshot(), narrowed);
  if (!migration) return ui.submit(migration.error());
  ui.submit(migration->change);
  applied_.add(ui.workspace(), choice_.target, *migration);
}

void MigrationView::choose_target(MigrationTarget target) {
  choice_.target = target;
  planned_tree_ = nullptr;
  left_out_.clear();
  redraw_in(0);
}

void MigrationView::draw_heading(Ui& ui, const Plan* plan) {
  label("Migration", 0, Font::title);
  if (has_maps(ui.tree())) {
    ImGui::SameLine(0, px(24));
    if (const auto clicked = segments({"Archetypes", "Maps"}, static_cast<int>(choice_.target)))
      choose_target(static_cast<MigrationTarget>(*clicked));
  } else {
    ImGui::SameLine(0, px(24));
    if (button("Add a maps folder...")) ui.open_panel("layers");
    tooltip("Objects in maps have old flags of their own, which can be converted here too.");
  }
  if (plan == nullptr || plan->files.empty()) return;
  const auto chosen = std::ranges::count_if(plan->files, [&](const FileDelta& file) {
    return (file.before || left_out_.empty()) &&
           !left_out_.contains(ui.tree().disk_path(file.origin()));
  });
  const std::string text = fmt::format("Apply to {}###Apply", counted(chosen, "file"));
  same_line_at_right(button_width(text));
  if (accent_button(text, chosen > 0)) apply(ui, *plan);
  tooltip("This is one undo step, and writes nothing until you save.");
}

void MigrationView::draw_choices(const Plan* plan) {
  if (check_box("All conversions", choice_.has_all())) {
    const bool had_all = choice_.has_all();
    choice_ = {.target = choice_.target};
    if (!had_all) choice_.choose_all();
  }
  const float column = px(168);
  const float left = ImGui::GetCursorPosX();
  const int columns = std::max(static_cast<int>(ImGui::GetContentRegionAvail().x / column), 1);
  int cell = 0;
  for (const Conversion& conversion : all_conversions()) {
    const std::string name(conversion.name);
    const bool chosen = choice_.has(conversion);
    if (++cell % columns != 0) ImGui::SameLine(left + column * static_cast<float>(cell % columns));
    if (check_box(name, chosen) && std::erase(choice_.conversions, &conversion) == 0)
      choice_.conversions.push_back(&conversion);
    tooltip(conversion.summary);
    ImGui::SameLine(0, 0);
    ImGui::Dummy({column - check_box_width(name) - px(4), ImGui::GetFrameHeight()});
    if (plan == nullptr) continue;
    const auto count =
        std::ranges::find(plan->migration.counts, &conversion, &Migration::Count::conversion);
    if (count == plan->migration.counts.end()) continue;
    paint_text(ImGui::GetItemRectMin(), ImGui::GetItemRectMax() + px(4, 0),
               with_thousands(count->count), colours().accent, Font::caption);
    tooltip(count_in_words(*count));
  }
}

void MigrationView::draw_nothing_left(Ui& ui, const Plan& plan) {
  const bool unsaved = !ui.workspace().unsaved().empty();
  if (!plan.error.empty()) {
    banner(icon::kWarning, colours().warning, capitalised(plan.error) + ".");
    return;
  }
  const char* sentence = "There is nothing left to convert with these choices.";
  if (has_maps(ui.tree()) && choice_.target == MigrationTarget::archetypes) {
    if (empty_view(sentence, "Go on to the maps")) choose_target(MigrationTarget::maps);
  } else if (empty_view(sentence, unsaved ? "Save now" : "")) {
    ui.request_save();
  }
  // The two lists share the room that is left.
  const float room = ImGui::GetContentRegionAvail().y - 2 * ImGui::GetFrameHeightWithSpacing();
  const auto rows = static_cast<size_t>(std::max(room / note_row_height() - 1, 6.0F));
  const size_t for_changes = std::min(plan.applied_changes_play.size(), rows / 2);
  draw_decisions(ui, plan.notes.decisions, rows - for_changes);
  draw_play_changes(ui, plan.applied_changes_play, true,
                    rows - std::min(plan.notes.decisions.size(), rows - for_changes));
}

void MigrationView::draw_files(Ui& ui, const Plan& plan) {
  const float height = ImGui::GetFrameHeight();
  if (check_box("All files", left_out_.empty())) {
    const bool leave_all_out = left_out_.empty();
    left_out_.clear();
    for (const FileDelta& file : leave_all_out ? plan.files : FileDeltas())
      left_out_.insert(ui.tree().disk_path(file.origin()));
  }
  const Pane pane("file rows", {}, {});
  for_visible_rows(plan.files.size(), height, [&](size_t row) {
    const std::string path = ui.tree().disk_path(plan.files[row].origin());
    if (!plan.files[row].before) {
      label(icon::kAdd, colours().added, Font::body, check_box_width("") + px(2));
      tooltip("A new file");
    } else if (check_box("##Convert this file", !left_out_.contains(path)) &&
               left_out_.erase(path) == 0) {
      left_out_.insert(path);
    }
    ImGui::SameLine();
    if (list_row("##file", row == shown_, height)) shown_ = row;
    const std::string shown = ui.tree().shown_path(plan.files[row].origin());
    if (paint_on_item(4, shown)) tooltip(shown);
  });
}

void MigrationView::draw_file(Ui& ui, const Plan& plan, const FileDelta& file) {
  if (!file.after)
    return paragraph("This file only gets a new name, under which it is listed too.",
                     colours().dim);
  std::vector<const MovementConversion*> objects;
  for (const MovementConversion& converted : plan.migration.objects) {
    if (converted.object.file == file.before.get()) objects.push_back(&converted);
  }
  const IdScope id(static_cast<int>(shown_));
  if (!objects.empty()) {
    const Pane pane("objects",
                    {0, px(36) * static_cast<float>(std::min<size_t>(objects.size(), 3)) + px(4)},
                    {});
    for_visible_rows(objects.size(), px(36),
                     [&](size_t row) { draw_converted_object(ui, *objects[row]); });
  }
  const Pane pane("diff", {}, px(0, 4), blend(colours().pane, colours().window, 0.5F));
  const std::vector<DiffRow>& rows =
      diff_.get(nullptr, {file.before, file.after}, [&] { return side_by_side_rows(file); });
  for_visible_rows(rows.size(), diff_row_height(),
                   [&](size_t row) { draw_side_by_side_row(rows[row]); });
}

void MigrationView::draw(Ui& ui, Place&) {
  if (choice_.target == MigrationTarget::maps && !has_maps(ui.tree()))
    choose_target(MigrationTarget::archetypes);
  const Plan* plan = current_plan(ui);
  const Pane pane("migration", {}, px(16, 12));
  draw_heading(ui, plan);
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
  draw_choices(plan);
  ImGui::PopStyleVar();
  if (plan == nullptr) {
    if (planning_.progress() != nullptr) {
      empty_view("Working out the changes...");
    } else if (empty_view("The planning was cancelled.", "Plan again")) {
      planned_tree_ = nullptr;
    }
    return;
  }
  if (plan->files.empty()) return draw_nothing_left(ui, *plan);
  gap(12);
  if (!plan->migration.per_flag.empty()) label("Flags", colours().dim);
  for (const auto& [flag, lines] : plan->migration.per_flag) draw_flag_count(flag, lines);
  draw_decisions(ui, plan->notes.decisions, 3);
  draw_play_changes(ui, plan->notes.changes_play, false, 3);
  draw_play_changes(ui, plan->applied_changes_play, true, 2);
  horizontal_rule();
  shown_ = std::min(shown_, plan->files.size() - 1);
  // In a low window the view scrolls, and the diff keeps a height that can be read.
  const ImVec2 room{ImGui::GetContentRegionAvail().x,
                    std::max(ImGui::GetContentRegionAvail().y, px(200))};
  {
    const Pane files("files", {room.x * 0.32F, room.y}, {}, 0, kNoScrolling);
    draw_files(ui, *plan);
  }
  ImGui::SameLine();
  const Pane file("file", {0, room.y}, {}, 0, kNoScrolling);
  draw_file(ui, *plan, plan->files[shown_]);
}

}  // namespace

std::unique_ptr<View> make_migration_view() { return std::make_unique<MigrationView>(); }

}  // namespace arcsmith
