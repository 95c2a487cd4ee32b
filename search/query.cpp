#include "search/query.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/closest.hpp"
#include "base/text.hpp"
#include "formats/splices/arc_edit.hpp"
#include "search/facets.hpp"
#include "search/facts.hpp"
#include "search/query_terms.hpp"
#include "search/row_loot.hpp"
#include "search/world_terms.hpp"
#include "world/fields/field_value.hpp"
#include "world/fields/form.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/masks.hpp"

namespace arcsmith {
namespace {

bool is_own_key(const QueryScope& scope, std::string_view key) {
  return scope.is_of_placed ? is_key_in_a_map(*scope.tree, key) : has_own_key(scope.rows, key);
}

RowTest folder_test(std::string folder) {
  return [folder = std::move(folder)](const CatalogRow& row) {
    return row.folder == folder ||
           (row.folder.starts_with(folder) && row.folder[folder.size()] == '/');
  };
}

RowTest menus_test(int64_t menus) {
  return [menus](const CatalogRow& row) {
    return menus == 0 ? editor_menus(row.values) == 0 : (editor_menus(row.values) & menus) != 0;
  };
}

RowTest what_it_is_test(std::string name) {
  return [name = std::move(name)](const CatalogRow& row) {
    return equal_ignoring_case(what_row_is(row), name);
  };
}

Result<int64_t> whole_value(const Field& field, std::string_view typed) {
  const Result<std::string> text = spell_value(field, typed, "");
  if (!text) return text.error();
  if (field.is_mask()) return read_mask(field, *text);
  const WordTable::Word* word = field.table != nullptr ? field.table->find(*text) : nullptr;
  return word != nullptr ? word->value : read_integer(*text);
}

Result<RowTest> number_test(const Field& field, std::string_view relation, std::string_view typed) {
  double wanted = read_real(typed);
  if (field.kind == ValueKind::real && field.width.bits == 32) wanted = static_cast<float>(wanted);
  if (field.kind == ValueKind::real ? !parse_real(typed) : !parse_integer(typed)) {
    const Result<int64_t> named = whole_value(field, typed);
    if (!named) return named.error();
    wanted = static_cast<double>(*named);
  }
  // The server makes 0 of a type that it does not have, so only the line tells.
  if (field.key == "type" && relation == "=" && parse_integer(typed) > 0 &&
      schema().type(read_integer(typed)) == nullptr) {
    return RowTest([wanted](const CatalogRow& row) {
      return is_object_row(row) &&
             read_real(
                 written_value_of(*row.record.file, row.record.object(), "type").value_or("")) ==
                 wanted;
    });
  }
  if (relation == ":" && field.is_mask()) {
    const auto bits =
        static_cast<int64_t>(std::clamp(wanted, 0.0, static_cast<double>(field.width.max())));
    return RowTest([&field, bits](const CatalogRow& row) {
      const bool built_in = field.storage == Storage::field;
      return ((built_in ? row.values.number(field) : read_integer(row.values.pair(field.key))) &
              bits) == bits;
    });
  }
  return RowTest([&field, wanted, relation = std::string(relation)](const CatalogRow& row) {
    return compares(number_in(row, field), relation, wanted);
  });
}

Result<RowTest> text_test(const Field& field, std::string_view relation, std::string_view typed) {
  if (relation.find_first_of("<>") == 0) {
    return Error{fmt::format("{} is text: compare it with =, != or ~", field.key)};
  }
  return RowTest([&field, contains = relation == "~",
                  equal = relation != "!=", wanted = std::string(typed)](const CatalogRow& row) {
    const std::string_view has = text_in(row, field);
    return (contains ? contains_ignoring_case(has, wanted) : equal_ignoring_case(has, wanted)) ==
           equal;
  });
}

RowTest own_key_test(const QueryTerm& term) {
  return [term](const CatalogRow& row) {
    const std::string_view has = row.values.pair(term.key);
    if (term.relation == "~") return contains_ignoring_case(has, term.value);
    if (term.relation.find_first_of("<>") == 0)
      return compares(read_real(has), term.relation, read_real(term.value));
    return equal_ignoring_case(has, term.value) == (term.relation != "!=");
  };
}

// The server keeps the number with the map, and not in the object.
RowTest connection_test(const QueryTerm& term) {
  return [term](const CatalogRow& row) {
    const auto written = written_value_of(*row.record.file, row.record.object(), term.key);
    return compares(read_real(written.value_or("")), term.relation, read_real(term.value));
  };
}

// Every row would count as 0, so a comparison would find all or nothing.
Result<> check_is_held(const Field& field, const QueryScope& scope) {
  if (field.storage == Storage::field || field.storage == Storage::pair ||
      is_own_key(scope, field.key))
    return {};
  const bool has_successor = schema().find(field.successor) != nullptr;
  const std::string_view meant = has_successor ? field.successor : "";
  return Error{fmt::format("the server keeps no '{}', and nothing here has one to compare{}",
                           field.key, meant.empty() ? "" : did_you_mean(std::string(meant)))};
}

// Null for a key that the server does not know, but the content has.
Result<const Field*> searched_field(std::string_view key, const QueryScope& scope) {
  if (!scope.rows.empty() && scope.rows.front().record && !is_object_row(scope.rows.front())) {
    return Error{
        fmt::format("only archetypes and artifacts have keys such as '{}'{}", key,
                    did_you_mean(best_guess(key, {kQueryWords.begin(), kQueryWords.end()})))};
  }
  const Field* field = schema().find(key);
  if (field != nullptr && field->storage != Storage::syntax) return field;
  if (is_own_key(scope, key)) return nullptr;
  std::vector<std::string_view> keys = schema().keys();
  keys.insert(keys.end(), kQueryWords.begin(), kQueryWords.end());
  return Error{fmt::format("no field is named '{}'{}", key, did_you_mean(best_guess(key, keys)))};
}

Result<RowTest> presence_test(const std::string& key, const QueryScope& scope) {
  const Result<const Field*> found = searched_field(key, scope);
  if (!found) return found.error();
  return RowTest([field = *found, key](const CatalogRow& row) {
    if (field == nullptr) return row.values.pairs().contains(key);
    if (field->storage == Storage::consumed)
      return row.record && find_line(*row.record.file, row.record.object(), key) != nullptr;
    return row.values.find(*field) != nullptr || row.values.pairs().contains(field->key);
  });
}

RowTest names_test(std::string_view names) {
  std::set<std::string, std::less<>> wanted;
  for (const std::string_view name : words_of(names, ",")) wanted.emplace(name);
  return [wanted = std::move(wanted)](const CatalogRow& row) { return wanted.contains(row.name); };
}

Result<RowTest> drops_test(const Snapshot& tree, std::string_view item) {
  const Result<Record> found = find_or_suggest(tree, Kind::archetype, item);
  if (!found) return found.error();
  return RowTest([droppers = Droppers(tree, *found)](const CatalogRow& row) {
    return kind_of_row(row) == Kind::list ? droppers.has_list(row.name)
                                          : droppers.has_archetype(row.name, row.values);
  });
}

Result<RowTest> layer_test(const Snapshot& tree, std::string_view wanted) {
  const std::vector<std::string_view> names = searched_layer_names(tree);
  const auto found = std::ranges::find(names, wanted);
  if (found == names.end()) {
    return Error{
        fmt::format("no layer is named '{}'{}", wanted, did_you_mean(best_guess(wanted, names)))};
  }
  return RowTest([layer = found - names.begin()](const CatalogRow& row) {
    return row.record.file->layer() == layer;
  });
}

Result<RowTest> state_test(const std::string& state, const QueryScope& scope) {
  if (state == kModifiedState) {
    if (scope.is_modified) return scope.is_modified;
    return Error{"is:modified finds unsaved edits, which only the editor's Browser and Table have"};
  }
  const std::vector<std::string_view> known = things_a_row_can_be();
  if (std::ranges::any_of(known, [&](auto each) { return equal_ignoring_case(each, state); }))
    return what_it_is_test(state);
  return Error{fmt::format("is: takes a type or 'modified', not '{}'{}", state,
                           did_you_mean(best_guess(state, known)))};
}

// The term's key is one of kQueryWords.
Result<RowTest> query_word_test(const QueryTerm& term, const QueryScope& scope) {
  if (term.relation != ":" && term.relation != "=")
    return Error{fmt::format("write {0}:{1}, or -{0}:{1} for the opposite", term.key, term.value)};
  if (term.key == "in") return folder_test(std::string(trim_right(term.value, "/")));
  if (term.key == "has") return presence_test(term.value, scope);
  if (term.key == "is") return state_test(term.value, scope);
  if (term.key == "named") return names_test(term.value);
  if (term.key == "menu") {
    const Result<int64_t> menus =
        term.value == kNoMenu ? 0 : whole_value(schema().field("editable"), term.value);
    if (!menus) return menus.error();
    return menus_test(*menus);
  }
  if (scope.tree == nullptr) return Error{fmt::format("{}: cannot be used here", term.key)};
  return term.key == "drops" ? drops_test(*scope.tree, term.value)
                             : layer_test(*scope.tree, term.value);
}

Result<RowTest> term_test(const QueryTerm& term, const QueryScope& scope) {
  if (term.is_word()) {
    return RowTest([word = term.value](const CatalogRow& row) {
      return contains_ignoring_case(row.name, word) ||
             contains_ignoring_case(row.values.text("name"), word);
    });
  }
  if (term.value.empty())
    return Error{fmt::format("'{}{}' needs a value after it", term.key, term.relation)};
  if (std::optional<Result<RowTest>> test = world_test(term, scope)) return std::move(*test);
  if (std::ranges::count(kQueryWords, term.key) > 0) return query_word_test(term, scope);
  if (term.key == "type" && term.relation != "!=" &&
      (term.value == "monster" || term.value == "generator"))
    return what_it_is_test(term.value);
  const Result<const Field*> field = searched_field(term.key, scope);
  if (!field) return field.error();
  if (*field == nullptr) return own_key_test(term);
  if (scope.is_of_placed && term.key == "connected") return connection_test(term);
  if (const Result<> held = check_is_held(**field, scope); !held) return held.error();
  return (*field)->is_text() ? text_test(**field, term.relation, term.value)
                             : number_test(**field, term.relation, term.value);
}

// Both names count, the archetype's a little more. False if neither matches.
bool match_word(std::string_view word, Query::Hit& hit) {
  const auto own = fuzzy_match(word, hit.row->name);
  const auto shown = fuzzy_match(word, hit.row->values.text("name"));
  if (own && (!shown || own->rank <= shown->rank)) {
    hit.rank += 2 * static_cast<int>(own->rank);
    hit.letters.insert(hit.letters.end(), own->letters.begin(), own->letters.end());
  } else if (shown) {
    hit.rank += 2 * static_cast<int>(shown->rank) + 1;
  }
  return own || shown;
}

}  // namespace

// Terms side by side bind more tightly than "or".
class Query::Parser {
 public:
  Parser(std::string_view text, const QueryScope& scope)
      : tokens_(query_tokens(text)), scope_(scope) {}

  Result<Query> run() && {
    if (tokens_.empty()) return query_;
    if (const Result<> balanced = check_brackets(tokens_); !balanced) return balanced.error();
    Result<Match> match = alternatives(false);
    if (!match) return match.error();
    query_.matches_ = std::move(*match);
    return std::move(query_);
  }

 private:
  using Is = QueryTerm::Is;

  bool comes(Is is) const { return next_ < tokens_.size() && tokens_[next_].is == is; }
  bool take(Is is) { return comes(is) && ++next_ > 0; }
  bool has_operand() const { return comes(Is::test) || comes(Is::opening) || comes(Is::negation); }

  Error missing_operand() const {
    if (next_ > 0 && tokens_[next_ - 1].is == Is::opening && comes(Is::closing))
      return {"the brackets '()' hold no term"};
    const bool follows_word = next_ > 0 && tokens_[next_ - 1].is != Is::opening;
    return {fmt::format("'{0}' needs a term {1} it; to find the word, write \"{0}\" in quotes",
                        tokens_[follows_word ? next_ - 1 : next_].value,
                        follows_word ? "after" : "before")};
  }

  // Under a negation, `is_strict`, words do not match scattered letters.
  Result<Match> alternatives(bool is_strict) {
    std::vector<Match> each;
    while (each.empty() || take(Is::either)) {
      Result<Match> match = conjunction(is_strict);
      if (!match) return match;
      each.push_back(std::move(*match));
    }
    if (each.size() == 1) return std::move(each.front());
    return Match([each = std::move(each)](Hit& hit) {
      std::optional<Hit> best;
      for (const Match& match : each) {
        if (Hit tried = hit; match(tried) && (!best || tried.rank < best->rank))
          best = std::move(tried);
      }
      if (best) hit = *best;
      return best.has_value();
    });
  }

  Result<Match> conjunction(bool is_strict) {
    std::vector<Match> each;
    while (each.empty() || take(Is::both) || has_operand()) {
      Result<Match> match = operand(is_strict);
      if (!match) return match;
      each.push_back(std::move(*match));
    }
    return Match([each = std::move(each)](Hit& hit) {
      return std::ranges::all_of(each, [&](const Match& match) { return match(hit); });
    });
  }

  Result<Match> operand(bool is_strict) {
    bool negated = false;
    while (take(Is::negation)) negated = !negated;
    if (!has_operand()) return missing_operand();
    const QueryTerm& token = tokens_[next_++];
    negated = negated != token.negated;
    Result<Match> match = token.is == Is::opening ? alternatives(is_strict || negated)
                                                  : test(token, is_strict || negated);
    if (token.is == Is::opening) take(Is::closing);
    if (!match || !negated) return match;
    return Match([inner = std::move(*match)](Hit& hit) { return !inner(hit); });
  }

  Result<Match> test(const QueryTerm& term, bool is_strict) {
    const std::string text = term.text();
    if (text.find_first_of("=<>~") == 0 || text.starts_with("!="))
      return Error{fmt::format("'{}' needs a key before it, with no space", text)};
    if (term.is_word() && !is_strict) {
      query_.has_words_ = true;
      return Match([word = term.value](Hit& hit) { return match_word(word, hit); });
    }
    Result<RowTest> passes = term_test(term, scope_);
    if (!passes) return passes.error();
    return Match([holds = std::move(*passes)](Hit& hit) { return holds(*hit.row); });
  }

  std::vector<QueryTerm> tokens_;
  const QueryScope& scope_;
  size_t next_ = 0;
  Query query_;
};

Result<Query> Query::parse(std::string_view text, const QueryScope& scope) {
  return Parser(text, scope).run();
}

bool Query::holds(const CatalogRow& row) const {
  Hit hit{&row};
  return matches_(hit);
}

std::vector<Query::Hit> Query::run(std::span<const CatalogRow> catalog) const {
  std::vector<Hit> hits;
  for (const CatalogRow& row : catalog) {
    if (Hit hit{&row}; matches_(hit)) hits.push_back(std::move(hit));
  }
  if (has_words()) std::ranges::stable_sort(hits, {}, &Hit::rank);
  return hits;
}

std::vector<const CatalogRow*> Query::rows_of(std::span<const CatalogRow> catalog) const {
  const std::vector<Hit> hits = run(catalog);
  std::vector<const CatalogRow*> rows(hits.size());
  std::ranges::transform(hits, rows.begin(), &Hit::row);
  return rows;
}

}  // namespace arcsmith
