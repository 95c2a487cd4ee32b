#include "checks/core/survey.hpp"

#include <algorithm>
#include <utility>

#include "base/closest.hpp"
#include "base/text.hpp"
#include "formats/arc/arc.hpp"
#include "world/names/name_choices.hpp"
#include "world/objects/object_types.hpp"
#include "world/other_game.hpp"

namespace arcsmith {
namespace {

constexpr size_t kRecentArchetypes = 8192;

// From the spells up, through the lists that call their lists.
std::map<std::string, std::string, std::less<>> spells_in_lists(const Snapshot& tree) {
  std::map<std::string, std::string, std::less<>> spells;
  std::unordered_map<std::string_view, std::vector<std::string_view>> callers;
  std::vector<std::string_view> waiting;
  for (const FilePtr& file : tree.files()) {
    if (file->format() != Format::treasures) continue;
    for (const Reference& each : file->references()) {
      if (tree.find(Kind::list, each.holder_name) != Record{each.file, each.holder}) continue;
      if (each.kind == Kind::list) callers[each.name].push_back(each.holder_name);
      const Record item = each.kind == Kind::archetype ? tree.find(each.kind, each.name) : Record();
      if (item && own_number(item.file->bytes(), item.object(), "type") == object_type::kSpell &&
          spells.emplace(each.holder_name, each.name).second)
        waiting.push_back(each.holder_name);
    }
  }
  while (!waiting.empty()) {
    const std::string_view list = waiting.back();
    waiting.pop_back();
    for (const std::string_view caller : callers[list]) {
      if (spells.emplace(caller, spells.find(list)->second).second) waiting.push_back(caller);
    }
  }
  return spells;
}

std::optional<std::string> only_namesake(std::string_view path,
                                         const std::vector<std::string_view>& paths) {
  const std::string ending = "/" + std::string(file_name_of(path));
  std::optional<std::string> found;
  for (const std::string_view each : paths) {
    if (!each.ends_with(ending)) continue;
    if (found) return std::nullopt;
    found = each;
  }
  return found;
}

}  // namespace

TreeFacts::TreeFacts(const Snapshot& tree)
    : is_for_1_75(joined_archetypes_of_1_75(tree) != nullptr),
      skills(skill_names(tree)),
      spell_in_list(spells_in_lists(tree)) {}

Survey::Survey(const Snapshot& tree, const ImageHeaders& headers, const TreeFacts& facts,
               bool notes_questions)
    : notes_questions_(notes_questions),
      unwatched_(tree),
      tree_(notes_questions ? tree.watched(lookups_) : tree),
      headers_(headers),
      facts_(facts),
      skills_(facts.skills.begin(), facts.skills.end()),
      recent_(kRecentArchetypes) {}

Lookups Survey::take_lookups() {
  for (Subject* archetype : std::exchange(watched_, {})) archetype->watch(nullptr);
  std::vector<uint32_t>& names = lookups_.names;
  if (!notes_questions_) names.clear();
  std::ranges::sort(names);
  Lookups taken{{names.begin(), std::unique(names.begin(), names.end())},
                std::exchange(lookups_.whole_kinds, 0),
                std::exchange(lookups_.all_files, false)};
  names.clear();
  guessed_labels_.clear();
  return taken;
}

std::string_view Survey::spell_in(std::string_view list) const {
  lookups_.names.push_back(hash_name(Kind::list, list));
  const auto found = facts_.spell_in_list.find(list);
  return found == facts_.spell_in_list.end() ? std::string_view() : found->second;
}

const Subject& Survey::subject(Record object) const {
  return subjects_.try_emplace(&object.object(), object).first->second;
}

const Subject* Survey::archetype(std::string_view name) const {
  const uint32_t hash = hash_name(Kind::archetype, name);
  Subject*& archetype = recent_[hash % kRecentArchetypes];
  if (archetype == nullptr || archetype->name() != name) {
    const Record found = unwatched_.find(Kind::archetype, name);
    if (!found) {
      lookups_.names.push_back(hash);
      return nullptr;
    }
    archetype = &subjects_.try_emplace(&found.object(), found).first->second;
  }
  if (notes_questions_ && archetype->watch(&lookups_)) watched_.push_back(archetype);
  return archetype;
}

bool Survey::wins(const Subject& archetype) const {
  return tree_.find(Kind::archetype, archetype.name()) == archetype.record();
}

const Survey::Heads& Survey::heads_of_type(int64_t type) const {
  lookups_.add_type(Kind::archetype, type);
  const auto [place, is_new] = heads_of_type_.try_emplace(type);
  Heads& heads = place->second;
  if (!is_new) return heads;
  for (const NamedRecord& each : tree_.archetypes_of_type(type)) {
    if (each.record.object().role != Role::head) continue;
    const Subject* head = heads.all.emplace_back(&subject(each.record));
    heads.by_either_name.insert({{head->name(), head}, {head->shown_name(), head}});
  }
  return heads;
}

const File* Survey::image_of(std::string_view face) const {
  for (const FaceSet& set : tree_.face_sets()) {
    if (!set.fallback.empty()) continue;
    if (const Record image = tree_.find(Kind::image, image_key(face, set.name))) return image.file;
  }
  return nullptr;
}

bool Survey::has_any(Kind kind) const {
  lookups_.names.push_back(hash_of_all_names(kind));
  return !unwatched_.names(kind).empty();
}

std::optional<std::string> Survey::closest(Kind kind, std::string_view name) const {
  lookups_.names.push_back(hash_of_all_names(kind == Kind::face ? Kind::image : kind));
  const auto [place, is_new] = guesses_.try_emplace(kind);
  Guesses& guesses = place->second;
  if (is_new && kind == Kind::face) {
    for (const auto& [key, image] : unwatched_.winners(Kind::image)) {
      std::optional<ImageName> named = image_name_of(file_name_of(image.file->path()));
      const auto set = std::ranges::find(tree_.face_sets(), named->set, &FaceSet::name);
      if (set != tree_.face_sets().end() && set->fallback.empty())
        guesses.names.push_back(std::move(named->face));
    }
  } else if (is_new) {
    for (const std::string_view each : unwatched_.names(kind)) guesses.names.emplace_back(each);
  }
  if (is_new) guesses.candidates.assign(guesses.names.begin(), guesses.names.end());
  const auto [guess, is_first] = guesses.made.try_emplace(std::string(name));
  if (is_first && is_file_kind(kind)) guess->second = only_namesake(name, guesses.candidates);
  if (is_first && !guess->second) guess->second = closest_word(name, guesses.candidates);
  return guess->second;
}

bool has_misread_line(const File& file, Span span) {
  return std::ranges::any_of(file.problems(), [&](const SyntaxProblem& problem) {
    return span.contains(problem.span.begin) && !trim(file.text(problem.span)).empty();
  });
}

Span first_line_of(const File& file, Span span) {
  return file.span_of(trim(line_at(file.bytes(), span.begin).text));
}

std::string_view stem_of(std::string_view face) { return face.substr(0, face.rfind('.')); }

}  // namespace arcsmith
