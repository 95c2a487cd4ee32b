#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "formats/syntax/records.hpp"

namespace arcsmith {

// A JSON value and where it stands. Its texts point into the file, with their escapes as written.
struct JsonPiece {
  enum class Is : uint8_t { missing, text, word, list, object };  // A word: 5, true, null.

  Is is = Is::missing;
  Span whole;             // With its quotes or brackets.
  std::string_view text;  // Of a text, without the quotes, or of a word.
  std::string_view key;   // If it is the member of an object.
  std::vector<JsonPiece> items;

  // The last member with that key, or a `missing` piece if there is none.
  const JsonPiece& member(std::string_view wanted) const;
  // The item at `index`, or a `missing` piece if there is none.
  const JsonPiece& item(size_t index) const;
};

struct JsonReading {
  JsonPiece root;
  std::optional<SyntaxProblem> problem;  // The first, as the others may follow from it.
};

inline constexpr std::string_view kDialogSyntaxRule = "dialog-syntax";

// The game has a JSON reader of its own, which takes any bytes in a text, line breaks too, so no
// library agrees with it. This one also reads on after a mistake, so that no use of a name is lost.
JsonReading read_json_pieces(std::string_view bytes, Span span);

}  // namespace arcsmith
