#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "workspace/snapshot.hpp"

namespace arcsmith {

// The name that a list entry uses to give nothing.
inline constexpr std::string_view kNoList = "NONE";

// What the server holds of one entry, each number cut to its width. Text points into the file.
struct EntryValues {
  std::string_view arch;  // Empty on a list entry, even if it has an "arch" line.
  std::string_view list;
  std::string_view artifact;
  std::string_view change_name;
  std::string_view change_title;
  std::string_view change_slaying;
  int chance = 0;  // A percentage in "treasure", a weight in "treasureone".
  int magic = 0;   // On an item the cap on its bonus, on a list the least difficulty that enters.
  int nrof = 0;    // On an item the sides of the count die; on a list, not 0 to pick again.
  int nrof_rolls = 0;
  int list_magic_value = 0;
  int list_magic_adjustment = 0;

  bool is_list() const { return !list.empty(); }
  bool is_item() const { return !arch.empty(); }
  // That it is taken, where its chance is a percentage.
  double probability() const { return chance < 100 ? chance / 100.0 : 1; }
  bool is_shut_at(int difficulty) const { return is_list() && difficulty < magic; }
  // The difficulty at which a list entry rolls its list.
  int inner_difficulty(int difficulty) const {
    return list_magic_value != 0 ? list_magic_value : difficulty + list_magic_adjustment;
  }
};

// `entry.index` must be the index of a treasure entry.
EntryValues read_entry(Record entry);

// How many units one drop has: `base` and the dice, and 1 if that makes 0.
struct DropCount {
  uint32_t base = 0;
  uint32_t dice = 0;
  uint32_t sides = 0;

  int64_t least() const { return dice == 0 && base == 0 ? 1 : int64_t{base} + dice; }
  int64_t most() const { return dice == 0 ? least() : int64_t{base} + int64_t{dice} * sides; }
  double mean() const { return static_cast<double>(least() + most()) / 2; }
};

DropCount drop_count(const EntryValues& entry, int64_t archetype_nrof);
// The same, with the entry's archetype looked up. One that is not defined counts as having no nrof.
DropCount drop_count(const Snapshot& tree, const EntryValues& entry);

// What a record holds, in the order of its file. Commands count these from 1.

// Includes the entries in branches.
std::vector<Record> numbered_entries(Record list);
// Includes the items inside items.
std::vector<Record> numbered_items(Record holder);

}  // namespace arcsmith
