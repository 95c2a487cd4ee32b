#include "workspace/definition_table.hpp"

#include <algorithm>
#include <bit>

namespace arcsmith {
namespace {

constexpr int64_t kTypesOfRecords = 256;

size_t group_of(Kind kind, std::optional<int64_t> type) {
  return static_cast<size_t>(kind) * (kTypesOfRecords + 1) + (type ? *type + 1 : 0);
}

}  // namespace

template <typename Matches>
size_t DefinitionTable::Index::bucket_of(uint32_t hash, const Matches& matches) const {
  const size_t mask = buckets.size() - 1;
  size_t bucket = hash & mask;
  for (; buckets[bucket] != kNoRecord; bucket = (bucket + 1) & mask) {
    const Slot& slot = slots[buckets[bucket]];
    if (slot.hash == hash && matches(slot)) break;
  }
  return bucket;
}

DefinitionTable::DefinitionTable(std::vector<Slot> slots) {
  Index index{std::move(slots)};
  index.buckets.assign(std::bit_ceil(2 * index.slots.size() + 1), kNoRecord);
  int number = 0;
  for (Slot& slot : index.slots) {
    int& bucket = index.buckets[index.bucket_of(slot.hash, [&](const Slot& other) {
      return other.kind == slot.kind && other.definition->name == slot.definition->name;
    })];
    if (bucket != kNoRecord) index.slots[bucket].shadowed = true;
    slot.shadows = bucket;
    slot.shadowed = false;
    if (const size_t needed = group_of(slot.kind, kTypesOfRecords); index.groups.size() < needed)
      index.groups.resize(needed);
    index.groups[group_of(slot.kind, std::nullopt)].push_back(number);
    if (slot.kind != Kind::image) index.groups[group_of(slot.kind, slot.type)].push_back(number);
    bucket = number++;
  }
  index_ = std::make_shared<const Index>(std::move(index));
}

void DefinitionTable::add_slots_of(const File& file, std::vector<Slot>& slots) {
  for (const Definition& definition : file.definitions()) {
    slots.push_back(
        {&definition, &file, definition.hash, kNoRecord, definition.kind, definition.type});
  }
}

bool DefinitionTable::replace(const FilePtr& before, const File& after) {
  constexpr size_t kMostStandIns = 32;  // Each look-up goes through them.
  const auto is_same = [](const Definition& one, const Definition& other) {
    return one.kind == other.kind && one.name == other.name && one.type == other.type;
  };
  if (!std::ranges::equal(before->definitions(), after.definitions(), is_same)) return false;
  if (const auto known = std::ranges::find(stand_ins_, before.get(), &StandIn::now);
      known != stand_ins_.end()) {
    known->now = &after;
    return true;
  }
  if (stand_ins_.size() == kMostStandIns) return false;
  stand_ins_.push_back({before, &after});
  return true;
}

DefinitionTable::Slot DefinitionTable::current(Slot slot) const {
  for (const auto& [indexed, now] : stand_ins_) {
    if (slot.file != indexed.get()) continue;
    slot.definition = &now->definitions()[slot.definition - indexed->definitions().data()];
    slot.file = now;
    break;
  }
  return slot;
}

std::span<const int> DefinitionTable::slots_of(Kind kind, std::optional<int64_t> type) const {
  const size_t group = group_of(kind, type);
  if (group >= index_->groups.size() || (type && (*type < 0 || *type >= kTypesOfRecords)))
    return {};
  return index_->groups[group];
}

int DefinitionTable::winner(Kind kind, std::string_view name) const {
  return index_->buckets[index_->bucket_of(hash_name(kind, name), [&](const Slot& slot) {
    return slot.kind == kind && slot.definition->name == name;
  })];
}

}  // namespace arcsmith
