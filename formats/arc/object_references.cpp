#include <algorithm>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/arc/arc.hpp"
#include "formats/arc/setting.hpp"
#include "formats/dialog/json_dialog.hpp"
#include "formats/face/face.hpp"
#include "formats/message/messages.hpp"
#include "formats/quest/quests.hpp"
#include "formats/random_map/random_map.hpp"

namespace arcsmith {
namespace {

using Match = Reference::Match;
using Need = Reference::Need;

constexpr int64_t kSkillType = 43;
constexpr std::string_view kUseWithKey = "on_use_with_";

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
    here_ = reference_in_object(bytes_, parsed_, index);
    if (object.role == Role::item || object.role == Role::map_object)
      add(Kind::archetype, object.name.in(bytes_), "arch", Need::at_load);
    for (const AllowedName& allowed : allowed_names(bytes_, object)) {
      if (allowed.name != "all" && !allowed.name.empty())
        found_.push_back(here_.loosely_to(Kind::archetype, allowed.name, "Allowed",
                                          matched_by::kName, Match::allowed));
    }
    for (const Line& line : object.lines) {
      const bool is_number = line.field != nullptr && !line.field->is_text();
      if (line.field == &connected_)
        add(Kind::group, line.value.in(bytes_), connected_.key, Need::none);
      if (!is_number) read_setting(object, setting_of(bytes_, parsed_, object, line));
    }
  }

 private:
  void add(Kind kind, std::string_view name, std::string_view key, Need need,
           Match match = Match::name) {
    if (!name.empty()) found_.push_back(here_.to(kind, name, key, need, match));
  }

  void read_setting(const Object& object, const Setting& setting) {
    if (setting.key == "drop_if_quest")
      return add_quest_arguments(here_, setting.key, setting.value, QuestArguments::ranges, found_);
    if (setting.field == nullptr || setting.value.empty()) return;
    const Field& field = *setting.field;
    if (setting.is("msg")) {
      read_message(setting.value_span);
    } else if (setting.is("knowledge_marker")) {
      add_knowledge_references(here_, setting.key, setting.value, found_);
    } else if (setting.is("anim_suffix")) {
      add(Kind::suffix, setting.value, field.key, Need::none, Match::computed);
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
      if (own_number(bytes_, object, "type") != kSkillType) read_skills(setting);
    } else if (field.names) {
      read_name(setting);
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

  void read_message(Span msg) {
    if (is_json_dialog(msg.in(bytes_)))
      return add_json_dialog_references(read_json_dialog(bytes_, msg), here_, found_);
    add_random_map_references(bytes_, msg, here_, found_);
  }

  void read_skills(const Setting& setting) {
    for (const std::string_view name : words_of(setting.value, ",")) {
      if (!trim(name).empty())
        found_.push_back(
            here_.loosely_to(Kind::archetype, trim(name), "skill", matched_by::kSkill));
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
  const Field& connected_ = schema().field("connected");
  Reference here_;  // What the references of the object at hand share.
};

}  // namespace

Reference reference_in_object(std::string_view bytes, const Parsed& parsed, int index) {
  int outermost = index;
  while (parsed.objects[outermost].owner != kNoRecord) outermost = parsed.objects[outermost].owner;
  const Object& holder = parsed.objects[outermost];
  Reference here{.holder_name = holder.name.in(bytes),
                 .object = index,
                 .items = parsed.objects[index].name.in(bytes)};
  if (holder.role == Role::map_object) {
    here.holder_noun = "map object";
  } else {
    here.holder_kind = holder.role == Role::artifact ? Kind::artifact : Kind::archetype;
    here.holder = outermost;
  }
  return here;
}

[[gnu::flatten]] int64_t own_number(std::string_view bytes, const Object& object,
                                    std::string_view key) {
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
