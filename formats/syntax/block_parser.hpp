#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "formats/syntax/reference.hpp"

namespace arcsmith {

// A key that a block may have.
struct BlockKey {
  enum class Takes : uint8_t { nothing, name, text, numbers, lines };

  std::string_view key;
  Takes takes = Takes::text;
  std::string_view closer;  // Of lines.
  size_t count = 1;         // Of numbers.
};

// What the parsers of side files share. A line's key is its first word, and its value is all after
// the blank that follows, as the server trims nothing. A line gets at most one problem.
class BlockParser {
 public:
  BlockParser(std::string_view bytes, bool allows_indentation)
      : bytes_(bytes), allows_indentation_(allows_indentation), reader_(bytes) {}

  // Nothing at the end, or once the parse is past its limit.
  std::optional<Line> next();
  // The next line that is neither empty nor a comment.
  std::optional<Line> next_significant();
  bool is_significant(const Line& line) const;
  std::string_view text(Span span) const { return span.in(bytes_); }

  // The index of the new block.
  int open(const Line& line, int owner = kNoRecord);
  void add(int block, const Line& line);
  void close(int block, const Line& line);
  // Reports what is wrong with a line of this key. If the key opens a text of several lines, `line`
  // grows to cover them.
  void read(Line& line, const BlockKey& key);
  // The same for the key that the line has, and adds it. `noun` is what the block is.
  void read_into(int block, Line line, std::span<const BlockKey> keys, std::string_view noun);

  // `what` follows the line's key.
  void report(std::string_view rule, const Line& line, std::string_view what,
              Severity severity = Severity::error);
  // Of several stray lines in a row, only the first is reported.
  void report_stray(const Line& line, std::string_view what);
  void report_unclosed(int block, std::string_view closer);
  Parsed& out() { return out_; }

 private:
  void read_lines(Line& line, std::string_view closer);
  void check_value(const Line& line, const BlockKey& key);
  void extend(int block, Span closing);

  std::string_view bytes_;
  bool allows_indentation_;
  LineReader reader_;
  Parsed out_;
  bool in_stray_run_ = false;
};

// What the references of one block share.
Reference reference_in_block(std::string_view bytes, const Parsed& parsed, int block,
                             std::string_view noun);

}  // namespace arcsmith
