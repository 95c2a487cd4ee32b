#include "formats/splices/trs_edit.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/splices/trs_indentation.hpp"

namespace arcsmith {
namespace {

// After the entry's keys, but before its branches and the comments that follow them.
uint32_t place_for_entry_line(const File& file, const TreasureEntry& entry) {
  uint32_t first_branch = entry.body.end;
  for (const int branch : {entry.yes, entry.no}) {
    if (branch == kNoRecord) continue;
    const TreasureEntry& first = file.parsed().entries[file.parsed().chains[branch].entries[0]];
    first_branch = std::min(first_branch, first.opening.begin);
  }
  uint32_t place = entry.body.begin;
  for (const Line& line : entry.lines) {
    if (line.whole.begin < first_branch) place = line.whole.end;
  }
  return place;
}

// The text at `moved`, fit to stand at `place`. A list without its "end" may stop in mid-line.
std::string whole_lines(const File& file, Span place, Span moved) {
  std::string text(file.text(moved));
  const std::string_view ending = line_ending_at(file.bytes(), moved.begin);
  if (!text.empty() && !text.ends_with('\n')) text += ending;
  if (file.bytes()[place.begin - 1] != '\n') text.insert(0, ending);
  return text;
}

}  // namespace

Splices put_entry_line(const File& file, int entry, std::string_view key, std::string_view value) {
  const TreasureEntry& edited = file.parsed().entries[entry];
  if (const Line* line = file.last_line(edited.lines, key)) {
    return {{line->value, std::string(value)}};
  }
  const Indentation indentation(file, entry);
  const std::string indent = is_target_key(key) ? indentation.target() : indentation.property();
  return {insert_lines(file.bytes(), place_for_entry_line(file, edited),
                       fmt::format("{}{} {}\n", indent, key, value))};
}

Splices remove_entry_lines(const File& file, int entry, std::string_view key) {
  Splices splices;
  for (const Line& line : file.parsed().entries[entry].lines) {
    if (file.text(line.key) == key) splices.push_back({line.whole, ""});
  }
  return splices;
}

Splices retarget_entry(const File& file, int entry, EntryTarget target) {
  const TreasureEntry& edited = file.parsed().entries[entry];
  const Line* named = target_line(file, edited);
  if (named == nullptr) return put_entry_line(file, entry, target.key, target.name);
  Splices splices{{named->key, std::string(target.key)}, {named->value, std::string(target.name)}};
  for (const Line& line : edited.lines) {
    if (&line != named && is_target_key(file.text(line.key))) splices.push_back({line.whole, ""});
  }
  return splices;
}

Splices insert_entries(const File& file, int chain, size_t position, std::string_view lines) {
  const std::vector<int>& entries = file.parsed().chains[chain].entries;
  const int neighbour = entries[position > 0 ? position - 1 : 0];
  const Indentation indentation(file, neighbour);
  const std::string more = indentation.more() + "more\n";
  const std::string fitted = indentation.fitted(lines);
  const Span body = file.parsed().entries[neighbour].body;
  if (position == 0) return {insert_lines(file.bytes(), body.begin, fitted + more)};
  return {insert_lines(file.bytes(), body.end, more + fitted)};
}

Splices insert_entry(const File& file, int chain, size_t position, EntryTarget target) {
  return insert_entries(file, chain, position, target.line());
}

Splices insert_branch_of(const File& file, int entry, Branch branch, std::string_view lines) {
  const TreasureEntry& owner = file.parsed().entries[entry];
  const Indentation indentation(file, entry);
  const bool after_yes = branch == Branch::no && owner.yes != kNoRecord;
  const uint32_t place =
      after_yes ? file.parsed().chains[owner.yes].closing.end : place_for_entry_line(file, owner);
  return {insert_lines(file.bytes(), place,
                       fmt::format("{}{}\n{}{}end\n", indentation.branch_keyword(),
                                   branch == Branch::yes ? "yes" : "no",
                                   indentation.fitted(lines, 1), indentation.branch_end()))};
}

Splices insert_branch(const File& file, int entry, Branch branch, EntryTarget target) {
  return insert_branch_of(file, entry, branch, target.line());
}

Splices swap_branch_keywords(const File& file, int entry) {
  const Parsed& parsed = file.parsed();
  Splices splices;
  for (const int branch : {parsed.entries[entry].yes, parsed.entries[entry].no}) {
    if (branch == kNoRecord) continue;
    const Span line = parsed.entries[parsed.chains[branch].entries[0]].opening;
    const std::string_view keyword = trim(file.text(line));
    splices.push_back({file.span_of(keyword), keyword == "yes" ? "no" : "yes"});
  }
  return splices;
}

EntryRun run_of_entry(const File& file, int entry) {
  const int chain = file.parsed().entries[entry].chain;
  const std::vector<int>& siblings = file.parsed().chains[chain].entries;
  return {chain, static_cast<size_t>(std::ranges::find(siblings, entry) - siblings.begin()), 1};
}

Span span_of_run(const File& file, EntryRun run) {
  const Parsed& parsed = file.parsed();
  const std::vector<int>& entries = parsed.chains[run.chain].entries;
  return {parsed.entries[entries[run.first]].body.begin,
          parsed.entries[entries[run.end() - 1]].body.end};
}

Splices remove_entries(const File& file, EntryRun run) {
  const Parsed& parsed = file.parsed();
  const TreasureChain& chain = parsed.chains[run.chain];
  const Span removed = span_of_run(file, run);
  const Span opening = parsed.entries[chain.entries[run.first]].opening;
  if (run.first > 0) return {{{opening.begin, removed.end}, ""}};
  if (run.end() < chain.entries.size())
    return {{{removed.begin, parsed.entries[chain.entries[run.end()]].opening.end}, ""}};
  if (chain.owner == kNoRecord) return {};
  return {{{opening.begin, chain.closing.end}, ""}};
}

Splices move_entry(const File& file, int entry, size_t position) {
  const Parsed& parsed = file.parsed();
  const std::vector<int>& old_order = parsed.chains[parsed.entries[entry].chain].entries;
  std::vector<int> new_order = old_order;
  std::erase(new_order, entry);
  new_order.insert(new_order.begin() + static_cast<ptrdiff_t>(std::min(position, new_order.size())),
                   entry);
  Splices splices;
  for (size_t i = 0; i < old_order.size(); ++i) {
    if (old_order[i] == new_order[i]) continue;
    const Span place = parsed.entries[old_order[i]].body;
    splices.push_back({place, whole_lines(file, place, parsed.entries[new_order[i]].body)});
  }
  return splices;
}

}  // namespace arcsmith
