#include "search/line_completion.hpp"

#include <algorithm>

#include "base/closest.hpp"
#include "base/text.hpp"
#include "world/fields/form.hpp"
#include "world/names/name_choices.hpp"
#include "world/names/references.hpp"
#include "world/objects/load_object.hpp"

namespace arcsmith {
namespace {

using LineChoices = std::vector<LineCompletion>;

constexpr size_t kMostLineChoices = 200;

bool is_of_objects(Format format) {
  return format == Format::archetypes || format == Format::artifacts || format == Format::map;
}

std::optional<Kind> kind_named_by_object_key(std::string_view key) {
  if (key == "arch" || key == "Allowed") return Kind::archetype;
  const Field* field = schema().find(key);
  return field != nullptr ? field->names : std::nullopt;
}

// The innermost.
Record object_around(const File& file, uint32_t offset) {
  const std::vector<Object>& objects = file.parsed().objects;
  const auto after = std::ranges::upper_bound(
      objects, offset, {}, [](const Object& each) { return each.opening.begin; });
  for (int index = static_cast<int>(after - objects.begin()) - 1; index != kNoRecord;
       index = objects[index].owner) {
    if (offset < objects[index].closing.end || objects[index].closing.empty())
      return {&file, index};
  }
  return {};
}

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

// What a word that is typed there would refer to.
std::optional<Kind> kind_named_at(const File& file, uint32_t offset, std::string_view key) {
  if (is_of_objects(file.format())) return kind_named_by_object_key(key);
  if (key == "face") return Kind::face;
  const File trial(file.origin(), file.format(), std::string(file.bytes()).insert(offset, "x"));
  for (const Reference& each : trial.references()) {
    if (each.span.contains(offset)) return each.kind;
  }
  return key == "smoothface" ? std::optional(Kind::face) : std::nullopt;
}

LineChoices value_choices(const Snapshot& tree, const File& file, uint32_t offset,
                          std::string_view key, const std::optional<Field>& field) {
  if (key == "magicmap") return choices_of_table(schema().table("magicmap"), true);
  if (field && field->table != nullptr)
    return choices_of_table(*field->table, field->kind == ValueKind::movement);
  if (field && (field->names || field->names_skill))
    return choices_of_names(name_choices(tree, *field), field->names);
  const std::optional<Kind> kind = kind_named_at(file, offset, key);
  return kind ? choices_of_names(name_choices(tree, *kind), kind) : LineChoices();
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

}  // namespace

bool holds_name(const File& file, std::string_view key, std::string_view value) {
  if (is_of_objects(file.format())) return kind_named_by_object_key(key).has_value();
  return std::ranges::any_of(kUsedKinds, [&](Kind kind) {
    const uint32_t hash = hash_name(kind, trim(value.substr(0, value.find(','))));
    return std::ranges::binary_search(file.referred_names(), hash, {}, &ReferredName::hash);
  });
}

bool is_structure_word(const File& file, std::string_view word) {
  return std::ranges::any_of(file.syntax().keywords, [&](std::string_view known) {
    return equal_ignoring_case(word, known);
  });
}

const Line* block_around(const File& file, uint32_t offset) {
  const Record object = object_around(file, offset);
  if (!object) return nullptr;
  for (const Line& line : object.object().lines) {
    if (line.field && line.field->kind == ValueKind::block && line.value.contains(offset))
      return &line;
  }
  return nullptr;
}

LineCompletions completions_at(const Snapshot& tree, const File& file, uint32_t offset) {
  const TextLine line = line_at(file.bytes(), offset);
  const Line* block = block_around(file, offset);
  if (line.is_comment() || offset < line.whole.begin || (block && block->field->key != "anim"))
    return {};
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
  // These hold several values, of which the last is being typed.
  std::string_view separators = key == "Allowed" ? ",! " : "";
  if (key == "smoothface" || (field && field->kind == ValueKind::movement)) separators = " -";
  typed.remove_prefix(typed.find_last_of(separators) + 1);
  return finish(typed, separators, value_choices(tree, file, offset, key, field));
}

}  // namespace arcsmith
