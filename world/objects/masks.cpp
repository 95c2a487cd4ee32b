#include "world/objects/masks.hpp"

#include <vector>

#include "base/text.hpp"

namespace arcsmith {

std::string spell_bits(const WordTable& table, int64_t mask, std::string_view separator) {
  std::vector<std::string> words;
  for (const WordTable::Word& bit : table.words) {
    if ((mask & bit.value) == 0) continue;
    words.emplace_back(bit.word);
    mask &= ~bit.value;
  }
  if (mask != 0 || words.empty()) words.push_back(std::to_string(mask));
  return join(words, separator);
}

std::optional<int64_t> movement_word_bits(std::string_view word) {
  if (equal_ignoring_case(word, "all")) return kMoveAll;
  if (equal_ignoring_case(word, "flying")) return read_movement("fly_low fly_high");
  for (const WordTable::Word& bit : schema().table("movement").words) {
    if (equal_ignoring_case(word, bit.word)) return bit.value;
  }
  return std::nullopt;
}

int64_t read_movement(std::string_view text) {
  if (!text.empty() && is_digit(text.front())) return Width{8, false}.wrap(read_integer(text));
  int64_t mask = 0;
  for (const std::string_view word : words_of(text, " ")) {
    if (!word.starts_with('-')) {
      mask |= movement_word_bits(word).value_or(0);
    } else if (!equal_ignoring_case(word, "-all")) {
      mask &= ~movement_word_bits(word.substr(1)).value_or(0);
    }
  }
  return mask;
}

std::string write_movement(int64_t mask) {
  if (mask == kMoveAll) return "all";
  return mask > kMoveAll ? std::to_string(mask) : spell_bits(schema().table("movement"), mask);
}

bool is_spelled_in_words(std::string_view text) {
  return to_lower(text).find_first_of("abcdefghijklmnopqrstuvwxyz") != std::string::npos;
}

int64_t read_mask(const Field& field, std::string_view text) {
  if (field.kind == ValueKind::movement) return read_movement(text);
  if (!is_spelled_in_words(text)) return field.width.wrap(read_integer(text));
  int64_t mask = 0;
  for (const std::string_view word : words_of(text)) {
    const WordTable::Word* bit = field.table->find(word);
    mask |= bit != nullptr ? bit->value : read_integer(word);
  }
  return field.width.wrap(mask);
}

std::string write_mask(const Field& field, int64_t mask, bool in_words) {
  if (!in_words) return std::to_string(mask);
  if (field.kind == ValueKind::movement) return write_movement(mask);
  // The loader of 2005 knew "turnundead" and "lifestealing".
  return replace_all(spell_bits(*field.table, mask), "_", "");
}

}  // namespace arcsmith
