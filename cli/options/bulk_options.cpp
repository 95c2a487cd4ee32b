#include "cli/options/bulk_options.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "cli/core/content.hpp"
#include "cli/core/printing.hpp"
#include "cli/core/write_change.hpp"
#include "cli/options/edit_options.hpp"
#include "cli/options/loot_options.hpp"
#include "cli/options/question_options.hpp"
#include "edits/records/copy_on_edit.hpp"
#include "game/combat/fight_diff.hpp"
#include "report/records/bulk_edit_report.hpp"
#include "report/words/figures.hpp"
#include "search/facts.hpp"

namespace arcsmith {
namespace {

bool edits_archetypes(const Arguments& arguments) {
  return !arguments.has("--kind") || arguments.text("--kind") == "archetype";
}

// The table goes to standard error, so that the output stays a diff that can be applied.
void print_values(const Console& console, const Snapshot& tree, const CellReview& review,
                  int64_t most_rows) {
  if (review.outcomes.empty()) return;
  console.err.write(before_and_after_table(tree, review, most_rows).text(console.err.style, "  "));
}

void note_review(const Arguments& arguments, const Console& console, const BulkPlan& plan) {
  if (plan.review.misfit_count > 0) console.note(misfits_in_words(plan.review) + ".");
  if (plan.copies) {
    const bool are_left = plan.copies->objects > 0 && !plan.copies->are_included;
    console.note(copies_in_words(*plan.copies) +
                 (are_left ? " --include-placed edits those too." : ""));
  } else if (edits_archetypes(arguments) && !arguments.has("--no-maps") && !plan.change->empty()) {
    console.note("No maps are open, so placed copies are not counted; add --maps DIR.");
  }
  if (!plan.review.outcomes.empty() && !arguments.has("--effects") && !arguments.has("--write"))
    console.note("--effects shows what this does to fights and loot.");
}

// Nothing without --effects, and for a change that will be refused.
Result<std::optional<LootDiff>> effects_as_asked(const Arguments& arguments, const Console& console,
                                                 const SnapshotPtr& tree,
                                                 const Result<Change>& change) {
  if (!arguments.has("--effects") || !change) return std::optional<LootDiff>();
  const Result<SnapshotPtr> after = tried_change(tree, *change);
  if (!after) return std::optional<LootDiff>();
  Progress progress;
  Result<LootDiff> diff = with_progress_bar(console, progress, [&] {
    return diff_loot_and_fights(*tree, **after, {1, 100}, {.rolls = 0}, {progress});
  });
  if (!diff) return diff.error();
  return std::optional(std::move(*diff));
}

}  // namespace

std::vector<Option> with_bulk_options(std::vector<Option> options) {
  options.push_back(
      {"--clamp", "Where a new value does not fit its field, use the nearest that does"});
  options.push_back({"--skip", "Leave a value as it is where the new one does not fit"});
  options.push_back(
      {"--include-placed", "Also edit the copies in maps that have their own value for the key"});
  options.push_back({"--effects", "Show what it does to fights and loot, in place of the diff"});
  options.push_back(no_maps_option());
  options.push_back(row_limit_option());
  return options;
}

Result<> check_bulk_options(const Arguments& arguments) {
  for (const Option& option : with_bulk_options({})) {
    if (const Result<> fit = arguments.only_with({option.name}, "--where"); !fit) return fit;
  }
  if (arguments.has("--include-placed") && !edits_archetypes(arguments))
    return Error{"--include-placed is for an edit of archetypes"};
  const bool has_cells = arguments.has("--where") && !has_facts(kind_asked(arguments, ""));
  if (!has_cells && (arguments.has("--clamp") || arguments.has("--skip")))
    return Error{"--clamp and --skip are for archetypes, artifacts and objects"};
  if (const Result<> one = arguments.at_most_one({"--clamp", "--skip"}); !one) return one;
  return has_cells ? Result<>() : check_format_of_edit(arguments);
}

Result<BulkPlan> plan_as_asked(const Arguments& arguments, const Console& console,
                               const Snapshot& tree, const std::vector<CellEdit>& cells,
                               const std::string& label) {
  BulkChoices choices{.includes_copies = arguments.has("--include-placed")};
  if (arguments.has("--clamp")) choices.misfits = Misfits::clamp;
  if (arguments.has("--skip")) choices.misfits = Misfits::skip;
  if (const Result<> open = check_has_maps(tree); !open && choices.includes_copies)
    return open.error();
  BulkPlan plan = plan_bulk_edit(tree, cells, label, choices);
  if (!plan.change || cells.empty() || !edits_archetypes(arguments) ||
      tree.layers().size() == layers_with_maps(arguments).size())
    return plan;
  // They are opened apart, so that the edit takes the same archetypes as `find` does.
  const Result<SnapshotPtr> world = open_for_question(arguments, console, true, {.warns = false});
  if (!world) return world.error();
  plan.copies = overriding_copies(**world, cells);
  return plan;
}

Result<Exit> finish_bulk_edit(const Arguments& arguments, const Console& console,
                              const SnapshotPtr& tree, const std::vector<std::string>& matches,
                              const BulkPlan& plan) {
  // These come first, so that their failure changes no file.
  const Result<int64_t> limit = read_row_limit(arguments);
  if (!limit) return limit.error();
  const auto effects = effects_as_asked(arguments, console, tree, plan.change);
  if (!effects) return effects.error();

  const WriteOutcome outcome =
      write_change(arguments, console, tree, plan.change, {.edits_records = true});
  Json json;
  if (arguments.wants("json")) {
    json = outcome.added_to(Json::object().set("matches", Json::array_of(matches)));
    json.set("values", before_and_after_table(*tree, plan.review).json());
    json.set("placed_copies", plan.copies ? copies_json(*plan.copies) : Json());
  }
  Exit exit = outcome.exit;
  if (*effects && exit == Exit::fine) {
    exit = print_loot_diff(arguments, console, **effects, json);
  } else if (arguments.wants("json")) {
    console.out.json(json);
  } else if (wants_rows(arguments)) {
    print_rows(arguments, console, before_and_after_table(*tree, plan.review));
  } else {
    outcome.print_diff(console);
  }
  if (!plan.change && plan.review.misfit_count > 0 && plan.review.misfits == Misfits::refuse) {
    const int64_t rows = std::min(*limit, plan.review.misfit_count);
    if (arguments.wants("text")) print_values(console, *tree, plan.review, rows);
    console.note(misfits_in_words(plan.review) +
                 ". Add --clamp for the nearest that does, or --skip to leave it as it is.");
  }
  if (outcome.exit != Exit::fine || arguments.wants("json")) return exit;
  if (*effects && arguments.wants("text")) console.err.write("\n");
  if (arguments.wants("text")) print_values(console, *tree, plan.review, *limit);
  if (const int64_t more = std::ssize(plan.review.outcomes) - *limit;
      more > 0 && arguments.wants("text"))
    console.note(fmt::format("  ... and {} more; see --limit", with_thousands(more)));
  note_review(arguments, console, plan);
  console.note(fmt::format("{}. {}", counted_size(matches, "match", "matches"), outcome.summary()));
  return exit;
}

}  // namespace arcsmith
