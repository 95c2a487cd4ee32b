#include "world/names/targets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdint>

#include "base/text.hpp"
#include "formats/map/map_paths.hpp"
#include "formats/random_map/random_map.hpp"
#include "world/objects/glance.hpp"
#include "world/objects/object_types.hpp"
#include "world/pictures/face_facts.hpp"

namespace arcsmith {

namespace {

using LabelOf = ObjectLabel::Of;

// The folder in which such a key looks, and the ending that it adds.
struct PathFrame {
  std::string folder;
  std::string_view ending;
};

std::vector<PathFrame> frames_of(const Reference& reference) {
  if (reference.match == Reference::Match::module) return {{"/python/", ".py"}};
  if (reference.match == Reference::Match::verb)
    return {{fmt::format("/python/dialog/{}/", reference.key), ".py"}};
  std::vector<PathFrame> frames;
  if (reference.match != Reference::Match::style) return frames;
  for (const std::string_view folder : words_of(find_random_map_key(reference.key)->folders))
    frames.push_back({fmt::format("{}/", folder), ""});
  return frames;
}

// On these, `slaying`, `race` and `title` say what is looked for.
bool only_asks(int64_t type, ObjectLabel::Key key) {
  constexpr std::array kAskers = {
      object_type::kPedestal,  object_type::kAltar,        object_type::kLockedDoor,
      object_type::kDoor,      object_type::kTriggerAltar, object_type::kTriggerPedestal,
      object_type::kMover,     object_type::kDetector,     object_type::kInventoryChecker,
      object_type::kConverter, object_type::kDirector};
  return std::ranges::count(kAskers, type) > 0 ||
         (type == object_type::kContainer && key != ObjectLabel::Key::title);
}

uint16_t labels_met_by_slaying(int64_t type) {
  if (type == object_type::kSpecialKey) return matched_by::kKey | matched_by::kSlaying;
  if (type == object_type::kMarker || type == object_type::kTriggerMarker ||
      type == object_type::kForce)
    return matched_by::kMark | matched_by::kSlaying;
  // It gives its product that name and that `slaying`.
  if (type == object_type::kCreator)
    return matched_by::kName | matched_by::kSlaying | matched_by::kKey;
  const bool is_item =
      type != object_type::kSpell && type != object_type::kEventHook && !is_exit_type(type);
  return is_item ? matched_by::kSlaying : 0;
}

uint16_t labels_met_by(const ObjectLabel& label, int64_t type) {
  if (label.key == ObjectLabel::Key::name) {
    if (label.of == LabelOf::artifact) return 0;
    if (type == object_type::kGod) return matched_by::kName | matched_by::kGod;
    return type == object_type::kSpell ? matched_by::kName | matched_by::kSpell : matched_by::kName;
  }
  if (only_asks(type, label.key)) return 0;
  if (label.key == ObjectLabel::Key::race) return matched_by::kRace;
  if (label.key == ObjectLabel::Key::title) return matched_by::kTitle;
  return label.of == LabelOf::unknown ? matched_by::kKey | matched_by::kMark | matched_by::kSlaying
                                      : labels_met_by_slaying(type);
}

std::vector<Provider> exact_providers(const Snapshot& tree, std::string_view text, uint16_t labels,
                                      size_t most = SIZE_MAX) {
  std::vector<Provider> found;
  for (const auto& [file, label] : tree.labels(text)) {
    // Rule out what we can before asking for the type, which needs a look at the archetype.
    if (label->key == ObjectLabel::Key::race && (labels & matched_by::kRace) == 0) continue;
    const std::string_view object = file->text(label->object);
    if (label->of == LabelOf::archetype) {
      const Record archetype = tree.find(Kind::archetype, object);
      if (archetype.file != file || archetype.object().name != label->object) continue;
    }
    const bool inherits = label->own_type == 0 && label->of == LabelOf::copy;
    const int64_t type = inherits ? tree.type_of_archetype(object) : label->own_type;
    if ((labels_met_by(*label, type) & labels) != 0)
      found.push_back({file, label->text, object, label->of, type});
    if (found.size() == most) break;
  }
  return found;
}

std::vector<Provider> skills_starting_with(const Snapshot& tree, std::string_view start) {
  std::vector<Provider> found;
  for (const auto& [name, record] : tree.archetypes_of_type(object_type::kSkill)) {
    const Glance skill(tree, record);
    if (starts_ignoring_case(skill.text("skill"), start) ||
        starts_ignoring_case(skill.shown_name(), start))
      found.push_back({record.file, record.object().name, name, LabelOf::archetype, skill.type()});
  }
  return found;
}

bool is_title(const Snapshot& tree, std::string_view text) {
  if (!exact_providers(tree, text, matched_by::kTitle).empty()) return true;
  return text.starts_with("of ") &&
         (tree.find(Kind::artifact, text.substr(3)) ||
          !exact_providers(tree, text.substr(3), matched_by::kSpell).empty());
}

// The name of a thing is no longer than this, which bounds the work on any text.
constexpr size_t kMostBytesOfShownName = 128;

// "potion of life" is a name and a title, and "orc's eye" a piece of flesh with its owner.
std::vector<Provider> providers_of_composed_name(const Snapshot& tree, std::string_view text) {
  for (size_t space = text.find(' '); space < kMostBytesOfShownName;
       space = text.find(' ', space + 1)) {
    const std::string_view start = text.substr(0, space);
    const std::string_view rest = text.substr(space + 1);
    std::vector<Provider> found;
    if (start.ends_with("'s")) {
      if (!exact_providers(tree, start.substr(0, space - 2), matched_by::kName).empty())
        found = exact_providers(tree, rest, matched_by::kName);
    } else if (is_title(tree, rest)) {
      found = exact_providers(tree, start, matched_by::kName);
    }
    if (!found.empty()) return found;
  }
  return {};
}

bool has_step(Record quest, int64_t number) {
  return number == 0 || std::ranges::any_of(quest.block().children, [&](int step) {
           return read_integer(quest.file->text(quest.with(step).block().name)) == number;
         });
}

bool is_loosely_answered(const Snapshot& tree, const Reference& reference) {
  const std::string_view text = reference.name;
  // Stop at the first provider, so that a finding does not depend on the archetypes of the others.
  const bool is_skill = (reference.labels & matched_by::kSkill) != 0;
  return (!is_skill && !exact_providers(tree, text, reference.labels, 1).empty()) ||
         !providers_of(tree, text, reference.labels).empty() ||
         ((reference.labels & matched_by::kTitle) != 0 && is_title(tree, text)) ||
         ((reference.labels & matched_by::kNameStart) != 0 && tree.has_name_that_starts(text));
}

bool belongs_with_maps(Kind kind) {
  return is_file_kind(kind) || kind == Kind::quest || kind == Kind::region || kind == Kind::label;
}

}  // namespace

std::vector<std::string> paths_named_by(const Reference& reference) {
  std::vector<std::string> paths;
  for (const auto& [folder, ending] : frames_of(reference))
    paths.push_back(resolve_map_path("/", fmt::format("{}{}{}", folder, reference.name, ending)));
  if (!paths.empty() || !reference.is_path()) return paths;
  const bool is_beside = reference.match == Reference::Match::path;
  return {resolve_map_path(is_beside ? reference.file->game_path() : "/", reference.name)};
}

std::string name_of_target(const Reference& reference) {
  return reference.is_path() ? paths_named_by(reference).front() : std::string(reference.name);
}

std::optional<std::string> respelled(const Reference& reference, std::string_view from,
                                     std::string_view target) {
  const bool is_absolute = reference.name.starts_with('/');
  if (reference.match == Reference::Match::rooted)
    return std::string(target.substr(is_absolute ? 0 : 1));
  if (reference.match == Reference::Match::path) {
    if (resolve_map_path(from, reference.name) == target) return std::string(reference.name);
    return is_absolute || from.empty() ? std::string(target) : relative_map_path(from, target);
  }
  std::optional<std::string> shortest;
  for (const auto& [folder, ending] : frames_of(reference)) {
    if (!target.starts_with(folder) || !target.ends_with(ending)) continue;
    shortest = target.substr(folder.size(), target.size() - folder.size() - ending.size());
  }
  if (reference.match == Reference::Match::module && shortest &&
      shortest->find_first_of("/-. ") != std::string::npos)
    return std::nullopt;
  return shortest;
}

std::vector<Provider> providers_of(const Snapshot& tree, std::string_view text, uint16_t labels) {
  if ((labels & matched_by::kSkill) != 0) return skills_starting_with(tree, text);
  std::vector<Provider> found = exact_providers(tree, text, labels);
  if ((labels & matched_by::kSpell) != 0) {
    for (size_t size = std::min(text.size(), kMostBytesOfShownName); size > 0 && found.empty();
         --size)
      found = exact_providers(tree, text.substr(0, size), matched_by::kSpell);
  }
  return found.empty() && (labels & matched_by::kName) != 0 ? providers_of_composed_name(tree, text)
                                                            : found;
}

bool is_dangling(const Snapshot& tree, const Reference& reference) {
  using Match = Reference::Match;
  const Kind kind = reference.kind;
  if (kind == Kind::group || reference.match > Match::shown || reference.match == Match::module)
    return false;
  if (kind == Kind::step) {
    const Record quest = tree.find(Kind::quest, reference.quest);
    const std::optional<int64_t> number = parse_integer(reference.name);
    return quest && (!number || !has_step(quest, *number));
  }
  if (belongs_with_maps(kind) && !tree.maps_are_loaded()) return false;
  if (reference.is_path()) {
    return std::ranges::none_of(paths_named_by(reference), [&](const std::string& path) {
      return tree.find(kind, path) ||
             (reference.match == Match::style && tree.find(Kind::style, path));
    });
  }
  if (reference.match != Match::shown && is_defined(tree, kind, reference.name)) return false;
  return reference.labels == 0 || !is_loosely_answered(tree, reference);
}

bool is_defined(const Snapshot& tree, Kind kind, std::string_view name) {
  return tree.find(kind, name) || (kind == Kind::face && !image_files_of(tree, name).empty());
}

}  // namespace arcsmith
