#include "base/text.hpp"

#include <algorithm>
#include <cstdint>

namespace arcsmith {
namespace {

bool same_letter(char a, char b) { return to_lower(a) == to_lower(b); }

}  // namespace

bool is_ascii(std::string_view bytes) {
  // Without an early return, the compiler takes many bytes at once.
  uint8_t all = 0;
  for (const char c : bytes) all |= static_cast<uint8_t>(c);
  return all < 0x80;
}

std::string to_lower(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = to_lower(c);
  return lower;
}

std::string capitalised(std::string_view text) {
  std::string result(text);
  // A path or a key is not a word of the sentence, and its case matters.
  const bool is_word = first_word(text).find_first_of("./_") == std::string_view::npos;
  if (is_word && !result.empty() && result[0] >= 'a' && result[0] <= 'z') {
    result[0] = static_cast<char>(result[0] - 32);
  }
  return result;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

bool contains_ignoring_case(std::string_view text, std::string_view part) {
  return part.empty() ||
         std::search(text.begin(), text.end(), part.begin(), part.end(), same_letter) != text.end();
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (size_t at = text.find(separator); at != std::string_view::npos; at = text.find(separator)) {
    pieces.push_back(text.substr(0, at));
    text.remove_prefix(at + 1);
  }
  pieces.push_back(text);
  return pieces;
}

std::vector<std::string_view> words_of(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> words;
  for (text = trim_left(text, separators); !text.empty(); text = trim_left(text, separators)) {
    size_t end = 1;
    while (end < text.size() && !is_char_among(text[end], separators)) ++end;
    words.emplace_back(text.data(), end);
    text.remove_prefix(end);
  }
  return words;
}

std::string join(const std::vector<std::string>& pieces, std::string_view separator) {
  std::string joined;
  for (size_t i = 0; i < pieces.size(); ++i) {
    if (i > 0) joined += separator;
    joined += pieces[i];
  }
  return joined;
}

std::string_view file_name_of(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::string_view folder_of(std::string_view path) {
  const size_t slash = path.rfind('/');
  if (slash == std::string_view::npos) return {};
  return path.substr(0, std::max<size_t>(slash, 1));
}

std::string join_path(std::string_view folder, std::string_view name) {
  std::string path;
  path.reserve(folder.size() + 1 + name.size());
  path = folder;
  if (!path.empty() && !name.empty() && path.back() != '/') path += '/';
  path += name;
  return path;
}

}  // namespace arcsmith
