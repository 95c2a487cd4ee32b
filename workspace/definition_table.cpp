#include "definition_table.hpp"

#include <bit>

namespace arcsmith {

template <typename Matches>
size_t DefinitionTable::bucket_of(uint32_t hash, const Matches& matches) const {
  const size_t mask = buckets_.size() - 1;
  size_t bucket = hash & mask;
  for (; buckets_[bucket] != kNoRecord; bucket = (bucket + 1) & mask) {
    const Slot& slot = slots_[buckets_[bucket]];
    if (slot.hash == hash && matches(slot)) break;
  }
  return bucket;
}

DefinitionTable::DefinitionTable(std::vector<Slot> slots)
    : slots_(std::move(slots)), buckets_(std::bit_ceil(2 * slots_.size() + 1), kNoRecord) {
  int index = 0;
  for (Slot& slot : slots_) {
    int& bucket = buckets_[bucket_of(slot.hash, [&](const Slot& other) {
      return other.kind == slot.kind && other.definition->name == slot.definition->name;
    })];
    if (bucket != kNoRecord) slots_[bucket].shadowed = true;
    slot.shadows = bucket;
    slot.shadowed = false;
    bucket = index++;
  }
}

void DefinitionTable::add_slots_of(const File& file, std::vector<Slot>& slots) {
  for (const Definition& definition : file.definitions()) {
    slots.push_back({&definition, &file, definition.hash, kNoRecord, definition.kind});
  }
}

int DefinitionTable::winner(Kind kind, std::string_view name) const {
  return buckets_[bucket_of(hash_name(kind, name), [&](const Slot& slot) {
    return slot.kind == kind && slot.definition->name == name;
  })];
}

}  // namespace arcsmith
