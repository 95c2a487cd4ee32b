#pragma once

#include <optional>
#include <string>
#include <vector>

#include "workspace/snapshot.hpp"

// What may be written at a place in a file.
namespace arcsmith {

struct LineCompletion {
  std::string word;  // What is matched and shown.
  std::string text;  // What is written: a choice's number, or a key and its space.
  std::string detail;
  std::optional<Kind> kind;  // If it is a name.
};

struct LineCompletions {
  Span replaced;                        // The key or value around the place.
  std::vector<LineCompletion> choices;  // The best first.
};

// The keys or values that fit what is written before `offset`.
LineCompletions completions_at(const Snapshot& tree, const File& file, uint32_t offset);

// Whether the value of such a line is the name of a record.
bool holds_name(const File& file, std::string_view key, std::string_view value);

// Whether the word opens, joins or closes records or texts in such a file.
bool is_structure_word(const File& file, std::string_view word);

// The msg, lore or inline animation whose text holds the offset, or null.
const Line* block_around(const File& file, uint32_t offset);

}  // namespace arcsmith
