#include "edits/fields/bulk_edit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "base/text.hpp"
#include "edits/fields/object_trial.hpp"
#include "edits/fields/set_field.hpp"
#include "world/fields/form.hpp"
#include "world/maps/address.hpp"
#include "world/objects/load_object.hpp"

namespace arcsmith {
namespace {

// The seven digits that the game keeps, without an exponent.
std::string plain_real(long double number) {
  constexpr int kMostDecimals = 12;
  if (number == 0 || !std::isfinite(number)) return fmt::format("{}", std::abs(number));
  const int whole_digits = static_cast<int>(std::floor(std::log10(std::abs(number)))) + 1;
  const std::string text =
      fmt::format("{:.{}f}", number, std::clamp(7 - whole_digits, 1, kMostDecimals));
  return std::string(trim_right(trim_right(text, "0"), "."));
}

std::string plain_whole(long double number) { return fmt::format("{:.0f}", nearest_whole(number)); }

constexpr std::string_view kNoResult = "the formula has no result, as when it divides by 0";

// Nothing if the cell stays as it is.
Result<std::optional<std::string>> value_for_cell(const ObjectValues& values,
                                                  const CellEdit& cell) {
  if (cell.is_literal) return std::optional(cell.typed);
  const Field* general = schema().describe(cell.key);
  const FormRow row =
      form_row(values, cell.object, general && general->built_in() ? general->key : cell.key);
  if (row.field.kind == ValueKind::block) return std::optional(cell.typed);
  if (row.field.is_text()) return std::optional(std::string(typed_text(cell.typed)));
  const bool is_real = row.field.kind == ValueKind::real;
  const bool is_number = is_real || row.field.kind == ValueKind::integer;
  if (!is_number && is_arithmetic(cell.typed))
    return Error{fmt::format("'{}' is a calculation, and {} is no number", cell.typed, cell.key)};
  const auto plain = is_real ? plain_real : plain_whole;
  const long double before = is_real ? read_real(row.text) : static_cast<long double>(row.number);
  const auto unless_the_same = [&](const std::string& value) {
    return value == plain(before) ? std::nullopt : std::optional(value);
  };
  if (const auto formula = is_number ? formula_in(cell.key, cell.typed) : std::nullopt) {
    const Result<long double> exact = formula_result(*formula, cell.object, values);
    if (!exact) return exact.error();
    if (std::isnan(*exact)) return Error{std::string(kNoResult)};
    return unless_the_same(plain(*exact));
  }
  const Result<std::string> value = typed_number(cell.typed, before, is_real);
  if (!value) return value.error();
  return is_arithmetic(cell.typed) ? unless_the_same(*value) : std::optional(*value);
}

// Brings a whole number that is beyond its field's range to the nearer end, and says so.
std::string clamp_to_field(const Field& field, std::string& value) {
  const bool is_negative = value.starts_with('-');
  const std::string_view digits = std::string_view(value).substr(is_negative ? 1 : 0);
  const std::optional<int64_t> number = parse_integer(value);
  if (field.kind != ValueKind::integer || digits.empty() ||
      !std::ranges::all_of(digits, is_digit) || (number && field.width.holds(*number)))
    return "";
  const std::string limit = std::to_string(is_negative ? field.width.min() : field.width.max());
  // A power can have thousands of digits.
  constexpr size_t kMostDigits = 20;
  const std::string asked =
      digits.size() > kMostDigits ? fmt::format("a number of {} digits", digits.size()) : value;
  value = limit;
  return fmt::format("{} is {} {}", asked,
                     is_negative ? "below the least value," : "above the largest value,", limit);
}

// Nothing if the cell stays as it is.
Result<std::optional<CellOutcome>> outcome_for_cell(const Snapshot& tree, const CellEdit& cell,
                                                    Misfits misfits) {
  using Is = CellOutcome::Is;
  const ObjectValues values = load_object(tree, cell.object);
  const Result<std::optional<std::string>> value = value_for_cell(values, cell);
  if (!value && value.error().message != kNoResult) return value.error();
  if (value && !*value) return std::optional<CellOutcome>();
  CellOutcome outcome{cell.object, cell.key, Is::changed, value ? **value : ""};
  outcome.misfit = value ? clamp_to_field(field_for_key(values, cell.key), outcome.value)
                         : std::string(kNoResult);
  if (outcome.misfit.empty()) return std::optional(outcome);
  outcome.is = misfits == Misfits::refuse ? Is::refused : Is::skipped;
  if (value && misfits == Misfits::clamp) outcome.is = Is::clamped;
  if (outcome.is != Is::clamped) outcome.value.clear();
  return std::optional(outcome);
}

Result<Change> put_value(const Snapshot& tree, Record object, std::string_view key,
                         std::string_view value) {
  return value.empty() ? unset_field(object, key) : set_field(tree, object, key, value);
}

// Each cell's splices are worked out alone, so those of one object have to be tried together.
class CellsOfObject {
 public:
  void add(size_t index, std::string value, const Splices& splices) {
    values_.emplace_back(index, std::move(value));
    splices_.insert(splices_.end(), splices.begin(), splices.end());
  }

  // The index of a cell that would not read back.
  std::optional<size_t> clash(const Snapshot& tree, std::span<const CellEdit> cells) const {
    if (values_.size() < 2 || splices_.empty()) return std::nullopt;
    const Record object = cells[values_.front().first].object;
    if (!apply_splices(object.file->bytes(), splices_)) return values_.back().first;
    const ObjectTrial trial(object, splices_);
    for (const auto& [index, value] : values_) {
      const Result<Change> again = put_value(tree, trial.record(), cells[index].key, value);
      if (!again || !again->empty()) return index;
    }
    return std::nullopt;
  }

 private:
  std::vector<std::pair<size_t, std::string>> values_;
  Splices splices_;
};

Splices splices_of_one_file(const Change& change) {
  return change.empty() ? Splices() : change.edits().front().splices;
}

}  // namespace

Result<long double> calculated(long double number, std::string_view typed) {
  const char sign = typed.front();
  std::string_view operand_text = trim(typed.substr(typed.substr(1).starts_with('=') ? 2 : 1));
  const bool in_percent = operand_text.ends_with('%');
  if (in_percent) operand_text.remove_suffix(1);
  const std::optional<double> parsed = parse_real(operand_text);
  if (!parsed)
    return Error{fmt::format("'{}' is no calculation such as *2, /3, +5 or +-10%", typed)};
  const long double operand = in_percent ? *parsed / 100.0L : *parsed;
  if (sign == '/' && operand == 0) return Error{"it cannot be divided by 0"};
  if (sign == '*') return number * operand;
  if (sign == '/') return number / operand;
  return number + (sign == '-' ? -operand : operand) * (in_percent ? number : 1);
}

// 5 * 0.7 is a hair under 3.5 in binary, and must round as the decimal does.
long double nearest_whole(long double number) {
  constexpr long double kHair = 1e-9L;
  return std::round(number + std::copysign(kHair, number)) + 0.0L;
}

Result<std::string> typed_number(std::string_view typed, long double now, bool is_real) {
  if (!is_arithmetic(typed))
    return std::string(typed.substr(typed.size() > 1 && typed.starts_with('=') ? 1 : 0));
  const Result<long double> exact = calculated(now, typed);
  if (!exact) return exact.error();
  return is_real ? plain_real(*exact) : plain_whole(*exact);
}

std::string_view typed_text(std::string_view typed) {
  return typed.substr(typed.starts_with('=') && is_arithmetic(trim_left(typed, "=")) ? 1 : 0);
}

Result<Change> edit_cell(const Snapshot& tree, const CellEdit& cell) {
  const Result<std::optional<std::string>> value =
      value_for_cell(load_object(tree, cell.object), cell);
  if (!value) return value.error();
  return *value ? set_field(tree, cell.object, cell.key, **value) : Change();
}

Error cell_refusal(std::string_view key, std::string_view object, std::string_view cause) {
  return {fmt::format("nothing was changed, because of {} of {}: {}", key, object, cause)};
}

Result<Change> edit_cells(const Snapshot& tree, std::span<const CellEdit> cells, std::string label,
                          CellReview& review) {
  const auto refusal_of = [&](size_t index, std::string_view cause) {
    review.refused = index;
    return cell_refusal(cells[index].key, name_or_address(tree, cells[index].object), cause);
  };
  const auto refuse = [&](size_t index, std::string_view cause) {
    review = {review.misfits};
    return refusal_of(index, cause);
  };
  Change change(std::move(label));
  std::optional<Error> first_misfit;
  std::map<std::pair<const File*, int>, size_t> places;
  std::vector<CellsOfObject> objects;
  for (size_t index = 0; index < cells.size(); ++index) {
    const CellEdit& cell = cells[index];
    const Result<std::optional<CellOutcome>> asked = outcome_for_cell(tree, cell, review.misfits);
    if (!asked) return refuse(index, asked.error().message);
    if (!*asked) continue;
    const CellOutcome& outcome = **asked;
    if (!outcome.misfit.empty()) {
      review.outcomes.push_back(outcome);
      if (++review.misfit_count == 1 && review.misfits == Misfits::refuse)
        first_misfit = refusal_of(index, outcome.misfit);
      if (outcome.value.empty()) continue;
    }
    const Result<Change> alone = put_value(tree, cell.object, cell.key, outcome.value);
    if (!alone) return refuse(index, alone.error().message);
    const Splices splices = splices_of_one_file(*alone);
    if (!splices.empty() && outcome.misfit.empty()) review.outcomes.push_back(outcome);
    change.edit(*cell.object.file, splices);
    const auto [place, is_new] =
        places.try_emplace({cell.object.file, cell.object.index}, objects.size());
    if (is_new) objects.emplace_back();
    objects[place->second].add(index, outcome.value, splices);
  }
  if (first_misfit) return *first_misfit;
  for (const CellsOfObject& object : objects) {
    if (const std::optional<size_t> index = object.clash(tree, cells))
      return refuse(*index, "another cell of this edit works against it; change them one by one");
  }
  return change;
}

}  // namespace arcsmith
