#pragma once

#include <string_view>
#include <vector>

#include "formats/file.hpp"

// Looks for a name where no parser has read the text, and so nothing tells what a word means.
namespace arcsmith {

// Where `word` next stands alone, from `from` on, or npos.
size_t find_whole_word(std::string_view text, std::string_view word, size_t from = 0);

// All of a file that is UTF-16 or past a limit, or else the lines that a lone CR runs together.
std::vector<Span> unread_spans_of(const File& file);

// Where the word stands alone, also in UTF-16.
std::vector<Span> spans_of_word(const File& file, Span within, std::string_view word);

}  // namespace arcsmith
