#include "search/line_completion.hpp"

#include <algorithm>
#include <set>

#include "base/closest.hpp"
#include "base/text.hpp"
#include "formats/dialog/json_dialog.hpp"
#include "game/crafting/crafting.hpp"
#include "search/text_place.hpp"
#include "world/fields/form.hpp"
#include "world/names/name_choices.hpp"
#include "world/names/references.hpp"
#include "world/names/targets.hpp"
#include "world/objects/load_object.hpp"
#include "world/quests/quests.hpp"

namespace arcsmith {
namespace {

using LineChoices = std::vector<LineCompletion>;

constexpr size_t kMostLineChoices = 200;

// Separated by '|'. Those that take a value end in a space.
LineChoices keyword_choices(std::string_view keywords) {
  LineChoices choices;
  for (const std::string_view text : split(keywords, '|'))
    choices.push_back({std::string(trim(text)), std::string(text)});
  return choices;
}

LineChoices choices_of_names(std::vector<std::string> names, std::optional<Kind> kind) {
  LineChoices choices;
  choices.reserve(names.size());
  for (std::string& name : names) choices.push_back({name, std::move(name), "", kind});
  return choices;
}

LineChoices choices_of_table(const WordTable& table, bool in_words) {
  LineChoices choices;
  for (const WordTable::Word& each : table.words) {
    const std::string word(each.word);
    const std::string number = std::to_string(each.value);
    choices.push_back({word, in_words ? word : number, number});
  }
  return choices;
}

// Those that are usual for the object come first, and old ones not at all.
LineChoices object_key_choices(const Snapshot& tree, Record object) {
  std::vector<FormRow> rows = form_rows(tree, object);
  std::ranges::stable_partition(rows, &FormRow::usual);
  LineChoices choices;
  for (const FormRow& row : rows) {
    if (row.field.group == "Legacy" || row.field.label.empty()) continue;
    choices.push_back({row.key, row.key + (row.field.kind == ValueKind::block ? "" : " "),
                       std::string(row.field.label)});
  }
  std::ranges::move(keyword_choices("arch |end"), std::back_inserter(choices));
  return choices;
}

LineChoices header_key_choices() {
  LineChoices choices = keyword_choices("end");
  for (const MapHeaderKey& each : map_header_keys()) {
    const std::string key(each.key);
    if (each.takes != MapHeaderKey::Takes::ignored)
      choices.push_back({key, each.takes == MapHeaderKey::Takes::lines ? key : key + " "});
  }
  return choices;
}

bool is_in_animation(const File& file, uint32_t offset) {
  return std::ranges::any_of(file.parsed().animations, [&](const Animation& each) {
    return each.whole.contains(offset) &&
           line_at(file.bytes(), offset).whole.begin > each.whole.begin;
  });
}

LineChoices key_choices(const Snapshot& tree, const File& file, uint32_t offset) {
  if (is_in_animation(file, offset)) {
    LineChoices choices = keyword_choices("facings |mina");
    std::ranges::move(choices_of_names(name_choices(tree, Kind::face), Kind::face),
                      std::back_inserter(choices));
    return choices;
  }
  if (const Record object = object_around(file, offset)) return object_key_choices(tree, object);
  if (is_in_map_header(file, offset)) return header_key_choices();
  switch (file.format()) {
    case Format::archetypes:
      return keyword_choices("Object |More");
    case Format::artifacts:
      return keyword_choices("Allowed |chance |difficulty |Object ");
    case Format::treasures:
      return keyword_choices(
          "arch |list |chance |nrof |magic |more|yes|no|end|artifact |nrof_rolls |"
          "list_magic_value |list_magic_adjustment |change_name |change_title |change_slaying |"
          "treasure |treasureone ");
    case Format::faces:
      return keyword_choices("face |animation |magicmap |visibility |is_floor |smoothface |end");
    case Format::map:
      return keyword_choices("arch |More");
    case Format::formulae:
      return keyword_choices(
          "arch |ingred |chance |diff |exp |yield |skill |cauldron |tool |trans |min_level |"
          "keycode |failure_arch |failure_message |combination |Object |Remove ");
    case Format::materials:
      return keyword_choices("name |description |material |saves |mods ");
    default:
      return choices_of_names({file.syntax().keywords.begin(), file.syntax().keywords.end()},
                              std::nullopt);
  }
}

std::optional<Field> field_at(const Snapshot& tree, const File& file, uint32_t offset,
                              std::string_view key) {
  const Record object = object_around(file, offset);
  if (!object || key == "arch") return std::nullopt;
  return field_for_key(load_object(tree, object), key);
}

// What a word that is typed at some place would refer to.
struct TypedReference {
  FilePtr trial;  // The reference points into it.
  Reference reference;
  Span span;  // Of the word so far, in the real file.
};

// It types a character into a copy of the text, or of as much of it as decides the matter.
std::optional<TypedReference> reference_typed_at(const Snapshot& tree, const File& file,
                                                 uint32_t offset) {
  Span part{0, static_cast<uint32_t>(file.bytes().size())};
  std::string text;
  if (Record object = object_around(file, offset)) {
    while (object.object().role == Role::item) object = object.with(object.object().owner);
    part = {object.object().opening.begin, std::max(object.object().closing.end, offset)};
    if (file.format() == Format::map) text = "arch map\nend\n";
  } else if (is_in_map_header(file, offset)) {
    part.end = std::max(file.map_header().objects.begin, offset);
  } else if (is_of_objects(file.format())) {
    return std::nullopt;
  }
  const auto typed_at = static_cast<uint32_t>(text.size()) + offset - part.begin;
  text.append(file.text(part)).insert(typed_at, "1");
  const auto trial = std::make_shared<const File>(file.origin(), file.format(), std::move(text));
  for (const Reference& each : settled_references(tree, *trial)) {
    if (each.span.contains(typed_at) && each.match < Reference::Match::possible) {
      const uint32_t begin = offset - (typed_at - each.span.begin);
      return TypedReference{trial, each, {begin, begin + each.span.size() - 1}};
    }
  }
  return std::nullopt;
}

LineChoices step_choices(Record quest) {
  LineChoices choices;
  for (const QuestStep& step : quest ? quest_of(quest).steps : std::vector<QuestStep>()) {
    const std::string number = std::to_string(step.number);
    choices.push_back({number, number, replace_all(trim(step.description), "\n", " ")});
  }
  return choices;
}

// The files beside the one that is edited come first, by their short paths.
LineChoices path_choices(const Snapshot& tree, const Reference& reference) {
  const std::string_view own = reference.file->game_path();
  const std::string beside = std::string(folder_of(own)) + "/";
  const bool is_plain = reference.match == Reference::Match::path && reference.name[0] != '.';
  const bool is_short = !own.empty() && reference.name[0] != '/';
  std::vector<std::string> paths;
  for (const std::string& path : name_choices(tree, reference.kind)) {
    if (is_plain) {
      paths.push_back(path.substr(is_short && path.starts_with(beside) ? beside.size() : 0));
    } else if (std::optional<std::string> spelled = respelled(reference, own, path)) {
      paths.push_back(std::move(*spelled));
    }
  }
  std::ranges::stable_partition(paths, [](const std::string& path) { return path[0] != '/'; });
  return choices_of_names(std::move(paths), std::nullopt);
}

LineChoices reference_choices(const Snapshot& tree, const Reference& reference) {
  if (reference.kind == Kind::step) return step_choices(tree.find(Kind::quest, reference.quest));
  if (reference.is_path()) return path_choices(tree, reference);
  if (reference.match == Reference::Match::shown) return {};
  return choices_of_names(name_choices(tree, reference.kind), reference.kind);
}

LineChoices ingredient_name_choices(const Snapshot& tree) {
  std::set<std::string> names;
  for (const NamedRecord& each : tree.winners(Kind::archetype))
    names.insert(name_as_ingredient(tree, each.record));
  return choices_of_names({names.begin(), names.end()}, std::nullopt);
}

// `named` is what a word that is typed there would refer to.
LineChoices value_choices(const Snapshot& tree, const File& file, std::string_view key,
                          const std::optional<Field>& field, std::optional<Kind> named) {
  if (key == "magicmap") return choices_of_table(schema().table("magicmap"), true);
  // These two take the names that players see.
  if (file.format() == Format::formulae && key == "ingred") return ingredient_name_choices(tree);
  if (file.format() == Format::formulae && key == "skill")
    return choices_of_names(skill_names(tree), std::nullopt);
  if (field && field->table != nullptr)
    return choices_of_table(*field->table, field->kind == ValueKind::movement);
  if (field && (field->names || field->names_skill))
    return choices_of_names(name_choices(tree, *field), field->names);
  if (is_of_objects(file.format())) {
    named = kind_named_by_object_key(key);
  } else if (key == "face" || key == "smoothface") {
    named = Kind::face;
  }
  return named ? choices_of_names(name_choices(tree, *named), named) : LineChoices();
}

LineChoices best_choices(LineChoices choices, std::string_view typed) {
  std::vector<std::pair<FuzzyMatch::Rank, size_t>> ranked;
  for (size_t index = 0; index < choices.size(); ++index) {
    const std::optional<FuzzyMatch> match =
        typed.empty() ? FuzzyMatch() : fuzzy_match(typed, choices[index].word);
    if (match && match->rank != FuzzyMatch::Rank::scattered)
      ranked.emplace_back(match->rank, index);
  }
  std::ranges::sort(ranked);
  ranked.resize(std::min(ranked.size(), kMostLineChoices));
  LineChoices best;
  for (const auto& [rank, index] : ranked) best.push_back(std::move(choices[index]));
  return best;
}

// The keys that the innermost object of a JSON dialog still lacks. `start` runs from the start of
// the dialog to just after a '{' or a ','.
std::vector<std::string> missing_dialog_keys(const File& file, Span start) {
  const JsonReading reading = read_json_pieces(file.bytes(), start);
  const JsonPiece* open = &reading.root;
  int depth = 0;
  for (; !open->items.empty() && open->items.back().whole.end == start.end; ++depth)
    open = &open->items.back();
  std::vector<std::string> keys;
  if (open->is != JsonPiece::Is::object) return keys;
  if (depth == 0) keys = {"rules", "location"};
  if (depth == 2) keys = {"match", "msg", "pre", "post", "replies", "include"};
  std::erase_if(
      keys, [&](const std::string& key) { return open->member(key).is != JsonPiece::Is::missing; });
  return keys;
}

// In a file of its own, or in an object's message.
LineCompletions dialog_key_completions(const File& file, uint32_t offset) {
  constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz";
  const Line* msg = block_around(file, offset);
  if (file.format() != Format::dialog && (msg == nullptr || !is_json_dialog(file.text(msg->value))))
    return {};
  const uint32_t begin =
      msg != nullptr ? msg->value.begin : std::min(LineReader(file.bytes()).offset(), offset);
  std::string_view before = trim_right(file.text({begin, offset}), kLetters);
  const uint32_t word = begin + static_cast<uint32_t>(before.size());
  const bool is_quoted = before.ends_with('"');
  before = trim_right(before.substr(0, before.size() - (is_quoted ? 1 : 0)), " \t\r\n");
  if (!before.ends_with('{') && !before.ends_with(',')) return {};
  const std::string_view after = std::string_view(file.bytes()).substr(offset);
  const std::string_view rest = trim_left(after, kLetters);
  LineChoices choices =
      choices_of_names(missing_dialog_keys(file, file.span_of(before)), std::nullopt);
  for (LineCompletion& each : choices) {
    if (!is_quoted) each.text.insert(0, "\"");
    if (!is_quoted || !rest.starts_with('"')) each.text += "\": ";
  }
  return {{word, offset + static_cast<uint32_t>(after.size() - rest.size())},
          best_choices(std::move(choices), file.text({word, offset}))};
}

// What stands between the values of a line that holds several.
std::string_view value_separators(Format format, std::string_view key,
                                  const std::optional<Field>& field) {
  if (format == Format::formulae) return ",";
  if (key == "Allowed") return ",! ";
  return key == "smoothface" || (field && field->kind == ValueKind::movement) ? " -" : "";
}

}  // namespace

LineCompletions completions_at(const Snapshot& tree, const File& file, uint32_t offset) {
  const TextLine line = line_at(file.bytes(), offset);
  if (line.is_comment() || offset < line.whole.begin) return {};
  const bool has_keys = !is_in_prose(file, offset) && file.format() != Format::dialog &&
                        file.format() != Format::script;
  const std::optional<TypedReference> named = reference_typed_at(tree, file, offset);
  if (named && (!has_keys || named->reference.kind >= Kind::quest)) {
    LineChoices choices = best_choices(reference_choices(tree, named->reference),
                                       file.text({named->span.begin, offset}));
    // A text in JSON whose closing quote is still to come runs on to the next quote.
    const std::string_view tail = file.text({offset, named->span.end});
    const auto kept = static_cast<uint32_t>(std::min(tail.find_first_of(",]\r\n"), tail.size()));
    if (!choices.empty()) return {{named->span.begin, offset + kept}, std::move(choices)};
  }
  if (!has_keys) return dialog_key_completions(file, offset);
  const std::string_view before = trim_left(file.text({line.whole.begin, offset}), kBlanks);
  const std::string_view after =
      line.text.substr(std::min<size_t>(offset - line.whole.begin, line.text.size()));
  const std::string_view key = first_word(before);
  const auto finish = [&](std::string_view typed, std::string_view stops, LineChoices choices) {
    const size_t tail = std::min(after.find_first_of(stops), after.size());
    return LineCompletions{
        {offset - static_cast<uint32_t>(typed.size()), offset + static_cast<uint32_t>(tail)},
        best_choices(std::move(choices), typed)};
  };
  if (key.size() == before.size()) {
    LineChoices keys = key_choices(tree, file, offset);
    // The line has its value already.
    if (after.find_first_of(kBlanks) != std::string_view::npos) {
      for (LineCompletion& each : keys) each.text = each.word;
    }
    return finish(key, kBlanks, std::move(keys));
  }
  const std::optional<Field> field = field_at(tree, file, offset, key);
  std::string_view typed = trim_left(before.substr(key.size()), kBlanks);
  const std::string_view separators = value_separators(file.format(), key, field);
  typed.remove_prefix(typed.find_last_of(separators) + 1);
  if (key == "ingred") typed = trim_left(typed, "0123456789 ");
  const auto kind = named ? std::optional(named->reference.kind) : std::nullopt;
  return finish(typed, separators, value_choices(tree, file, key, field, kind));
}

}  // namespace arcsmith
