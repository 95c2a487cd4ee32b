#include <fmt/core.h>

#include <algorithm>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "cli/core/content.hpp"
#include "cli/core/write_change.hpp"
#include "cli/options/edit_options.hpp"
#include "report/recovery_report.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

std::vector<Orphan> orphans_in_question(const Arguments& arguments, const Console& console) {
  Orphans orphans = find_orphans(console.disk, console.state_folder);
  for (const std::string& trouble : orphans.troubles) console.warning(trouble);
  if (arguments.has("-C")) {
    const Snapshot folders(layers_of(arguments), {}, {});
    std::erase_if(orphans.found, [&](const Orphan& orphan) {
      return !concerns(console.disk, orphan.work, folders);
    });
  }
  return std::move(orphans.found);
}

Exit list_orphans(const Arguments& arguments, const Console& console,
                  const std::vector<Orphan>& orphans) {
  std::vector<Result<Recovery>> plans;
  plans.reserve(orphans.size());
  for (const Orphan& orphan : orphans)
    plans.push_back(plan_recovery(console.disk, orphan.work, *folders_of(orphan.work)));
  const Table table = orphan_table(orphans, plans);
  if (arguments.wants("json")) {
    console.out.json(Json::object().set("recoverable", table.json()));
  } else if (orphans.empty()) {
    console.note("There is nothing to recover.");
  } else {
    console.out.write(table.text(console.out.style));
    console.note(fmt::format("'arcsmith recover {}' shows the diff; add --write or --discard.",
                             orphans.front().number));
    for (size_t i = 0; i < orphans.size(); ++i) {
      if (const std::string risk = half_saved_warning(plans[i]); !risk.empty())
        console.warning(
            fmt::format("finish {} rather than discard it. {}", orphans[i].number, risk));
    }
  }
  return Exit::fine;
}

Result<const Orphan*> chosen_orphan(const Arguments& arguments,
                                    const std::vector<Orphan>& orphans) {
  if (!arguments.has("NUMBER")) {
    if (orphans.size() == 1) return orphans.data();
    return Error{
        fmt::format("there are {} pieces of unsaved work; give the number of one, as "
                    "'arcsmith recover' lists them",
                    orphans.size())};
  }
  const auto found = std::ranges::find(orphans, parse_integer(arguments.text("NUMBER")).value_or(0),
                                       &Orphan::number);
  if (found != orphans.end()) return &*found;
  return Error{fmt::format("no unsaved work has the number '{}'; 'arcsmith recover' lists them",
                           arguments.text("NUMBER"))};
}

Result<Exit> discard_work(const Arguments& arguments, const Console& console,
                          const Orphan& orphan) {
  const std::string risk =
      half_saved_warning(plan_recovery(console.disk, orphan.work, *folders_of(orphan.work)));
  const Result<std::string> kept = discard_orphan(console.disk, orphan);
  if (!kept) return kept.error();
  if (!risk.empty()) console.warning("restore the content from version control. " + risk);
  if (!kept->empty()) console.note(kept_orphan_note(orphan, *kept));
  console.out.line(
      arguments.wants("json")
          ? Json::object().set("number", orphan.number).set("discarded", true).dump()
          : fmt::format("Discarded the edits to {}",
                        counted(static_cast<int64_t>(orphan.work.count_files()), "file")));
  return Exit::fine;
}

// The recovery file stays until all is written, so this too can safely be interrupted.
Result<WriteOutcome> write_work(const Console& console, const Orphan& orphan, const Snapshot& tree,
                                const Recovery& plan, const FileDeltas& files) {
  Result<RecoveryFile> claimed = claim_orphan(console.disk, orphan);
  if (!claimed) return claimed.error();
  WriteOutcome outcome = report_save(console, save_files(console.disk, tree, files));
  if (outcome.exit != Exit::fine) {
    console.note("The rest is kept; mend the cause and run 'arcsmith recover' again.");
    return outcome;
  }
  const Result<std::string> kept = retire_recovery(
      *claimed, plan, files.size() < plan.files.size() ? Rescued::all_but_conflicts : Rescued::all);
  if (!kept) console.warning(kept.error().message);
  if (kept && !kept->empty()) console.note(kept_orphan_note(orphan, *kept));
  return outcome;
}

Result<Exit> recover_work(const Arguments& arguments, const Console& console,
                          const Orphan& orphan) {
  const SnapshotPtr tree = folders_of(orphan.work);
  const Result<Recovery> plan = plan_recovery(console.disk, orphan.work, *tree);
  if (!plan) return plan.error();
  const std::string choice = arguments.text("--conflicts");
  Result<WriteOutcome> outcome = WriteOutcome{Exit::fine, plan->files};
  std::erase_if(outcome->files, [&](const FileDelta& file) {
    return choice == "theirs" && plan->is_conflict(file.origin());
  });
  const bool is_a_part = choice == "theirs" && plan->is_split_by_conflicts();
  std::vector<std::string> conflicts;
  for (const Origin& origin : plan->conflicts) {
    conflicts.push_back(tree->shown_path(origin));
    if (choice == "stop")
      console.warning(conflicts.back() + " was changed by another program since");
    if (is_a_part)
      console.warning(conflicts.back() +
                      " stays theirs, and so lacks anything that was moved into it");
  }
  const bool is_stopped = choice == "stop" && !conflicts.empty();
  const bool writes = arguments.has("--write") && !is_stopped;
  if (arguments.has("--write") && is_stopped) outcome->exit = Exit::findings;
  if (writes) outcome = write_work(console, orphan, *tree, *plan, outcome->files);
  if (!outcome) return outcome.error();
  outcome->place = place_of_diff(console.disk, *tree, outcome->files, {});

  if (arguments.wants("json")) {
    Json json = Json::object().set("number", orphan.number);
    console.out.json(outcome->added_to(json.set("conflicts", Json::array_of(conflicts))));
  } else if (!writes) {
    outcome->print_diff(console);
    console.note(fmt::format("{}. {}", capitalised(recovery_in_words(plan)),
                             is_stopped ? "Nothing was written; --write needs --conflicts mine "
                                          "or --conflicts theirs here."
                                        : "Add --write to finish."));
  } else if (outcome->exit == Exit::fine) {
    console.out.line("Recovered " + counted_size(outcome->files, "file"));
  }
  return outcome->exit;
}

Result<Exit> run_recover(const Arguments& arguments, const Console& console) {
  if (const Result<> one = arguments.at_most_one({"--write", "--dry-run", "--discard"}); !one)
    return one.error();
  const std::vector<Orphan> orphans = orphans_in_question(arguments, console);
  const bool acts = arguments.has("--write") || arguments.has("--discard");
  if (!arguments.has("NUMBER") && (!acts || orphans.empty()))
    return list_orphans(arguments, console, orphans);
  const Result<const Orphan*> orphan = chosen_orphan(arguments, orphans);
  if (!orphan) return orphan.error();
  return arguments.has("--discard") ? discard_work(arguments, console, **orphan)
                                    : recover_work(arguments, console, **orphan);
}

}  // namespace

Command recover_command() {
  return {"recover",
          "List, show, finish or discard the work of an arcsmith that was interrupted",
          with_write_options(
              {{"NUMBER", "The work to show, as the list numbers it"},
               {"--discard",
                "Give the work up, and leave the content as it is, even if it is half saved"},
               {"--conflicts",
                "Which version to keep of a file that another program has changed since",
                "CHOICE",
                "",
                {"stop", "mine", "theirs"}}}),
          {"arcsmith recover", "arcsmith recover -C samples/world --write",
           "arcsmith recover 1 --write --conflicts theirs"},
          run_recover,
          "It lists the interrupted work of all folders, or with -C only of those. If there is "
          "only one entry, --write and --discard need no number.",
          true,
          // The work names its own folders, which its save locks.
          [](const Arguments&) { return false; }};
}

}  // namespace arcsmith
