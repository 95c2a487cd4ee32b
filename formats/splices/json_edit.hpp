#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/splice.hpp"
#include "formats/dialog/json_pieces.hpp"

// Splices for the lists and objects of a JSON dialog. What is new is spaced as its neighbours are.
namespace arcsmith {

// ["a", "b"]
std::string json_list_of(const std::vector<std::string>& texts);
// A key with its value, spaced like the members of `model`.
std::string json_member_like(std::string_view bytes, const JsonPiece& model, std::string_view key,
                             std::string_view value);
// An object of those members, laid out like `model`.
std::string json_object_like(std::string_view bytes, const JsonPiece& model,
                             const std::vector<std::string>& members);

// `holder` is a list or an object, and `text` an item or a member.
Splice insert_json_item(std::string_view bytes, const JsonPiece& holder, size_t position,
                        std::string_view text);
Splice remove_json_item(std::string_view bytes, const JsonPiece& holder, size_t index);
// Makes the list hold exactly these texts. A text that stays keeps its bytes.
Splices put_json_texts(std::string_view bytes, const JsonPiece& list,
                       const std::vector<std::string>& texts);

}  // namespace arcsmith
