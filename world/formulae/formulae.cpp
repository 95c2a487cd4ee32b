#include "world/formulae/formulae.hpp"

#include "base/text.hpp"

namespace arcsmith {

namespace {

int64_t index_of_ingredient(const Ingredient& ingredient) {
  int64_t sum = 0;
  for (const char c : ingredient.name) sum += static_cast<unsigned char>(to_lower(c));
  return sum * ingredient.count;
}

}  // namespace

Formula formula_of(Record record) {
  const File& file = *record.file;
  const auto number = [&](std::string_view key) {
    return Width().wrap(read_integer(block_value(record, key)));
  };
  Formula formula{.record = record,
                  .title = file.text(record.block().name),
                  .archetypes = words_of(block_value(record, "arch"), ","),
                  .tools = words_of(block_value(record, "tool"), ","),
                  .skill = block_value(record, "skill"),
                  .cauldron = block_value(record, "cauldron"),
                  .keycode = block_value(record, "keycode"),
                  .failure_arch = block_value(record, "failure_arch"),
                  .failure_message = block_value(record, "failure_message"),
                  .chance = number("chance"),
                  .diff = number("diff"),
                  .exp = number("exp"),
                  .yield = number("yield"),
                  .trans = number("trans"),
                  .min_level = number("min_level"),
                  .is_combination = number("combination") != 0};
  for (const Line& line : record.block().lines) {
    if (file.text(line.key) != "ingred") continue;
    for (const std::string_view piece : split(file.text(line.value), ',')) {
      formula.ingredients.push_back(ingredient_of(piece));
      formula.index = Width().wrap(formula.index + index_of_ingredient(formula.ingredients.back()));
    }
  }
  return formula;
}

std::vector<Formula> formulae_of(const Snapshot& tree) {
  std::vector<Formula> formulae;
  for (const FilePtr& file : tree.files()) {
    if (file->format() != Format::formulae) continue;
    for (int index = 0; index <= last_index(file->parsed().blocks); ++index) {
      const Block& block = file->parsed().blocks[index];
      if (file->text(block.keyword) == "Remove" && file->text(block.name) == "*") formulae.clear();
      if (file->last_line(block.lines, "ingred") != nullptr)
        formulae.push_back(formula_of({file.get(), index}));
    }
  }
  return formulae;
}

}  // namespace arcsmith
