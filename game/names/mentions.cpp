#include "mentions.hpp"

#include <algorithm>
#include <utility>

#include "archetype_mentions.hpp"
#include "archetypes.hpp"
#include "artifact_header.hpp"
#include "form.hpp"
#include "load_object.hpp"
#include "name_uses.hpp"
#include "object_types.hpp"
#include "text.hpp"

namespace arcsmith {
namespace {

using Reads = Mention::Reads;

constexpr int64_t kAnimateWeaponSpell = 41;
constexpr int64_t kTownPortalSpell = 47;
constexpr int64_t kMatchByArchetype = 1;
// A teleporter, a player changer and an exit.
constexpr std::array<int64_t, 3> kExitTypes = {41, 57, 66};
constexpr std::string_view kUseWithKey = "on_use_with_";

bool may_name_on_some_types(const Field& field) {
  if (field.names) return false;
  return field.key == "race" || field.key == "slaying" ||
         std::ranges::any_of(schema().meanings(), [&](const Meaning& each) {
           return each.field.index == field.index && each.field.names;
         });
}

struct Reading {
  Kind kind = Kind::archetype;
  Reads reads = Reads::name;
};

std::optional<Reading> reading_on_spell(int64_t kind_of_spell, const Setting& setting) {
  if (kind_of_spell == kTownPortalSpell ||
      (kind_of_spell == kAnimateWeaponSpell && setting.is("race")))
    return Reading();
  return std::nullopt;
}

std::optional<Reading> reading_on_mover(int64_t match_by) {
  if (match_by != 0 && (match_by & kMatchByArchetype) == 0) return std::nullopt;
  return Reading{Kind::archetype, match_by == kMatchByArchetype ? Reads::name : Reads::match};
}

// Of what an altar or a converter takes.
std::optional<Reading> reading_of_offering(bool is_altar, std::string_view value) {
  if (value == "money") return std::nullopt;
  if (is_altar) return Reading{Kind::archetype, Reads::match};
  const bool wild = value.starts_with('*') || value.ends_with('*');
  return Reading{Kind::archetype, wild ? Reads::pattern : Reads::name};
}

// What the key's value names on this object. The schema knows what depends on the type alone.
std::optional<Reading> reading_on(const ObjectValues& object, const Setting& setting) {
  const int64_t type = object.number("type");
  const int64_t subtype = object.number("subtype");
  const bool matches = setting.is("race") || setting.is("slaying");
  if (matches && type == object_type::kSpell) return reading_on_spell(subtype, setting);
  if (matches && (type == object_type::kMover || type == object_type::kDirector))
    return reading_on_mover(subtype);
  const bool is_altar = type == object_type::kAltar || type == object_type::kTriggerAltar;
  if (setting.is("slaying") && (is_altar || type == object_type::kConverter))
    return reading_of_offering(is_altar, setting.value);
  const std::optional<Kind> kind = field_for_key(object, setting.key).names;
  return kind ? std::optional(Reading{*kind}) : std::nullopt;
}

bool lists_choices(std::string_view key) {
  const std::string_view number = key.substr(key.rfind('_') + 1);
  const std::string_view family = key.substr(0, key.size() - number.size());
  return (family == "race_choice_" || family == "class_choice_") && parse_integer(number);
}

class MentionReader {
 public:
  MentionReader(const Snapshot& tree, const File& file, std::string_view text)
      : tree_(tree), file_(file), text_(text) {}

  std::vector<Mention> run() && {
    read_objects();
    read_lists();
    read_pictures();
    read_plain_text();
    std::ranges::stable_sort(found_, {}, [](const Mention& each) { return each.span.begin; });
    return std::move(found_);
  }

 private:
  bool is_wanted(Span span) const { return file_.text(span).find(text_) != std::string_view::npos; }

  void enter(Kind kind, Record holder) {
    here_ = {.file = &file_,
             .holder_kind = kind,
             .holder = holder,
             .holder_name = file_.text(span_of_name(kind, holder))};
  }

  void add(Kind kind, std::string_view name, std::string_view key, Reads reads) {
    if (name.empty()) return;
    Mention& mention = found_.emplace_back(here_);
    mention.kind = kind;
    mention.span = LineReader(file_.bytes()).span_of(name);
    mention.key = key;
    mention.reads = reads;
  }

  void take_uses() {
    for (const NameUse& use : uses_) {
      const bool is_word = !use.from_list.empty() && use.kind != Kind::artifact;
      add(use.kind, use.name(), use.key, is_word ? Reads::word : Reads::name);
    }
    uses_.clear();
  }

  void read_objects() {
    const std::vector<uint32_t> misread = misread_lines_of(file_);
    for (int index = 0; index <= last_index(file_.parsed().objects); ++index) {
      const Record record{&file_, index};
      const Object& object = record.object();
      Span extent = object.whole();
      for (const std::vector<Line>* lines : {&object.header, &object.lines}) {
        if (!lines->empty()) extent.begin = std::min(extent.begin, lines->front().whole.begin);
      }
      if (is_wanted(extent)) read_object({record, misread});
    }
  }

  void read_object(const Subject& object) {
    const Record outermost = outermost_object(object.record());
    enter(outermost.object().role == Role::artifact ? Kind::artifact : Kind::archetype, outermost);
    here_.items = object.name();
    add_name_uses(object, uses_);
    take_uses();
    for (const Setting& setting : object.settings()) read_setting(object, setting);
    for (const AllowedName& allowed : allowed_names(object.record())) {
      if (allowed.name != "all") add(Kind::archetype, allowed.name, "Allowed", Reads::allowed);
    }
  }

  void read_setting(const Subject& object, const Setting& setting) {
    if (setting.field == nullptr) return;
    if (setting.is("msg")) return read_random_map(object, setting);
    if (setting.value.empty()) return;
    if (setting.is("knowledge_marker")) {
      read_knowledge(setting);
    } else if (lists_choices(setting.key)) {
      for (const std::string_view name : words_of(setting.value))
        add(Kind::archetype, name, setting.key, Reads::word);
    } else if (setting.key.starts_with(kUseWithKey)) {
      read_use_steps(setting);
    } else if (!setting.line->value.empty() && may_name_on_some_types(*setting.field)) {
      if (const auto reading = reading_on(load_without_inventory(tree_, object.record()), setting))
        add(reading->kind, setting.value, setting.field->key, reading->reads);
    }
  }

  // The message of an exit holds the settings of the random map behind it.
  void read_random_map(const Subject& object, const Setting& message) {
    constexpr std::string_view kKey = "final_exit_archetype";
    for (const std::string_view line : words_of(file_.text(message.whole()), "\r\n")) {
      if (line.starts_with(kKey) && first_word(line) == kKey &&
          std::ranges::count(kExitTypes,
                             load_without_inventory(tree_, object.record()).number("type")) > 0)
        add(Kind::archetype, trim(line.substr(kKey.size())), kKey, Reads::name);
    }
  }

  // "monster:ARCH/ARCH", or "alchemy:COUNT:INDEX:TITLE/COUNT:INDEX:TITLE".
  void read_knowledge(const Setting& marker) {
    const std::string_view subject = marker.value.substr(0, marker.value.find(':') + 1);
    const std::string_view items = std::exchange(here_.items, "");
    for (const std::string_view code : words_of(marker.value.substr(subject.size()), "/")) {
      if (subject == "monster:") add(Kind::archetype, code, marker.key, Reads::name);
      const std::string_view title = code.substr(code.rfind(':') + 1);
      if (subject == "alchemy:" && title != "NONE")
        add(Kind::artifact, title, marker.key, Reads::name);
    }
    here_.items = items;
  }

  // "on_use_with_A remove $1 add 2 B": the key names one archetype, and each step may another.
  void read_use_steps(const Setting& setting) {
    add(Kind::archetype, setting.key.substr(kUseWithKey.size()), setting.key, Reads::word);
    for (const std::string_view word : words_of(setting.value)) {
      if (word == "change") return;
      if (word != "add" && word != "remove" && !word.starts_with('$') && !parse_integer(word))
        add(Kind::archetype, word, setting.key, Reads::word);
    }
  }

  void read_lists() {
    std::vector<ListEntry> entries;
    if (!file_.parsed().entries.empty()) add_list_entries(file_, entries);
    for (const ListEntry& entry : entries) {
      if (!is_wanted(entry.body)) continue;
      enter(Kind::list, entry.list);
      here_.items = entry.text("arch");
      add_name_uses(entry, uses_);
      take_uses();
    }
  }

  void read_pictures() {
    const auto read_all = [&](Kind kind, const auto& records) {
      for (int index = 0; index <= last_index(records); ++index) {
        if (!is_wanted(records[index].whole)) continue;
        enter(kind, {&file_, index});
        add_name_uses(file_, records[index], uses_);
        take_uses();
      }
    };
    read_all(Kind::animation, file_.parsed().animations);
    read_all(Kind::face, file_.parsed().faces);
  }

  void read_plain_text() {
    const std::vector<ArchetypeMention> mentions = archetype_mentions(file_);
    for (const ArchetypeMention& each : mentions) {
      const std::string_view title = file_.text(each.heading);
      const bool has_title = !each.key.empty() && title != "NONE";
      here_ = {.file = &file_, .holder_name = each.key.empty() || has_title ? title : each.made};
      here_.items = each.made;
      add(Kind::archetype, file_.text(each.name), each.key.empty() ? "race" : each.key,
          Reads::name);
      // The title of a recipe is the artifact that it puts on what it makes.
      const bool is_first = &each == mentions.data() || (&each - 1)->heading != each.heading;
      if (has_title && is_first) add(Kind::artifact, title, "Object", Reads::name);
    }
  }

  const Snapshot& tree_;
  const File& file_;
  std::string_view text_;
  Mention here_;  // What the mentions of the record at hand share.
  NameUses uses_;
  std::vector<Mention> found_;
};

}  // namespace

std::string_view Mention::line_text() const {
  return trim(line_at(file->bytes(), span.begin).text);
}

std::vector<Mention> mentions_in(const Snapshot& tree, const File& file, std::string_view text) {
  if (file.format() == Format::image || file.bytes().find(text) == std::string::npos) return {};
  return MentionReader(tree, file, text).run();
}

std::string holder_in_words(const Mention& mention) {
  const std::string name(mention.holder_name);
  if (mention.file->format() == Format::map) return "map object " + name;
  if (mention.holder_kind) return std::string(kind_name(*mention.holder_kind)) + " " + name;
  return (mention.key == "race" ? "race " : "formula ") + name;
}

bool fits_pattern(std::string_view name, std::string_view pattern) {
  const std::string_view core = trim(pattern, "*");
  if (!pattern.starts_with('*')) return name.starts_with(core);
  return pattern.ends_with('*') ? name.find(core) != std::string_view::npos : name.ends_with(core);
}

Span span_of_name(Kind kind, Record record) {
  if (kind == Kind::list) return record.list().name;
  if (kind == Kind::animation) return record.animation().name;
  if (kind == Kind::face) return record.file->parsed().faces[record.index].name;
  if (kind == Kind::material) return record.material().name;
  return kind == Kind::image ? Span() : record.object().name;
}

std::optional<NameAt> name_at(const Snapshot& tree, const File& file, uint32_t offset) {
  if (file.format() == Format::image || offset > file.bytes().size()) return std::nullopt;
  const auto holds = [&](Span span) { return span.begin <= offset && offset <= span.end; };
  const std::string_view line = trim(line_at(file.bytes(), offset).text);
  if (line.empty()) return std::nullopt;
  for (const Mention& each : mentions_in(tree, file, line)) {
    if (holds(each.span) && each.reads != Reads::pattern)
      return NameAt{each.kind, each.name(), each.span};
  }
  for (const Definition& each : file.definitions()) {
    const Span span = span_of_name(each.kind, {&file, each.record});
    if (holds(span) && each.kind != Kind::material) return NameAt{each.kind, each.name, span, true};
  }
  return std::nullopt;
}

}  // namespace arcsmith
