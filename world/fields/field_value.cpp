#include "world/fields/field_value.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/closest.hpp"
#include "base/encoding.hpp"
#include "base/text.hpp"
#include "formats/arc/arc_line.hpp"
#include "formats/splices/arc_edit.hpp"
#include "world/objects/masks.hpp"

namespace arcsmith {
namespace {

Error unknown_word(const Field& field, std::string_view word) {
  constexpr size_t kMostListed = 13;
  std::vector<std::string_view> known;
  known.reserve(field.table->words.size());
  for (const WordTable::Word& each : field.table->words) known.push_back(each.word);
  std::string hint = did_you_mean(best_guess(word, known));
  if (hint.empty() && known.size() <= kMostListed) {
    hint = "; it takes " + join({known.begin(), known.end()}, ", ");
  }
  return {fmt::format("'{}' is no value of {}{}", word, field.key, hint)};
}

Result<std::string> spell_integer(const Field& field, std::string_view typed) {
  const Result<int64_t> number = parse_number_for(field.key, field.width, typed);
  if (!number) return number.error();
  return std::to_string(*number);
}

Result<std::string> spell_flag(const Field& field, std::string_view typed) {
  const std::string word = to_lower(typed);
  if (word == "1" || word == "yes" || word == "true" || word == "on") return std::string("1");
  if (word == "0" || word == "no" || word == "false" || word == "off") return std::string("0");
  return Error{fmt::format("{} is a flag: it takes 1 or 0, not '{}'", field.key, typed)};
}

Result<std::string> spell_real(const Field& field, std::string_view typed) {
  const std::optional<double> number = parse_real(typed);
  if (number && std::isfinite(static_cast<float>(*number))) return std::string(typed);
  return Error{fmt::format("{} takes a number such as 0.25, not '{}'", field.key, typed)};
}

Result<std::string> spell_choice(const Field& field, std::string_view typed,
                                 std::string_view old_text) {
  const WordTable::Word* word = field.table->find(typed);
  if (word == nullptr && is_spelled_in_words(typed)) return unknown_word(field, typed);
  const Result<int64_t> number =
      word ? word->value : parse_number_for(field.key, field.width, typed);
  if (!number) return number.error();
  if (field.key == "type" && schema().type(*number) == nullptr) {
    return Error{fmt::format("{} is no object type; the server would make it 0", *number)};
  }
  // The server takes a layer as a word or as a number other than 0.
  const WordTable::Word* named = field.table->find(*number);
  const bool wants_word = word != nullptr || is_spelled_in_words(old_text) || *number == 0;
  if (field.key == "map_layer" && wants_word && named && named->word == first_word(named->word)) {
    return std::string(named->word);
  }
  return std::to_string(*number);
}

Result<std::string> spell_movement(const Field& field, std::string_view typed) {
  if (!is_spelled_in_words(typed)) return spell_integer(field, typed);
  std::vector<std::string> words;
  for (const std::string_view word : words_of(typed, " ,")) {
    if (!movement_word_bits(word.substr(word.starts_with('-') ? 1 : 0)) ||
        equal_ignoring_case(word, "-all")) {
      return unknown_word(field, word);
    }
    words.emplace_back(word);
  }
  return join(words, " ");
}

// "fire,cold", "fire cold" or "soft metal, wood".
Result<int64_t> parse_bit_names(const Field& field, std::string_view typed) {
  int64_t mask = 0;
  for (const std::string_view piece : words_of(typed, ",+|")) {
    const bool is_one_name = field.table->find(piece) != nullptr;
    for (const std::string_view name : is_one_name ? std::vector{piece} : words_of(piece)) {
      const WordTable::Word* bit = field.table->find(name);
      if (bit == nullptr && is_spelled_in_words(name)) return unknown_word(field, name);
      const Result<int64_t> bits =
          bit ? bit->value : parse_number_for(field.key, field.width, name);
      if (!bits) return bits.error();
      mask |= *bits;
    }
  }
  return mask;
}

Result<std::string> spell_bit_names(const Field& field, std::string_view typed,
                                    std::string_view old_text) {
  if (!is_spelled_in_words(typed)) return spell_integer(field, typed);
  const Result<int64_t> mask = parse_bit_names(field, typed);
  if (!mask) return mask.error();
  return write_mask(field, *mask, field.key == "attacktype" && is_spelled_in_words(old_text));
}

Result<std::string> spell_block(const Field& field, std::string_view typed) {
  if (field.key == "anim") return Error{"an inline animation is edited as text"};
  std::string text = replace_all(typed, "\r\n", "\n");
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  size_t kept = 0;
  for (const std::string_view line : words_of(text, "\n")) {
    if (is_keyword_line(line, closing_word_of(field.key))) {
      return Error{fmt::format("a line '{}' would end the text early", line)};
    }
    if (const Result<> plain = check_single_line(field.key, line); !plain) return plain.error();
    kept += line.size() + 1;
  }
  if (kept <= kMaxTextBytes) return text;
  return Error{fmt::format("{} holds at most {} bytes, and this text has {}", field.key,
                           kMaxTextBytes, kept)};
}

}  // namespace

Result<int64_t> parse_number_for(std::string_view key, Width width, std::string_view typed) {
  const std::optional<int64_t> number = parse_integer(typed);
  if (number && width.holds(*number)) return *number;
  const Field* field = schema().find(key);
  if (!parse_real(typed) && field != nullptr && !field->unit.empty())
    return Error{fmt::format("{} takes a whole number, in {} but without the unit, not '{}'", key,
                             field->unit, typed)};
  return Error{fmt::format("{} takes a whole number from {} to {}, not '{}'", key, width.min(),
                           width.max(), typed)};
}

Result<std::string> in_encoding_of(const File& file, std::string_view typed,
                                   std::string_view old_text) {
  if (is_ascii(typed) || is_utf8(file.bytes()) || !is_utf8(typed)) return std::string(typed);
  const std::vector<std::string_view> old_lines = split(old_text, '\n');
  std::vector<std::string> lines;
  for (const std::string_view line : split(typed, '\n')) {
    const auto kept = std::ranges::find(old_lines, line, to_utf8);
    const std::optional<std::string> bytes =
        kept != old_lines.end() ? std::string(*kept) : utf8_to_latin1(line);
    if (!bytes)
      return Error{
          fmt::format("{} is in Latin-1, which lacks a character of '{}'", file.path(), line)};
    lines.push_back(*bytes);
  }
  return join(lines, "\n");
}

Result<std::string> spell_lines(std::string_view closer, std::string_view typed) {
  std::string text = replace_all(typed, "\r\n", "\n");
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  for (const std::string_view line : words_of(text, "\n")) {
    if (is_keyword_line(trim(line), closer))
      return Error{fmt::format("a line '{}' would end the text early", line)};
    if (const Result<> plain = check_single_line("a line", line); !plain) return plain.error();
  }
  return text;
}

Result<> check_key_form(std::string_view key) {
  const Field* field = schema().find(key);
  if (field != nullptr && field->storage == Storage::syntax)
    return Error{fmt::format("'{}' is part of the file's syntax, not a field", key)};
  const bool is_word = !key.empty() && !key.starts_with('#') &&
                       std::ranges::all_of(key, [](char c) { return c > ' ' && c < 127; });
  if (is_word) return {};
  return Error{fmt::format("'{}' cannot be a key: a key is one word of plain letters", key)};
}

Result<> check_single_line(std::string_view key, std::string_view value) {
  if (std::ranges::any_of(value, [](char c) { return c == '\n' || c == '\r' || c == '\0'; })) {
    return Error{fmt::format("the value of {} must be one line of text", key)};
  }
  if (key.size() + 1 + value.size() >= kMaxLineBytes) {
    return Error{fmt::format("the server reads lines of at most {} bytes", kMaxLineBytes)};
  }
  return {};
}

Result<std::string> spell_value(const Field& field, std::string_view typed,
                                std::string_view old_text) {
  if (field.kind == ValueKind::block) return spell_block(field, typed);
  typed = trim(typed, kBlanks);
  if (const Result<> plain = check_single_line(field.key, typed); !plain) return plain.error();
  if (typed.empty())
    return Error{fmt::format("{} needs a value; unset it to remove its line", field.key)};
  switch (field.kind) {
    case ValueKind::integer:
      return spell_integer(field, typed);
    case ValueKind::flag:
      return spell_flag(field, typed);
    case ValueKind::real:
      return spell_real(field, typed);
    case ValueKind::choice:
      return spell_choice(field, typed, old_text);
    case ValueKind::movement:
      return spell_movement(field, typed);
    case ValueKind::bits:
      return spell_bit_names(field, typed, old_text);
    default:
      return std::string(typed);
  }
}

}  // namespace arcsmith
