#include "loot_tables.hpp"

#include <fmt/core.h>

namespace arcsmith {

Span entry_span(Record entry) {
  const std::vector<Line>& lines = entry.entry().lines;
  for (const char* key : {"list", "arch"}) {
    if (const Line* line = entry.file->last_line(lines, key)) return line->whole;
  }
  return lines.empty() ? entry.entry().opening : lines.front().whole;
}

std::string entry_place(const Snapshot& tree, Record entry) {
  return fmt::format("{}:{}", tree.shown_path(entry.file->origin()),
                     entry.file->line_number(entry_span(entry)));
}

}  // namespace arcsmith
