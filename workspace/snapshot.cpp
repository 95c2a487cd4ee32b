#include "snapshot.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "closest.hpp"
#include "text.hpp"

namespace arcsmith {
namespace {

std::string_view path_on_disk(const Origin& origin) {
  return std::string_view(origin.path)
      .substr(0, origin.archive > 0 ? origin.archive : std::string::npos);
}

bool path_loads_before(std::string_view a, std::string_view b) {
  // In 2005 the main lists were read before every .trs file.
  if (a == "treasures" || b == "treasures") return a == "treasures";
  while (true) {
    const size_t a_slash = a.find('/');
    const size_t b_slash = b.find('/');
    const bool a_is_file = a_slash == std::string_view::npos;
    const bool b_is_file = b_slash == std::string_view::npos;
    if (a_is_file != b_is_file) return a_is_file;
    const int order = a.substr(0, a_slash).compare(b.substr(0, b_slash));
    if (order != 0 || a_is_file) return order < 0;
    a.remove_prefix(a_slash + 1);
    b.remove_prefix(b_slash + 1);
  }
}

}  // namespace

bool loads_before(const Origin& a, const Origin& b) {
  if (a.layer != b.layer) return a.layer < b.layer;
  if (path_on_disk(a) == path_on_disk(b)) return a.member < b.member;
  return path_loads_before(path_on_disk(a), path_on_disk(b));
}

Snapshot::Snapshot(std::vector<Layer> layers, std::vector<FilePtr> files,
                   std::vector<Diagnostic> unreadable)
    : layers_(std::move(layers)), files_(std::move(files)), unreadable_(std::move(unreadable)) {
  index_definitions();
  for (const NamedRecord& material : all(Kind::material)) materials_.push_back(material.record);
  for (const FilePtr& each : files_) {
    if (each->format() != Format::face_sets) continue;
    for (const FaceSet& set : each->parsed().face_sets) {
      const auto known = std::ranges::find(face_sets_, set.name, &FaceSet::name);
      (known == face_sets_.end() ? face_sets_.emplace_back() : *known) = set;
    }
  }
  if (face_sets_.empty()) face_sets_ = {{"base", "", ""}, {"clsc", "base", ""}};
}

void Snapshot::index_definitions() {
  size_t count = 0;
  for (const FilePtr& each : files_) count += each->definitions().size();
  slots_.reserve(count);
  buckets_.assign(std::bit_ceil(2 * count + 1), kNoRecord);
  for (const FilePtr& each : files_) {
    for (const Definition& definition : each->definitions()) {
      int& bucket = buckets_[bucket_of(definition.kind, definition.name, definition.hash)];
      if (bucket != kNoRecord) slots_[bucket].shadowed = true;
      slots_.push_back({&definition, each.get(), definition.hash, bucket});
      bucket = last_index(slots_);
    }
  }
}

size_t Snapshot::bucket_of(Kind kind, std::string_view name, uint32_t hash) const {
  const size_t mask = buckets_.size() - 1;
  size_t bucket = hash & mask;
  for (; buckets_[bucket] != kNoRecord; bucket = (bucket + 1) & mask) {
    const Slot& slot = slots_[buckets_[bucket]];
    if (slot.hash == hash && slot.definition->kind == kind && slot.definition->name == name) break;
  }
  return bucket;
}

FilePtr Snapshot::file(const Origin& origin) const {
  const auto found = std::ranges::lower_bound(files_, origin, loads_before, &File::origin);
  return found != files_.end() && (*found)->origin() == origin ? *found : nullptr;
}

bool Snapshot::is_read_only(const Origin& origin) const {
  return origin.archive > 0 || layers_[origin.layer].read_only;
}

std::string Snapshot::disk_path(const Origin& origin) const {
  return join_path(layers_[origin.layer].root, origin.path);
}

std::string Snapshot::shown_path(const Origin& origin) const {
  return layers_.size() == 1 ? origin.path : disk_path(origin);
}

Record Snapshot::find(Kind kind, std::string_view name) const {
  const int slot = buckets_[bucket_of(kind, name, hash_name(kind, name))];
  if (slot == kNoRecord) return {};
  return {slots_[slot].file, slots_[slot].definition->record};
}

std::vector<Record> Snapshot::definitions(Kind kind, std::string_view name) const {
  std::vector<Record> found;
  for (int slot = buckets_[bucket_of(kind, name, hash_name(kind, name))]; slot != kNoRecord;
       slot = slots_[slot].shadows) {
    found.push_back({slots_[slot].file, slots_[slot].definition->record});
  }
  return found;
}

std::vector<NamedRecord> Snapshot::collect(Kind kind, bool with_shadowed) const {
  std::vector<NamedRecord> found;
  for (const Slot& slot : slots_) {
    if (slot.definition->kind != kind || (slot.shadowed && !with_shadowed)) continue;
    found.push_back({slot.definition->name, {slot.file, slot.definition->record}});
  }
  return found;
}

std::vector<NamedRecord> Snapshot::winners(Kind kind) const { return collect(kind, false); }

std::vector<NamedRecord> Snapshot::all(Kind kind) const { return collect(kind, true); }

std::vector<std::string_view> Snapshot::names(Kind kind) const {
  std::vector<std::string_view> found;
  for (const NamedRecord& each : winners(kind)) found.push_back(each.name);
  return found;
}

std::vector<std::string_view> Snapshot::redefined_names(Kind kind) const {
  std::vector<std::string_view> found;
  for (const Slot& slot : slots_) {
    if (slot.shadows != kNoRecord && !slot.shadowed && slot.definition->kind == kind)
      found.push_back(slot.definition->name);
  }
  return found;
}

std::string unknown_name_message(const Snapshot& tree, Kind kind, std::string_view name) {
  return fmt::format("no {} is named '{}'{}", kind_name(kind), name,
                     did_you_mean(best_guess(name, tree.names(kind))));
}

}  // namespace arcsmith
