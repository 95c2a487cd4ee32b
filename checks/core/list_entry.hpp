#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "workspace/snapshot.hpp"

namespace arcsmith {

// An entry of a treasure list as its author meant it: a second "arch" or "list" begins a new one.
struct ListEntry {
  Record list;
  std::span<const Line> lines;
  Span opening;  // The header, "more", "yes" or "no" line; empty where the "more" is missing.
  Span body;
  std::vector<Span> branches;  // The word of each "yes" and "no" line.
  bool is_top = false;         // Not in a branch.

  const File& file() const { return *list.file; }
  // Null if the entry has no such line.
  const Line* find(std::string_view key) const;
  std::string_view text(std::string_view key) const;
  // Cut to the key's width; its default without a line.
  int64_t number(std::string_view key) const;
  // Whether its chance is a weight among its neighbours, and not a percentage.
  bool is_weighted() const { return is_top && list.list().picks_one; }
};

// Of every list in the file, at any depth.
std::vector<ListEntry> list_entries_of(const File& file);

// The key and the value.
inline Span key_and_value(const Line& line) { return {line.key.begin, line.value.end}; }

}  // namespace arcsmith
