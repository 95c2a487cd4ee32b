#include "edits/recipe/recipe_run.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "edits/names/renaming.hpp"
#include "edits/recipe/key_steps.hpp"
#include "search/query_terms.hpp"
#include "world/names/server_names.hpp"

namespace arcsmith {
namespace {

class RecipePass {
 public:
  RecipePass(const SnapshotPtr& tree, const Recipe& recipe, const ReadImage& read)
      : start(tree), now(tree), recipe_(recipe), read_(read) {}

  // It takes `progress` through one half, from `first_fraction` on.
  Result<> run(Progress* progress, float first_fraction) {
    for (const RecipeStep& step : recipe_.steps) {
      if (progress != nullptr) {
        if (progress->cancelled) return Error{std::string(kCancelledMessage)};
        progress->fraction = first_fraction + static_cast<float>(result.steps.size()) /
                                                  static_cast<float>(2 * recipe_.steps.size());
      }
      const Result<StepOutcome> outcome = step.is == RecipeStep::Is::rename_record
                                              ? rename(step)
                                              : run_key_step(now, recipe_, step, progress);
      if (!outcome) return recipe_.error_at(step.line, prefix + outcome.error().message);
      now = outcome->after;
      result.steps.push_back({step.line, step.text, outcome->places});
      if (outcome->places == 0) note_unknown_names(step);
      if (outcome->locked > 0)
        note(step, fmt::format("It leaves out {} in locked folders.", outcome->locked));
    }
    return {};
  }

  SnapshotPtr start;  // With the bytes of the images that have moved.
  SnapshotPtr now;
  RecipeRun result;
  std::string prefix;  // Of its errors.

 private:
  void note(const RecipeStep& step, std::string_view sentence) {
    result.notes.push_back(fmt::format("Line {}: {}", step.line, sentence));
  }

  // A slip in a name would look like an upgrade that is done.
  void note_unknown_names(const RecipeStep& step) {
    for (const QueryTerm& term : query_terms(step.query)) {
      if (term.key != "named" || term.negated) continue;
      for (const std::string_view name : words_of(term.value, ",")) {
        if (!now->find(Kind::archetype, name) &&
            std::ranges::count(recipe_.steps, name, &RecipeStep::subject) == 0)
          note(step, capitalised(unknown_name_message(*now, Kind::archetype, name)));
      }
    }
  }

  bool is_renamed_later(const RecipeStep& step) const {
    return std::ranges::any_of(recipe_.steps, [&](const RecipeStep& each) {
      return each.line > step.line && each.kind == step.kind && each.subject == step.value;
    });
  }

  Result<StepOutcome> rename(const RecipeStep& step) {
    const Result<RecordEdit> edit =
        rename_record(*now, {step.kind, step.subject}, step.value, step.keeps_shown_name, read_);
    if (!edit) return edit.error();
    const Result<SnapshotPtr> after = apply_change(now, edit->change);
    if (!after) return after.error();
    start = with_loaded_images(start, edit->change);
    if (!is_defined(**after, step.kind, step.value) && !is_renamed_later(step)) {
      note(step, fmt::format("No {} is named '{}' or '{}'.", kind_name(step.kind), step.subject,
                             step.value));
    }
    StepOutcome outcome{*after, std::ssize(edit->change.created())};
    for (const Change::Edit& each : edit->change.edits())
      outcome.places += std::ssize(each.splices);
    if (outcome.places == 0) return outcome;
    for (const std::string& sentence : edit->notes) note(step, sentence);
    for (const RecordEdit::Left& left : edit->left) {
      note(step, fmt::format("{}:{} is left as it is: {}.", now->shown_path(left.origin), left.line,
                             left.why));
    }
    return outcome;
  }

  const Recipe& recipe_;
  const ReadImage& read_;
};

}  // namespace

Result<RecipeRun> plan_recipe(const SnapshotPtr& tree, const Recipe& recipe, const ReadImage& read,
                              Progress* progress) {
  RecipePass first(tree, recipe, read);
  if (const Result<> done = first.run(progress, 0); !done) return done.error();
  RecipeRun run = std::move(first.result);
  run.files = compare_files(*first.start, *first.now);
  run.change = change_of_files(*tree, run.files, "Apply the recipe");
  run.keeps_server_names = check_server_names_stay(*tree, *first.now);
  if (run.files.empty()) return run;

  RecipePass second(first.now, recipe, read);
  second.prefix = "a second run would fail: ";
  if (const Result<> done = second.run(progress, 0.5F); !done) return done.error();
  const FileDeltas again = compare_files(*second.start, *second.now);
  if (again.empty()) return run;
  const auto step = std::ranges::find_if(
      second.result.steps, [](const RecipeRun::Step& each) { return each.places > 0; });
  return recipe.error_at(
      step->line,
      fmt::format("a second run would change {} again, as a later step makes this one apply anew",
                  tree->shown_path(again.front().origin())));
}

}  // namespace arcsmith
