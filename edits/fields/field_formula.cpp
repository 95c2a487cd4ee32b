#include "edits/fields/field_formula.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/closest.hpp"
#include "base/text.hpp"
#include "edits/fields/set_field.hpp"
#include "world/fields/form.hpp"

namespace arcsmith {
namespace {

bool continues_a_word(char c) { return is_word_char(c) || c == '.'; }

// A flag counts as 1 or 0.
Result<const Field*> numeric_field(std::string_view key) {
  const Field* field = schema().describe(key);
  if (field == nullptr)
    return Error{fmt::format("there is no key '{}'{}", key, did_you_mean(likely_meant_key(key)))};
  if (field->kind == ValueKind::integer || field->kind == ValueKind::real ||
      field->kind == ValueKind::flag)
    return field;
  return Error{fmt::format("{} is no number", key)};
}

// It works the formula out as it reads it. After a mistake there is nothing left to read.
class FormulaReader {
 public:
  FormulaReader(std::string_view text, Record object, const ObjectValues& values)
      : rest_(trim(text)), object_(object), values_(values) {}

  Result<long double> run() {
    const long double result = sum();
    if (!rest_.empty()) expected("one of + - * / ^");
    if (mistake_) return *mistake_;
    return has_result_ ? result : std::numeric_limits<long double>::quiet_NaN();
  }

 private:
  long double fail(std::string message) {
    if (!mistake_) mistake_ = Error{std::move(message)};
    rest_ = {};
    return 0;
  }

  long double expected(std::string_view what) {
    if (rest_.starts_with('%')) return fail("a formula takes no %; write 10% more as * 1.1");
    return fail(rest_.empty() ? fmt::format("{} is missing at its end", what)
                              : fmt::format("{} is missing before '{}'", what, rest_));
  }

  bool takes(char sign) {
    if (!rest_.starts_with(sign)) return false;
    rest_ = trim_left(rest_.substr(1));
    return true;
  }

  // A later step, such as min, must not hide that this one has no result.
  long double noted(long double number) {
    has_result_ = has_result_ && std::isfinite(number);
    return number;
  }

  long double sum() {
    long double total = product();
    while (true) {
      const bool adds = takes('+');
      if (!adds && !takes('-')) return noted(total);
      total += adds ? product() : -product();
    }
  }

  long double product() {
    long double total = power();
    while (true) {
      const bool multiplies = takes('*');
      if (!multiplies && !takes('/')) return total;
      const long double factor = power();
      if (!multiplies && factor == 0) {
        has_result_ = false;
      } else {
        total = multiplies ? total * factor : total / factor;
      }
    }
  }

  long double power() {
    if (takes('-')) return -power();
    const long double base = operand();
    return takes('^') ? noted(std::pow(base, power())) : base;
  }

  long double operand() {
    if (takes('(')) {
      const long double inner = sum();
      return takes(')') ? inner : expected("a ')'");
    }
    const std::string_view word(rest_.begin(), std::ranges::find_if_not(rest_, continues_a_word));
    if (word.empty()) return expected("a number or a key");
    rest_ = trim_left(rest_.substr(word.size()));
    if (is_letter(word.front())) return takes('(') ? call(to_lower(word)) : value_of(word);
    if (const std::optional<int64_t> whole = parse_integer(word))
      return static_cast<long double>(*whole);
    const std::optional<double> real = parse_real(word);
    return real ? *real : fail(fmt::format("'{}' is no number", word));
  }

  long double value_of(std::string_view key) {
    const Result<const Field*> field = numeric_field(key);
    if (!field) return fail(field.error().message);
    const FormRow row = form_row(values_, object_, (*field)->built_in() ? (*field)->key : key);
    return row.field.kind == ValueKind::real ? read_real(row.text)
                                             : static_cast<long double>(row.number);
  }

  long double call(const std::string& name) {
    std::vector<long double> given{sum()};
    while (takes(',')) given.push_back(sum());
    if (!takes(')')) return expected("a ')'");
    if (name == "min") return std::ranges::min(given);
    if (name == "max") return std::ranges::max(given);
    if (given.size() == 1) {
      // 90 * 0.7 is a hair under 63 in binary, and must count as the decimal does.
      const long double meant = std::round(given[0] * 1e9L) / 1e9L;
      if (name == "abs") return std::abs(given[0]);
      if (name == "sqrt") return noted(std::sqrt(given[0]));
      if (name == "round") return std::round(meant);
      if (name == "floor") return std::floor(meant);
      if (name == "ceil") return std::ceil(meant);
    }
    return fail(
        "the functions are min and max, and of one number abs, sqrt, round, floor and ceil");
  }

  std::string_view rest_;
  Record object_;
  const ObjectValues& values_;
  std::optional<Error> mistake_;
  bool has_result_ = true;
};

}  // namespace

bool is_arithmetic(std::string_view typed) {
  return typed.find_first_of("*/+") == 0 || typed.starts_with("-=");
}

std::optional<std::string> formula_in(std::string_view key, std::string_view typed) {
  if (is_arithmetic(typed)) {
    const bool has_equals = typed.substr(1).starts_with('=');
    const std::string_view operand = trim(typed.substr(has_equals ? 2 : 1));
    if (parse_real(trim_right(operand, "%"))) return std::nullopt;
    return has_equals ? fmt::format("{} {} ({})", key, typed.front(), operand)
                      : fmt::format("{} {} {}", key, typed.front(), operand);
  }
  const std::string_view text = trim(typed.substr(typed.starts_with('=') ? 1 : 0));
  if (text.empty() || parse_real(text)) return std::nullopt;
  // "1-5" may be meant as a range, so it is not taken for -4.
  const bool has_sign =
      text.find_first_of(std::ranges::any_of(text, is_letter) ? "+*/^(-" : "+*/^(") !=
      std::string_view::npos;
  if (!typed.starts_with('=') && !has_sign && !numeric_field(text)) return std::nullopt;
  return std::string(text);
}

Result<long double> formula_result(std::string_view formula, Record object,
                                   const ObjectValues& values) {
  constexpr size_t kLongest = 1000;  // It also limits how deep the reader recurses.
  if (formula.size() > kLongest)
    return Error{fmt::format("a formula has at most {} characters", kLongest)};
  Result<long double> result = FormulaReader(formula, object, values).run();
  if (result) return result;
  return Error{fmt::format("in the formula '{}', {}", formula, result.error().message)};
}

bool is_assignment(std::string_view text) {
  return text.find('=') != std::string_view::npos && is_letter(trim_left(text).front());
}

Result<Assignment> parse_assignment(std::string_view text) {
  size_t sign = text.find('=');
  if (text.substr(sign - 1).find_first_of("*/+-") == 0) --sign;
  Assignment assignment{.typed = std::string(trim(text.substr(sign)))};
  if (text[sign] == '=') assignment.typed = fmt::format("={}", trim(text.substr(sign + 1)));
  for (const std::string_view key : words_of(text.substr(0, sign), ", \t")) {
    if (const Result<const Field*> field = numeric_field(key); !field)
      return Error{fmt::format("in the formula '{}', {}", text, field.error().message)};
    assignment.keys.emplace_back(key);
  }
  return assignment;
}

}  // namespace arcsmith
