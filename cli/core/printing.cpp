#include "cli/core/printing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <ostream>
#include <utility>

#include "base/encoding.hpp"

namespace arcsmith {

ProgressBar::ProgressBar(const Console& console, const Progress& progress)
    : console_(console), progress_(progress) {
  if (console.err.is_terminal) thread_ = std::jthread([this] { keep_drawing(); });
}

ProgressBar::~ProgressBar() {
  const auto lock = hide();
  is_done_ = true;
  wake_.notify_one();
}

std::unique_lock<std::mutex> ProgressBar::hide() {
  std::unique_lock lock(mutex_);
  if (std::exchange(is_shown_, false)) console_.err.sink << "\r\x1b[K" << std::flush;
  return lock;
}

void ProgressBar::keep_drawing() {
  constexpr auto kInterval = std::chrono::milliseconds(250);
  constexpr int kWidth = 30;
  std::unique_lock lock(mutex_);
  while (!wake_.wait_for(lock, kInterval, [&] { return is_done_; })) {
    const float fraction = std::clamp(progress_.fraction.load(), 0.0F, 1.0F);
    const std::string filled(static_cast<size_t>(fraction * kWidth), '#');
    console_.err.sink << fmt::format("\r[{:-<{}}] {:3.0f}%", filled, kWidth, fraction * 100)
                      << std::flush;
    is_shown_ = true;
  }
}

bool wants_rows(const Arguments& arguments) {
  return arguments.wants("csv") || arguments.wants("tsv");
}

void print_rows(const Arguments& arguments, const Console& console, const Table& table,
                bool with_keys) {
  console.out.write(arguments.wants("tsv") ? table.tsv(with_keys) : table.csv(with_keys));
}

std::string json_elements(const Table& table) {
  const std::string array = table.json().dump();
  return array.substr(1, array.size() - 2);
}

void print_table(const Arguments& arguments, const Console& console, const std::string& heading,
                 const Table& table, Json json, std::string_view key) {
  if (wants_rows(arguments)) return print_rows(arguments, console, table);
  if (!arguments.wants("text")) return console.out.json(json.set(key, table.json()));
  print_heading(console, heading);
  console.out.write(table.empty() ? "  none\n" : table.text(console.out.style, "  "));
}

void print_heading(const Console& console, std::string_view heading) {
  console.out.line(console.out.style.bold(printable(heading)));
}

}  // namespace arcsmith
