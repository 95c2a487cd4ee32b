#include "edits/budget/budget_items.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "game/balance/loot_values.hpp"
#include "search/query.hpp"
#include "search/query_help.hpp"
#include "search/query_terms.hpp"

namespace arcsmith {

Result<std::vector<BudgetItem>> allowed_items(const Snapshot& tree, const Budget& budget,
                                              std::vector<std::string>& warnings) {
  if (query_terms(budget.items).empty())
    return Error{"the items need a search, such as 'is:weapon'"};
  const std::vector<CatalogRow> catalog = catalog_of(tree, Kind::archetype);
  const QueryScope scope{&tree, catalog};
  const Result<Query> query = Query::parse(budget.items, scope);
  if (!query) return query.error();
  std::vector<const CatalogRow*> rows = query->rows_of(catalog);
  std::ranges::sort(rows, {}, &CatalogRow::name);
  if (const auto meant = rows.empty() ? correct_query(budget.items, scope) : std::nullopt)
    warnings.push_back(
        fmt::format("no archetype matches '{}'; did you mean '{}'?", budget.items, meant->word));
  std::vector<bool> allowed(rows.size(), true);
  for (const BudgetRule& rule : budget.rules) {
    const Result<Query> test = Query::parse(rule.query, scope);
    if (!test) return Error{fmt::format("in the rule '{}': {}", rule.text(), test.error().message)};
    const std::vector<bool> before = allowed;
    for (size_t row = 0; row < rows.size(); ++row) {
      if (test->holds(*rows[row])) allowed[row] = rule.allows;
    }
    if (allowed == before) {
      warnings.push_back(fmt::format(
          "the rule '{}' changes nothing{}", rule.text(),
          rule.allows ? ": it only brings back items that an earlier rule banned" : ""));
    }
  }
  std::vector<BudgetItem> items;
  for (size_t row = 0; row < rows.size(); ++row) {
    if (!allowed[row]) continue;
    if (first_word(rows[row]->name) == rows[row]->name) {
      items.push_back({std::string(rows[row]->name)});
    } else {
      warnings.push_back(fmt::format("'{}' is left out: a list cannot name it, as it has a space",
                                     rows[row]->name));
    }
  }
  return items;
}

Snapshot with_trial_lists(const Snapshot& tree, std::string text) {
  std::vector<Layer> layers = tree.layers();
  layers.push_back({"proposal"});
  std::vector<FilePtr> files = tree.files();
  files.push_back(std::make_shared<const File>(Origin{last_index(layers), "list.trs"},
                                               Format::treasures, std::move(text)));
  return {std::move(layers), std::move(files), {}};
}

Result<> roll_item_values(const Snapshot& tree, const Budget& budget,
                          std::vector<BudgetItem>& items, std::vector<std::string>& warnings,
                          const Effort& effort) {
  const auto list_of = [](const BudgetItem& item) { return "one:" + item.archetype; };
  std::string text;
  std::vector<LootCase> cases;
  for (const BudgetItem& item : items) {
    text += fmt::format("treasureone {}\n\tarch {}\nend\n", list_of(item), item.archetype);
    cases.push_back({CaseKind::list, list_of(item), budget.difficulty, item.rolls, budget.seed});
  }
  const Result<LootValues> values =
      mean_loot_values(with_trial_lists(tree, std::move(text)), cases, effort);
  if (!values) return values.error();
  std::vector<BudgetItem> rolled;
  for (BudgetItem& item : items) {
    if (const Result<Estimate>& value = values->at(list_of(item))) {
      item.value = *value;
      rolled.push_back(std::move(item));
    } else {
      warnings.push_back(fmt::format("{} is left out: {}", item.archetype, value.error().message));
    }
  }
  items = std::move(rolled);
  return {};
}

}  // namespace arcsmith
