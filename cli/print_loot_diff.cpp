#include "print_loot_diff.hpp"

#include "loot_diff_report.hpp"
#include "loot_options.hpp"
#include "progress_bar.hpp"

namespace arcsmith {

Result<Exit> print_loot_diff(const Arguments& arguments, const Console& console,
                             const Snapshot& before, const Snapshot& after) {
  const auto sampling = read_sampling(arguments);
  if (!sampling) return sampling.error();
  const auto range = read_difficulties(arguments, "--difficulty");
  if (!range) return range.error();
  const auto limit = arguments.integer("--limit", 1, INT32_MAX);
  if (!limit) return limit.error();
  Progress progress;
  const auto diff = with_progress_bar(console, progress, [&] {
    return diff_loot(before, after, *range, sampling->model, {progress, sampling->threads});
  });
  if (!diff) return diff.error();

  const std::string format = arguments.text("--format");
  if (format == "json") {
    console.out.line(loot_diff_json(*diff).dump());
  } else if (format == "csv") {
    console.out.write(loot_diff_table(*diff).csv());
  } else {
    console.out.write(format == "markdown" ? loot_diff_markdown(*diff, *limit)
                                           : loot_diff_text(*diff, *limit, console.out.style));
  }
  for (const Error& fault : diff->faults) console.error(fault.message);
  return diff->faults.empty() ? Exit::fine : Exit::findings;
}

}  // namespace arcsmith
