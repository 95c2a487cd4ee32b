#include <fmt/core.h>

#include <cmath>

#include "base/text.hpp"
#include "edits/budget/budget.hpp"
#include "edits/table/pasted_table.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {
namespace {

std::optional<double> positive_amount(std::string_view text) {
  constexpr double kLargest = 1e15;
  const std::optional<double> number = parse_real(trim(text));
  return number && *number > 0 && *number < kLargest ? number : std::nullopt;
}

}  // namespace

Result<ValueBand> ValueBand::parse(std::string_view text) {
  const auto refuse = [&](std::string_view cause) {
    return Error{
        fmt::format("the band '{}' {}; write it like 1-99:70, 500-:5 or nothing:25", text, cause)};
  };
  const size_t colon = text.find(':');
  const std::optional<double> frequency =
      colon == std::string_view::npos ? std::nullopt
                                      : positive_amount(trim_right(text.substr(colon + 1), "% "));
  if (!frequency) return refuse("needs a frequency above 0");
  const std::string_view range = trim(text.substr(0, colon));
  if (range == "nothing") return ValueBand{.frequency = *frequency, .gives_nothing = true};
  const std::vector<std::string_view> ends = split(range, '-');
  const std::optional<int64_t> least = parse_integer(trim(ends.front()));
  const std::optional<int64_t> most = parse_integer(trim(ends.back()));
  if (ends.size() != 2 || !least || (!most && !trim(ends.back()).empty()))
    return refuse("needs whole values without separators");
  if (most && *most < *least) return refuse("ends below its start");
  return ValueBand{*least, most, *frequency};
}

std::string ValueBand::name() const {
  if (gives_nothing) return "nothing";
  return most ? fmt::format("{} to {}", least, *most) : fmt::format("{} or more", least);
}

bool ValueBand::holds(double value) const {
  const int64_t rounded = std::llround(value);
  return !gives_nothing && rounded >= least && (!most || rounded <= *most);
}

Result<BudgetRule> BudgetRule::parse(std::string_view text) {
  text = trim(text);
  const std::string_view verb = first_word(text);
  const std::string_view query = trim(text.substr(verb.size()));
  if ((verb != "allow" && verb != "ban") || query.empty())
    return Error{fmt::format("the rule '{}' must be 'allow' or 'ban' and then a search", text)};
  return BudgetRule{verb == "allow", std::string(query)};
}

Result<double> parse_wanted_mean(std::string_view text) {
  const Result<std::string> plain = plain_number(text, false);
  if (!plain) return plain.error();
  if (const std::optional<double> mean = positive_amount(*plain)) return *mean;
  return Error{fmt::format("the wanted mean is a number above 0, not '{}'", text)};
}

Budget example_budget(std::span<const CatalogRow> archetypes) {
  int64_t sum = 0;
  int64_t gems = 0;
  for (const CatalogRow& row : archetypes) {
    if (row.values.number("type") != object_type::kGem) continue;
    sum += row.values.number("value");
    ++gems;
  }
  const int64_t mean = gems > 0 && sum > gems ? sum / gems : 100;
  return {.items = gems > 0 ? "is:gem" : "value>0", .mean = static_cast<double>(mean)};
}

}  // namespace arcsmith
