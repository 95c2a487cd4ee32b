#include "query_terms.hpp"

#include <algorithm>

#include "text.hpp"

namespace arcsmith {
namespace {

constexpr std::string_view kRelationSigns = "=!<>~:";

// Reads from `term.begin`, and sets `term.end`.
std::string unquoted_term(std::string_view text, QueryTerm& term) {
  std::string plain;
  bool quoted = false;
  for (term.end = term.begin; term.end < text.size(); ++term.end) {
    const char c = text[term.end];
    if (is_space(c) && !quoted) break;
    if (c != '"') {
      plain += c;
    } else if (quoted && text.substr(term.end + 1).starts_with('"')) {
      plain += text[++term.end];
    } else {
      quoted = !quoted;
    }
  }
  return plain;
}

}  // namespace

std::string QueryTerm::text() const {
  const bool is_plain = std::ranges::none_of(value, [](char c) { return is_space(c) || c == '"'; });
  return (negated ? "-" : "") + key + relation +
         (is_plain ? value : '"' + replace_all(value, "\"", "\"\"") + '"');
}

std::vector<QueryTerm> query_terms(std::string_view text) {
  std::vector<QueryTerm> terms;
  for (size_t at = text.find_first_not_of(kWhiteSpace); at != std::string_view::npos;) {
    QueryTerm term{.begin = at};
    std::string plain = unquoted_term(text, term);
    at = text.find_first_not_of(kWhiteSpace, term.end);
    if (plain.empty()) continue;
    term.negated = plain.size() > 1 && plain.starts_with('-');
    if (term.negated) plain.erase(0, 1);
    if (const size_t sign = plain.find_first_of(kRelationSigns, 1); sign != std::string::npos) {
      term.key = plain.substr(0, sign);
      term.relation = plain.substr(sign, plain[sign + 1] == '=' ? 2 : 1);
    }
    term.value = plain.substr(term.key.size() + term.relation.size());
    terms.push_back(std::move(term));
  }
  return terms;
}

}  // namespace arcsmith
