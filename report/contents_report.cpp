#include "report/contents_report.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "edits/fields/artifact_header.hpp"
#include "edits/lists/edit_treasure.hpp"
#include "game/loot/loot_tables.hpp"
#include "report/loot/chances.hpp"
#include "report/loot/odds_report.hpp"
#include "report/records/diagnostic_report.hpp"
#include "world/lists/treasure_entry.hpp"

namespace arcsmith {
namespace {

// "nrof 8, magic 1", and for programs an object.
Table::Cell lines_cell(const File& file, const std::vector<Line>& lines,
                       std::initializer_list<std::string_view> but = {}) {
  std::vector<std::string> shown;
  Json object = Json::object();
  for (const Line& line : lines) {
    const std::string_view key = file.text(line.key);
    if (std::ranges::count(but, key) > 0) continue;
    shown.push_back(fmt::format("{} {}", key, file.text(line.value)));
    object.set(key, file.text(line.value));
  }
  return {join(shown, ", "), std::move(object)};
}

// The entry of which it is in a branch, or the object that holds an item.
Record branch_owner(Record entry) {
  return entry.with(entry.with(entry.entry().chain).chain().owner);
}
Record item_owner(Record item) { return item.with(item.object().owner); }

// `all` is in the order of the file. 0 for a record that is not among them.
int64_t number_among(const std::vector<Record>& all, Record record) {
  const auto found = std::ranges::lower_bound(all, record.index, {}, &Record::index);
  return found != all.end() && *found == record ? found - all.begin() + 1 : 0;
}

std::string indent_among(const std::vector<Record>& all, Record record, Record (*owner)(Record)) {
  std::string indent;
  for (Record at = owner(record); number_among(all, at) > 0; at = owner(at)) indent += "  ";
  return indent;
}

Table::Cell owner_cell(int64_t number) { return {"", number > 0 ? Json(number) : Json()}; }

}  // namespace

Table entries_table(const Snapshot& tree, Record list) {
  Table table({{"number", "No.", true},
               {"entry", "Entry"},
               {"branch_of", ""},
               {"branch", ""},
               {"chance", list.list().picks_one ? "Weight" : "Chance", true},
               {"share", "Share", true},
               {"fields", "Other lines"},
               {"place", "Line"}});
  const std::vector<Record> entries = numbered_entries(list);
  const std::vector<double> shares = own_shares_of(entries);
  for (const Record entry : entries) {
    const EntryValues values = read_entry(entry);
    const int64_t owner = number_among(entries, branch_owner(entry));
    const bool if_hit = owner > 0 && branch_owner(entry).entry().yes == entry.entry().chain;
    const std::string_view branch = if_hit ? "yes" : "no";
    const std::string title = entry_title(values);
    const double share = shares[table.rows().size()];
    table.add({number_among(entries, entry),
               {indent_among(entries, entry, branch_owner) +
                    (owner > 0 ? fmt::format("{}: {}", branch, title) : title),
                title},
               owner_cell(owner),
               {"", owner > 0 ? Json(branch) : Json()},
               int64_t{values.chance},
               {percent_text(share), share},
               lines_cell(*entry.file, entry.entry().lines, {"arch", "list", "chance"}),
               entry_place(tree, entry)});
  }
  return table;
}

Table inventory_table(const Snapshot& tree, Record holder) {
  Table table({{"number", "No.", true},
               {"archetype", "Item"},
               {"inside", ""},
               {"fields", "Own lines"},
               {"place", "Line"}});
  const std::vector<Record> items = numbered_items(holder);
  for (const Record item : items) {
    table.add(
        {number_among(items, item),
         {indent_among(items, item, item_owner).append(item.object_name()), item.object_name()},
         owner_cell(number_among(items, item_owner(item))),
         lines_cell(*item.file, item.object().lines),
         place_text(tree, *item.file, item.object().opening)});
  }
  return table;
}

Table allowed_table(Record artifact) {
  Table table({{"name", "Item"}, {"forbidden", "Is"}});
  for (const AllowedName& each : allowed_names(artifact))
    table.add({each.name, {each.excludes ? "forbidden" : "allowed", each.excludes}});
  return table;
}

}  // namespace arcsmith
