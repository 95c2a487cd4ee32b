#include "formats/formula/formulae.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/syntax/file_limits.hpp"

namespace arcsmith {
namespace {

constexpr std::array<std::string_view, 7> kFormulaNumbers = {
    "chance", "combination", "diff", "exp", "min_level", "trans", "yield"};
constexpr std::array<std::string_view, 9> kFormulaTexts = {
    "Object", "arch",    "cauldron", "failure_arch", "failure_message",
    "ingred", "keycode", "skill",    "tool"};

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
  }
}

// Each may start with a count.
void add_ingredients(const Reference& formula, std::string_view list, References& found) {
  for (const std::string_view ingredient : words_of(list, ",")) {
    const std::string_view name = trim(trim_left(ingredient, " 0123456789"));
    if (!name.empty())
      found.push_back(formula.to(Kind::archetype, name, "ingred", Reference::Need::none,
                                 Reference::Match::shown));
  }
}

// Its "arch" line, which may come after the others.
std::string_view made_by_formula(LineReader reader) {
  while (const auto line = reader.next_significant()) {
    const std::string_view key = first_word(line->text);
    if (key == "Object") break;
    if (key == "arch") return trim(trim(line->text).substr(key.size()));
  }
  return {};
}

}  // namespace

Parsed parse_formulae(std::string_view bytes) {
  Parsed out;
  LineReader reader(bytes);
  bool in_formula = false;
  Span lacks_ingredients;
  const auto close_formula = [&] {
    if (!lacks_ingredients.empty())
      out.report("unclosed-block", lacks_ingredients,
                 "the formula has no 'ingred', so the server drops it");
  };
  while (const auto line = reader.next_significant()) {
    if (is_overfull(out)) break;
    const std::string_view key = first_word(line->text);
    if (key == "Object") {
      close_formula();
      in_formula = true;
      lacks_ingredients = line->whole;
    }
    const size_t problems = out.problems.size();
    if (in_formula || problems == 0) check_formula_line(*line, in_formula, out);
    if (key == "ingred" || out.problems.size() > problems) lacks_ingredients = {};
  }
  close_formula();
  return out;
}

void add_formula_references(std::string_view bytes, const Parsed& /*parsed*/, References& found) {
  LineReader reader(bytes);
  Reference here{.holder_noun = "formula"};
  while (const auto line = reader.next_significant()) {
    const std::string_view key = first_word(line->text);
    const std::string_view value = trim(trim(line->text).substr(key.size()));
    if (key == "Object") {
      here.items = made_by_formula(reader);
      here.holder_name = value == "NONE" ? here.items : value;
      // The title is the artifact that the formula puts on what it makes.
      if (value != "NONE" && !value.empty())
        found.push_back(here.to(Kind::artifact, value, key, Reference::Need::in_play));
    }
    if (key == "ingred") add_ingredients(here, value, found);
    if (key != "arch" && key != "tool" && key != "cauldron" && key != "failure_arch") continue;
    for (const std::string_view name : words_of(value, ",")) {
      if (!trim(name).empty())
        found.push_back(here.to(Kind::archetype, trim(name), key, Reference::Need::in_play));
    }
  }
}

}  // namespace arcsmith
