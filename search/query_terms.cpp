#include "search/query_terms.hpp"

#include <algorithm>
#include <optional>

#include "base/text.hpp"

namespace arcsmith {
namespace {

constexpr std::string_view kRelationSigns = "=!<>~:";

using TokenIs = QueryTerm::Is;

TokenIs role_of_word(std::string_view word) {
  if (equal_ignoring_case(word, "or") || word == "|" || word == "||") return TokenIs::either;
  if (equal_ignoring_case(word, "and") || word == "&" || word == "&&") return TokenIs::both;
  return equal_ignoring_case(word, "not") ? TokenIs::negation : TokenIs::test;
}

// Reads from `term.begin`, and sets `term.end`.
std::string unquoted_term(std::string_view text, QueryTerm& term, bool has_groups) {
  std::string plain;
  bool quoted = false;
  int open = 0;
  for (term.end = term.begin; term.end < text.size(); ++term.end) {
    const char c = text[term.end];
    if (!quoted && (is_space(c) || (has_groups && c == ')' && open-- == 0))) break;
    if (!quoted && c == '(') ++open;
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

// Nothing for empty quotes.
std::optional<QueryTerm> read_test(std::string_view text, size_t& at, bool has_groups) {
  QueryTerm term{.begin = at};
  std::string plain = unquoted_term(text, term, has_groups);
  at = term.end;
  if (plain.empty()) return std::nullopt;
  term.negated = plain.size() > 1 && plain.starts_with('-');
  if (term.negated) plain.erase(0, 1);
  if (const size_t sign = plain.find_first_of(kRelationSigns, 1); sign != std::string::npos) {
    term.key = plain.substr(0, sign);
    term.relation = plain.substr(sign, plain[sign + 1] == '=' ? 2 : 1);
  }
  term.value = plain.substr(term.key.size() + term.relation.size());
  return term;
}

// A bracket, or a word that joins terms.
std::optional<QueryTerm> read_joint(std::string_view text, size_t& at) {
  const std::string_view rest = text.substr(at);
  QueryTerm joint{.negated = rest.starts_with("-("), .begin = at};
  if (joint.negated || rest.starts_with('(') || rest.starts_with(')')) {
    joint.is = rest.starts_with(')') ? TokenIs::closing : TokenIs::opening;
    joint.value = rest.substr(0, joint.negated ? 2 : 1);
  } else {
    joint.value = rest.substr(0, rest.find_first_of(" \t\r\n()"));
    joint.is = role_of_word(joint.value);
    // A joining word alone is more likely the start of a name, as "or" is of "orc".
    if (joint.is == TokenIs::test || joint.value == trim(text)) return std::nullopt;
  }
  joint.end = at += joint.value.size();
  return joint;
}

std::vector<QueryTerm> split_query(std::string_view text, bool has_groups) {
  std::vector<QueryTerm> tokens;
  for (size_t at = text.find_first_not_of(kWhiteSpace); at != std::string_view::npos;
       at = text.find_first_not_of(kWhiteSpace, at)) {
    std::optional<QueryTerm> token = has_groups ? read_joint(text, at) : std::nullopt;
    if (!token) token = read_test(text, at, has_groups);
    if (token) tokens.push_back(std::move(*token));
  }
  return tokens;
}

std::string text_of_tests(std::span<const QueryTerm> tests) {
  std::vector<std::string> texts(tests.size());
  std::ranges::transform(tests, texts.begin(), &QueryTerm::text);
  return join(texts, " ");
}

}  // namespace

std::string QueryTerm::text() const {
  const auto needs_quotes = [](char c) { return is_space(c) || c == '"' || c == '(' || c == ')'; };
  const bool is_plain =
      std::ranges::none_of(value, needs_quotes) && (!is_word() || role_of_word(value) == Is::test);
  return (negated ? "-" : "") + key + relation +
         (is_plain ? value : '"' + replace_all(value, "\"", "\"\"") + '"');
}

std::vector<QueryTerm> query_tokens(std::string_view text) { return split_query(text, true); }

std::vector<QueryTerm> query_terms(std::string_view text) {
  std::vector<QueryTerm> terms = query_tokens(text);
  std::erase_if(terms, [](const QueryTerm& each) { return each.is != TokenIs::test; });
  return terms;
}

Result<> check_brackets(std::span<const QueryTerm> tokens) {
  constexpr int kDeepest = 50;
  int open = 0;
  for (const QueryTerm& token : tokens) {
    if (token.is == TokenIs::opening && ++open > kDeepest)
      return Error{"the brackets are nested too deeply"};
    if (token.is == TokenIs::closing && --open < 0)
      return Error{"a bracket ')' has no '(' before it; in a value, put it in quotes"};
  }
  if (open > 0) return Error{"a bracket '(' is never closed; in a value, put it in quotes"};
  return {};
}

std::string narrowed_query(std::span<const QueryTerm> tests, std::string_view text) {
  text = trim(text);
  if (tests.empty() || text.empty()) return text_of_tests(tests).append(text);
  const std::vector<QueryTerm> tokens = query_tokens(text);
  const auto count = [&](TokenIs is) { return std::ranges::count(tokens, is, &QueryTerm::is); };
  const std::string start = text_of_tests(tests) + " ";
  if (count(TokenIs::test) == std::ssize(tokens)) return start + text_of_tests(tokens);
  if (count(TokenIs::either) == 0) return start + std::string(text);
  return start + "(" + std::string(text) + (std::ranges::count(text, '"') % 2 == 0 ? ")" : "\")");
}

std::string query_of_recipe(std::string_view text) {
  const std::vector<QueryTerm> tokens = query_tokens(text);
  for (size_t i = 0; i + 1 < tokens.size(); ++i) {
    const TokenIs is = tokens[i].is;
    const bool groups = is == TokenIs::opening && !tokens[i + 1].is_word();
    if (groups || is > TokenIs::closing) return std::string(text);
  }
  return text_of_tests(split_query(text, false));
}

bool compares(double has, std::string_view relation, double wanted) {
  if (relation == "!=") return has != wanted;
  if (has == wanted) return relation != "<" && relation != ">";
  return relation.starts_with(has < wanted ? '<' : '>');
}

}  // namespace arcsmith
