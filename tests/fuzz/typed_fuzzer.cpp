#include "base/text.hpp"
#include "edits/budget/budget.hpp"
#include "edits/recipe/recipe.hpp"
#include "edits/table/pasted_table.hpp"
#include "game/dialogue/dialogue.hpp"
#include "report/loot/batch_file.hpp"
#include "search/query.hpp"
#include "tests/fuzz/fuzzing.hpp"
#include "tests/fuzz/sample_world.hpp"
#include "world/fields/field_value.hpp"
#include "world/objects/masks.hpp"

// What users type or paste: queries, values, dialogues, tables, recipes and batch files.
namespace arcsmith {
namespace {

// Small, as every input is tried on it.
const SnapshotPtr& tiny_tree() {
  static const SnapshotPtr tree = snapshot_of(
      {parse_checked(
           Format::archetypes,
           "Object a\nmonster 1\nlevel 4\nrandomitems t\nfoo 1\nend\nObject c\ntype 15\nend\n",
           "a.arc"),
       parse_checked(Format::treasures, "treasure t\narch c\nend\n", "a.trs")});
  return tree;
}

void run_as_query(std::string_view text) {
  static const std::vector<CatalogRow> catalog = catalog_of(*tiny_tree(), Kind::archetype);
  const QueryScope scope{tiny_tree().get(), catalog};
  if (const Result<Query> query = Query::parse(text, scope)) query->run(catalog);
  // These compare with every key, which is slow, so only some inputs get here.
  if (choose(text, 16) == 0) complete_query(text, scope);
  if (choose(text, 16) == 1) correct_query(text, scope);
  (void)ValueBand::parse(text);
  (void)BudgetRule::parse(text);
}

// The first word is the key.
void spell_as_value(std::string_view text) {
  const std::string_view key = first_word(text);
  const Field* field = schema().find(key);
  if (field == nullptr || field->storage == Storage::syntax) return;
  const std::string_view typed = trim_left(trim_left(text).substr(key.size()), " ");
  const Result<std::string> spelled = spell_value(*field, typed, "");
  if (spelled && field->kind != ValueKind::block)
    promise(spelled->find_first_of("\r\n") == std::string::npos, "a value adds no line");
  const int64_t movement = read_movement(typed) & kMoveAll;
  promise(read_movement(write_movement(movement)) == movement, "a movement reads back");
}

// The first line is what is said.
void answer_as_dialogue(std::string_view text) {
  const std::string_view said = text.substr(0, std::min<size_t>(text.find('\n'), 64));
  const File file({}, Format::plain, std::string(text));
  for (const DialogueRule& rule : read_dialogue(file).rules) {
    for (const std::string& pattern : rule.matches) {
      promise(pattern_finds(pattern, said) || !pattern.starts_with('*'), "a star hears anything");
      doubt_about_pattern(pattern);
    }
  }
}

void paste_as_table(std::string_view text) {
  const Result<CellGrid> grid = parse_pasted_table(text);
  if (!grid) return;
  for (const std::vector<std::string>& row : *grid) {
    promise(!row.empty() && row.size() == grid->front().size(), "rows have equally many cells");
    for (const bool is_whole : {false, true}) (void)plain_number(row.front(), is_whole);
  }
}

void read_as_recipe(std::string_view text) {
  const Result<Recipe> recipe = parse_recipe(text, "recipe");
  if (!recipe) return promise(recipe.error().message.starts_with("recipe"), "errors name the file");
  for (const RecipeStep& step : recipe->steps) {
    promise(step.value.find('\n') == std::string::npos, "a value adds no line");
  }
  const Result<RecipeRun> first = plan_recipe(tiny_tree(), *recipe, {});
  if (!first) return;
  const Result<SnapshotPtr> after = apply_change(tiny_tree(), first->change);
  promise(static_cast<bool>(after), "a recipe applies");
  const Result<RecipeRun> second = plan_recipe(*after, *recipe, {});
  promise(second && second->files.empty(), "a recipe's second run changes nothing");
}

void read_as_batch(std::string_view text) {
  const Result<std::vector<AskedCase>> cases = parse_batch(text, "batch", {});
  if (!cases) return;
  for (const AskedCase& each : *cases) {
    promise(static_cast<bool>(Json::parse(each.asked.dump())), "what is printed is JSON");
    promise(!each.loot || each.loot->rolls <= kMaxRolls, "rolls are limited");
  }
}

}  // namespace

void fuzz_typed(std::string_view bytes) {
  run_as_query(bytes.substr(0, bytes.find('\n')));
  spell_as_value(bytes);
  answer_as_dialogue(bytes);
  paste_as_table(bytes);
  read_as_recipe(bytes);
  read_as_batch(bytes);
}

}  // namespace arcsmith
