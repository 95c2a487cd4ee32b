#include "formats/splices/trs_indentation.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/text.hpp"

namespace arcsmith {

bool is_target_key(std::string_view key) { return key == "arch" || key == "list"; }

const Line* target_line(const File& file, const TreasureEntry& entry) {
  const Line* list = file.last_line(entry.lines, "list");
  return list != nullptr ? list : file.last_line(entry.lines, "arch");
}

std::string_view Indentation::target_of(const TreasureEntry& entry) const {
  const Line* line = target_line(file_, entry);
  return line != nullptr ? indent(line->whole) : "  ";
}

// The indent of the line that `pick` finds in the nearest entry, shifted from that entry's depth
// to ours. Entries of the same chain come first.
template <typename Pick>
std::optional<std::string> Indentation::like_nearest(const Pick& pick) const {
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
  return ours.substr(0,
                     ours.size() - std::min(ours.size(), their_target.size() - their_line.size()));
}

template <typename Pick>
std::optional<std::string> Indentation::like_nearest_branch(const Pick& pick) const {
  return like_nearest([&](const TreasureEntry& other) -> std::optional<Span> {
    const int branch = std::max(other.yes, other.no);
    if (branch == kNoRecord) return std::nullopt;
    const TreasureChain& chain = parsed_.chains[branch];
    return pick(parsed_.entries[chain.entries[0]], chain);
  });
}

std::string Indentation::property() const {
  return like_nearest([&](const TreasureEntry& other) -> std::optional<Span> {
           for (const Line& line : other.lines) {
             if (!is_target_key(file_.text(line.key))) return line.whole;
           }
           return std::nullopt;
         })
      .value_or(target());
}

std::string Indentation::more() const {
  return like_nearest([&](const TreasureEntry& other) -> std::optional<Span> {
           const bool follows_more =
               &parsed_.entries[parsed_.chains[other.chain].entries[0]] != &other;
           return follows_more ? std::optional(other.opening) : std::nullopt;
         })
      .value_or(target());
}

std::string Indentation::branch_keyword() const {
  return like_nearest_branch(
             [](const TreasureEntry& first, const TreasureChain&) { return first.opening; })
      .value_or(target());
}

std::string Indentation::branch_target() const {
  const std::string step = target().starts_with('\t') ? "\t" : "  ";
  return like_nearest_branch([](const TreasureEntry& first, const TreasureChain&) {
           return first.lines.empty() ? first.opening : first.lines[0].whole;
         })
      .value_or(branch_keyword() + step);
}

std::string Indentation::branch_end() const {
  return like_nearest_branch(
             [](const TreasureEntry&, const TreasureChain& chain) { return chain.closing; })
      .value_or(branch_keyword());
}

std::string Indentation::fitted(std::string_view entries, int depth) const {
  const std::string beside = target();
  const std::string in_branch = branch_target();
  const std::optional<TextLine> first = LineReader(entries).next_significant();
  if (first && indent_at(entries, first->whole.begin) == (depth == 0 ? beside : in_branch))
    return std::string(entries);

  const std::string of_property = property();
  const std::string of_more = more();
  const std::string of_keyword = branch_keyword();
  const std::string of_end = branch_end();
  const std::string step = in_branch.starts_with(beside) ? in_branch.substr(beside.size()) : "";
  std::string lines;
  const auto add = [&](std::string_view own_indent, std::string_view text) {
    for (int level = 0; level < depth; ++level) lines += step;
    lines.append(own_indent).append(text).append("\n");
  };
  LineReader reader(entries);
  while (const auto line = reader.next()) {
    const std::string_view text = trim_left(line->text, kBlanks);
    if (line->is_comment()) {
      lines.append(line->text).append("\n");
    } else if (text == "yes" || text == "no") {
      add(of_keyword, text);
      ++depth;
    } else if (text == "end") {
      --depth;
      add(of_end, text);
    } else if (!is_target_key(first_word(text))) {
      add(text == "more" ? of_more : of_property, text);
    } else if (depth == 0) {
      add(beside, text);
    } else {
      --depth;
      add(in_branch, text);
      ++depth;
    }
  }
  return lines;
}

}  // namespace arcsmith
