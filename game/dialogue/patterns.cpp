// The patterns of "@match" lines.
#include <algorithm>
#include <bitset>
#include <optional>

#include "base/text.hpp"
#include "formats/splices/arc_edit.hpp"
#include "game/dialogue/dialogue.hpp"

namespace arcsmith {
namespace {

using LetterSet = std::bitset<256>;

// One place of a pattern. "a+" is the two places of "aa*".
struct PatternStep {
  LetterSet letters;
  bool is_end = false;  // "$"
  bool optional = false;
  bool repeats = false;
};

struct Alternative {
  bool from_start = false;
  std::vector<PatternStep> steps;
};

size_t letter_code(char c) { return static_cast<unsigned char>(c); }

LetterSet in_both_cases(char c) {
  LetterSet letters;
  const char lower = to_lower(c);
  letters.set(letter_code(lower));
  if (lower >= 'a' && lower <= 'z') letters.set(letter_code(lower) - 32);
  return letters;
}

// `rest` follows a '[', and loses all up to the ']'.
std::optional<LetterSet> take_brackets(std::string_view& rest) {
  const bool negated = rest.starts_with('^');
  rest.remove_prefix(negated ? 1 : 0);
  const size_t close = rest.find(']', 1);
  if (close == std::string_view::npos) return std::nullopt;
  const std::string_view inside = rest.substr(0, close);
  rest.remove_prefix(close + 1);
  LetterSet letters = inside.size() == 1 ? in_both_cases(inside.front()) : LetterSet();
  for (size_t at = 0; at < inside.size(); ++at) {
    const size_t first = letter_code(inside[at]);
    if (at + 2 < inside.size() && inside[at + 1] == '-') at += 2;
    if (letter_code(inside[at]) < first) return std::nullopt;
    for (size_t code = first; code <= letter_code(inside[at]); ++code) letters.set(code);
  }
  return negated ? ~letters : letters;
}

std::optional<PatternStep> take_step(std::string_view& rest) {
  const char first = rest.front();
  rest.remove_prefix(1);
  if (first == '$') return PatternStep{.is_end = true};
  if (first == '.') return PatternStep{~LetterSet()};
  if (first == '[') {
    const std::optional<LetterSet> letters = take_brackets(rest);
    return letters ? std::optional(PatternStep{*letters}) : std::nullopt;
  }
  if (first != '\\') return PatternStep{in_both_cases(first)};
  if (rest.empty()) return std::nullopt;
  const char quoted = rest.front();
  rest.remove_prefix(1);
  return PatternStep{in_both_cases(quoted)};
}

std::optional<Alternative> parse_alternative(std::string_view rest) {
  Alternative parsed{rest.starts_with('^')};
  rest.remove_prefix(parsed.from_start ? 1 : 0);
  while (!rest.empty()) {
    std::optional<PatternStep> step = take_step(rest);
    if (!step) return std::nullopt;
    if (rest.starts_with('+')) parsed.steps.push_back(*step);
    step->repeats = rest.starts_with('+') || rest.starts_with('*');
    step->optional = step->repeats || rest.starts_with('?');
    rest.remove_prefix(step->optional ? 1 : 0);
    parsed.steps.push_back(*step);
  }
  return parsed;
}

// Follows every reading at once, so nothing is ever tried twice.
bool alternative_finds(const Alternative& alternative, std::string_view said) {
  const std::vector<PatternStep>& steps = alternative.steps;
  std::vector<uint8_t> reached(steps.size() + 1);
  for (size_t at = 0;; ++at) {
    const bool at_end = at == said.size();
    if (at == 0 || !alternative.from_start) reached.front() = 1;
    for (size_t i = 0; i < steps.size(); ++i) {
      if (reached[i] != 0 && (steps[i].optional || (steps[i].is_end && at_end))) reached[i + 1] = 1;
    }
    if (reached.back() != 0 || at_end) return reached.back() != 0;
    for (size_t i = steps.size(); i-- > 0;) {
      const bool fits = reached[i] != 0 && steps[i].letters[letter_code(said[at])];
      if (fits) reached[i + 1] = 1;
      reached[i] = fits && steps[i].repeats ? 1 : 0;
    }
  }
}

std::string_view doubt_about_alternative(std::string_view text) {
  const std::optional<Alternative> parsed = parse_alternative(text);
  if (!parsed) return "A '[' is not closed, a range runs backwards, or a '\\' quotes nothing.";
  if (parsed->steps.empty()) return "";
  if (parsed->from_start)
    return "The server takes '^' loosely: it starts at the first letter that fits, so it may "
           "answer more.";
  if (std::ranges::any_of(parsed->steps, &PatternStep::optional))
    return "The server does not try every reading of '?', '*' and '+', so it may answer less.";
  const size_t negated = text.find("[^");
  if (negated != std::string_view::npos && text.find('-', negated) == negated + 3)
    return "On the server, one negated range such as [^a-z] fits no letter.";
  return "";
}

}  // namespace

bool pattern_finds(std::string_view pattern, std::string_view said) {
  if (pattern.starts_with('*')) return true;
  return std::ranges::any_of(
      words_of(pattern.substr(0, kMaxTextBytes), "|"), [&](std::string_view text) {
        const std::optional<Alternative> parsed = parse_alternative(text);
        return parsed && alternative_finds(*parsed, said.substr(0, kMaxTextBytes));
      });
}

std::string_view doubt_about_pattern(std::string_view pattern) {
  if (pattern.starts_with('*')) return "";
  for (const std::string_view text : words_of(pattern.substr(0, kMaxTextBytes), "|")) {
    if (const std::string_view doubt = doubt_about_alternative(text); !doubt.empty()) return doubt;
  }
  return "";
}

}  // namespace arcsmith
