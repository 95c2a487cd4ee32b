#include "trs_edit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <string>

namespace arcsmith {
namespace {

bool is_target_key(std::string_view key) { return key == "arch" || key == "list"; }

const Line* target_line(const File& file, const TreasureEntry& entry) {
  const Line* list = file.last_line(entry.lines, "list");
  return list != nullptr ? list : file.last_line(entry.lines, "arch");
}

size_t position_in_chain(const Parsed& parsed, int entry) {
  const std::vector<int>& siblings = parsed.chains[parsed.entries[entry].chain].entries;
  return static_cast<size_t>(std::ranges::find(siblings, entry) - siblings.begin());
}

// How a file indents, learnt from the entries nearest to the one being edited.
class Indentation {
 public:
  Indentation(const File& file, int entry) : file_(file), parsed_(file.parsed()), entry_(entry) {}

  std::string target() const { return std::string(target_of(parsed_.entries[entry_])); }

  std::string property() const {
    return like_nearest([&](const TreasureEntry& other) -> std::optional<Span> {
             for (const Line& line : other.lines) {
               if (!is_target_key(file_.text(line.key))) return line.whole;
             }
             return std::nullopt;
           })
        .value_or(target());
  }

  std::string more() const {
    return like_nearest([&](const TreasureEntry& other) -> std::optional<Span> {
             const bool follows_more =
                 &parsed_.entries[parsed_.chains[other.chain].entries[0]] != &other;
             return follows_more ? std::optional(other.opening) : std::nullopt;
           })
        .value_or(target());
  }

  std::string branch_keyword() const {
    return like_nearest_branch(
               [](const TreasureEntry& first, const TreasureChain&) { return first.opening; })
        .value_or(target());
  }

  std::string branch_target() const {
    const std::string step = target().starts_with('\t') ? "\t" : "  ";
    return like_nearest_branch([](const TreasureEntry& first, const TreasureChain&) {
             return first.lines.empty() ? first.opening : first.lines[0].whole;
           })
        .value_or(branch_keyword() + step);
  }

  std::string branch_end() const {
    return like_nearest_branch(
               [](const TreasureEntry&, const TreasureChain& chain) { return chain.closing; })
        .value_or(branch_keyword());
  }

 private:
  std::string_view indent(Span line) const { return indent_at(file_.bytes(), line.begin); }

  std::string_view target_of(const TreasureEntry& entry) const {
    const Line* line = target_line(file_, entry);
    return line != nullptr ? indent(line->whole) : "  ";
  }

  // The indent of the line that `pick` finds in the nearest entry, shifted from that entry's depth
  // to ours. Entries of the same chain come first.
  template <typename Pick>
  std::optional<std::string> like_nearest(const Pick& pick) const {
    const auto distance = [&](int other) {
      return std::pair(parsed_.entries[other].chain != parsed_.entries[entry_].chain,
                       std::abs(other - entry_));
    };
    int nearest = kNoRecord;
    Span model;
    for (int other = 0; other <= last_index(parsed_.entries); ++other) {
      if (nearest != kNoRecord && distance(other) >= distance(nearest)) continue;
      if (const std::optional<Span> line = pick(parsed_.entries[other])) {
        nearest = other;
        model = *line;
      }
    }
    if (nearest == kNoRecord) return std::nullopt;
    const std::string_view their_line = indent(model);
    const std::string_view their_target = target_of(parsed_.entries[nearest]);
    const std::string ours = target();
    if (their_line.starts_with(their_target)) {
      return ours + std::string(their_line.substr(their_target.size()));
    }
    if (!their_target.starts_with(their_line)) return std::string(their_line);
    return ours.substr(
        0, ours.size() - std::min(ours.size(), their_target.size() - their_line.size()));
  }

  template <typename Pick>
  std::optional<std::string> like_nearest_branch(const Pick& pick) const {
    return like_nearest([&](const TreasureEntry& other) -> std::optional<Span> {
      const int branch = std::max(other.yes, other.no);
      if (branch == kNoRecord) return std::nullopt;
      const TreasureChain& chain = parsed_.chains[branch];
      return pick(parsed_.entries[chain.entries[0]], chain);
    });
  }

  const File& file_;
  const Parsed& parsed_;
  int entry_;
};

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

Splices insert_entry(const File& file, int chain, size_t position, EntryTarget target) {
  const std::vector<int>& entries = file.parsed().chains[chain].entries;
  const int neighbour = entries[position > 0 ? position - 1 : 0];
  const Indentation indentation(file, neighbour);
  const std::string more = indentation.more() + "more\n";
  const std::string named = fmt::format("{}{} {}\n", indentation.target(), target.key, target.name);
  const Span body = file.parsed().entries[neighbour].body;
  if (position == 0) return {insert_lines(file.bytes(), body.begin, named + more)};
  return {insert_lines(file.bytes(), body.end, more + named)};
}

Splices insert_branch(const File& file, int entry, Branch branch, EntryTarget target) {
  const TreasureEntry& owner = file.parsed().entries[entry];
  const Indentation indentation(file, entry);
  const bool after_yes = branch == Branch::no && owner.yes != kNoRecord;
  const uint32_t place =
      after_yes ? file.parsed().chains[owner.yes].closing.end : place_for_entry_line(file, owner);
  return {
      insert_lines(file.bytes(), place,
                   fmt::format("{}{}\n{}{} {}\n{}end\n", indentation.branch_keyword(),
                               branch == Branch::yes ? "yes" : "no", indentation.branch_target(),
                               target.key, target.name, indentation.branch_end()))};
}

Splices remove_entry(const File& file, int entry) {
  const Parsed& parsed = file.parsed();
  const TreasureEntry& removed = parsed.entries[entry];
  const TreasureChain& chain = parsed.chains[removed.chain];
  if (position_in_chain(parsed, entry) > 0)
    return {{{removed.opening.begin, removed.body.end}, ""}};
  if (chain.entries.size() > 1) {
    return {{{removed.body.begin, parsed.entries[chain.entries[1]].opening.end}, ""}};
  }
  if (chain.owner == kNoRecord) return {};
  return {{{removed.opening.begin, chain.closing.end}, ""}};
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
