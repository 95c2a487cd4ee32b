#include <algorithm>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/arc/arc.hpp"
#include "formats/arc/setting.hpp"
#include "formats/face/face.hpp"

namespace arcsmith {
namespace {

using Match = Reference::Match;
using Need = Reference::Need;

constexpr int64_t kSkillType = 43;
constexpr std::string_view kUseWithKey = "on_use_with_";

bool may_name_on_some_types(const Field& field) {
  static const std::vector<bool> by_index = [] {
    std::vector<bool> may(schema().fields().size());
    for (const Meaning& each : schema().meanings()) {
      if (each.field.names) may[each.field.index] = true;
    }
    return may;
  }();
  return by_index[field.index];
}

bool lists_choices(std::string_view key) {
  const std::string_view number = key.substr(key.rfind('_') + 1);
  const std::string_view family = key.substr(0, key.size() - number.size());
  return (family == "race_choice_" || family == "class_choice_") && parse_integer(number);
}

class ObjectReferences {
 public:
  ObjectReferences(std::string_view bytes, const Parsed& parsed, References& found)
      : bytes_(bytes), parsed_(parsed), found_(found) {}

  void read(int index) {
    const Object& object = parsed_.objects[index];
    enter(index);
    if (object.role == Role::item || object.role == Role::map_object)
      add(Kind::archetype, object.name.in(bytes_), "arch", Need::at_load);
    for (const AllowedName& allowed : allowed_names(bytes_, object)) {
      if (allowed.name != "all")
        add(Kind::archetype, allowed.name, "Allowed", Need::none, Match::allowed);
    }
    for (const Line& line : object.lines) {
      const bool is_number = line.field != nullptr && !line.field->is_text();
      if (!is_number) read_setting(object, setting_of(bytes_, parsed_, object, line));
    }
  }

 private:
  void enter(int index) {
    int outermost = index;
    while (parsed_.objects[outermost].owner != kNoRecord)
      outermost = parsed_.objects[outermost].owner;
    const Object& holder = parsed_.objects[outermost];
    here_ = {.holder_name = holder.name.in(bytes_),
             .object = index,
             .items = parsed_.objects[index].name.in(bytes_)};
    if (holder.role == Role::map_object) {
      here_.holder_noun = "map object";
    } else {
      here_.holder_kind = holder.role == Role::artifact ? Kind::artifact : Kind::archetype;
      here_.holder = outermost;
    }
  }

  void add(Kind kind, std::string_view name, std::string_view key, Need need,
           Match match = Match::name) {
    if (!name.empty()) found_.push_back(here_.to(kind, name, key, need, match));
  }

  void read_setting(const Object& object, const Setting& setting) {
    if (setting.field == nullptr || setting.value.empty()) return;
    const Field& field = *setting.field;
    if (setting.is("msg")) {
      read_random_map(setting.value);
    } else if (setting.is("knowledge_marker")) {
      read_knowledge(setting);
    } else if (setting.is("smoothface")) {
      for (const std::string_view face : words_of(setting.value))
        add(Kind::face, face, setting.key, Need::at_load);
    } else if (setting.is("race") && raises_the_dead(object)) {
      add(Kind::list, setting.value, field.key, Need::in_play);
    } else if (!field.built_in() && lists_choices(setting.key)) {
      for (const std::string_view name : words_of(setting.value))
        add(Kind::archetype, name, setting.key, Need::none, Match::word);
    } else if (setting.key.starts_with(kUseWithKey)) {
      read_use_steps(setting);
    } else if (setting.is("skill")) {
      if (own_number(bytes_, object, "type") != kSkillType)
        add(Kind::archetype, setting.value, field.key, Need::none, Match::shown);
    } else if (field.names) {
      read_name(setting);
    } else if (may_name_on_some_types(field) && !setting.line->value.empty()) {
      add(Kind::archetype, setting.value, field.key, Need::none, Match::by_type);
    }
  }

  void read_name(const Setting& setting) {
    const Field& field = *setting.field;
    if (field.names == Kind::material || field.key.ends_with('*') ||
        field.means_no_name(setting.value))
      return;
    add(*field.names, setting.value, field.key,
        field.storage == Storage::pair ? Need::in_play : Need::at_load);
  }

  // The "race" of such a spell is the list of the races that the dead may come back as.
  bool raises_the_dead(const Object& object) const {
    constexpr int64_t kSpell = 101;
    constexpr int64_t kRaiseDead = 1;
    return own_number(bytes_, object, "type") == kSpell &&
           own_number(bytes_, object, "subtype") == kRaiseDead;
  }

  // The message of an exit holds the settings of the random map behind it.
  void read_random_map(std::string_view message) {
    if (message.find(kFinalExitKey) == std::string_view::npos) return;
    for (const std::string_view line : words_of(message, "\r\n")) {
      if (line.starts_with(kFinalExitKey) && first_word(line) == kFinalExitKey)
        add(Kind::archetype, trim(line.substr(kFinalExitKey.size())), kFinalExitKey, Need::none,
            Match::by_type);
    }
  }

  // "monster:ARCH/ARCH", or "alchemy:COUNT:INDEX:TITLE/COUNT:INDEX:TITLE".
  void read_knowledge(const Setting& marker) {
    const std::string_view subject = marker.value.substr(0, marker.value.find(':') + 1);
    for (const std::string_view code : words_of(marker.value.substr(subject.size()), "/")) {
      if (subject == "monster:") add(Kind::archetype, code, marker.key, Need::none);
      const std::string_view title = code.substr(code.rfind(':') + 1);
      if (subject != "alchemy:" || title == "NONE" || title.empty()) continue;
      add(Kind::artifact, title, marker.key, Need::none);
      found_.back().items = {};
    }
  }

  // "on_use_with_A remove $1 add 2 B": the key names one archetype, and each step may another.
  void read_use_steps(const Setting& setting) {
    add(Kind::archetype, setting.key.substr(kUseWithKey.size()), setting.key, Need::none,
        Match::word);
    for (const std::string_view word : words_of(setting.value)) {
      if (word == "change") return;
      if (word != "add" && word != "remove" && !word.starts_with('$') && !parse_integer(word))
        add(Kind::archetype, word, setting.key, Need::none, Match::word);
    }
  }

  std::string_view bytes_;
  const Parsed& parsed_;
  References& found_;
  Reference here_;  // What the references of the object at hand share.
};

}  // namespace

int64_t own_number(std::string_view bytes, const Object& object, std::string_view key) {
  const Field* field = &schema().field(key);
  const auto line =
      std::ranges::find(object.lines.rbegin(), object.lines.rend(), field, &Line::field);
  return line == object.lines.rend() ? 0 : field->width.wrap(read_integer(line->value.in(bytes)));
}

void add_object_references(std::string_view bytes, const Parsed& parsed, References& found) {
  ObjectReferences reader(bytes, parsed, found);
  for (int index = 0; index <= last_index(parsed.objects); ++index) reader.read(index);
  add_picture_references(bytes, parsed, found);
}

}  // namespace arcsmith
