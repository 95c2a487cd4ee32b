#include "world/lists/treasure_entry.hpp"

#include <algorithm>

#include "formats/trs/trs.hpp"
#include "world/objects/load_object.hpp"

namespace arcsmith {

EntryValues read_entry(Record entry) {
  const auto text = [&, &lines = entry.entry().lines](std::string_view key) {
    const Line* line = entry.file->last_line(lines, key);
    return line != nullptr ? entry.file->text(line->value) : std::string_view();
  };
  const auto number = [&](std::string_view key) {
    const EntryKey& known = *find_entry_key(key);
    const std::string_view written = text(key);
    return static_cast<int>(written.empty() ? known.default_number
                                            : known.width.wrap(read_integer(written)));
  };
  return {.arch = text("list").empty() ? text("arch") : std::string_view(),
          .list = text("list"),
          .artifact = text("artifact"),
          .change_name = text("change_name"),
          .change_title = text("change_title"),
          .change_slaying = text("change_slaying"),
          .chance = number("chance"),
          .magic = number("magic"),
          .nrof = number("nrof"),
          .nrof_rolls = number("nrof_rolls"),
          .list_magic_value = number("list_magic_value"),
          .list_magic_adjustment = number("list_magic_adjustment")};
}

DropCount drop_count(const EntryValues& entry, int64_t archetype_nrof) {
  const auto base = static_cast<uint32_t>(archetype_nrof);
  if (entry.nrof == 0 || base > 1) return {base};
  return {base, static_cast<uint32_t>(std::max(entry.nrof_rolls, 1)),
          static_cast<uint32_t>(entry.nrof)};
}

DropCount drop_count(const Snapshot& tree, const EntryValues& entry) {
  const Record archetype = tree.find(Kind::archetype, entry.arch);
  return drop_count(entry, archetype ? load_object(tree, archetype).number("nrof") : 0);
}

std::vector<Record> numbered_entries(Record list) {
  std::vector<Record> entries;
  const std::vector<TreasureEntry>& all = list.file->parsed().entries;
  for (int index = list.with(list.list().chain).chain().entries.front();
       index < std::ssize(all) && list.list().whole.contains(all[index].opening.begin); ++index)
    entries.push_back(list.with(index));
  return entries;
}

std::vector<Record> numbered_items(Record holder) {
  std::vector<Record> items;
  for (const int index : holder.object().items) {
    items.push_back(holder.with(index));
    std::ranges::copy(numbered_items(holder.with(index)), std::back_inserter(items));
  }
  return items;
}

}  // namespace arcsmith
