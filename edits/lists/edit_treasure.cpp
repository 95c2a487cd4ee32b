#include "edits/lists/edit_treasure.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "edits/fields/bulk_edit.hpp"
#include "formats/splices/trs_indentation.hpp"
#include "game/loot/entry_context.hpp"
#include "world/fields/field_value.hpp"
#include "world/lists/treasure_entry.hpp"

namespace arcsmith {
namespace {

constexpr size_t kMaxWordBytes = 255;

std::string_view name_of_list_around(Record entry) {
  return entry.file->text(list_of_entry(entry).list().name);
}

Result<std::string> spell_entry_value(const EntryKey& key, std::string_view typed) {
  if (key.takes == EntryKey::Takes::number) {
    const Result<int64_t> number = parse_number_for(key.key, key.width, typed);
    if (!number) return number.error();
    return std::to_string(*number);
  }
  const Result<> fits = key.takes == EntryKey::Takes::word ? check_entry_word(key.key, typed)
                                                           : check_single_line(key.key, typed);
  if (!fits) return fits.error();
  return std::string(typed);
}

}  // namespace

std::string entry_in_list(Record entry) {
  const Line* named = target_line(*entry.file, entry.entry());
  return fmt::format("{} in {}", named ? entry.file->text(named->value) : "an empty entry",
                     name_of_list_around(entry));
}

Result<> check_entry_word(std::string_view key, std::string_view word) {
  if (Result<> plain = check_single_line(key, word); !plain) return plain;
  if (word.empty() || word != first_word(word) || word.size() > kMaxWordBytes) {
    return Error{fmt::format("a treasure list takes one word after '{}', so it cannot hold '{}'",
                             key, word)};
  }
  return {};
}

Result<std::string> entry_value_from(const EntryKey& key, std::string_view written,
                                     std::string_view typed) {
  if (key.takes != EntryKey::Takes::number) return std::string(typed_text(typed));
  const int64_t now = written.empty() ? key.default_number : read_integer(written);
  return typed_number(typed, static_cast<long double>(now));
}

Result<Change> set_entry_field(Record entry, std::string_view key, std::string_view typed) {
  const EntryKey* known = find_entry_key(key);
  if (known == nullptr) return Error{fmt::format("'{}' is not a key of a treasure entry", key)};
  const File& file = *entry.file;
  typed = trim(typed, kBlanks);
  if (typed.empty()) {
    return Change(fmt::format("Unset {} of {}", key, entry_in_list(entry)))
        .edit(file, remove_entry_lines(file, entry.index, key));
  }
  Result<std::string> text = spell_entry_value(*known, typed);
  if (text) text = in_encoding_of(file, *text);
  if (!text) return text.error();
  Change change(fmt::format("Set {} of {} to {}", key, entry_in_list(entry), *text));
  if (known->takes == EntryKey::Takes::number) {
    const Line* line = file.last_line(entry.entry().lines, key);
    const int64_t now =
        line != nullptr ? read_integer(file.text(line->value)) : known->default_number;
    if (now == read_integer(*text)) return change;
  }
  return change.edit(file, put_entry_line(file, entry.index, key, *text));
}

Result<Change> set_entry_target(Record entry, EntryTarget target) {
  if (const Result<> fits = check_entry_word(target.key, target.name); !fits) return fits.error();
  return Change(fmt::format("Replace {} with {}", entry_in_list(entry), target.name))
      .edit(*entry.file, retarget_entry(*entry.file, entry.index, target));
}

Result<Change> add_entry(Record chain, size_t position, EntryTarget target) {
  if (const Result<> fits = check_entry_word(target.key, target.name); !fits) return fits.error();
  const std::vector<int>& entries = chain.chain().entries;
  const Record first = chain.with(entries.front());
  Change change(fmt::format("Add {} to {}", target.name, name_of_list_around(first)));
  // A chain with no lines still has one entry, which the new one fills.
  if (entries.size() == 1 && first.entry().lines.empty()) {
    return change.edit(*chain.file, retarget_entry(*chain.file, first.index, target));
  }
  return change.edit(*chain.file, insert_entry(*chain.file, chain.index,
                                               std::min(position, entries.size()), target));
}

Result<Change> add_to_branch(Record entry, Branch branch, EntryTarget target) {
  const int chain = branch == Branch::yes ? entry.entry().yes : entry.entry().no;
  if (chain != kNoRecord)
    return add_entry(entry.with(chain), entry.with(chain).chain().entries.size(), target);
  if (!can_have_branches(entry))
    return Error{"the server never walks the branches of a treasureone"};
  if (const Result<> fits = check_entry_word(target.key, target.name); !fits) return fits.error();
  return Change(fmt::format("Add {} after {}", target.name, entry_in_list(entry)))
      .edit(*entry.file, insert_branch(*entry.file, entry.index, branch, target));
}

Change reorder_entry(Record entry, size_t position) {
  return Change("Move " + entry_in_list(entry))
      .edit(*entry.file, move_entry(*entry.file, entry.index, position));
}

Change set_picks_one(Record list, bool picks_one) {
  const char* keyword = picks_one ? "treasureone" : "treasure";
  return Change(fmt::format("Make {} a {}", list.file->text(list.list().name), keyword))
      .replace(*list.file, list.list().keyword, keyword);
}

Change swap_branches(Record entry) {
  return Change("Swap the branches of " + entry_in_list(entry))
      .edit(*entry.file, swap_branch_keywords(*entry.file, entry.index));
}

bool has_branches(Record entry) {
  return entry.entry().yes != kNoRecord || entry.entry().no != kNoRecord;
}

bool can_have_branches(Record entry) {
  const TreasureList& list = list_of_entry(entry).list();
  return !list.picks_one || list.chain != entry.entry().chain;
}

int64_t entries_that_would_lose_branches(Record list) {
  return std::ranges::count_if(list.with(list.list().chain).chain().entries,
                               [&](int entry) { return has_branches(list.with(entry)); });
}

double own_share_of(Record entry) { return entry_factors(entry).back(); }

std::vector<double> own_shares_of(const std::vector<Record>& entries) {
  std::vector<double> shares;
  double weights = 0;
  for (const Record entry : entries)
    weights += can_have_branches(entry) ? 0 : read_entry(entry).chance;
  shares.reserve(entries.size());
  for (const Record entry : entries)
    shares.push_back(can_have_branches(entry) ? own_share_of(entry)
                                              : read_entry(entry).chance / std::max(weights, 1.0));
  return shares;
}

Result<int> chance_for_share(Record entry, double share) {
  if (!(share >= 0 && share <= 1)) {
    return Error{fmt::format(
        "{} cannot be taken {:.4g}% of the time; for more than 100%, add a second entry",
        entry_in_list(entry), share * 100)};
  }
  if (can_have_branches(entry)) return static_cast<int>(std::lround(share * 100));
  if (entry.with(entry.entry().chain).chain().entries.size() == 1)
    return Error{fmt::format("{} is picked every time, as it is alone", entry_in_list(entry))};
  return weight_for_share(entry, share);
}

}  // namespace arcsmith
