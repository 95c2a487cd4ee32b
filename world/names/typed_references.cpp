#include "world/names/typed_references.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string>

#include "base/text.hpp"
#include "formats/arc/arc.hpp"
#include "formats/arc/setting.hpp"
#include "formats/random_map/random_map.hpp"
#include "world/objects/hooks.hpp"
#include "world/objects/object_roles.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {

namespace {

// A key that is free text on some type.
struct LooseKey {
  int64_t type;
  std::string_view key;
  Kind kind;
  uint16_t labels;
  bool is_list = false;  // With commas.
};

constexpr auto kLooseKeys = std::to_array<LooseKey>({
    {object_type::kContainer, "race", Kind::label, matched_by::kRace, true},
    {object_type::kPedestal, "slaying", Kind::label, matched_by::kRace | matched_by::kKey},
    {object_type::kTriggerPedestal, "slaying", Kind::label, matched_by::kRace},
    {object_type::kDetector, "slaying", Kind::archetype,
     matched_by::kName | matched_by::kKey | matched_by::kMark},
    {object_type::kInventoryChecker, "slaying", Kind::label,
     matched_by::kSlaying | matched_by::kMark},
    {object_type::kInventoryChecker, "title", Kind::label, matched_by::kTitle},
    {object_type::kWeapon, "slaying", Kind::label, matched_by::kRace | matched_by::kName, true},
    {object_type::kArrow, "slaying", Kind::label, matched_by::kRace | matched_by::kName, true},
    {object_type::kBow, "slaying", Kind::label, matched_by::kRace | matched_by::kName, true},
    {object_type::kSpellbook, "slaying", Kind::archetype, matched_by::kSpell},
    {object_type::kRune, "slaying", Kind::archetype, matched_by::kSpell},
    {object_type::kSpell, "title", Kind::archetype, matched_by::kGod},
});

class TypedReferences {
  using Match = Reference::Match;
  using Need = Reference::Need;

 public:
  TypedReferences(const Snapshot& tree, Record object, References& found)
      : object_(tree, object),
        here_(reference_in_object(object.file->bytes(), object.file->parsed(), object.index)),
        found_(found) {}

  void read(std::string_view key, std::string_view value) {
    const int64_t type = object_.type();
    if (const std::optional<Hook> hook = hook_of(object_)) return read_hook(*hook, key, value);
    for (const LooseKey& loose : kLooseKeys) {
      if (loose.type == type && loose.key == key) return read_loose(loose, value);
    }
    if (key == "slaying" && is_lock_type(type)) {
      read_loose({type, key, Kind::label, matched_by::kKey}, value);
    } else if (key == "title" && object_.flag("monster")) {
      found_.push_back(here_.loosely_to(Kind::archetype, value, key, matched_by::kGod));
    } else if (key == "race" && type == object_type::kGod) {
      for (const std::string_view race : words_of(value, ","))
        found_.push_back(here_.to(Kind::race, race, key, Need::none));
    } else if (key == "slaying" && (is_exit_type(type) || type == object_type::kMap)) {
      read_destination(value);
    } else if (key == "slaying" || key == "race") {
      read_archetype(key, value);
    }
  }

 private:
  void read_loose(const LooseKey& loose, std::string_view value) {
    for (const std::string_view piece : words_of(value, loose.is_list ? "," : "")) {
      if (const std::string_view name = trim(piece); !name.empty() && name != "player")
        found_.push_back(here_.loosely_to(loose.kind, name, loose.key, loose.labels));
    }
  }

  void read_destination(std::string_view path) {
    if (leads_to_random_map(path) || path.starts_with('~')) return;
    // In an archetype, a relative path means another map wherever it is placed.
    const bool is_settled = path.starts_with('/') || object_.record().file->format() == Format::map;
    found_.push_back(
        here_.to(Kind::map, path, "slaying", is_settled ? Need::in_play : Need::none, Match::path));
  }

  void read_hook(const Hook& hook, std::string_view key, std::string_view value) {
    if (key == "slaying" && !hook.script.empty())
      found_.push_back(here_.to(Kind::script, value, key, Need::in_play, Match::rooted));
    if (key != "name" || hook.arguments.empty()) return;
    if (hook.speaks_dialog())
      found_.push_back(here_.to(Kind::dialog, value, key, Need::in_play, Match::rooted));
    if (const std::optional<QuestArguments> form = hook.quest_arguments())
      add_quest_arguments(here_, key, value, *form, found_);
  }

  void read_archetype(std::string_view key, std::string_view value) {
    const std::optional<Match> match = match_of_archetype(key, value);
    if (!match) return;
    const bool is_mover =
        object_.type() == object_type::kMover || object_.type() == object_type::kDirector;
    const uint16_t labels =
        matched_by::kName | (is_mover ? matched_by::kRace : matched_by::kSlaying);
    found_.push_back(
        here_.loosely_to(Kind::archetype, value, key, match == Match::loose ? labels : 0, *match));
  }

  // Nothing if the value names no archetype on this object. The schema knows what depends on the
  // type alone.
  std::optional<Match> match_of_archetype(std::string_view key, std::string_view value) const {
    const int64_t type = object_.type();
    const int64_t subtype = object_.number("subtype");
    const auto name_if = [](bool holds) {
      return holds ? std::optional(Match::name) : std::nullopt;
    };
    if (type == object_type::kSpell)
      return name_if(subtype == spell_kind::kTownPortal ||
                     (subtype == spell_kind::kAnimateWeapon && key == "race"));
    if (type == object_type::kMover || type == object_type::kDirector)
      return match_on_mover(subtype);
    const bool is_altar = type == object_type::kAltar || type == object_type::kTriggerAltar;
    if (key == "slaying" && (is_altar || type == object_type::kConverter))
      return match_of_offering(is_altar, value);
    return name_if(std::ranges::any_of(schema().meanings(), [&](const Meaning& each) {
      return each.field.names && each.field.key == key &&
             std::ranges::count(each.scopes, std::to_string(type)) > 0;
    }));
  }

  static std::optional<Match> match_on_mover(int64_t match_by) {
    constexpr int64_t kByArchetype = 1;
    if (match_by != 0 && (match_by & kByArchetype) == 0) return std::nullopt;
    return match_by == kByArchetype ? Match::name : Match::loose;
  }

  static std::optional<Match> match_of_offering(bool is_altar, std::string_view value) {
    if (value == "money") return std::nullopt;
    if (is_altar) return Match::loose;
    return value.starts_with('*') || value.ends_with('*') ? Match::pattern : Match::name;
  }

  Glance object_;
  Reference here_;
  References& found_;
};

}  // namespace

void add_typed_references(const Snapshot& tree, Record object, References& found) {
  static const std::array fields = {&schema().field("name"), &schema().field("slaying"),
                                    &schema().field("race"), &schema().field("title")};
  const File& file = *object.file;
  const Object& own = object.object();
  const size_t first = found.size();
  std::optional<TypedReferences> reader;
  for (const Line& line : own.lines) {
    if (line.field == nullptr || !line.field->is_text() || line.value.empty() ||
        std::ranges::find(fields, line.field) == fields.end())
      continue;
    // Only a hook's name refers to anything, and no hook lies on a tile.
    if (line.field == fields.front() && own.role == Role::map_object) continue;
    if (!reader) reader.emplace(tree, object, found);
    reader->read(line.field->key, setting_of(file.bytes(), file.parsed(), own, line).value);
  }
  for (Reference& each : std::span(found).subspan(first)) {
    each.file = &file.whole();
    each.span = file.span_of(each.name);
  }
}

}  // namespace arcsmith
