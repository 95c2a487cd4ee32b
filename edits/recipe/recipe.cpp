#include "edits/recipe/recipe.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/closest.hpp"
#include "base/encoding.hpp"
#include "base/lines.hpp"
#include "base/text.hpp"
#include "edits/fields/bulk_edit.hpp"
#include "formats/splices/arc_edit.hpp"
#include "formats/syntax/file_limits.hpp"
#include "world/fields/field_value.hpp"
#include "world/names/references.hpp"

namespace arcsmith {
namespace {

using StepIs = RecipeStep::Is;

// The words of one line. Double quotes hold a word with blanks, in which \" is a quote.
class StepWords {
 public:
  explicit StepWords(std::string_view text) : rest_(trim(text)) {}

  bool done() const { return rest_.empty(); }
  std::string_view rest() const { return rest_; }

  bool take(std::string_view keyword) {
    if (!equal_ignoring_case(first_word(rest_), keyword)) return false;
    rest_ = trim_left(rest_.substr(keyword.size()));
    return true;
  }

  // `what` is missing if the line has no more.
  Result<std::string> next(std::string_view what) {
    if (done() || equal_ignoring_case(first_word(rest_), "where"))
      return Error{fmt::format("{} is missing", what)};
    if (rest_.starts_with('"')) return quoted();
    if (rest_.starts_with("\u201C")) return Error{"a curly quote stands where \" belongs"};
    std::string word(first_word(rest_));
    rest_ = trim_left(rest_.substr(word.size()));
    return word;
  }

 private:
  Result<std::string> quoted() {
    std::string word;
    for (size_t at = 1; at < rest_.size(); ++at) {
      if (rest_[at] == '"') {
        rest_ = trim_left(rest_.substr(at + 1));
        if (word.empty()) return Error{"nothing stands between the quotes"};
        return word;
      }
      if (rest_.substr(at).starts_with("\\\"")) ++at;
      word += rest_[at];
    }
    return Error{"the closing quote is missing"};
  }

  std::string_view rest_;
};

Error unknown_step_word(std::string_view word, const std::vector<std::string_view>& known) {
  return Error{fmt::format("'{}' stands where one of these belongs: {}{}", word,
                           join({known.begin(), known.end()}, ", "),
                           did_you_mean(closest_word(word, known)))};
}

Result<> read_step_verb(StepWords& words, RecipeStep& step) {
  if (words.take("set")) return {};
  step.is = StepIs::unset;
  if (words.take("unset")) return {};
  if (!words.take("rename"))
    return unknown_step_word(first_word(words.rest()), {"rename", "set", "unset"});
  step.is = StepIs::rename_key;
  if (words.take("key")) return {};
  step.is = StepIs::rename_record;
  std::vector<std::string_view> known{"key"};
  for (const Kind kind : kUsedKinds) {
    step.kind = kind;
    if (words.take(known.emplace_back(kind_name(kind)))) return {};
  }
  return unknown_step_word(first_word(words.rest()), known);
}

Result<> read_step_ending(StepWords& words, RecipeStep& step) {
  const bool has_query = step.is != StepIs::rename_record && words.take("where");
  if (has_query && words.done()) return Error{"the query after 'where' is missing"};
  if (has_query) {
    step.query = words.rest();
    if (std::ranges::count(step.query, '"') % 2 != 0) return Error{"the closing quote is missing"};
    return {};
  }
  if (step.is == StepIs::rename_record && step.kind == Kind::archetype)
    step.keeps_shown_name = words.take("keep-name");
  if (words.rest().starts_with('#')) return Error{"a comment needs a line of its own"};
  if (!words.done()) {
    return Error{fmt::format("'{}' is one word too many; put a name or value with spaces in quotes",
                             first_word(words.rest()))};
  }
  if (step.is == StepIs::set) return Error{"'where' and a query are missing"};
  return {};
}

Result<> check_step(const RecipeStep& step) {
  const bool renames = step.is == StepIs::rename_key || step.is == StepIs::rename_record;
  if (renames && step.subject == step.value) return Error{"the new name is the old one"};
  if (step.is == StepIs::rename_record) return {};
  if (Result<> key = check_key_form(step.subject); !key) return key;
  const Field* field = schema().find(step.subject);
  if (step.is == StepIs::rename_key) {
    for (const Field* each : {field, schema().find(step.value)}) {
      if (each != nullptr && each->kind == ValueKind::block)
        return Error{fmt::format("'{}' is a block of lines, which cannot be renamed", each->key)};
    }
    return check_key_form(step.value);
  }
  if (step.is == StepIs::set && field != nullptr && !field->is_text() &&
      (is_arithmetic(step.value) ||
       (field->table == nullptr && !field->is_mask() && formula_in(step.subject, step.value)))) {
    return Error{
        fmt::format("a second run would apply '{}' again; give the value itself", step.value)};
  }
  return {};
}

Result<RecipeStep> read_step(std::string_view text) {
  RecipeStep step{.text = replace_all(text, "\t", " ")};
  StepWords words(text);
  if (const Result<> verb = read_step_verb(words, step); !verb) return verb.error();
  const Result<std::string> subject =
      words.next(step.is == StepIs::rename_record ? "the old name" : "the key");
  if (!subject) return subject.error();
  step.subject = *subject;
  if (step.is != StepIs::unset) {
    const auto value = words.next(step.is == StepIs::set ? "the value" : "the new name");
    if (!value) return value.error();
    step.value = *value;
  }
  if (const Result<> ending = read_step_ending(words, step); !ending) return ending.error();
  if (const Result<> sound = check_step(step); !sound) return sound.error();
  return step;
}

Result<> read_recipe_header(std::string_view text) {
  StepWords words(text);
  const bool is_header = words.take("arcsmith") && words.take("recipe");
  const std::optional<int64_t> version = parse_integer(words.rest());
  if (!is_header || !version)
    return Error{fmt::format("a recipe starts with the line 'arcsmith recipe {}'", kRecipeVersion)};
  if (*version == kRecipeVersion) return {};
  return Error{fmt::format("this recipe is of version {}, and this arcsmith reads version {}",
                           *version, kRecipeVersion)};
}

Result<> check_recipe_line(std::string_view text) {
  if (text.find('\r') != std::string_view::npos)
    return Error{"a line ends in CR alone; save the file with LF or CRLF line ends"};
  if (text.size() > kMaxLineBytes)
    return Error{fmt::format("the line has more than {} bytes", kMaxLineBytes)};
  if (std::ranges::any_of(text, [](char c) { return c != '\t' && static_cast<uint8_t>(c) < ' '; }))
    return Error{"the line holds a control character"};
  return {};
}

// What one step takes away and a later one brings back, a second run would take away again.
Result<> check_nothing_comes_back(const Recipe& recipe) {
  std::map<std::pair<std::string_view, std::string>, int> renamed_on_line;
  for (const RecipeStep& step : recipe.steps) {
    if (step.is == StepIs::unset) continue;
    const bool is_record = step.is == StepIs::rename_record;
    const std::string_view space = is_record ? kind_name(step.kind) : "key";
    const std::string& made = step.is == StepIs::set ? step.subject : step.value;
    if (const auto gone = renamed_on_line.find({space, made}); gone != renamed_on_line.end()) {
      return recipe.error_at(
          step.line,
          fmt::format("this brings back the {} '{}', which a second run would rename on line {}",
                      space, made, gone->second));
    }
    if (step.is != StepIs::set && step.query.empty())
      renamed_on_line.try_emplace({space, step.subject}, step.line);
  }
  return {};
}

}  // namespace

Error Recipe::error_at(int line, std::string_view cause) const {
  if (source.empty()) return Error{fmt::format("Line {}: {}", line, cause)};
  return Error{fmt::format("{}:{}: {}", source, line, cause)};
}

Result<Recipe> parse_recipe(std::string_view bytes, std::string source) {
  Recipe recipe{std::move(source)};
  if (bytes.size() > kMostRecipeBytes)
    return recipe.error_at(1, fmt::format("a recipe has at most {} bytes", kMostRecipeBytes));
  if (looks_like_utf16(bytes)) {
    return recipe.error_at(1, "the file is UTF-16; save it as UTF-8");
  }
  bool has_header = false;
  LineReader reader(bytes);
  for (int number = 1; const auto line = reader.next(); ++number) {
    if (const Result<> plain = check_recipe_line(line->text); !plain)
      return recipe.error_at(number, plain.error().message);
    const std::string text = to_utf8(trim(line->text));
    if (text.empty() || text.starts_with('#')) continue;
    if (!std::exchange(has_header, true)) {
      if (const Result<> header = read_recipe_header(text); !header)
        return recipe.error_at(number, header.error().message);
      continue;
    }
    Result<RecipeStep> step = read_step(text);
    if (!step) return recipe.error_at(number, step.error().message);
    recipe.steps.emplace_back(std::move(*step)).line = number;
  }
  if (!has_header) return recipe.error_at(1, read_recipe_header("").error().message);
  if (const Result<> settles = check_nothing_comes_back(recipe); !settles) return settles.error();
  return recipe;
}

}  // namespace arcsmith
