#include "edits/blocks/edit_formula.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "edits/records/record_text.hpp"
#include "formats/splices/keyed_lines.hpp"
#include "world/fields/field_value.hpp"
#include "world/formulae/formulae.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/glance.hpp"

namespace arcsmith {
namespace {

std::string_view formula_name(Record formula) {
  return name_of_formula(formula.file->bytes(), formula.block());
}

Result<Origin> origin_for_formula(const Snapshot& tree, std::string_view archetype,
                                  std::string_view path) {
  for (auto file = tree.files().rbegin(); file != tree.files().rend(); ++file) {
    if ((*file)->format() == Format::formulae &&
        (path.empty() ? !tree.is_read_only((*file)->origin()) : (*file)->path() == path))
      return (*file)->origin();
  }
  const int layer =
      static_cast<int>(std::ranges::count(tree.layers(), false, &Layer::holds_maps)) - 1;
  const Result<std::string> file =
      folder_meant_by(path.empty() ? fmt::format("{}.formulae", archetype) : std::string(path));
  if (!file) return file.error();
  if (format_of(*file) != Format::formulae) return Error{"the file's name must end in .formulae"};
  return Origin{layer, *file};
}

Formula model_for_formula(const Snapshot& tree, int64_t type) {
  Formula model{.skill = "alchemy", .cauldron = "cauldron"};
  bool is_alike = false;
  for (const Formula& each : formulae_of(tree)) {
    if (each.skill.empty() || each.cauldron.empty() || each.archetypes.empty()) continue;
    const Record made = tree.find(Kind::archetype, each.archetypes.front());
    const bool has_type = made && Glance(tree, made).type() == type;
    if (has_type || !is_alike) model = each;
    is_alike |= has_type;
  }
  return model;
}

}  // namespace

Result<Change> put_ingredient(Record formula, size_t index, int64_t count, std::string_view name) {
  const File& file = *formula.file;
  name = trim(name);
  if (count < 1 || !Width().holds(count)) return Error{"an ingredient's count is at least 1"};
  if (name.empty() || name.find(',') != std::string_view::npos)
    return Error{"an ingredient needs a name, without a comma"};
  if (const Result<> plain = check_single_line("ingred", name); !plain) return plain.error();
  // A name that starts with a digit would be taken for the count.
  const Result<std::string> text = in_encoding_of(file, count == 1 && !is_digit(name.front())
                                                            ? std::string(name)
                                                            : fmt::format("{} {}", count, name));
  if (!text) return text.error();
  const std::vector<Ingredient> old = formula_of(formula).ingredients;
  Change change(fmt::format("Put {} into the formula {}", *text, formula_name(formula)));
  if (old.empty())
    return change.edit(
        file, KeyedLines{file.bytes(), formula.block().lines, {}, formula.block().closing.end}.put(
                  "ingred", *text));
  if (index < old.size()) return change.replace(file, file.span_of(old[index].text), *text);
  const Span last = file.span_of(old.back().text);
  const bool is_spaced = file.bytes().compare(last.begin - 2, 2, ", ") == 0;
  return change.replace(file, last.finish(), (is_spaced ? ", " : ",") + *text);
}

Result<Change> remove_ingredient(Record formula, size_t index) {
  const File& file = *formula.file;
  const std::vector<Ingredient> old = formula_of(formula).ingredients;
  if (old.size() < 2 || index >= old.size())
    return Error{"a formula needs at least one ingredient"};
  const auto span_at = [&](size_t place) { return file.span_of(old[place].text); };
  const Span line = line_at(file.bytes(), span_at(index).begin).whole;
  Span cut = line;
  if (index + 1 < old.size() && line.contains(span_at(index + 1).begin)) {
    cut = {span_at(index).begin, span_at(index + 1).begin};
  } else if (index > 0 && line.contains(span_at(index - 1).begin)) {
    cut = {span_at(index - 1).end, span_at(index).end};
  }
  return Change(
             fmt::format("Take {} out of the formula {}", old[index].name, formula_name(formula)))
      .replace(file, cut, "");
}

Result<Change> create_formula(const Snapshot& tree, std::string_view archetype,
                              std::string_view ingredients, std::string_view path) {
  const Result<Record> made = find_or_suggest(tree, Kind::archetype, archetype);
  if (!made) return made.error();
  const Result<std::string> list = spell_value({.key = "ingred"}, trim(ingredients, ", "), "");
  const Result<Origin> origin = list ? origin_for_formula(tree, archetype, path) : list.error();
  if (!origin) return origin.error();
  const Formula model = model_for_formula(tree, Glance(tree, *made).type());
  Change change(fmt::format("Make a formula for {}", archetype));
  const Result<> added = add_to_file(
      tree, *origin, Format::formulae,
      fmt::format(
          "Object NONE\narch {}\nchance 10\ndiff 10\nexp 1000\nskill {}\ncauldron {}\ningred {}\n",
          archetype, model.skill, model.cauldron, *list),
      change);
  if (!added) return added.error();
  return change;
}

}  // namespace arcsmith
