#include <dtl/dtl.hpp>

#include <algorithm>
#include <cstdlib>
#include <span>
#include <unordered_map>

#include "base/diff.hpp"
#include "base/splice.hpp"

namespace arcsmith {
namespace {

using LineList = std::vector<std::string_view>;
using LineIds = std::vector<uint32_t>;  // Equal lines have one id.
using EditScript = std::vector<DiffLine::Is>;

// The search for the shortest script takes the square of the number of changes.
constexpr size_t kMostLinesSearchedWhole = 40'000;
constexpr int64_t kMostChangesSearchedWhole = 500;

LineList lines_with_endings(std::string_view bytes) {
  LineList lines;
  lines.reserve(std::ranges::count(bytes, '\n') + 1);
  while (!bytes.empty()) lines.push_back(take_whole_line(bytes));
  return lines;
}

// What lies between the lines that two texts share at their ends.
struct DifferingLines {
  CommonEnds ends;
  LineIds before;
  LineIds after;
  size_t id_count = 0;
};

DifferingLines differing_lines(const LineList& before, const LineList& after) {
  const CommonEnds ends = common_ends(before, after);
  std::unordered_map<std::string_view, uint32_t> ids;
  const auto middle_of = [&](const LineList& lines) {
    LineIds middle;
    for (size_t i = ends.head; i < lines.size() - ends.tail; ++i)
      middle.push_back(ids.try_emplace(lines[i], static_cast<uint32_t>(ids.size())).first->second);
    return middle;
  };
  return {ends, middle_of(before), middle_of(after), ids.size()};
}

bool is_searched_whole(const DifferingLines& lines) {
  std::vector<int64_t> surplus(lines.id_count);
  for (const uint32_t id : lines.before) ++surplus[id];
  for (const uint32_t id : lines.after) --surplus[id];
  int64_t least_changes = 0;
  for (const int64_t each : surplus) least_changes += std::abs(each);
  return lines.before.size() + lines.after.size() <= kMostLinesSearchedWhole &&
         least_changes <= kMostChangesSearchedWhole;
}

// A line at its place on each side.
struct PairedLine {
  uint32_t before = 0;
  uint32_t after = 0;
};

// A line that is as frequent on both sides has most likely stayed, so its nth time on one is paired
// with its nth time on the other.
std::vector<PairedLine> likely_pairs(const DifferingLines& lines) {
  std::vector<uint32_t> times_before(lines.id_count);
  std::vector<std::vector<uint32_t>> places_after(lines.id_count);
  for (const uint32_t id : lines.before) ++times_before[id];
  for (uint32_t at = 0; at < lines.after.size(); ++at) places_after[lines.after[at]].push_back(at);
  std::vector<uint32_t> seen(lines.id_count);
  std::vector<PairedLine> pairs;
  for (uint32_t at = 0; at < lines.before.size(); ++at) {
    const uint32_t id = lines.before[at];
    if (times_before[id] == places_after[id].size())
      pairs.push_back({at, places_after[id][seen[id]++]});
  }
  return pairs;
}

// As many as possible that are in the same order on both sides, by patience sorting.
std::vector<PairedLine> pairs_in_order(const std::vector<PairedLine>& pairs) {
  std::vector<int> last_of_length;
  std::vector<int> previous;
  for (const PairedLine pair : pairs) {
    const auto place = std::ranges::lower_bound(last_of_length, pair.after, {},
                                                [&](int each) { return pairs[each].after; });
    const auto index = static_cast<int>(previous.size());
    previous.push_back(place == last_of_length.begin() ? -1 : *(place - 1));
    if (place == last_of_length.end()) {
      last_of_length.push_back(index);
    } else {
      *place = index;
    }
  }
  std::vector<PairedLine> ordered(last_of_length.size());
  int index = last_of_length.empty() ? -1 : last_of_length.back();
  for (size_t left = ordered.size(); left-- > 0; index = previous[index])
    ordered[left] = pairs[index];
  return ordered;
}

void add_shortest_script(std::span<const uint32_t> before, std::span<const uint32_t> after,
                         EditScript& script) {
  // Ids are given in order, so this also catches a file whose every line ending has changed.
  if (before.empty() || after.empty() || std::ranges::max(before) < std::ranges::min(after)) {
    script.insert(script.end(), before.size(), DiffLine::Is::removed);
    script.insert(script.end(), after.size(), DiffLine::Is::added);
    return;
  }
  dtl::Diff<uint32_t> diff({before.begin(), before.end()}, {after.begin(), after.end()});
  diff.compose();
  for (const auto& [id, step] : diff.getSes().getSequence()) {
    if (step.type == dtl::SES_COMMON) script.push_back(DiffLine::Is::kept);
    if (step.type == dtl::SES_DELETE) script.push_back(DiffLine::Is::removed);
    if (step.type == dtl::SES_ADD) script.push_back(DiffLine::Is::added);
  }
}

void put_removed_lines_first(EditScript& script) {
  for (auto run = script.begin(); run != script.end();) {
    const auto end = std::find(run, script.end(), DiffLine::Is::kept);
    if (run != end) std::sort(run, end);
    run = end == script.end() ? end : end + 1;
  }
}

}  // namespace

std::string_view take_whole_line(std::string_view& rest) {
  const std::string_view line = rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
  rest.remove_prefix(line.size());
  return line;
}

std::vector<DiffLine::Is> edit_script(std::string_view before, std::string_view after) {
  const DifferingLines lines =
      differing_lines(lines_with_endings(before), lines_with_endings(after));
  const std::span old_ids(lines.before);
  const std::span new_ids(lines.after);
  EditScript script(lines.ends.head, DiffLine::Is::kept);
  PairedLine next;
  if (!is_searched_whole(lines)) {
    for (const PairedLine kept : pairs_in_order(likely_pairs(lines))) {
      add_shortest_script(old_ids.first(kept.before).subspan(next.before),
                          new_ids.first(kept.after).subspan(next.after), script);
      script.push_back(DiffLine::Is::kept);
      next = {kept.before + 1, kept.after + 1};
    }
  }
  add_shortest_script(old_ids.subspan(next.before), new_ids.subspan(next.after), script);
  script.insert(script.end(), lines.ends.tail, DiffLine::Is::kept);
  put_removed_lines_first(script);
  return script;
}

}  // namespace arcsmith
