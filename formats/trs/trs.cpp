#include "formats/trs/trs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "formats/syntax/file_limits.hpp"

namespace arcsmith {
namespace {

constexpr size_t kMaxListWordBytes = 255;

// The server needs no space after a key, so "chance5" is a chance. The longest key wins.
const EntryKey* key_that_starts(std::string_view text) {
  const EntryKey* longest = nullptr;
  for (const EntryKey& known : kEntryKeys) {
    if (text.starts_with(known.key) && (!longest || known.key.size() > longest->key.size())) {
      longest = &known;
    }
  }
  return longest;
}

bool starts_like_number(std::string_view text) {
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  return !text.empty() && is_digit(text.front());
}

class TreasureParser {
 public:
  explicit TreasureParser(std::string_view bytes) : bytes_(bytes), reader_(bytes) {}

  Parsed run() && {
    while (const auto line = reader_.next()) {
      if (is_overfull(out_)) break;
      if (line->is_comment()) continue;
      if (open_list(*line)) continue;
      if (open_.empty()) {
        read_between_lists(*line);
      } else {
        read_in_list(*line);
      }
    }
    close_unclosed();
    return std::move(out_);
  }

 private:
  int current_entry() const { return out_.chains[open_.back()].entries.back(); }

  bool open_list(const TextLine& line) {
    const std::string_view keyword = line.text.substr(0, line.text.find_first_of(kBlanks));
    if (keyword != "treasure" && keyword != "treasureone") return false;
    const std::string_view name = first_word(line.text.substr(keyword.size()));
    if (name.empty()) return false;
    close_unclosed();
    open_chain(line, kNoRecord);
    out_.lists.push_back({reader_.span_of(name), reader_.span_of(keyword), line.whole,
                          keyword == "treasureone", open_.back()});
    last_read_ = line.whole.end;
    in_stray_run_ = false;
    return true;
  }

  void read_between_lists(const TextLine& line) {
    if (line.text.empty() || std::exchange(in_stray_run_, true)) return;
    const std::string word = to_lower(first_word(line.text));
    const bool in_capitals =
        (word == "treasure" || word == "treasureone") && word != first_word(line.text);
    out_.report("stray-line", line.whole,
                in_capitals ? fmt::format("'{}' must be in lower case; the server ignores the list",
                                          first_word(line.text))
                            : "the line stands outside any list; the server ignores it");
  }

  void read_in_list(const TextLine& line) {
    const std::string_view text = trim_left(line.text, kBlanks);
    const std::string_view word = trim_right(text, kBlanks);
    if (word.empty()) {
      blank_lines_.push_back(line.whole);
      return;
    }
    // Blank lines before the next header belong to a missing "end", which is one mistake.
    for (const Span blank : std::exchange(blank_lines_, {})) {
      out_.report("stray-line", blank,
                  "the server reads a blank line in a list as an 'arch' line; delete it");
    }
    last_read_ = line.whole.end;
    if (word != "more" && word != "end" && word != "yes" && word != "no") {
      read_key(line, text);
      return;
    }
    if (word.size() != text.size()) {
      out_.report("bad-whitespace", line.whole,
                  fmt::format("the server does not recognise '{}' with blanks after it", word));
    }
    if (word == "more") {
      out_.entries[current_entry()].body.end = line.whole.begin;
      open_entry(line);
    } else if (word == "end") {
      close_chain(line.whole);
    } else {
      open_branch(line, word == "yes");
    }
  }

  void read_key(const TextLine& line, std::string_view text) {
    const EntryKey* known = key_that_starts(text);
    const std::string_view key = known ? text.substr(0, known->key.size()) : first_word(text);
    const std::string_view rest = trim_left(text.substr(key.size()));
    const auto ignore = [&](std::string_view why) {
      out_.report("stray-line", line.whole, fmt::format("{}; the server ignores the line", why));
    };
    if (text.starts_with('#')) return ignore("a comment must start in the first column");
    if (known == nullptr && find_entry_key(to_lower(key)) != nullptr)
      return ignore(fmt::format("'{}' must be in lower case", key));
    if (known == nullptr) return ignore(fmt::format("'{}' is not a key of a treasure entry", key));
    if (rest.empty()) return ignore(fmt::format("'{}' has no value", key));
    if (known->takes == EntryKey::Takes::number && !starts_like_number(rest)) {
      out_.report("bad-value", line.whole,
                  fmt::format("'{}' needs a number; the server ignores the line", key));
      return;
    }
    if (known->takes == EntryKey::Takes::word && first_word(rest).size() > kMaxListWordBytes) {
      out_.report(
          "value-overflow", line.whole,
          fmt::format("a word of more than {} bytes can crash the server", kMaxListWordBytes));
    }
    const bool whole_rest = known->takes == EntryKey::Takes::rest_of_line;
    if (whole_rest && is_blank(rest.back())) {
      out_.report(
          "bad-whitespace", line.whole,
          fmt::format("the server takes the blanks after '{}' as part of the name", trim(rest)),
          Severity::warning);
    }
    out_.entries[current_entry()].lines.push_back(
        {line.whole, reader_.span_of(key), reader_.span_of(whole_rest ? rest : first_word(rest))});
  }

  void open_entry(const TextLine& line) {
    out_.entries.push_back({line.whole, line.whole.finish(), {}, open_.back()});
    out_.chains[open_.back()].entries.push_back(last_index(out_.entries));
  }

  void open_chain(const TextLine& line, int owner) {
    out_.chains.push_back({{}, {}, owner});
    open_.push_back(last_index(out_.chains));
    open_entry(line);
  }

  void open_branch(const TextLine& line, bool is_yes) {
    const int owner = current_entry();
    open_chain(line, owner);
    if (open_.size() <= kMaxBranchDepth + 1) {
      (is_yes ? out_.entries[owner].yes : out_.entries[owner].no) = open_.back();
    } else if (open_.size() == kMaxBranchDepth + 2) {
      out_.report("stray-line", line.whole,
                  fmt::format("branches nest more than {} deep; arcsmith leaves this one out",
                              kMaxBranchDepth));
    }
  }

  void close_chain(Span closing) {
    out_.entries[current_entry()].body.end = closing.begin;
    out_.chains[open_.back()].closing = closing;
    out_.lists.back().whole.end = closing.end;
    open_.pop_back();
  }

  void close_unclosed() {
    blank_lines_.clear();
    if (open_.empty()) return;
    const TreasureList& list = out_.lists.back();
    out_.report("unclosed-block", line_at(bytes_, list.name.begin).whole,
                fmt::format("list '{}' lacks an 'end', which stops the server",
                            bytes_.substr(list.name.begin, list.name.size())));
    while (!open_.empty()) close_chain({last_read_, last_read_});
  }

  std::string_view bytes_;
  LineReader reader_;
  Parsed out_;
  std::vector<int> open_;  // Chains, outermost first.
  std::vector<Span> blank_lines_;
  uint32_t last_read_ = 0;
  bool in_stray_run_ = false;
};

}  // namespace

[[gnu::flatten]] const EntryKey* find_entry_key(std::string_view key) {
  const auto* found = std::ranges::find(kEntryKeys, key, &EntryKey::key);
  return found == kEntryKeys.end() ? nullptr : found;
}

Parsed parse_treasures(std::string_view bytes) { return TreasureParser(bytes).run(); }

void add_list_references(std::string_view bytes, const Parsed& parsed, References& found) {
  int list = 0;
  for (const TreasureEntry& entry : parsed.entries) {
    if (list < last_index(parsed.lists) && entry.chain == parsed.lists[list + 1].chain) ++list;
    Reference here{.holder_kind = Kind::list,
                   .holder = list,
                   .holder_name = parsed.lists[list].name.in(bytes)};
    const auto is_item = [&](const Line& line) { return line.key.in(bytes) == "arch"; };
    if (const auto first = std::ranges::find_if(entry.lines, is_item); first != entry.lines.end())
      here.items = first->value.in(bytes);
    for (const Line& line : entry.lines) {
      const std::string_view key = line.key.in(bytes);
      const std::string_view name = line.value.in(bytes);
      if (is_item(line)) here.items = name;
      if (is_item(line) || (key == "list" && name != "NONE")) {
        found.push_back(here.to(is_item(line) ? Kind::archetype : Kind::list, name, key,
                                Reference::Need::at_load, Reference::Match::word));
      } else if (key == "artifact") {
        found.push_back(here.to(Kind::artifact, name, key));
      }
    }
  }
}

}  // namespace arcsmith
