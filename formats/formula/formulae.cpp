#include "formats/formula/formulae.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/syntax/block_parser.hpp"

namespace arcsmith {
namespace {

constexpr std::array<std::string_view, 7> kFormulaNumbers = {
    "chance", "combination", "diff", "exp", "min_level", "trans", "yield"};
constexpr std::array<std::string_view, 9> kFormulaTexts = {
    "Object", "arch",    "cauldron", "failure_arch", "failure_message",
    "ingred", "keycode", "skill",    "tool"};

bool names_archetypes(std::string_view key) {
  return key == "arch" || key == "tool" || key == "cauldron" || key == "failure_arch";
}

void check_formula_line(const TextLine& line, bool in_formula, Parsed& out) {
  const std::string_view text = trim_left(line.text, " ");
  const std::string_view key = first_word(text);
  const auto report = [&](std::string_view rule, std::string_view what) {
    out.report(rule, line.whole, fmt::format("'{}' {}", key, what));
  };
  const std::string_view rest = trim_left(text).substr(key.size());
  if (text.starts_with("Remove ")) {
    if (rest != " *") report("bad-value", "takes only '*'; the server ignores the line");
  } else if (!in_formula) {
    report("stray-line", "comes before the first 'Object', which stops the server");
  } else if (text.starts_with('\t')) {
    report("bad-whitespace", "is indented with a tab, so the server ignores the line");
  } else if (std::ranges::count(kFormulaNumbers, key) > 0) {
    if (!parse_integer(first_word(rest))) report("bad-value", "needs a whole number");
  } else if (std::ranges::count(kFormulaTexts, key) == 0) {
    report("stray-line", "is no key of a formula; the server ignores the line");
  } else if (trim(rest).empty()) {
    report("bad-value", "has no value, which can crash the server");
  } else if (rest.starts_with('\t')) {
    report("bad-whitespace", "has a tab before its value, which misleads or crashes the server");
  } else if (names_archetypes(key) && unpadded_value(key, rest) != rest.substr(1)) {
    report("bad-whitespace", "has a blank beside a name, which the server takes as part of it");
  }
}

void add_line_of_formula(const Reference& here, std::string_view key, std::string_view value,
                         References& found) {
  if (key == "keycode")
    found.push_back(here.loosely_to(Kind::label, value, key, matched_by::kMark));
  for (const std::string_view piece : words_of(value, ",")) {
    const std::string_view name = trim(key == "ingred" ? ingredient_of(piece).name : piece);
    if (name.empty()) continue;
    if (key == "ingred" || key == "skill") {
      found.push_back(here.loosely_to(Kind::archetype, name, key,
                                      key == "skill" ? matched_by::kSkill : matched_by::kName));
    } else if (names_archetypes(key)) {
      found.push_back(here.to(Kind::archetype, name, key, Reference::Need::in_play));
    }
  }
}

std::string_view made_by_formula(std::string_view bytes, const Block& formula) {
  std::string_view made;
  for (const Line& line : formula.lines) {
    if (line.key.in(bytes) == "arch") made = trim(line.value.in(bytes));
  }
  return made;
}

}  // namespace

Parsed parse_formulae(std::string_view bytes) {
  BlockParser lines(bytes, true);
  Parsed& out = lines.out();
  int formula = kNoRecord;
  Span lacks_ingredients;
  const auto close_formula = [&] {
    if (!lacks_ingredients.empty())
      out.report("unclosed-block", lacks_ingredients,
                 "the formula has no 'ingred', so the server drops it");
  };
  while (const std::optional<Line> line = lines.next_significant()) {
    const std::string_view key = lines.text(line->key);
    if (key == "Object") {
      close_formula();
      formula = lines.open(*line);
      lacks_ingredients = line->whole;
    } else if (key == "Remove") {
      lines.open(*line);
    } else if (formula != kNoRecord) {
      lines.add(formula, *line);
    }
    const size_t problems = out.problems.size();
    if (formula != kNoRecord || problems == 0)
      check_formula_line(line_at(bytes, line->whole.begin), formula != kNoRecord, out);
    if (key == "ingred" || out.problems.size() > problems) lacks_ingredients = {};
  }
  close_formula();
  return std::move(out);
}

std::string_view name_of_formula(std::string_view bytes, const Block& formula) {
  if (formula.keyword.in(bytes) != "Object") return {};
  const std::string_view title = formula.name.in(bytes);
  return title == "NONE" ? made_by_formula(bytes, formula) : title;
}

std::string unpadded_value(std::string_view key, std::string_view value) {
  if (key != "arch" && key != "tool") return std::string(trim(value));
  std::vector<std::string> names;
  for (const std::string_view name : split(value, ',')) names.emplace_back(trim(name));
  return join(names, ",");
}

Ingredient ingredient_of(std::string_view piece) {
  piece = trim(piece, " ");
  const int64_t count = Width().wrap(read_integer(piece));
  if (count == 0) return {piece, piece};
  return {piece, piece.substr(std::min(piece.find(' '), piece.size() - 1) + 1), count};
}

void add_formula_references(std::string_view bytes, const Parsed& parsed, References& found) {
  for (int index = 0; index <= last_index(parsed.blocks); ++index) {
    const Block& formula = parsed.blocks[index];
    if (formula.keyword.in(bytes) != "Object") continue;
    Reference here = reference_in_block(bytes, parsed, index, "formula");
    here.holder_name = name_of_formula(bytes, formula);
    here.items = made_by_formula(bytes, formula);
    // The title is the artifact that the formula puts on what it makes.
    if (const std::string_view title = formula.name.in(bytes); title != "NONE" && !title.empty())
      found.push_back(here.to(Kind::artifact, title, "Object", Reference::Need::in_play));
    for (const Line& line : formula.lines) {
      if (const std::string_view value = trim(line.value.in(bytes)); !value.empty())
        add_line_of_formula(here, line.key.in(bytes), value, found);
    }
  }
}

}  // namespace arcsmith
