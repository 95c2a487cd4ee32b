#include "checks/core/list_entry.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "formats/splices/trs_indentation.hpp"
#include "formats/trs/trs.hpp"

namespace arcsmith {
namespace {

// For each entry of the file, the words that open its branches.
std::vector<std::vector<Span>> branch_words_of(const File& file) {
  const Parsed& parsed = file.parsed();
  std::vector<std::vector<Span>> words(parsed.entries.size());
  for (const TreasureChain& chain : parsed.chains) {
    if (chain.owner == kNoRecord) continue;
    const std::string_view word = trim(file.text(parsed.entries[chain.entries.front()].opening));
    words[chain.owner].push_back(file.span_of(word));
  }
  return words;
}

// Cuts the entry in two before each "arch" or "list" line but the first.
void add_split_at_missing_more(ListEntry rest, std::vector<ListEntry>& entries) {
  const std::span<const Line> lines = rest.lines;
  bool has_target = false;
  for (const Line& line : lines) {
    if (!is_target_key(rest.file().text(line.key)) || !std::exchange(has_target, true)) continue;
    ListEntry& first = entries.emplace_back(rest);
    first.lines = {rest.lines.data(), &line};
    first.body.end = line.whole.begin;
    std::erase_if(first.branches, [&](Span word) { return !first.body.contains(word.begin); });
    rest.lines = rest.lines.subspan(first.lines.size());
    rest.opening = line.whole.start();
    rest.body.begin = line.whole.begin;
    std::erase_if(rest.branches, [&](Span word) { return first.body.contains(word.begin); });
  }
  entries.push_back(std::move(rest));
}

}  // namespace

[[gnu::flatten]] const Line* ListEntry::find(std::string_view key) const {
  const auto found = std::find_if(lines.rbegin(), lines.rend(),
                                  [&](const Line& line) { return file().text(line.key) == key; });
  return found == lines.rend() ? nullptr : &*found;
}

std::string_view ListEntry::text(std::string_view key) const {
  const Line* line = find(key);
  return line != nullptr ? file().text(line->value) : std::string_view();
}

int64_t ListEntry::number(std::string_view key) const {
  const EntryKey& known = *find_entry_key(key);
  const std::string_view value = text(key);
  return value.empty() ? known.default_number : known.width.wrap(read_integer(value));
}

std::vector<ListEntry> list_entries_of(const File& file) {
  std::vector<ListEntry> entries;
  const Parsed& parsed = file.parsed();
  std::vector<std::vector<Span>> branches = branch_words_of(file);
  int list = 0;
  for (size_t index = 0; index < parsed.entries.size(); ++index) {
    const TreasureEntry& entry = parsed.entries[index];
    if (list < last_index(parsed.lists) && entry.chain == parsed.lists[list + 1].chain) ++list;
    add_split_at_missing_more({{&file, list},
                               entry.lines,
                               entry.opening,
                               entry.body,
                               std::move(branches[index]),
                               entry.chain == parsed.lists[list].chain},
                              entries);
  }
  return entries;
}

}  // namespace arcsmith
