#include "orphan_warning.hpp"

#include <fmt/core.h>

#include "figures.hpp"
#include "recovery_report.hpp"

namespace arcsmith {

void warn_of_orphans(const Console& console, const Snapshot& tree) {
  const Orphans orphans = find_orphans(console.disk, console.state_folder);
  for (const std::string& trouble : orphans.troubles) console.warning(trouble);
  for (const Orphan& orphan : orphans.found) {
    if (!concerns(console.disk, orphan.work, tree)) continue;
    console.warning(fmt::format(
        "an arcsmith was interrupted at {} with edits to {} here; see 'arcsmith recover {}'",
        time_of_orphan(orphan), counted(static_cast<int64_t>(orphan.work.count_files()), "file"),
        orphan.number));
  }
}

}  // namespace arcsmith
