#include "survey.hpp"

#include <algorithm>
#include <set>

#include "arc_edit.hpp"
#include "archetypes.hpp"
#include "closest.hpp"
#include "object_types.hpp"
#include "other_game.hpp"
#include "text.hpp"

namespace arcsmith {
namespace {

bool is_irregular(const Setting& setting) {
  if (!setting.is_known() || !setting.field->successor.empty()) return true;
  const bool is_misplaced_word = setting.field->built_in() && setting.line->field == nullptr;
  return is_misplaced_word || setting.value.empty() || setting.value.size() > kMaxTextBytes;
}

// A map can hold no player, and takes no inventory from an archetype.
bool is_plain_copy(const Subject& object) {
  const auto is_place = [](const Setting& each) { return each.is("x") || each.is("y"); };
  return std::ranges::all_of(object.settings(), is_place) && !object.may_repeat_keys() &&
         object.type() != object_type::kPlayer && !object.flag("use_content_on_gen");
}

}  // namespace

// The content is far larger than the processor's cache, so all that several rules need of a file
// is gathered while it is at hand.
Survey::Survey(const Snapshot& tree, const ImageHeaders& headers)
    : tree_(tree), headers_(headers), is_for_1_75_(joined_archetypes_of_1_75(tree) != nullptr) {
  size_t objects = 0;
  for (const FilePtr& file : tree.files()) {
    if (file->format() == Format::image) {
      images_.push_back(file.get());
    } else if (file->format() == Format::map) {
      maps_.push_back(file.get());
    } else if (!file->path().ends_with(".LICENSE")) {
      text_files_.push_back(file.get());
      objects += file->parsed().objects.size();
    }
  }
  objects_.reserve(objects);  // The other lists point into it.
  for (const File* file : text_files_) {
    add_objects(*file);
    add_list_entries(*file, entries_);
    add_pictures(*file);
    numbers_.read(*file);
  }
  for (const ListEntry& entry : entries_) {
    add_name_uses(entry, unsorted_);
    sort_uses_by_kind();
    numbers_.read(entry);
  }
  for (Subject& object : objects_) {
    if (is_copy_of_archetype(object.object())) object.inherit_from(archetype(object.name()));
    if (object.is_head() && object.type() == object_type::kSkill &&
        archetype(object.name()) == &object)
      skills_.push_back(object.shown_name());
  }
  std::ranges::sort(skills_);
  find_spells_in_lists();
  add_maps();
}

void Survey::find_spells_in_lists() {
  std::unordered_map<std::string_view, std::vector<std::string_view>> callers;
  std::vector<std::string_view> waiting;
  for (const ListEntry& entry : entries_) {
    const std::string_view list = entry.list_name();
    if (tree_.find(Kind::list, list) != entry.list) continue;
    if (entry.find("list") != nullptr) callers[entry.text("list")].push_back(list);
    const Subject* item = archetype(entry.text("arch"));
    if (item != nullptr && item->type() == object_type::kSpell &&
        spell_in_list_.emplace(list, item->name()).second)
      waiting.push_back(list);
  }
  while (!waiting.empty()) {
    const std::string_view list = waiting.back();
    waiting.pop_back();
    for (const std::string_view caller : callers[list]) {
      if (spell_in_list_.emplace(caller, spell_in_list_.at(list)).second) waiting.push_back(caller);
    }
  }
}

std::string_view Survey::spell_in(std::string_view list) const {
  const auto found = spell_in_list_.find(list);
  return found == spell_in_list_.end() ? std::string_view() : found->second;
}

void Survey::sort_uses_by_kind() {
  for (const NameUse& use : unsorted_) uses_.at(static_cast<size_t>(use.kind)).push_back(use);
  unsorted_.clear();
}

void Survey::add_pictures(const File& file) {
  for (const Animation& each : file.parsed().animations) add_name_uses(file, each, unsorted_);
  for (const FaceBlock& each : file.parsed().faces) add_name_uses(file, each, unsorted_);
  sort_uses_by_kind();
}

bool Survey::is_defined(const NameUse& use) const {
  if (use.kind == Kind::face) return image_of(use.name()) != nullptr;
  const Record found = tree_.find(use.kind, use.name());
  return found && (use.kind != Kind::animation || found.file->format() == Format::faces);
}

// A world has millions of objects, so only those are kept that some rule has a word for.
void Survey::add_maps() {
  std::set<std::pair<Kind, std::string_view>> defined;
  const auto is_known = [&](const NameUse& use) {
    if (defined.contains({use.kind, use.name()})) return true;
    if (is_defined(use)) defined.emplace(use.kind, use.name());
    return false;
  };
  for (const File* map : maps_) {
    const std::vector<uint32_t> misread_lines = misread_lines_of(*map);
    for (int index = 0; index <= last_index(map->parsed().objects); ++index) {
      Subject object({map, index}, misread_lines);
      object.inherit_from(archetype(object.name()));
      add_name_uses(object, unsorted_);
      std::erase_if(unsorted_, is_known);
      sort_uses_by_kind();
      numbers_.read(object);
      const bool irregular = std::ranges::any_of(object.settings(), is_irregular);
      if (irregular || !is_plain_copy(object)) map_objects_.push_back(std::move(object));
      if (irregular) irregular_.push_back(&map_objects_.back());
    }
  }
}

void Survey::add_objects(const File& file) {
  if (file.parsed().objects.empty()) return;
  const std::vector<uint32_t> misread_lines = misread_lines_of(file);
  first_object_[&file] = objects_.size();
  for (int index = 0; index <= last_index(file.parsed().objects); ++index) {
    const Subject& object = objects_.emplace_back(Record{&file, index}, misread_lines);
    if (object.object().role == Role::head) heads_.push_back(&object);
    if (std::ranges::any_of(object.settings(), is_irregular)) irregular_.push_back(&object);
    add_name_uses(object, unsorted_);
    sort_uses_by_kind();
    numbers_.read(object);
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

bool has_misread_line(const File& file, Span span) {
  return std::ranges::any_of(file.parsed().problems, [&](const SyntaxProblem& problem) {
    return span.contains(problem.span.begin) && !trim(file.text(problem.span)).empty();
  });
}

Span first_line_of(const File& file, Span span) {
  return LineReader(file.bytes()).span_of(trim(line_at(file.bytes(), span.begin).text));
}

std::string_view stem_of(std::string_view face) { return face.substr(0, face.rfind('.')); }

}  // namespace arcsmith
