#include "side_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "file_limits.hpp"
#include "numbers.hpp"
#include "text.hpp"

namespace arcsmith {
namespace {

constexpr std::array<std::string_view, 7> kFormulaNumbers = {
    "chance", "combination", "diff", "exp", "min_level", "trans", "yield"};
constexpr std::array<std::string_view, 9> kFormulaTexts = {
    "Object", "arch",    "cauldron", "failure_arch", "failure_message",
    "ingred", "keycode", "skill",    "tool"};

bool is_formulae(std::string_view file_name) {
  return file_name == "formulae" || file_name.ends_with(".formulae");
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
  }
}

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

Parsed parse_book_texts(std::string_view bytes) {
  Parsed out;
  LineReader reader(bytes);
  Span open;
  bool in_text = false;
  while (const auto line = reader.next_significant()) {
    if (is_overfull(out)) break;
    const std::string_view text = trim_right(line->text);
    const auto is_key = [&](std::string_view key) { return text.starts_with(key); };
    if (in_text) {
      in_text = !is_key("ENDMSG");
      if (!in_text) open = {};
    } else if (open.empty() && is_key("MSG")) {
      open = line->whole;
    } else if (!open.empty() && text == "TEXT") {
      in_text = true;
    } else if (open.empty() ||
               !(is_key("CHANCE ") || is_key("TITLE ") || is_key("QUEST ") || is_key("FACE "))) {
      out.report("stray-line", line->whole,
                 fmt::format("the line stands {}; the server ignores it",
                             open.empty() ? "outside any 'MSG'" : "before 'TEXT'"));
    }
  }
  if (!open.empty()) {
    out.report("unclosed-block", open,
               fmt::format("the message has no '{}', which stops the server",
                           in_text ? "ENDMSG" : "TEXT"));
  }
  return out;
}

// The server writes these into a table of fixed size, without looking.
Parsed parse_attack_messages(std::string_view bytes) {
  constexpr int64_t kTypes = 21;
  constexpr int kLinesOfType = 20 * 3;
  Parsed out;
  LineReader reader(bytes);
  int lines = 0;
  while (const auto line = reader.next_significant()) {
    const std::string_view text = trim(line->text);
    if (text.starts_with("TYPE:")) {
      const std::optional<int64_t> type = parse_integer(first_word(text.substr(5)));
      lines = 0;
      if (type && *type >= 0 && *type < kTypes) continue;
      out.report(
          "bad-value", line->whole,
          fmt::format("'TYPE:' takes 0 to {}; anything else can crash the server", kTypes - 1));
    } else if (++lines == kLinesOfType + 1) {
      out.report("stray-line", line->whole,
                 "a type has at most 20 messages of three lines; more can crash the server");
    }
  }
  return out;
}

}  // namespace

bool is_side_file(std::string_view file_name) {
  return is_formulae(file_name) || file_name == "races" || file_name == "messages" ||
         file_name == "attackmess";
}

Parsed parse_side_file(std::string_view file_name, std::string_view bytes) {
  if (is_formulae(file_name)) return parse_formulae(bytes);
  if (file_name == "messages") return parse_book_texts(bytes);
  return file_name == "attackmess" ? parse_attack_messages(bytes) : Parsed();
}

}  // namespace arcsmith
