#include "world/objects/numbered_contents.hpp"

#include <algorithm>

namespace arcsmith {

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
