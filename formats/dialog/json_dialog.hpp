#pragma once

#include <string_view>
#include <vector>

#include "formats/dialog/json_pieces.hpp"
#include "formats/syntax/reference.hpp"

namespace arcsmith {

// {"location": TEXT, "rules": [RULE...]}, in a file of its own or in an object's message. A rule
// has the lists "match", "msg", "pre", "post" and "replies", or else "include" and "pre".
struct JsonDialog {
  JsonPiece root;
  std::vector<SyntaxProblem> problems;  // The first of its JSON, or else all of its shape.

  const std::vector<JsonPiece>& rules() const { return root.member("rules").items; }
};

inline bool is_json_dialog(std::string_view msg) { return msg.starts_with('{'); }

JsonDialog read_json_dialog(std::string_view bytes, Span span);
// Reads a dialog that is a whole file.
JsonDialog read_json_dialog(std::string_view bytes);

// `here` has the holder. An "include" without a '/' is beside a file, but at the root for a
// message.
void add_json_dialog_references(const JsonDialog& dialog, const Reference& here, References& found);

// Reports only mistakes in the JSON syntax, as a dialog of the wrong shape can still be read.
Parsed parse_dialog_file(std::string_view bytes);
void add_dialog_file_references(std::string_view bytes, const Parsed& parsed, References& found);

}  // namespace arcsmith
