#include "formats/script/python.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <utility>

#include "base/input_limits.hpp"
#include "base/text.hpp"
#include "formats/quest/quests.hpp"

namespace arcsmith {

namespace {

struct PythonToken {
  std::string_view text;     // As it is written.
  std::string_view literal;  // Of a string.
  bool is_string = false;
  bool is_formatted = false;
};

constexpr std::array<std::pair<std::string_view, Kind>, 12> kNamingFunctions = {{
    {"CreateObject", Kind::archetype},
    {"CreateObjectByName", Kind::archetype},
    {"CheckArchInventory", Kind::archetype},
    {"CheckInventory", Kind::archetype},
    {"Check", Kind::archetype},
    {"ReadyMap", Kind::map},
    {"FindFace", Kind::face},
    {"FindAnimation", Kind::animation},
    {"QuestStart", Kind::quest},
    {"QuestSetState", Kind::quest},
    {"QuestGetState", Kind::quest},
    {"QuestWasCompleted", Kind::quest},
}};

// `rest` has `prefix` letters, as the f of f"", and then a quote.
PythonToken python_string(std::string_view rest, size_t prefix) {
  const bool is_long = rest.substr(prefix, 3) == std::string(3, rest[prefix]);
  const std::string_view quote = rest.substr(prefix, is_long ? 3 : 1);
  const size_t begin = prefix + quote.size();
  size_t end = begin;
  while (end < rest.size() && !rest.substr(end).starts_with(quote) &&
         (is_long || rest[end] != '\n'))
    end = std::min(end + (rest[end] == '\\' ? 2 : 1), rest.size());
  const std::string_view literal = rest.substr(begin, end - begin);
  return {rest.substr(0, end + quote.size()), literal, true,
          contains_ignoring_case(rest.substr(0, prefix), "f") &&
              literal.find('{') != std::string_view::npos};
}

std::vector<PythonToken> python_tokens(std::string_view rest) {
  std::vector<PythonToken> tokens;
  while (!(rest = trim_left(rest)).empty() && tokens.size() < kMaxRecordsInFile) {
    const size_t letters = std::ranges::find_if_not(rest, is_word_char) - rest.begin();
    const bool opens_string = letters < rest.size() &&
                              (rest[letters] == '"' || rest[letters] == '\'') &&
                              trim_left(rest.substr(0, letters), "rRbBuUfF").empty();
    if (rest.front() == '#') {
      rest.remove_prefix(std::min(rest.find('\n'), rest.size()));
      continue;
    }
    tokens.push_back(opens_string ? python_string(rest, letters)
                                  : PythonToken{rest.substr(0, std::max<size_t>(letters, 1))});
    rest.remove_prefix(tokens.back().text.size());
  }
  return tokens;
}

// `tokens` follow the opening bracket.
void read_first_argument(std::span<const PythonToken> tokens, NamingCall& call) {
  constexpr size_t kMostTokens = 64;
  size_t count = 0;
  for (int depth = 0; count < std::min(tokens.size(), kMostTokens); ++count) {
    const std::string_view text = tokens[count].text;
    if (text == "(" || text == "[" || text == "{") ++depth;
    if (text == ")" || text == "]" || text == "}") --depth;
    if (depth < 0 || (depth == 0 && text == ",")) break;
    if (tokens[count].is_string) call.literals.push_back(tokens[count].literal);
  }
  if (count == 0) return;
  const std::string_view last = tokens[count - 1].text;
  call.argument = {tokens[0].text.data(), last.data() + last.size()};
  call.is_computed = count > 1 || !tokens[0].is_string || tokens[0].is_formatted;
  const bool sets = call.function == "QuestStart" || call.function == "QuestSetState";
  if (sets && count + 2 < tokens.size() && tokens[count].text == "," &&
      parse_integer(tokens[count + 1].text) && tokens[count + 2].text == ")")
    call.step = tokens[count + 1].text;
}

// `tokens` follow the word "import": "a, b as c".
void read_imports(std::span<const PythonToken> tokens, PythonScript& script) {
  for (size_t at = 0; at < tokens.size(); at += 2) {
    const auto is_followed_by = [&](std::string_view text) {
      return at + 1 < tokens.size() && tokens[at + 1].text == text;
    };
    if (tokens[at].text == "import" || tokens[at].is_string) return;
    if (!is_followed_by(".")) script.imports.push_back(tokens[at].text);
    while (is_followed_by(".") || is_followed_by("as")) {
      at += 2;
      if (at < tokens.size() && tokens[at].text == "import") return;
    }
    if (!is_followed_by(",")) return;
  }
}

Reference reference_of_call(const Reference& here, const NamingCall& call) {
  const std::string_view name = call.literals.front();
  if (call.function == "CheckInventory")
    return here.loosely_to(call.kind, name, call.function, kCarriedItem, Reference::Match::loose);
  Reference named =
      here.to(call.kind, name, call.function, Reference::Need::in_play,
              call.kind == Kind::map ? Reference::Match::rooted : Reference::Match::name);
  if (call.function.starts_with("CreateObject")) named.labels = matched_by::kName;
  return named;
}

void read_code(std::string_view code, PythonScript& script) {
  const std::vector<PythonToken> tokens = python_tokens(code);
  for (size_t at = 0; at < tokens.size(); ++at) {
    const std::string_view text = tokens[at].text;
    const std::span<const PythonToken> after = std::span(tokens).subspan(at + 1);
    if (tokens[at].is_string) script.literals.push_back(tokens[at].literal);
    if (tokens[at].is_formatted) {
      // The braces of an f-string hold code, unless they are doubled.
      for (std::string_view field : split(tokens[at].literal, '}')) {
        field.remove_prefix(std::min(field.find('{'), field.size()));
        if (!field.starts_with("{{")) read_code(field, script);
      }
    }
    if (text == "import" && at >= 2 && tokens[at - 2].text == "from") {
      script.imports.push_back(tokens[at - 1].text);
    } else if (text == "import") {
      read_imports(after, script);
    }
    if (after.empty() || after.front().text != "(" || at == 0 || tokens[at - 1].text != ".")
      continue;
    for (const auto& [function, kind] : kNamingFunctions) {
      if (function != text) continue;
      script.calls.push_back({text, kind});
      read_first_argument(after.subspan(1), script.calls.back());
    }
  }
}

}  // namespace

PythonScript read_python(std::string_view bytes) {
  PythonScript script;
  read_code(bytes, script);
  return script;
}

void add_python_references(std::string_view bytes, const Parsed& /*parsed*/, References& found) {
  const PythonScript script = read_python(bytes);
  const Reference here{.holder_noun = "script"};
  for (const std::string_view module : script.imports)
    found.push_back(
        here.to(Kind::script, module, "import", Reference::Need::none, Reference::Match::module));
  for (const NamingCall& call : script.calls) {
    if (call.is_computed || call.literals.front().empty()) continue;
    const Reference named = reference_of_call(here, call);
    found.push_back(named);
    if (!call.step.empty()) found.push_back(step_of(named, call.step, Reference::Match::name));
  }
}

}  // namespace arcsmith
