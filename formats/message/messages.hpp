#pragma once

#include <string_view>

#include "formats/syntax/reference.hpp"

namespace arcsmith {

// The file "messages": a block for each "MSG". The value of its "TEXT" is all up to "ENDMSG".
Parsed parse_book_texts(std::string_view bytes);
void add_book_text_references(std::string_view bytes, const Parsed& parsed, References& found);
// What a player learns: "monster:ARCH/ARCH", "message:ID", "god:NAME:N" or
// "alchemy:COUNT:INDEX:TITLE". `here` has the holder, and `marker` points into the file.
void add_knowledge_references(const Reference& here, std::string_view key, std::string_view marker,
                              References& found);

// The file "attackmess".
Parsed parse_attack_messages(std::string_view bytes);

}  // namespace arcsmith
