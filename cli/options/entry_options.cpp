#include "cli/options/entry_options.hpp"

#include <fmt/core.h>

#include <array>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "report/contents_report.hpp"
#include "world/lists/treasure_entry.hpp"
#include "world/objects/archetypes.hpp"

namespace arcsmith {
namespace {

constexpr std::string_view kListPrefix = "list:";

Result<Record> entry_that_drops(Record list, std::string_view typed) {
  const std::vector<Record> entries = numbered_entries(list);
  Record found;
  std::vector<std::string> numbers;
  for (size_t i = 0; i < entries.size(); ++i) {
    const EntryValues values = read_entry(entries[i]);
    const bool drops_it =
        values.is_list()
            ? typed == values.list || typed == std::string(kListPrefix).append(values.list)
            : typed == values.arch;
    if (!drops_it) continue;
    found = entries[i];
    numbers.push_back(std::to_string(i + 1));
  }
  if (numbers.size() == 1) return found;
  const std::string_view name = list.file->text(list.list().name);
  if (numbers.empty())
    return Error{fmt::format("no entry of '{0}' drops '{1}'; 'arcsmith entries {0}' lists them",
                             name, typed)};
  return Error{fmt::format("several entries of '{}' drop '{}'; choose one by its number: {}", name,
                           typed, join(numbers, ", "))};
}

Result<Record> entry_named(Record list, std::string_view typed) {
  const std::optional<int64_t> number = parse_integer(typed);
  if (!number) return entry_that_drops(list, typed);
  const std::vector<Record> entries = numbered_entries(list);
  if (*number >= 1 && *number <= std::ssize(entries)) return entries[*number - 1];
  return Error{fmt::format("the entries of '{}' go from 1 to {}, so there is none at {}",
                           list.file->text(list.list().name), entries.size(), *number)};
}

}  // namespace

Result<FirstEntry> entry_target_named(const Snapshot& tree, std::string_view typed) {
  const bool says_list = typed.starts_with(kListPrefix);
  const bool says_kind = says_list || typed.starts_with("arch:");
  const std::string name(typed.substr(says_kind ? typed.find(':') + 1 : 0));
  if (name == kNoList) return FirstEntry{Kind::list, name};
  const bool is_list = says_list || (!says_kind && tree.find(Kind::list, name));
  if (is_list && !says_kind && tree.find(Kind::archetype, name))
    return Error{fmt::format(
        "both a list and an archetype are named '{0}'; write list:{0} or arch:{0}", name)};
  const Kind kind = is_list ? Kind::list : Kind::archetype;
  if (const Result<Record> found = find_or_suggest(tree, kind, name); !found) return found.error();
  return FirstEntry{kind, name};
}

Result<EntryRun> entries_named(Record list, std::string_view typed) {
  std::vector<std::string_view> ends = split(typed, '-');
  if (ends.size() != 2 || !parse_integer(ends[0]) || !parse_integer(ends[1])) ends = {typed};
  const Result<Record> first = entry_named(list, ends.front());
  const Result<Record> last = first ? entry_named(list, ends.back()) : first;
  if (!last) return last.error();
  EntryRun run = run_of_entry(*list.file, first->index);
  const EntryRun end = run_of_entry(*list.file, last->index);
  if (end.chain != run.chain || end.first < run.first)
    return Error{
        fmt::format("the entries {} must rise, and both ends be in one branch or in none", typed)};
  run.count = end.end() - run.first;
  return run;
}

Result<std::optional<EntrySlot>> asked_slot(const Arguments& arguments, Record list) {
  constexpr std::array<std::pair<std::string_view, EntrySlot::Is>, 4> kSlots = {
      {{"--above", EntrySlot::Is::above},
       {"--below", EntrySlot::Is::below},
       {"--if-hit", EntrySlot::Is::if_hit},
       {"--if-missed", EntrySlot::Is::if_missed}}};
  const Result<> one = arguments.at_most_one({"--above", "--below", "--if-hit", "--if-missed"});
  if (!one) return one.error();
  for (const auto& [option, is] : kSlots) {
    if (!arguments.has(option)) continue;
    const Result<Record> entry = entry_named(list, arguments.text(option));
    if (!entry) return entry.error();
    return std::optional(EntrySlot{*entry, is});
  }
  return std::optional<EntrySlot>();
}

}  // namespace arcsmith
