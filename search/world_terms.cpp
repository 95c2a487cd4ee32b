#include "search/world_terms.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <set>

#include "base/closest.hpp"
#include "base/text.hpp"
#include "formats/formula/formulae.hpp"
#include "formats/map/map_paths.hpp"
#include "game/loot/places.hpp"
#include "search/facts.hpp"
#include "world/objects/archetypes.hpp"

namespace arcsmith {

namespace {

using SharedFacts = std::shared_ptr<FactReader>;

// "2 eye" has the name "eye".
bool is_among_names(std::string_view names, std::string_view wanted) {
  return std::ranges::any_of(split(names, ','), [&](std::string_view piece) {
    return equal_ignoring_case(trim(piece), wanted) ||
           equal_ignoring_case(ingredient_of(piece).name, wanted);
  });
}

Result<RowTest> fact_test(const SharedFacts& facts, const Fact& fact, const QueryTerm& term) {
  if (fact.is == Fact::Is::number) {
    const std::optional<double> wanted = parse_real(term.value);
    if (!wanted || term.relation == "~")
      return Error{fmt::format("{0} is a number: write a term such as {0}>=5", fact.key)};
    return RowTest([facts, term, number = *wanted](const CatalogRow& row) {
      return compares(read_real(facts->text(row, term.key)), term.relation, number);
    });
  }
  if (term.relation.find_first_of("<>") == 0)
    return Error{fmt::format("{} is text: compare it with =, != or ~", fact.key)};
  return RowTest([facts, term, is_list = fact.is == Fact::Is::names](const CatalogRow& row) {
    const std::string has = facts->text(row, term.key);
    if (term.relation == "~") return contains_ignoring_case(has, term.value);
    const bool is_equal =
        equal_ignoring_case(has, term.value) || (is_list && is_among_names(has, term.value));
    return is_equal == (term.relation != "!=");
  });
}

bool holds_copy_of(Record holder, std::string_view archetype) {
  return std::ranges::any_of(holder.object().items, [&](int item) {
    return holder.with(item).object_name() == archetype ||
           holds_copy_of(holder.with(item), archetype);
  });
}

RowTest holds_test(const Snapshot& tree, Record archetype) {
  const std::string_view name = archetype.object_name();
  const std::vector<const File*> naming = tree.files_naming(Kind::archetype, name);
  return [name, files = std::set(naming.begin(), naming.end())](const CatalogRow& row) {
    if (kind_of_row(row) != Kind::map) return holds_copy_of(row.record, name);
    // A map may name an archetype without placing it.
    const FilePtr samples = files.contains(row.record.file) ? row.record.file->samples() : nullptr;
    return samples && std::ranges::any_of(samples->parsed().objects, [&](const Object& each) {
             return samples->text(each.name) == name;
           });
  };
}

RowTest gives_test(const Snapshot& tree, Record item) {
  return [&tree,
          finder = std::make_shared<ItemFinder>(tree, item, LootCase())](const CatalogRow& row) {
    const auto gives = [&](Record object) { return !finder->in_object(object).empty(); };
    if (kind_of_row(row) != Kind::map)
      return row.record.object().owner == kNoRecord && gives(row.record);
    const ObjectsOnTiles samples = samples_on_tiles(tree, *row.record.file);
    return std::ranges::any_of(samples.objects, gives);
  };
}

Result<RowTest> archetype_term_test(const Snapshot& tree, const QueryTerm& term) {
  const Result<Record> archetype = find_or_suggest(tree, Kind::archetype, term.value);
  if (!archetype) return archetype.error();
  return term.key == "holds" ? holds_test(tree, *archetype) : gives_test(tree, *archetype);
}

Result<RowTest> region_test(const Snapshot& tree, const SharedFacts& facts,
                            const std::string& name) {
  if (!tree.find(Kind::region, name)) return Error{unknown_name_message(tree, Kind::region, name)};
  return RowTest([facts, name](const CatalogRow& row) {
    return facts->is_in_region(row.record.file->whole(), name);
  });
}

// A map, or a folder of them.
Result<RowTest> path_test(const Snapshot& tree, std::string_view typed) {
  const std::string path = resolve_map_path("/", typed);
  const auto is_there = [path, folder = std::string(trim_right(path, "/")) + "/"](const File* map) {
    return map->game_path() == path || map->game_path().starts_with(folder);
  };
  if (std::ranges::none_of(maps_of(tree), is_there))
    return Error{unknown_name_message(tree, Kind::map, path)};
  return RowTest([is_there](const CatalogRow& row) { return is_there(row.record.file); });
}

Result<RowTest> differs_test(const Snapshot& tree, const SharedFacts& facts, std::string key) {
  if (const Field* field = schema().find(key)) {
    key = field->key;
    if (is_place_key(key))
      return Error{
          fmt::format("an object's place is no difference; write a term such as {}!=0", key)};
  } else if (key != "any" && key != "inventory" && !is_key_in_a_map(tree, key)) {
    return Error{fmt::format("differs: takes a key, 'inventory' or 'any', not '{}'{}", key,
                             did_you_mean(best_guess(key, schema().keys())))};
  }
  return RowTest([facts, key](const CatalogRow& row) {
    const std::vector<std::string> keys = facts->differing_keys(row);
    return key == "any" ? !keys.empty() : std::ranges::count(keys, key) > 0;
  });
}

// The terms with a colon that maps and their objects have.
std::optional<Result<RowTest>> map_word_test(const QueryTerm& term, const QueryScope& scope,
                                             const SharedFacts& facts) {
  const Snapshot& tree = *scope.tree;
  if (term.key == "holds" || term.key == "drops") return archetype_term_test(tree, term);
  if (term.key == "map" || term.key == "in") return path_test(tree, term.value);
  if (term.key == "region" && term.relation == ":") return region_test(tree, facts, term.value);
  if (!scope.is_of_placed) return std::nullopt;
  if (term.key == "differs") return differs_test(tree, facts, term.value);
  if (term.key != "is" || term.value != "carried") return std::nullopt;
  return RowTest([](const CatalogRow& row) { return row.record.object().owner != kNoRecord; });
}

Error no_such_fact(Kind kind, std::string_view key) {
  std::vector<std::string_view> keys;
  for (const Fact& fact : facts_of(kind)) keys.push_back(fact.key);
  if (kind == Kind::map) keys.insert(keys.end(), {"holds", "drops"});
  const std::string guess = did_you_mean(best_guess(key, keys));
  return {fmt::format("a {} has no '{}'{}", kind_name(kind), key,
                      guess.empty() ? ", but " + join({keys.begin(), keys.end()}, ", ") : guess)};
}

}  // namespace

std::optional<Result<RowTest>> world_test(const QueryTerm& term, const QueryScope& scope) {
  const bool has_row = !scope.rows.empty() && scope.rows.front().record;
  const Kind kind =
      has_row ? kind_of_row(scope.rows.front()).value_or(Kind::archetype) : Kind::archetype;
  if (scope.tree == nullptr || (!scope.is_of_placed && !has_facts(kind))) return std::nullopt;
  const auto facts = std::make_shared<FactReader>(*scope.tree);
  if ((scope.is_of_placed || kind == Kind::map) && (term.relation == ":" || term.relation == "=")) {
    if (std::optional<Result<RowTest>> test = map_word_test(term, scope, facts)) return test;
  }
  if (scope.is_of_placed && term.key == "address")
    return Result<RowTest>(Error{"an address cannot be searched; 'arcsmith show' takes one"});
  if (const std::optional<Fact> fact = find_fact(kind, term.key))
    return fact_test(facts, *fact, term);
  if (scope.is_of_placed) return std::nullopt;
  if (term.key == "has") {
    if (!find_fact(kind, term.value)) return Result<RowTest>(no_such_fact(kind, term.value));
    return RowTest([facts, key = term.value](const CatalogRow& row) {
      return !facts->text(row, key).empty();
    });
  }
  if (term.key == "drops" && kind == Kind::formula)
    return fact_test(facts, {"arch", Fact::Is::names},
                     {.key = "arch", .relation = "=", .value = term.value});
  if (term.key == "in" || term.key == "is" || term.key == "layer" || term.key == "named")
    return std::nullopt;
  return Result<RowTest>(no_such_fact(kind, term.key));
}

}  // namespace arcsmith
