#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "file.hpp"

namespace arcsmith {

// Every definition of a snapshot, by name. It is flat, as each keystroke makes a new one.
class DefinitionTable {
 public:
  struct Slot {
    const Definition* definition = nullptr;
    const File* file = nullptr;
    uint32_t hash = 0;
    int shadows = kNoRecord;  // The slot of the definition of this name that was read before.
    Kind kind = Kind::archetype;
    bool shadowed = false;
  };

  // `slots` are in load order. What they shadow is worked out here.
  explicit DefinitionTable(std::vector<Slot> slots);
  static void add_slots_of(const File& file, std::vector<Slot>& slots);

  std::span<const Slot> slots() const { return slots_; }
  // The slot of the definition that was read last, or kNoRecord.
  int winner(Kind kind, std::string_view name) const;

 private:
  template <typename Matches>
  size_t bucket_of(uint32_t hash, const Matches& matches) const;

  std::vector<Slot> slots_;
  std::vector<int> buckets_;
};

}  // namespace arcsmith
