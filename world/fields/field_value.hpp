#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "formats/file.hpp"
#include "formats/syntax/schema.hpp"

namespace arcsmith {

// The text to write for what a user typed, or why the field cannot hold it. Choices and masks may
// be typed as words. `old_text` is the value on the field's line now, whose habit of spelling is
// kept.
Result<std::string> spell_value(const Field& field, std::string_view typed,
                                std::string_view old_text);

// A whole number that fits `width`, or an error that gives the range.
Result<int64_t> parse_number_for(std::string_view key, Width width, std::string_view typed);

// Text is typed as UTF-8, but a file in Latin-1 stays so, and refuses what that lacks. Lines that
// read as one of `old_text` keep its bytes.
Result<std::string> in_encoding_of(const File& file, std::string_view typed,
                                   std::string_view old_text = "");

// Typed lines as they go before `closer`, each with a LF.
Result<std::string> spell_lines(std::string_view closer, std::string_view typed);

// Refuses what cannot be the key of a field or a pair.
Result<> check_key_form(std::string_view key);

// Refuses text that would not stay one line.
Result<> check_single_line(std::string_view key, std::string_view value);

}  // namespace arcsmith
