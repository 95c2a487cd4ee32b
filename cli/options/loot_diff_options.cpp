#include "cli/options/loot_diff_options.hpp"

#include "cli/core/print_table.hpp"
#include "cli/core/progress_bar.hpp"
#include "cli/options/loot_options.hpp"
#include "report/loot/loot_diff_report.hpp"

namespace arcsmith {
namespace {

Result<int64_t> read_row_limit(const Arguments& arguments) {
  return arguments.integer("--limit", 1, INT32_MAX);
}

}  // namespace

std::vector<Option> with_loot_diff_options(std::vector<Option> options) {
  options.push_back({"--difficulty", "Where to compare; each list is shown where it moves most",
                     "FROM-TO", "1-100"});
  options.push_back({"--name", "Compare only the lists and archetypes of these names", "NAME,..."});
  options.push_back({"--limit", "The most rows of a table that is printed for people", "N", "25"});
  return with_sampling_options("10000", std::move(options));
}

Result<LootDiff> compare_as_asked(const Arguments& arguments, const Console& console,
                                  const Snapshot& before, const Snapshot& after) {
  const auto sampling = read_sampling(arguments);
  if (!sampling) return sampling.error();
  const auto range = read_difficulties(arguments, "--difficulty");
  if (!range) return range.error();
  if (const Result<int64_t> limit = read_row_limit(arguments); !limit) return limit.error();
  Progress progress;
  const std::vector<std::string> names = arguments.list("--name");
  for (const std::string& name : names) {
    const auto has_it = [&](const Snapshot& tree) {
      return tree.find(Kind::list, name) || tree.find(Kind::archetype, name);
    };
    if (!has_it(before) && !has_it(after))
      return Error{unknown_name_message(after, Kind::archetype, name)};
  }
  return with_progress_bar(console, progress, [&] {
    return diff_loot(before, after, *range, sampling->model, {progress, sampling->threads}, names);
  });
}

Exit print_loot_diff(const Arguments& arguments, const Console& console, const LootDiff& diff,
                     const Json& edit) {
  const int64_t limit = *read_row_limit(arguments);
  if (arguments.wants("json")) {
    Json json = loot_diff_json(diff);
    if (!edit.is_null()) json.set("edit", edit);
    console.out.line(json.dump());
  } else if (wants_rows(arguments)) {
    print_rows(arguments, console, loot_diff_table(diff));
  } else {
    console.out.write(arguments.wants("markdown") ? loot_diff_markdown(diff, limit)
                                                  : loot_diff_text(diff, limit, console.out.style));
  }
  for (const Error& fault : diff.faults) console.error(fault.message);
  return diff.faults.empty() ? Exit::fine : Exit::findings;
}

}  // namespace arcsmith
