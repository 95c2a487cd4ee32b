#include "formats/syntax/block_parser.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "formats/syntax/file_limits.hpp"

namespace arcsmith {

namespace {

bool is_whole_number(std::string_view word) { return parse_integer(word).has_value(); }

// "end", "end_step" or "step 10".
bool divides_blocks(std::string_view line) {
  constexpr std::string_view kStep = "step ";
  return line == "end" || line.starts_with("end_") ||
         (line.starts_with(kStep) && is_whole_number(line.substr(kStep.size())));
}

}  // namespace

std::optional<Line> BlockParser::next() {
  const std::optional<TextLine> line = is_overfull(out_) ? std::nullopt : reader_.next();
  if (!line) return std::nullopt;
  const std::string_view key = first_word(line->text);
  const std::string_view rest = trim_left(line->text).substr(key.size());
  return Line{line->whole, reader_.span_of(key),
              reader_.span_of(rest.substr(rest.empty() ? 0 : 1))};
}

bool BlockParser::is_significant(const Line& line) const {
  return !line.key.empty() && bytes_[line.whole.begin] != '#';
}

std::optional<Line> BlockParser::next_significant() {
  std::optional<Line> line = next();
  while (line && !is_significant(*line)) line = next();
  return line;
}

int BlockParser::open(const Line& line, int owner) {
  out_.blocks.push_back({.keyword = line.key,
                         .name = reader_.span_of(trim(text(line.value))),
                         .opening = line.whole,
                         .owner = owner});
  const int block = last_index(out_.blocks);
  if (owner != kNoRecord) out_.blocks[owner].children.push_back(block);
  extend(block, line.whole.finish());
  return block;
}

void BlockParser::add(int block, const Line& line) {
  out_.blocks[block].lines.push_back(line);
  extend(block, line.whole.finish());
}

void BlockParser::close(int block, const Line& line) { extend(block, line.whole); }

void BlockParser::extend(int block, Span closing) {
  in_stray_run_ = false;
  out_.blocks[block].closing = closing;
  if (const int owner = out_.blocks[block].owner; owner != kNoRecord)
    out_.blocks[owner].closing = closing.finish();
}

void BlockParser::read(Line& line, const BlockKey& key) {
  if (!allows_indentation_ && line.key.begin != line.whole.begin)
    report("bad-whitespace", line, "is indented, so the server does not recognise it");
  check_value(line, key);
  if (key.takes == BlockKey::Takes::lines) read_lines(line, key.closer);
}

void BlockParser::check_value(const Line& line, const BlockKey& key) {
  const std::string_view value = text(line.value);
  const std::vector<std::string_view> words = words_of(value);
  if (key.takes == BlockKey::Takes::nothing || key.takes == BlockKey::Takes::lines) {
    if (!words.empty()) report("bad-value", line, "must be alone on its line");
    if (line.value.end != line.key.end && !allows_indentation_)
      report("bad-whitespace", line, "has blanks after it, so the server does not recognise it");
  } else if (words.empty()) {
    report("bad-value", line, "has no value");
  } else if (bytes_[line.key.end] != ' ') {
    report("bad-whitespace", line, "has a tab before its value, where the server needs a space");
  } else if (key.takes == BlockKey::Takes::name &&
             (allows_indentation_ ? trim_left(value) : value) != trim(value)) {
    report("bad-whitespace", line, "has blanks beside its value, which become a part of the name");
  } else if (key.takes == BlockKey::Takes::numbers &&
             (words.size() != key.count || !std::ranges::all_of(words, is_whole_number))) {
    report(
        "bad-value", line,
        key.count == 1 ? "needs a whole number" : fmt::format("needs {} whole numbers", key.count));
  }
}

// All is text up to the closing word, as it is to the server, unless that word is plainly that of a
// later text. This one is then taken to stop at the first line that divides blocks.
void BlockParser::read_lines(Line& line, std::string_view closer) {
  const Line opening = line;
  std::optional<uint32_t> first_end;
  while (const std::optional<Line> inner = next()) {
    const std::string_view word = trim(text(inner->whole));
    if (word == closer) {
      line.value = {opening.whole.end, inner->whole.begin};
      line.whole.end = inner->whole.end;
      const uint32_t begin = allows_indentation_ ? inner->key.begin : inner->whole.begin;
      if (text({begin, inner->value.end}) != closer)
        report("bad-whitespace", *inner, "has blanks beside it, so the server reads on past it");
      return;
    }
    if (first_end && word == text(opening.key)) break;
    if (!first_end && divides_blocks(word)) first_end = inner->whole.begin;
  }
  if (first_end) reader_.seek(*first_end);
  line.value = {opening.whole.end, reader_.offset()};
  line.whole.end = reader_.offset();
  report("unclosed-text", opening, fmt::format("has no '{}', so it swallows what follows", closer));
}

void BlockParser::read_into(int block, Line line, std::span<const BlockKey> keys,
                            std::string_view noun) {
  const auto key = std::ranges::find(keys, text(line.key), &BlockKey::key);
  if (key == keys.end())
    return report_stray(line, fmt::format("is no key of {}; the server ignores the line", noun));
  read(line, *key);
  add(block, line);
}

void BlockParser::report(std::string_view rule, const Line& line, std::string_view what,
                         Severity severity) {
  if (!out_.problems.empty() && out_.problems.back().span == line.whole) return;
  out_.report(rule, line.whole, fmt::format("'{}' {}", text(line.key), what), severity);
}

void BlockParser::report_stray(const Line& line, std::string_view what) {
  if (!std::exchange(in_stray_run_, true)) report("stray-line", line, what);
}

void BlockParser::report_unclosed(int block, std::string_view closer) {
  const Block& open = out_.blocks[block];
  out_.report("unclosed-block", open.opening,
              fmt::format("the {} '{}' has no '{}', so the server loses it", text(open.keyword),
                          text(open.name), closer));
}

Reference reference_in_block(std::string_view bytes, const Parsed& parsed, int block,
                             std::string_view noun) {
  return {.holder = block, .holder_noun = noun, .holder_name = parsed.blocks[block].name.in(bytes)};
}

}  // namespace arcsmith
