#pragma once

#include <condition_variable>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>

#include "base/progress.hpp"
#include "cli/core/command.hpp"
#include "report/words/table.hpp"

namespace arcsmith {

// Shows on a terminal how far work has come, once it has taken a while.
class ProgressBar {
 public:
  ProgressBar(const Console& console, const Progress& progress);
  ~ProgressBar();

  // Keeps the bar off the screen while the lock lives, so that something else can be printed.
  std::unique_lock<std::mutex> hide();

 private:
  void keep_drawing();

  const Console& console_;
  const Progress& progress_;
  std::mutex mutex_;
  std::condition_variable wake_;
  bool is_shown_ = false;
  bool is_done_ = false;
  std::jthread thread_;
};

// The result of `work`, which runs under a progress bar.
template <typename Work>
auto with_progress_bar(const Console& console, const Progress& progress, const Work& work) {
  const ProgressBar bar(console, progress);
  return work();
}

// Whether --format is csv or tsv.
bool wants_rows(const Arguments& arguments);
// Prints the table as csv or tsv, as --format says.
void print_rows(const Arguments& arguments, const Console& console, const Table& table,
                bool with_keys = true);
// The JSON of its rows without the brackets, for an array that is printed in pieces.
std::string json_elements(const Table& table);

// As --format says: the table under a heading, as rows, or as the member `key` of `json`.
void print_table(const Arguments& arguments, const Console& console, const std::string& heading,
                 const Table& table, Json json = {}, std::string_view key = "");
void print_heading(const Console& console, std::string_view heading);

}  // namespace arcsmith
