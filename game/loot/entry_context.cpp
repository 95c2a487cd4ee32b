#include "game/loot/entry_context.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "formats/trs/trs.hpp"

namespace arcsmith {
namespace {

constexpr std::array<EntryKeyMeaning, 7> kKeysOfItemEntries = {{
    {"nrof", "Random count", "from 1 to this many are added to the archetype's own count"},
    {"magic", "Most magic", "the largest random magic bonus; 0 gives none"},
    {"nrof_rolls", "Times the count is added", "how often the random count is drawn and added"},
    {"artifact", "Always this artifact", "the artifact that the item becomes"},
    {"change_name", "New name", "replaces the item's name"},
    {"change_title", "New title", "replaces the item's title"},
    {"change_slaying", "New slaying", "replaces the item's slaying"},
}};

constexpr std::array<EntryKeyMeaning, 4> kKeysOfListEntries = {{
    {"nrof", "Pick again if too easy",
     "in a list that picks one, not 0 picks again when the difficulty is too low for this list"},
    {"magic", "From difficulty", "the least difficulty at which this list is rolled"},
    {"list_magic_value", "Roll it at difficulty",
     "unless 0, the list is rolled at this difficulty"},
    {"list_magic_adjustment", "Or add to the difficulty",
     "added to the difficulty inside the list"},
}};

// In the order of the file.
std::vector<Record> entries_that_give(Record list, const EntryValues& like) {
  std::vector<Record> found = numbered_entries(list);
  std::erase_if(found, [&](Record each) {
    const EntryValues values = read_entry(each);
    return values.arch != like.arch || values.list != like.list;
  });
  return found;
}

double weight_of_chain(Record entry) {
  double total = 0;
  for (const int sibling : entry.with(entry.entry().chain).chain().entries)
    total += read_entry(entry.with(sibling)).chance;
  return total;
}

}  // namespace

Record list_of_entry(Record entry) {
  const std::vector<TreasureList>& lists = entry.file->parsed().lists;
  const auto after =
      std::ranges::upper_bound(lists, entry.entry().opening.begin, {},
                               [](const TreasureList& list) { return list.whole.begin; });
  return entry.with(static_cast<int>(after - lists.begin()) - 1);
}

bool is_picked_by_weight(Record entry) {
  return list_of_entry(entry).list().picks_one &&
         entry.with(entry.entry().chain).chain().owner == kNoRecord;
}

Record same_entry_in(const Snapshot& other, Record entry) {
  const Record list = list_of_entry(entry);
  const Record other_list = other.find(Kind::list, list.file->text(list.list().name));
  if (!other_list) return {};
  if (other_list == list) return entry;
  const EntryValues values = read_entry(entry);
  const std::vector<Record> here = entries_that_give(list, values);
  const std::vector<Record> there = entries_that_give(other_list, values);
  const auto place = static_cast<size_t>(std::ranges::find(here, entry) - here.begin());
  return place < there.size() ? there[place] : Record();
}

std::vector<double> entry_factors(Record entry) {
  const auto chance_of = [](Record each) { return read_entry(each).probability(); };
  const auto owner_of = [](Record each) {
    return each.with(each.with(each.entry().chain).chain().owner);
  };
  if (is_picked_by_weight(entry))
    return {read_entry(entry).chance / std::max(weight_of_chain(entry), 1.0)};
  std::vector<double> factors{chance_of(entry)};
  for (Record inner = entry; owner_of(inner).index != kNoRecord; inner = owner_of(inner)) {
    const Record owner = owner_of(inner);
    factors.push_back(owner.entry().yes == inner.entry().chain ? chance_of(owner)
                                                               : 1 - chance_of(owner));
  }
  std::ranges::reverse(factors);
  return factors;
}

int weight_for_share(Record entry, double share) {
  const double others = weight_of_chain(entry) - read_entry(entry).chance;
  const auto miss = [&](int weight) {
    return std::abs(weight / std::max(weight + others, 1.0) - share);
  };
  int best = 0;
  for (int weight = 1; weight <= find_entry_key("chance")->width.max(); ++weight) {
    if (miss(weight) < miss(best)) best = weight;
  }
  return best;
}

std::span<const EntryKeyMeaning> meanings_of_keys(const EntryValues& entry) {
  if (entry.is_list()) return kKeysOfListEntries;
  return kKeysOfItemEntries;
}

std::string_view help_on_entry_key(const EntryValues& entry, bool weighted, std::string_view key) {
  if (key == "chance")
    return weighted ? "its weight among the entries, from 0 to 255" : "in percent";
  const std::span<const EntryKeyMeaning> meanings = meanings_of_keys(entry);
  const auto found = std::ranges::find(meanings, key, &EntryKeyMeaning::key);
  return found != meanings.end() ? found->help : "";
}

}  // namespace arcsmith
