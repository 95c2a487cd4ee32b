#include <fmt/core.h>

#include <algorithm>

#include "base/closest.hpp"
#include "base/encoding.hpp"
#include "base/text.hpp"
#include "cli/core/arguments.hpp"
#include "cli/core/write_change.hpp"
#include "cli/options/bulk_options.hpp"
#include "cli/options/edit_options.hpp"
#include "cli/options/name_options.hpp"
#include "cli/options/question_options.hpp"
#include "edits/facts/set_fact.hpp"
#include "edits/fields/bulk_edit.hpp"
#include "edits/fields/set_field.hpp"
#include "report/words/figures.hpp"
#include "search/facets.hpp"
#include "search/facts.hpp"
#include "search/placed_search.hpp"
#include "search/query.hpp"
#include "search/query_terms.hpp"
#include "world/objects/artifacts.hpp"

namespace arcsmith {
namespace {

Exit finish_edit(const Arguments& arguments, const Console& console, const SnapshotPtr& tree,
                 const Result<Change>& change, std::string_view if_unchanged) {
  const WriteOutcome outcome =
      write_change(arguments, console, tree, change, {.by_default = true, .edits_records = true});
  if (arguments.wants("json")) {
    console.out.json(outcome.added_to(Json::object()));
  } else if (outcome.written) {
    console.out.line(printable(
        fmt::format("{} in {}", change->label(), tree->shown_path(outcome.files[0].origin()))));
  } else {
    outcome.print_diff(console);
  }
  if (outcome.exit == Exit::fine && outcome.files.empty()) console.note(if_unchanged);
  return outcome.exit;
}

// The words of the command, in the order of `names`. With --where there is no NAME.
Result<std::vector<std::string>> edit_words(const Arguments& arguments,
                                            std::vector<std::string> names) {
  const std::string command = names.size() == 3 ? "set" : "unset";
  std::vector<std::string> words;
  for (const std::string& name : names) {
    if (arguments.has(name)) words.push_back(arguments.text(name));
  }
  if (arguments.has("--where")) names.erase(names.begin());
  if (words.size() > names.size())
    return Error{fmt::format("with --where, {} takes only {}", command, join(names, " and "))};
  if (command == "set" && words.size() + 1 == names.size() && is_assignment(words.back())) {
    const Result<Assignment> assignment = parse_assignment(words.back());
    if (!assignment) return assignment.error();
    words.back() = join(assignment->keys, ",");
    words.push_back(assignment->typed);
  }
  if (words.size() < names.size()) return missing_argument(command, names[words.size()]);
  if (const Result<> one = arguments.at_most_one({"--where", "--at"}); !one) return one.error();
  if (const Result<> fit = check_bulk_options(arguments); !fit) return fit.error();
  return words;
}

// What --where finds.
struct EditedRows {
  std::vector<CatalogRow> catalog;
  std::vector<const CatalogRow*> rows;  // None for objects in maps.
  std::vector<FilePtr> excerpts;
  std::vector<Record> records;
  std::vector<std::string> names;  // Or addresses.
};

Result<EditedRows> placed_where(const Arguments& arguments, const Snapshot& tree,
                                const std::string& text) {
  if (const Result<> open = check_has_maps(tree); !open) return open.error();
  Result<PlacedSearch> search = PlacedSearch::parse(tree, text);
  if (!search) return search.error();
  EditedRows all;
  for (const File* map : maps_here(arguments, tree)) {
    const FoundInMap found = search->in_map(*map);
    if (!found.rows.empty()) all.excerpts.push_back(found.excerpt);
    for (const CatalogRow& row : found.rows) {
      all.records.push_back(row.record);
      all.names.push_back(row.address);
    }
    if (std::ssize(all.records) > kMostEditedObjects) {
      return Error{
          fmt::format("one edit takes at most {} objects; narrow the search, as with map:/FOLDER",
                      with_thousands(kMostEditedObjects))};
    }
  }
  return all;
}

Result<EditedRows> rows_where(const Arguments& arguments, const Snapshot& tree, Kind kind) {
  const std::string text = join(arguments.all("--where"), " ");
  // A shell variable that is not set must not change every record.
  if (query_terms(text).empty()) return Error{"--where needs a search, such as 'race=goblin'"};
  if (arguments.text("--kind") == kPlacedNoun) return placed_where(arguments, tree, text);
  if (const Result<> open = check_has_maps(tree); !open && kind == Kind::map) return open.error();
  EditedRows found{catalog_of(tree, kind)};
  if (found.catalog.empty() && has_facts(kind)) return found;
  const Result<Query> query = Query::parse(text, {&tree, found.catalog});
  if (!query) return query.error();
  for (const CatalogRow* row : query->rows_of(found.catalog)) {
    if (!arguments.here.covers(row->record.file->origin())) continue;
    found.rows.push_back(row);
    found.records.push_back(row->record);
    found.names.emplace_back(row->name);
  }
  return found;
}

// Warns of an unknown skill or material. An unknown record gets its warning when the change is
// written.
void warn_of_unknown_word(const Console& console, const Snapshot& tree, std::string_view key,
                          std::string_view value) {
  const Field* field = schema().describe(key);
  if (field != nullptr && field->names && field->names != Kind::material) return;
  if (const auto doubt = doubt_about_value(tree, key, value)) console.warning(*doubt);
}

Result<Change> unless_key_does_nothing(const Arguments& arguments, const Snapshot& tree,
                                       std::string_view key, Result<Change> change,
                                       bool is_placed) {
  if (is_placed && (key == "connected" || key == "speed_left")) return change;
  const Field* field = schema().describe(key);
  // "name" is what the artifact itself is called.
  if (change && !arguments.has("--force") && arguments.text("--kind") == "artifact" &&
      field != nullptr && field->key != "name" &&
      artifact_effect(field->key, 0) == ArtifactEffect::none)
    return unless_forced(
        {fmt::format("the server passes no '{}' from an artifact to its item", key)});
  return unless_key_is_unread(arguments, tree, key, std::move(change));
}

// Refuses to unset a key that no match has and that looks like a slip.
Result<Change> unless_key_is_a_slip(const std::vector<Record>& records, std::string_view key,
                                    Result<Change> change) {
  const std::optional<std::string> meant = likely_meant_key(key);
  if (!meant || records.empty() ||
      !std::ranges::all_of(records, [&](Record record) { return lacks_key(record, key); }))
    return change;
  return Error{fmt::format("no match has a key '{}'{}", key, did_you_mean(meant))};
}

// `keys` has commas between them. An empty `typed` unsets.
Result<Exit> edit_where(const Arguments& arguments, const Console& console, const SnapshotPtr& tree,
                        const std::string& keys, const std::string& typed) {
  const Kind kind = kind_asked(arguments, "");
  const Result<EditedRows> found = rows_where(arguments, *tree, kind);
  if (!found) return found.error();
  if (has_facts(kind))
    return finish_bulk_edit(arguments, console, tree, found->names,
                            {set_facts(*tree, found->rows, keys, typed)});
  std::vector<CellEdit> cells;
  for (const Record record : found->records) {
    for (const std::string_view key : split(keys, ','))
      cells.push_back({record, std::string(key), typed});
  }
  Result<BulkPlan> plan = plan_as_asked(arguments, console, *tree, cells, "Edit " + keys);
  if (!plan) return plan.error();
  Result<Change>& change = plan->change;
  for (const std::string_view key : split(keys, ',')) {
    change = typed.empty() ? unless_key_is_a_slip(found->records, key, std::move(change))
                           : unless_key_does_nothing(arguments, *tree, key, std::move(change),
                                                     arguments.text("--kind") == kPlacedNoun);
    if (!typed.empty() && change && !change->empty())
      warn_of_unknown_word(console, *tree, key, typed);
  }
  return finish_bulk_edit(arguments, console, tree, found->names, *plan);
}

// An empty `typed` unsets. `name` is not read with --where.
Result<Exit> edit_as_asked(const Arguments& arguments, const Console& console,
                           const std::string& name, const std::string& key,
                           const std::string& typed) {
  const bool sweeps = arguments.has("--where");
  if (!sweeps && key.find(',') != std::string::npos)
    return Error{fmt::format("several keys need a search, as in --where named:{}", name)};
  const bool needs_maps = asks_about_maps(arguments) || arguments.has("--include-placed");
  const auto tree = sweeps ? open_for_question(arguments, console, needs_maps, {.sweeps = true})
                           : open_for_name(arguments, console, name);
  if (!tree) return tree.error();
  if (sweeps) return edit_where(arguments, console, *tree, key, typed);
  const std::string if_unchanged =
      typed.empty() ? fmt::format("{} has no {} line; nothing changed.", name, key)
                    : fmt::format("{} has that {} already; nothing changed.", name, key);
  const Kind kind = kind_asked(arguments, name);
  if (has_facts(kind)) {
    const Result<CatalogRow> row = row_meant(arguments, **tree, kind, name);
    if (!row) return row.error();
    return finish_edit(arguments, console, *tree, set_fact(**tree, *row, key, typed), if_unchanged);
  }
  if (arguments.text("--kind") == kPlacedNoun && !is_map_address(name))
    return Error{
        fmt::format("'{}' is no address such as /town/inn:3,4; --where takes a search", name)};
  const Result<AddressedObject> object = object_meant(arguments, **tree, kind, name);
  if (!object) return object.error();
  if (typed.empty())
    return finish_edit(arguments, console, *tree, unset_known_key(object->record, key),
                       if_unchanged);
  const Result<Change> change = unless_key_does_nothing(
      arguments, **tree, key, edit_cell(**tree, {object->record, key, typed}),
      object->excerpt != nullptr);
  if (change && !change->empty()) warn_of_unknown_word(console, **tree, key, typed);
  return finish_edit(arguments, console, *tree, change, if_unchanged);
}

Result<Exit> run_set(const Arguments& arguments, const Console& console) {
  const auto words = edit_words(arguments, {"NAME", "KEY", "VALUE"});
  if (!words) return words.error();
  if (trim(words->back()).empty()) return Error{"VALUE is empty; 'unset' removes lines"};
  return edit_as_asked(arguments, console, words->front(), (*words)[words->size() - 2],
                       words->back());
}

Result<Exit> run_unset(const Arguments& arguments, const Console& console) {
  const auto words = edit_words(arguments, {"NAME", "KEY"});
  if (!words) return words.error();
  return edit_as_asked(arguments, console, words->front(), words->back(), "");
}

std::vector<Option> field_options(std::vector<Option> more) {
  more.insert(
      more.begin(),
      {{"NAME",
        "An archetype or a part of one, a map such as /town/inn, or an "
        "object in it: /town/inn:3,4. Leave it out with --where",
        "ARCH"},
       {"KEY", "A key as it is written in the file, such as hp. With --where also hp,maxhp", "KEY"},
       repeated("--where", "Edit all that this search finds", "QUERY"),
       {"--kind",
        "What NAME is, or what --where searches",
        "KIND",
        "",
        {"archetype", "artifact", "map", "object", "quest", "formula"}},
       maps_option(),
       at_option(),
       force_key_option()});
  return with_write_options(with_bulk_options(std::move(more)), table_format_option());
}

constexpr std::string_view kWhenSetWrites =
    "One record is changed at once, unless you add --dry-run. With --where, it prints the diff, "
    "the values before and after, and how many copies in maps keep a value of their own, and "
    "changes files only with --write. CSV has the values in place of the diff. Maps, quests and "
    "formulae get only the diff. --effects reports "
    "what 'arcsmith diff' would, except the mean value of loot.";

Command writing_at_once(Command command) {
  command.writes = [](const Arguments& arguments) {
    return arguments.has("--where") ? arguments.has("--write") : !arguments.has("--dry-run");
  };
  return command;
}

}  // namespace

Command set_command() {
  return writing_at_once(
      {"set",
       "Set a field of an archetype, map or object, or of all that a search finds",
       field_options({{"VALUE",
                       "The new value; types and masks may be words. On a number also '*2', "
                       "/3, +5, +-5 or +10%, or a formula of its keys with + - * / ^ ( ) min max "
                       "abs sqrt round floor ceil. 'KEY = FORMULA' may be one word"}}),
       {"arcsmith set -C samples/world --where 'monster=1 level<=4' exp '*2'",
        "arcsmith set -C samples/world bogling maxhp 20 --dry-run",
        "arcsmith set -C samples/world bogling attacktype physical,poison,acid --dry-run",
        "arcsmith set -C samples/world --where monster=1 'exp = level * maxhp * 2' --format csv",
        ("arcsmith set -C samples/world --maps samples/maps --where monster=1 hp,maxhp +20% "
         "--clamp --include-placed --effects"),
        ("arcsmith set -C samples/world --maps samples/maps /emberfen/barrow:7,2 maxhp 200 "
         "--dry-run"),
        "arcsmith set -C samples/world --maps samples/maps --kind object --where named:chest hp 3",
        ("arcsmith set -C samples/world --maps samples/maps --kind map --where holds:bogling "
         "difficulty +1")},
       run_set,
       kWhenSetWrites});
}

Command unset_command() {
  return writing_at_once(
      {"unset",
       "Remove a field from an archetype, map or object, or from all that a search finds",
       field_options({}),
       {"arcsmith unset -C samples/world --where race=bogling lore",
        "arcsmith unset -C samples/world bogling lore --dry-run"},
       run_unset,
       kWhenSetWrites});
}

}  // namespace arcsmith
