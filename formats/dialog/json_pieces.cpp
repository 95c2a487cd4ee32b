#include "formats/dialog/json_pieces.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/input_limits.hpp"
#include "base/text.hpp"

namespace arcsmith {

namespace {

constexpr std::string_view kEndsOfWord = ",:[]{}\" \t\r\n\v\f";

class PieceReader {
  using Is = JsonPiece::Is;

 public:
  PieceReader(std::string_view bytes, Span span)
      : bytes_(bytes.substr(0, span.end)), at_(span.begin) {}

  JsonReading run() && {
    JsonPiece root = read_value(0);
    if (next()) fail(at_, "more follows the last bracket");
    return {std::move(root), std::move(problem_)};
  }

 private:
  // The next byte that is no white space. Nothing at the end.
  std::optional<char> next() {
    while (at_ < bytes_.size() && is_space(bytes_[at_])) ++at_;
    return at_ < bytes_.size() ? std::optional(bytes_[at_]) : std::nullopt;
  }

  void fail(uint32_t offset, std::string message) {
    const auto end = static_cast<uint32_t>(std::min<size_t>(offset + 1, bytes_.size()));
    if (!problem_)
      problem_ = {kDialogSyntaxRule, Severity::error, {offset, end}, std::move(message)};
  }

  JsonPiece read_value(int depth) {
    const std::optional<char> first = next();
    JsonPiece piece{.whole = {at_, at_}};
    if (depth > kMaxJsonDepth || ++pieces_ > kMaxRecordsInFile) {
      fail(at_, "the dialog nests too deep or is too long, which is past arcsmith's limit");
      at_ = static_cast<uint32_t>(bytes_.size());
    } else if (first == '"') {
      read_text(piece);
    } else if (first == '[' || first == '{') {
      read_items(piece, depth);
    } else {
      read_word(piece);
    }
    piece.whole.end = at_;
    return piece;
  }

  void read_text(JsonPiece& piece) {
    const uint32_t begin = ++at_;
    for (; at_ < bytes_.size() && bytes_[at_] != '"'; ++at_) {
      if (bytes_[at_] == '\\' && at_ + 1 < bytes_.size()) ++at_;
    }
    piece.is = Is::text;
    piece.text = bytes_.substr(begin, at_ - begin);
    if (at_ == bytes_.size()) return fail(begin - 1, "the text has no closing quote");
    ++at_;
  }

  void read_word(JsonPiece& piece) {
    const std::string_view rest = bytes_.substr(at_);
    piece.text = rest.substr(0, rest.find_first_of(kEndsOfWord));
    const std::string_view word = piece.text;
    if (word.empty()) return fail(at_, "a value is missing here");
    piece.is = Is::word;
    if (word.starts_with('#') || word.starts_with("//") || word.starts_with("/*")) {
      fail(at_, "JSON has no comments");
    } else if (!parse_real(word) && word != "true" && word != "false" && word != "null") {
      fail(at_, fmt::format("{} needs plain double quotes around it", word.substr(0, 40)));
    }
    at_ += static_cast<uint32_t>(word.size());
  }

  void read_items(JsonPiece& piece, int depth) {
    const char opener = bytes_[at_++];
    const char closer = opener == '[' ? ']' : '}';
    piece.is = opener == '[' ? Is::list : Is::object;
    std::optional<uint32_t> comma;
    for (std::optional<char> byte = next(); byte; byte = next()) {
      if (byte == ']' || byte == '}') {
        if (comma) fail(*comma, fmt::format("a comma stands before the '{}'", *byte));
        if (byte != closer) fail(at_, fmt::format("'{}' is closed by '{}'", opener, *byte));
        ++at_;
        return;
      }
      if (byte == ',' || byte == ':') {
        if (byte == ':' || comma || piece.items.empty())
          fail(at_, fmt::format("this '{}' has no place here", *byte));
        comma = at_++;
      } else {
        add_item(piece, std::exchange(comma, std::nullopt).has_value(), depth + 1);
      }
    }
    fail(piece.whole.begin, fmt::format("this '{}' is never closed", opener));
  }

  void add_item(JsonPiece& holder, bool follows_comma, int depth) {
    JsonPiece item = read_value(depth);
    if (!follows_comma && !holder.items.empty())
      fail(holder.items.back().whole.end - 1,
           "a comma is missing after this, or a quote within a text lacks its backslash");
    if (holder.is == Is::object) {
      const JsonPiece key = std::exchange(item, {});
      if (key.is != Is::text) fail(key.whole.begin, "a key in double quotes is missing here");
      if (next() != ':') return fail(key.whole.begin, "no ':' follows this key");
      ++at_;
      item = read_value(depth);
      item.key = key.text;
    }
    holder.items.push_back(std::move(item));
  }

  std::string_view bytes_;
  uint32_t at_;
  size_t pieces_ = 0;
  std::optional<SyntaxProblem> problem_;
};

const JsonPiece& missing_piece() {
  static const JsonPiece missing;
  return missing;
}

}  // namespace

const JsonPiece& JsonPiece::member(std::string_view wanted) const {
  const auto found = std::ranges::find(items.rbegin(), items.rend(), wanted, &JsonPiece::key);
  return found == items.rend() ? missing_piece() : *found;
}

const JsonPiece& JsonPiece::item(size_t index) const {
  return index < items.size() ? items[index] : missing_piece();
}

JsonReading read_json_pieces(std::string_view bytes, Span span) {
  return PieceReader(bytes, span).run();
}

}  // namespace arcsmith
