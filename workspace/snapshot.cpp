#include "workspace/snapshot.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bitset>

#include "base/closest.hpp"
#include "base/text.hpp"
#include "workspace/definition_table.hpp"
#include "workspace/label_index.hpp"

namespace arcsmith {
namespace {

using NameSlot = DefinitionTable::Slot;

NamedRecord record_in(const DefinitionTable& table, const NameSlot& indexed) {
  const NameSlot slot = table.current(indexed);
  return {slot.definition->name, {slot.file, slot.definition->record}};
}

// The table for the new files, if the edit has only changed values. That is most keystrokes.
std::optional<DefinitionTable> table_after_values(DefinitionTable table,
                                                  const std::vector<FilePtr>& before,
                                                  const std::vector<FilePtr>& after) {
  const std::optional<std::vector<size_t>> places = replaced_places(before, after);
  if (!places) return std::nullopt;
  for (const size_t i : *places) {
    const Format format = after[i]->format();
    if (format == Format::materials || format == Format::face_sets ||
        !table.replace(before[i], *after[i]))
      return std::nullopt;
  }
  return table;
}

std::string_view path_on_disk(const Origin& origin) {
  return std::string_view(origin.path)
      .substr(0, origin.archive > 0 ? origin.archive : std::string::npos);
}

bool path_loads_before(std::string_view a, std::string_view b) {
  // In 2005 the main lists were read before every .trs file.
  if (a == "treasures" || b == "treasures") return a == "treasures";
  const auto same = std::ranges::mismatch(a, b).in1 - a.begin();
  a.remove_prefix(same);
  b.remove_prefix(same);
  const size_t a_slash = a.find('/');
  const size_t b_slash = b.find('/');
  const bool a_is_file = a_slash == std::string_view::npos;
  if (a_is_file != (b_slash == std::string_view::npos)) return a_is_file;
  return a.substr(0, a_slash) < b.substr(0, b_slash);
}

// The address that a map's path on disk, or the end of its path, stands for.
std::optional<std::string> address_meant_by(const Snapshot& tree, std::string_view typed) {
  if (typed.find_first_of("/:") == std::string_view::npos) return std::nullopt;
  const size_t tile = std::min(typed.find(':'), typed.size());
  const std::string path = fmt::format("/{}", trim_left(typed.substr(0, tile), "./"));
  std::string_view longest;
  std::vector<std::string_view> deeper;
  for (const std::string_view map : tree.names(Kind::map)) {
    if (path.ends_with(map) && map.size() > longest.size()) longest = map;
    if (map.ends_with(path)) deeper.push_back(map);
  }
  if (longest.empty() && deeper.size() != 1) return std::nullopt;
  return fmt::format("{}{}", longest.empty() ? deeper.front() : longest, typed.substr(tile));
}

}  // namespace

std::string Layer::relative_path(const std::string& path) const {
  std::string way_up;
  std::string_view shared = seen_from;
  for (; !shared.empty() && !path.starts_with(std::string(shared) + "/"); way_up += "../")
    shared = folder_of(shared);
  return way_up + path.substr(shared.empty() ? 0 : shared.size() + 1);
}

std::optional<std::vector<size_t>> replaced_places(const std::vector<FilePtr>& before,
                                                   const std::vector<FilePtr>& after) {
  if (before.size() != after.size()) return std::nullopt;
  std::vector<size_t> places;
  for (size_t i = 0; i < after.size(); ++i) {
    if (before[i] == after[i]) continue;
    if (before[i]->origin() != after[i]->origin()) return std::nullopt;
    places.push_back(i);
  }
  return places;
}

[[gnu::flatten]] bool loads_before(const Origin& a, const Origin& b) {
  if (a.layer != b.layer) return a.layer < b.layer;
  if (path_on_disk(a) == path_on_disk(b)) return a.member < b.member;
  return path_loads_before(path_on_disk(a), path_on_disk(b));
}

Snapshot::Snapshot(std::vector<Layer> layers, std::vector<FilePtr> files,
                   std::vector<Diagnostic> unreadable)
    : layers_(std::move(layers)),
      files_(std::make_shared<const std::vector<FilePtr>>(std::move(files))),
      unreadable_(std::move(unreadable)),
      labels_(std::make_shared<LabelIndex>(files_)) {
  size_t count = 0;
  for (const FilePtr& each : *files_) count += each->definitions().size();
  std::vector<NameSlot> slots;
  slots.reserve(count);
  for (const FilePtr& each : *files_) DefinitionTable::add_slots_of(*each, slots);
  table_ = std::make_shared<const DefinitionTable>(std::move(slots));
  collect_materials();
  collect_face_sets();
}

// In a large tree the time goes into reaching each File in memory, so slots are copied.
Snapshot::Snapshot(const Snapshot& earlier, std::vector<FilePtr> files)
    : layers_(earlier.layers_),
      files_(std::make_shared<const std::vector<FilePtr>>(std::move(files))),
      unreadable_(earlier.unreadable_),
      face_sets_(earlier.face_sets_),
      labels_(std::make_shared<LabelIndex>(files_, earlier.labels_)) {
  if (auto table = table_after_values(*earlier.table_, *earlier.files_, *files_)) {
    table_ = std::make_shared<const DefinitionTable>(std::move(*table));
    materials_ = earlier.materials_;
    return;
  }
  constexpr size_t kRoomForNewNames = 256;
  const std::span<const NameSlot> old_slots = earlier.table_->slots();
  std::vector<NameSlot> slots;
  slots.reserve(old_slots.size() + kRoomForNewNames);
  auto old_file = earlier.files_->begin();
  auto old_slot = old_slots.begin();
  bool face_sets_differ = false;
  const auto pass_old_file = [&](bool stays) {
    for (; old_slot != old_slots.end(); ++old_slot) {
      const NameSlot slot = earlier.table_->current(*old_slot);
      if (slot.file != old_file->get()) break;
      if (stays) slots.push_back(slot);
    }
    if (!stays && (*old_file)->format() == Format::face_sets) face_sets_differ = true;
    ++old_file;
  };
  for (const FilePtr& each : *files_) {
    const auto has_old = [&] { return old_file != earlier.files_->end(); };
    while (has_old() && *old_file != each && !loads_before(each->origin(), (*old_file)->origin()))
      pass_old_file(false);
    if (has_old() && *old_file == each) {
      pass_old_file(true);
      continue;
    }
    DefinitionTable::add_slots_of(*each, slots);
    if (each->format() == Format::face_sets) face_sets_differ = true;
  }
  while (old_file != earlier.files_->end()) pass_old_file(false);
  table_ = std::make_shared<const DefinitionTable>(std::move(slots));
  collect_materials();
  if (face_sets_differ) collect_face_sets();
}

void Snapshot::collect_materials() {
  for (const NamedRecord& material : all(Kind::material)) materials_.push_back(material.record);
}

void Snapshot::collect_face_sets() {
  face_sets_.clear();
  for (const FilePtr& each : *files_) {
    if (each->format() != Format::face_sets) continue;
    for (const FaceSet& set : each->parsed().face_sets) {
      const auto known = std::ranges::find(face_sets_, set.name, &FaceSet::name);
      (known == face_sets_.end() ? face_sets_.emplace_back() : *known) = set;
    }
  }
  if (face_sets_.empty()) face_sets_ = {{"base", "", ""}, {"clsc", "base", ""}};
}

Snapshot Snapshot::watched(Lookups& lookups) const {
  Snapshot copy = *this;
  copy.lookups_ = &lookups;
  return copy;
}

const std::vector<FilePtr>& Snapshot::files() const {
  if (lookups_ != nullptr) lookups_->all_files = true;
  return *files_;
}

bool Snapshot::maps_are_loaded() const {
  return !files_->empty() && layers_[files_->back()->layer()].holds_maps;
}

std::vector<LabelInFile> Snapshot::labels(std::string_view text) const {
  if (lookups_ != nullptr) lookups_->names.push_back(hash_name(Kind::label, text));
  return labels_->find(text);
}

const std::vector<Record>& Snapshot::materials() const {
  if (lookups_ != nullptr) lookups_->add_kind(Kind::material);
  return materials_;
}

int Snapshot::winning_slot(Kind kind, std::string_view name) const {
  if (lookups_ != nullptr) lookups_->names.push_back(hash_name(kind, name));
  return table_->winner(kind, name);
}

std::vector<const File*> Snapshot::files_naming(Kind kind, std::string_view name) const {
  const uint32_t hash = hash_name(kind, name);
  std::vector<const File*> found;
  for (const FilePtr& file : files()) {
    if (std::ranges::binary_search(file->referred_names(), hash, {}, &ReferredName::hash))
      found.push_back(file.get());
  }
  return found;
}

std::unordered_map<std::string_view, int64_t> Snapshot::reference_counts(
    Kind kind, std::span<const std::string_view> among) const {
  // Reading a name is what takes the time, as it lies anywhere in a map's bytes.
  std::bitset<1U << 14U> may_be_wanted;
  if (among.empty()) may_be_wanted.set();
  for (const std::string_view name : among)
    may_be_wanted.set(hash_name(kind, name) % may_be_wanted.size());
  if (lookups_ != nullptr) lookups_->names.push_back(hash_of_all_references(kind));
  std::unordered_map<std::string_view, int64_t> counts;
  for (const FilePtr& file : *files_) {
    for (const ReferredName& each : file->referred_names()) {
      if (each.kind == kind && may_be_wanted[each.hash % may_be_wanted.size()])
        counts[file->text(each.name)] += each.count;
    }
  }
  return counts;
}

bool Snapshot::has_name_that_starts(std::string_view start) const {
  if (lookups_ != nullptr) lookups_->names.push_back(hash_of_all_names(Kind::label));
  return std::ranges::any_of(*files_, [&](const FilePtr& file) {
    return std::ranges::any_of(file->labels(), [&](const ObjectLabel& label) {
      return label.key == ObjectLabel::Key::name && file->text(label.text).starts_with(start);
    });
  });
}

int64_t Snapshot::type_of_archetype(std::string_view name) const {
  if (lookups_ != nullptr) lookups_->add_type_of(name);
  const int slot = table_->winner(Kind::archetype, name);
  return slot == kNoRecord ? 0 : table_->slots()[slot].type;
}

std::vector<NamedRecord> Snapshot::archetypes_of_type(int64_t type) const {
  return collect(Kind::archetype, false, type);
}

FilePtr Snapshot::file(const Origin& origin) const {
  if (lookups_ != nullptr) lookups_->add_path(origin);
  const auto found = std::ranges::lower_bound(*files_, origin, loads_before, &File::origin);
  return found != files_->end() && (*found)->origin() == origin ? *found : nullptr;
}

bool Snapshot::is_read_only(const Origin& origin) const {
  return origin.archive > 0 || layers_[origin.layer].read_only;
}

std::string Snapshot::disk_path(const Origin& origin) const {
  return join_path(layers_[origin.layer].root, origin.path);
}

std::string Snapshot::relative_path(const Origin& origin) const {
  return layers_[origin.layer].relative_path(origin.path);
}

std::string Snapshot::rooted_path(const Origin& origin) const {
  return join_path(layers_[origin.layer].shown_root(), relative_path(origin));
}

std::string Snapshot::shown_path(const Origin& origin) const {
  if (const std::optional<std::string>& start = layers_[origin.layer].short_root)
    return join_path(*start, relative_path(origin));
  const bool is_plain = layers_.size() == 1 || layers_[origin.layer].shown_root() == ".";
  return is_plain ? relative_path(origin) : rooted_path(origin);
}

Record Snapshot::find(Kind kind, std::string_view name) const {
  const int slot = winning_slot(kind, name);
  return slot == kNoRecord ? Record() : record_in(*table_, table_->slots()[slot]).record;
}

std::vector<Record> Snapshot::definitions(Kind kind, std::string_view name) const {
  const std::span<const NameSlot> slots = table_->slots();
  std::vector<Record> found;
  for (int slot = winning_slot(kind, name); slot != kNoRecord; slot = slots[slot].shadows) {
    found.push_back(record_in(*table_, slots[slot]).record);
  }
  return found;
}

std::vector<NamedRecord> Snapshot::collect(Kind kind, bool with_shadowed,
                                           std::optional<int64_t> type) const {
  if (lookups_ != nullptr) type ? lookups_->add_type(kind, *type) : lookups_->add_kind(kind);
  const std::span<const int> numbers = table_->slots_of(kind, type);
  std::vector<NamedRecord> found;
  found.reserve(numbers.size());
  for (const int number : numbers) {
    const NameSlot& slot = table_->slots()[number];
    if (with_shadowed || !slot.shadowed) found.push_back(record_in(*table_, slot));
  }
  return found;
}

std::vector<NamedRecord> Snapshot::winners(Kind kind) const { return collect(kind, false, {}); }

std::vector<NamedRecord> Snapshot::all(Kind kind, std::optional<int64_t> type) const {
  return collect(kind, true, type);
}

std::vector<std::string_view> Snapshot::names(Kind kind) const {
  std::vector<std::string_view> found;
  for (const NamedRecord& each : winners(kind)) found.push_back(each.name);
  return found;
}

std::vector<std::string_view> Snapshot::redefined_names(Kind kind) const {
  if (lookups_ != nullptr) lookups_->add_kind(kind);
  std::vector<std::string_view> found;
  for (const int number : table_->slots_of(kind)) {
    const NameSlot& slot = table_->slots()[number];
    if (slot.shadows != kNoRecord && !slot.shadowed) found.push_back(record_in(*table_, slot).name);
  }
  return found;
}

std::string unknown_name_message(const Snapshot& tree, Kind kind, std::string_view name) {
  const bool takes_address = kind == Kind::archetype || kind == Kind::list || kind == Kind::map;
  std::optional<std::string> guess = takes_address ? address_meant_by(tree, name) : std::nullopt;
  if (!guess || *guess == name) guess = best_guess(name, tree.names(kind));
  return fmt::format("no {} is named '{}'{}", kind_name(kind), name, did_you_mean(guess));
}

Span extent_of(Kind kind, Record record) {
  if (kind == Kind::list) return record.list().whole;
  if (kind == Kind::animation) return record.animation().whole;
  if (kind == Kind::face) return record.face().whole;
  if (is_block_kind(kind)) return record.block().whole();
  if (kind != Kind::archetype && kind != Kind::artifact) return {};
  const Object& object = record.object();
  const Object& last = object.parts.empty() ? object : record.with(object.parts.back()).object();
  return {object.header.empty() ? object.opening.begin : object.header.front().whole.begin,
          last.closing.end};
}

std::string_view block_value(Record block, std::string_view key) {
  const Line* line = block.file->last_line(block.block().lines, key);
  return line != nullptr ? block.file->text(line->value) : std::string_view();
}

}  // namespace arcsmith
