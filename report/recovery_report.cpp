#include "report/recovery_report.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "platform/process.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {

std::vector<std::string> edited_folders(const UnsavedWork& work) {
  std::vector<std::string> roots;
  for (const UnsavedWork::Folder& folder : work.folders) {
    if (!folder.entries.empty()) roots.push_back(folder.root);
  }
  return roots;
}

std::string time_of_orphan(const Orphan& orphan) { return local_time_text(orphan.time); }

std::string recovery_in_words(const Result<Recovery>& plan) {
  if (!plan) return plan.error().message;
  if (plan->files.empty()) return "all is written already";
  std::string words = counted_size(plan->files, "file") + " to write";
  if (!plan->conflicts.empty()) {
    words += fmt::format(", {} changed by another program since",
                         plan->files.size() == 1
                             ? "which was"
                             : with_thousands(std::ssize(plan->conflicts)) + " of them");
  }
  if (plan->done > 0)
    words += fmt::format("; {} written already", with_thousands(static_cast<int64_t>(plan->done)));
  return words;
}

std::string half_saved_warning(const Result<Recovery>& plan) {
  if (!plan || !plan->is_half_done()) return "";
  return fmt::format(
      "The save is half done: {} already written. Without the rest, what it moved between files "
      "can be lost.",
      counted(static_cast<int64_t>(plan->done), "file is", "files are"));
}

std::string kept_orphan_note(const Orphan& orphan, std::string_view where) {
  return fmt::format("The recovery file is kept. {} Rename it to {} to use it after all.", where,
                     file_name_of(orphan.path));
}

Table orphan_table(const std::vector<Orphan>& orphans, const std::vector<Result<Recovery>>& plans) {
  Table table({{"number", "Number", true},
               {"time", "Time"},
               {"folders", "Folder"},
               {"label", "Last edit"},
               {"", "State"},
               {"pending", ""},
               {"conflicts", ""},
               {"done", ""},
               {"error", ""}});
  for (size_t i = 0; i < orphans.size(); ++i) {
    const Result<Recovery>& plan = plans[i];
    const std::vector<std::string> folders = edited_folders(orphans[i].work);
    table.add({int64_t{orphans[i].number},
               {time_of_orphan(orphans[i]), orphans[i].time},
               {join(folders, ", "), Json::array_of(folders)},
               orphans[i].work.label,
               recovery_in_words(plan),
               {"", plan ? Json(plan->files.size()) : Json()},
               {"", plan ? Json(plan->conflicts.size()) : Json()},
               {"", plan ? Json(plan->done) : Json()},
               {"", plan ? Json() : Json(plan.error().message)}});
  }
  return table;
}

}  // namespace arcsmith
