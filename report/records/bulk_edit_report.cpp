#include "report/records/bulk_edit_report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <vector>

#include "base/text.hpp"
#include "report/records/value_words.hpp"
#include "report/words/figures.hpp"
#include "world/fields/form.hpp"
#include "world/maps/address.hpp"

namespace arcsmith {
namespace {

constexpr std::array<std::string_view, 4> kOutcomeWords = {"changed", "clamped", "skipped",
                                                           "refused"};

bool is_outcome_in_map(const CellOutcome* outcome) {
  return outcome->object.file->format() == Format::map;
}

// An object that is in no map has an empty address. The addresses in one map are worked out
// together, which is far quicker.
std::vector<std::string> addresses_of_outcomes(const Snapshot& tree,
                                               const std::vector<const CellOutcome*>& outcomes) {
  std::vector<std::string> addresses;
  while (addresses.size() < outcomes.size()) {
    const CellOutcome* first = outcomes[addresses.size()];
    std::vector<Record> objects;
    for (size_t i = addresses.size();
         i < outcomes.size() && outcomes[i]->object.file == first->object.file; ++i)
      objects.push_back(outcomes[i]->object);
    const std::vector<std::string> more = is_outcome_in_map(first)
                                              ? addresses_of(tree, objects)
                                              : std::vector<std::string>(objects.size());
    addresses.insert(addresses.end(), more.begin(), more.end());
  }
  return addresses;
}

Table::Cell cell_for_value(const Field& field, const std::string& text) {
  if (text.empty()) return {"not set", Json()};
  if (field.kind == ValueKind::real) return {text, read_real(text)};
  if (field.kind == ValueKind::integer) return read_integer(text);
  return {replace_all(trim_right(text), "\n", " "), text};
}

std::vector<Table::Cell> row_for_outcome(const Snapshot& tree, const CellOutcome& outcome,
                                         const std::string& address) {
  const FormRow row = form_row(tree, outcome.object, outcome.key);
  const std::string words = row.field.table != nullptr ? value_in_words(row) : "";
  // A number that is too large for its field counts as what the server makes of it.
  const Table::Cell before = row.field.kind == ValueKind::integer
                                 ? Table::Cell(row.number)
                                 : cell_for_value(row.field, words.empty() ? row.text : words);
  const bool stays = outcome.value.empty() && !outcome.misfit.empty();
  const Table::Cell after = stays ? before : cell_for_value(row.field, outcome.value);
  const double was = before.value.number().value_or(0);
  const double factor = was != 0 ? after.value.number().value_or(was) / was + 0.0 : 1;
  const std::string_view word = kOutcomeWords.at(static_cast<size_t>(outcome.is));
  const bool is_settled = outcome.is != CellOutcome::Is::refused && !outcome.misfit.empty();
  return {
      outcome.object.object().role == Role::artifact ? "artifact" : "archetype",
      outcome.object.object_name(),
      outcome.key,
      before,
      after,
      factor == 1 ? Table::Cell("", Json()) : Table::Cell(fmt::format("×{:.2f}", factor), factor),
      word,
      {is_settled ? fmt::format("{}: {}", word, outcome.misfit) : outcome.misfit, outcome.misfit},
      address};
}

}  // namespace

Table before_and_after_table(const Snapshot& tree, const CellReview& review, size_t most_rows) {
  std::vector<const CellOutcome*> outcomes;
  for (const bool fits : {false, true}) {
    for (const CellOutcome& each : review.outcomes) {
      if (each.misfit.empty() == fits && outcomes.size() < most_rows) outcomes.push_back(&each);
    }
  }
  Table table({{"kind", ""},
               {"name", "Name"},
               {"key", "Key"},
               {"before", "Before", true},
               {"after", "After", true},
               {"factor", "Factor", true},
               {"outcome", ""},
               {"note", review.misfit_count > 0 ? "Note" : ""},
               {"address", std::ranges::any_of(outcomes, is_outcome_in_map) ? "Placed at" : ""}});
  const std::vector<std::string> addresses = addresses_of_outcomes(tree, outcomes);
  for (size_t i = 0; i < outcomes.size(); ++i)
    table.add(row_for_outcome(tree, *outcomes[i], addresses[i]));
  return table;
}

std::string misfits_in_words(const CellReview& review) {
  return counted(review.misfit_count, "value does not fit", "values do not fit");
}

std::string copies_in_words(const PlacedCopies& copies) {
  if (copies.objects == 0) return "No placed copy overrides this, so all will follow.";
  const bool is_one = copies.objects == 1;
  const char* included = is_one ? "is edited too" : "are edited too";
  return fmt::format("{} in {} {} {}, and {}.",
                     counted(copies.objects, "placed copy", "placed copies"),
                     counted(copies.maps, "map"), is_one ? "overrides" : "override",
                     join({copies.keys.begin(), copies.keys.end()}, " or "),
                     copies.are_included ? included : "will not follow");
}

Json copies_json(const PlacedCopies& copies) {
  return Json::object()
      .set("objects", copies.objects)
      .set("maps", copies.maps)
      .set("included", copies.are_included);
}

}  // namespace arcsmith
