#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "formats/file.hpp"

namespace arcsmith {

// Every definition of a snapshot, by name. It is flat, so that a new one is quick to make, and an
// edit that leaves the names alone needs none.
class DefinitionTable {
 public:
  struct Slot {
    const Definition* definition = nullptr;
    const File* file = nullptr;
    uint32_t hash = 0;
    int shadows = kNoRecord;  // The slot of the definition of this name that was read before.
    Kind kind = Kind::archetype;
    uint8_t type = 0;
    bool shadowed = false;
  };

  // `slots` are in load order. What they shadow is worked out here.
  explicit DefinitionTable(std::vector<Slot> slots);
  static void add_slots_of(const File& file, std::vector<Slot>& slots);

  // Lets `after` stand in for `before`. False if they define other names or types, or if too many
  // files have been replaced already.
  bool replace(const FilePtr& before, const File& after);

  // A slot may still point to a file that was replaced; `current` corrects that.
  std::span<const Slot> slots() const { return index_->slots; }
  Slot current(Slot slot) const;
  // The numbers of the slots of a kind, or of one type of it, in load order.
  std::span<const int> slots_of(Kind kind, std::optional<int64_t> type = std::nullopt) const;
  // The slot of the definition that was read last, or kNoRecord.
  int winner(Kind kind, std::string_view name) const;

 private:
  struct Index {
    std::vector<Slot> slots;
    std::vector<int> buckets;
    std::vector<std::vector<int>> groups;  // For each kind all its slots, then those of each type.

    template <typename Matches>
    size_t bucket_of(uint32_t hash, const Matches& matches) const;
  };
  struct StandIn {
    FilePtr indexed;  // The slots point into it.
    const File* now = nullptr;
  };

  std::shared_ptr<const Index> index_;
  std::vector<StandIn> stand_ins_;
};

}  // namespace arcsmith
