#include "survey.hpp"

#include <algorithm>

#include "closest.hpp"
#include "text.hpp"
#include "trs.hpp"

namespace arcsmith {
namespace {

void add_chain_entries(Record list, int chain, std::vector<ListEntry>& entries) {
  if (chain == kNoRecord) return;
  for (const int index : list.with(chain).chain().entries) {
    const Record entry = list.with(index);
    entries.push_back({list, entry, chain == list.list().chain});
    add_chain_entries(list, entry.entry().yes, entries);
    add_chain_entries(list, entry.entry().no, entries);
  }
}

}  // namespace

std::string_view ListEntry::text(std::string_view key) const {
  const Line* line = find(key);
  return line != nullptr ? file().text(line->value) : std::string_view();
}

int64_t ListEntry::number(std::string_view key) const {
  const EntryKey& known = *find_entry_key(key);
  const std::string_view value = text(key);
  return value.empty() ? known.default_number : known.width.wrap(read_integer(value));
}

Span ListEntry::opening_of(int chain) const {
  return record.with(record.with(chain).chain().entries.front()).entry().opening;
}

std::optional<Span> ListEntry::first_branch() const {
  const auto [earlier, later] = std::minmax(entry().yes, entry().no);
  if (later == kNoRecord) return std::nullopt;
  return opening_of(earlier == kNoRecord ? later : earlier);
}

std::vector<ListEntry> entries_of(Record list) {
  std::vector<ListEntry> entries;
  add_chain_entries(list, list.list().chain, entries);
  return entries;
}

Survey::Survey(const Snapshot& tree, const ImageHeaders& headers) : tree_(tree), headers_(headers) {
  for (const FilePtr& file : tree.files()) {
    if (file->format() == Format::map) continue;
    (file->format() == Format::image ? images_ : text_files_).push_back(file.get());
  }
  for (const File* file : text_files_) {
    add_objects(*file);
    for (int list = 0; list <= last_index(file->parsed().lists); ++list) {
      add_chain_entries({file, list}, file->parsed().lists[list].chain, entries_);
    }
  }
  for (const Subject& each : objects_) {
    if (each.object().role == Role::head) heads_.push_back(&each);
  }
}

void Survey::add_objects(const File& file) {
  if (file.parsed().objects.empty()) return;
  std::vector<uint32_t> misread_lines;
  for (const SyntaxProblem& problem : file.parsed().problems) {
    misread_lines.push_back(problem.span.begin);
  }
  std::ranges::sort(misread_lines);
  first_object_[&file] = objects_.size();
  for (int index = 0; index <= last_index(file.parsed().objects); ++index) {
    objects_.emplace_back(Record{&file, index}, misread_lines);
  }
}

const Subject& Survey::subject(Record object) const {
  return objects_[first_object_.at(object.file) + object.index];
}

const Subject* Survey::archetype(std::string_view name) const {
  const Record found = tree_.find(Kind::archetype, name);
  return found ? &subject(found) : nullptr;
}

const File* Survey::image_of(std::string_view face) const {
  for (const FaceSet& set : tree_.face_sets()) {
    if (!set.fallback.empty()) continue;
    if (const Record image = tree_.find(Kind::image, image_key(face, set.name))) return image.file;
  }
  return nullptr;
}

std::vector<std::string> Survey::face_names() const {
  std::vector<std::string> faces;
  for (const File* image : images_) {
    std::optional<ImageName> name = image_name_of(file_name_of(image->path()));
    if (name && image_of(name->face) == image) faces.push_back(std::move(name->face));
  }
  return faces;
}

std::optional<std::string> Survey::closest(Kind kind, std::string_view name) const {
  const auto [place, is_new] = guesses_.try_emplace(kind);
  Guesses& guesses = place->second;
  if (is_new && kind == Kind::face) {
    guesses.faces = face_names();
    guesses.candidates.assign(guesses.faces.begin(), guesses.faces.end());
  } else if (is_new) {
    guesses.candidates = tree_.names(kind);
  }
  const auto [guess, is_first] = guesses.made.try_emplace(std::string(name));
  if (is_first) guess->second = closest_word(name, guesses.candidates);
  return guess->second;
}

std::string_view stem_of(std::string_view face) { return face.substr(0, face.rfind('.')); }

}  // namespace arcsmith
