#include "query.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "closest.hpp"
#include "field_value.hpp"
#include "form.hpp"
#include "fuzzy.hpp"
#include "masks.hpp"
#include "text.hpp"

namespace arcsmith {
namespace {

using RowTest = std::function<bool(const CatalogRow&)>;

// Split at white space outside double quotes, which are dropped.
std::vector<std::string> terms_of(std::string_view text) {
  std::vector<std::string> terms(1);
  bool quoted = false;
  for (const char c : text) {
    if (c == '"') {
      quoted = !quoted;
    } else if (is_space(c) && !quoted) {
      terms.emplace_back();
    } else {
      terms.back() += c;
    }
  }
  std::erase(terms, "");
  return terms;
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
    return equal_ignoring_case(what_it_is(row.values), name);
  };
}

Result<int64_t> whole_value(const Field& field, std::string_view typed) {
  const Result<std::string> text = spell_value(field, typed, "");
  if (!text) return text.error();
  if (field.is_mask()) return read_mask(field, *text);
  const WordTable::Word* word = field.table != nullptr ? field.table->find(*text) : nullptr;
  return word != nullptr ? word->value : read_integer(*text);
}

double number_in(const CatalogRow& row, const Field& field) {
  if (field.storage != Storage::field) return read_real(row.values.pair(field.key));
  return field.kind == ValueKind::real ? row.values.real(field.key)
                                       : static_cast<double>(row.values.number(field));
}

Result<RowTest> number_test(const Field& field, std::string_view relation, std::string_view typed) {
  double wanted = read_real(typed);
  if (field.kind == ValueKind::real && field.width.bits == 32) wanted = static_cast<float>(wanted);
  if (!parse_real(typed)) {
    const Result<int64_t> named = whole_value(field, typed);
    if (!named) return named.error();
    wanted = static_cast<double>(*named);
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
  const bool below = relation.starts_with('<') || relation == "!=";
  const bool above = relation.starts_with('>') || relation == "!=";
  const bool equal = relation != "<" && relation != ">" && relation != "!=";
  return RowTest([=, &field](const CatalogRow& row) {
    const double has = number_in(row, field);
    return (below && has < wanted) || (above && has > wanted) || (equal && has == wanted);
  });
}

Result<RowTest> text_test(const Field& field, std::string_view relation, std::string_view typed) {
  if (relation.find_first_of("<>") == 0) {
    return Error{fmt::format("{} is text: compare it with =, != or ~", field.key)};
  }
  return RowTest([&field, contains = relation == "~",
                  equal = relation != "!=", wanted = std::string(typed)](const CatalogRow& row) {
    const std::string_view has =
        field.storage == Storage::field ? row.values.text(field.key) : row.values.pair(field.key);
    return (contains ? contains_ignoring_case(has, wanted) : equal_ignoring_case(has, wanted)) ==
           equal;
  });
}

Result<const Field*> searched_field(std::string_view key) {
  const Field* field = schema().find(key);
  if (field != nullptr && field->storage != Storage::syntax) return field;
  std::vector<std::string_view> keys = schema().keys();
  keys.insert(keys.end(), {"menu", "in", "has"});
  return Error{fmt::format("no field is named '{}'{}", key, did_you_mean(best_guess(key, keys)))};
}

Result<RowTest> presence_test(std::string_view key) {
  const Result<const Field*> found = searched_field(key);
  if (!found) return found.error();
  return RowTest([field = *found](const CatalogRow& row) {
    return row.values.find(*field) != nullptr || row.values.pairs().contains(field->key);
  });
}

// `term` has a relation at `at`.
Result<RowTest> field_test(std::string_view term, size_t at) {
  const std::string_view key = term.substr(0, at);
  const std::string_view relation = term.substr(at, term.substr(at + 1).starts_with('=') ? 2 : 1);
  const std::string_view value = term.substr(at + relation.size());
  if (value.empty()) return Error{fmt::format("'{}' needs a value after it", term)};
  if (key == "in") return folder_test(std::string(trim_right(value, "/")));
  if (key == "has") return presence_test(value);
  if (key == "menu") {
    const Result<int64_t> menus = whole_value(schema().field("editable"), value);
    if (!menus) return menus.error();
    return menus_test(*menus);
  }
  if (key == "type" && relation != "!=" && (value == "monster" || value == "generator")) {
    return what_it_is_test(std::string(value));
  }
  const Result<const Field*> field = searched_field(key);
  if (!field) return field.error();
  return (*field)->is_text() ? text_test(**field, relation, value)
                             : number_test(**field, relation, value);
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

Result<Query> Query::parse(std::string_view text) {
  Query query;
  for (const std::string& written : terms_of(text)) {
    const bool negated = written.size() > 1 && written.starts_with('-');
    const std::string term = written.substr(negated ? 1 : 0);
    const size_t relation = term.find_first_of("=!<>~:", 1);
    if (relation == std::string::npos && !negated) {
      query.words_.push_back(term);
      continue;
    }
    const RowTest has_word = [term](const CatalogRow& row) {
      return contains_ignoring_case(row.name, term) ||
             contains_ignoring_case(row.values.text("name"), term);
    };
    const Result<RowTest> test =
        relation == std::string::npos ? has_word : field_test(term, relation);
    if (!test) return test.error();
    query.tests_.emplace_back(
        [passes = *test, negated](const CatalogRow& row) { return passes(row) != negated; });
  }
  return query;
}

void Query::only_in(std::string folder) { tests_.push_back(folder_test(std::move(folder))); }

void Query::only_of(std::string what_it_is) {
  tests_.push_back(what_it_is_test(std::move(what_it_is)));
}

void Query::only_in_menus(int64_t menus) { tests_.push_back(menus_test(menus)); }

std::vector<Query::Hit> Query::run(std::span<const CatalogRow> catalog) const {
  std::vector<Hit> hits;
  for (const CatalogRow& row : catalog) {
    Hit hit{&row};
    if (std::ranges::all_of(tests_, [&](const RowTest& passes) { return passes(row); }) &&
        std::ranges::all_of(words_,
                            [&](const std::string& word) { return match_word(word, hit); })) {
      hits.push_back(std::move(hit));
    }
  }
  if (has_words()) std::ranges::stable_sort(hits, {}, &Hit::rank);
  return hits;
}

}  // namespace arcsmith
