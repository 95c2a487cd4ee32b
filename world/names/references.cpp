#include "world/names/references.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/arc/arc.hpp"
#include "world/objects/load_object.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

using Match = Reference::Match;

constexpr int64_t kAnimateWeaponSpell = 41;
constexpr int64_t kTownPortalSpell = 47;
constexpr int64_t kMatchByArchetype = 1;
// A teleporter, a player changer and an exit.
constexpr std::array<int64_t, 3> kExitTypes = {41, 57, 66};

std::optional<Match> match_on_mover(int64_t match_by) {
  if (match_by != 0 && (match_by & kMatchByArchetype) == 0) return std::nullopt;
  return match_by == kMatchByArchetype ? Match::name : Match::loose;
}

// Of what an altar or a converter takes.
std::optional<Match> match_of_offering(bool is_altar, std::string_view value) {
  if (value == "money") return std::nullopt;
  if (is_altar) return Match::loose;
  return value.starts_with('*') || value.ends_with('*') ? Match::pattern : Match::name;
}

// Nothing if the value names no archetype on this object. The schema knows what depends on the type
// alone.
std::optional<Match> match_on(const ObjectValues& object, const Reference& reference) {
  const int64_t type = object.number("type");
  const int64_t subtype = object.number("subtype");
  const auto name_if = [](bool holds) { return holds ? std::optional(Match::name) : std::nullopt; };
  if (reference.key == kFinalExitKey) return name_if(std::ranges::count(kExitTypes, type) > 0);
  if (type == object_type::kSpell)
    return name_if(subtype == kTownPortalSpell ||
                   (subtype == kAnimateWeaponSpell && reference.key == "race"));
  if (type == object_type::kMover || type == object_type::kDirector) return match_on_mover(subtype);
  const bool is_altar = type == object_type::kAltar || type == object_type::kTriggerAltar;
  if (reference.key == "slaying" && (is_altar || type == object_type::kConverter))
    return match_of_offering(is_altar, reference.name);
  return name_if(std::ranges::any_of(schema().meanings(), [&](const Meaning& each) {
    return each.field.names && each.field.key == reference.key &&
           std::ranges::count(each.scopes, std::to_string(type)) > 0;
  }));
}

References settled(const Snapshot& tree, const File& excerpt,
                   const std::function<bool(const Reference&)>& wanted) {
  References found = excerpt.references();
  for (Reference& each : found) {
    if (wanted && !wanted(each)) {
      each.match = Match::by_type;
    } else if (each.match == Match::by_type) {
      each.match = match_on(load_without_inventory(tree, {&excerpt, each.object}), each)
                       .value_or(Match::by_type);
    }
    // The excerpt is about to go, and its indices with it.
    if (&excerpt != each.file) {
      each.object = kNoRecord;
      each.holder_kind.reset();
    }
  }
  std::erase_if(found, [](const Reference& each) { return each.match == Match::by_type; });
  std::ranges::stable_sort(found, {}, [](const Reference& each) { return each.span.begin; });
  return found;
}

}  // namespace

References references_in(const Snapshot& tree, const File& file,
                         const std::function<bool(const Reference&)>& wanted) {
  if (file.is_parsed()) return settled(tree, file, wanted);
  std::vector<uint32_t> offsets;
  for (const Reference& each : settled(tree, *file.samples(), wanted))
    offsets.push_back(each.span.begin);
  const FilePtr excerpt = file.objects_like(offsets);
  return excerpt ? settled(tree, *excerpt, wanted) : References();
}

Record holder_of(const Reference& reference) {
  return reference.holder_kind ? Record{reference.file, reference.holder} : Record();
}

std::string holder_in_words(const Reference& reference) {
  return std::string(reference.holder_kind ? kind_name(*reference.holder_kind)
                                           : reference.holder_noun)
      .append(" ")
      .append(reference.holder_name);
}

std::string_view line_of(const Reference& reference) {
  return trim(line_at(reference.file->bytes(), reference.span.begin).text);
}

bool fits_pattern(std::string_view name, std::string_view pattern) {
  const std::string_view core = trim(pattern, "*");
  if (!pattern.starts_with('*')) return name.starts_with(core);
  return pattern.ends_with('*') ? name.find(core) != std::string_view::npos : name.ends_with(core);
}

Span span_of_name(Kind kind, Record record) {
  if (kind == Kind::list) return record.list().name;
  if (kind == Kind::animation) return record.animation().name;
  if (kind == Kind::face) return record.face().name;
  if (kind == Kind::material) return record.material().name;
  return kind == Kind::image ? Span() : record.object().name;
}

std::optional<NameAt> name_at(const Snapshot& tree, const File& file, uint32_t offset) {
  if (file.format() == Format::image || offset > file.bytes().size()) return std::nullopt;
  const auto holds = [&](Span span) { return span.begin <= offset && offset <= span.end; };
  file.parsed();  // Unlike an excerpt, it has every place.
  for (const Reference& each :
       references_in(tree, file, [&](const Reference& one) { return holds(one.span); })) {
    if (each.match < Match::shown) return NameAt{each.kind, each.name, each.span};
  }
  for (const Definition& each : file.definitions()) {
    const Span span = span_of_name(each.kind, {&file, each.record});
    if (holds(span) && each.kind != Kind::material) return NameAt{each.kind, each.name, span, true};
  }
  return std::nullopt;
}

}  // namespace arcsmith
