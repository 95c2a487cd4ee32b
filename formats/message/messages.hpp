#pragma once

#include <string_view>

#include "formats/syntax/records.hpp"

namespace arcsmith {

// The file "messages".
Parsed parse_book_texts(std::string_view bytes);
// The file "attackmess".
Parsed parse_attack_messages(std::string_view bytes);

}  // namespace arcsmith
