#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "editor/context/ui.hpp"

namespace arcsmith {

// What a Table tab shows. It is the argument of its place.
struct TableSetup {
  std::optional<Kind> kind = Kind::archetype;  // Nothing for files.
  std::string query;
  std::vector<std::string> columns;  // Empty for those that suit the rows.
  std::string sorted_by;
  bool descending = false;
  bool tinted = false;
  std::map<std::string, int> widths;  // In logical pixels, of the columns that were resized.

  bool operator==(const TableSetup&) const = default;
  void set_width(const std::string& column, int64_t width);
  Place place() const;
  static TableSetup of(const Place& place);
};

void open_table(Ui& ui, const TableSetup& setup);

}  // namespace arcsmith
