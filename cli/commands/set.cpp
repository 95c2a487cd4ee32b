#include <fmt/core.h>

#include <algorithm>

#include "base/closest.hpp"
#include "base/encoding.hpp"
#include "base/text.hpp"
#include "cli/core/arguments.hpp"
#include "cli/core/content.hpp"
#include "cli/core/write_change.hpp"
#include "cli/options/edit_options.hpp"
#include "cli/options/name_options.hpp"
#include "edits/fields/bulk_edit.hpp"
#include "edits/fields/set_field.hpp"
#include "report/words/figures.hpp"
#include "search/facets.hpp"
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
    console.out.line(outcome.added_to(Json::object()).dump());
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
  if (words.size() < names.size()) return missing_argument(command, names[words.size()]);
  if (const Result<> one = arguments.at_most_one({"--where", "--at"}); !one) return one.error();
  return words;
}

Result<std::vector<CellEdit>> cells_where(const Arguments& arguments, const Snapshot& tree,
                                          const std::string& key, const std::string& typed) {
  const std::string text = join(arguments.all("--where"), " ");
  // A shell variable that is not set must not change every record.
  if (query_terms(text).empty()) return Error{"--where needs a search, such as 'race=goblin'"};
  const std::vector<CatalogRow> catalog =
      catalog_of(tree, *searched_kind(arguments.text("--kind")));
  const Result<Query> query = Query::parse(text, {&tree, catalog});
  if (!query) return query.error();
  std::vector<CellEdit> cells;
  for (const CatalogRow* row : query->rows_of(catalog)) {
    if (arguments.here.covers(row->record.file->origin()))
      cells.push_back({row->record, key, typed});
  }
  return cells;
}

Exit finish_bulk_edit(const Arguments& arguments, const Console& console, const SnapshotPtr& tree,
                      std::span<const CellEdit> cells, const Result<Change>& change) {
  const WriteOutcome outcome =
      write_change(arguments, console, tree, change, {.edits_records = true});
  if (arguments.wants("json")) {
    Json names = Json::array();
    for (const CellEdit& cell : cells) names.push(cell.object.object_name());
    console.out.line(outcome.added_to(Json::object().set("matches", names)).dump());
    return outcome.exit;
  }
  outcome.print_diff(console);
  if (outcome.exit == Exit::fine)
    console.note(fmt::format("{}. {}", counted_size(cells, "match", "matches"), outcome.summary()));
  return outcome.exit;
}

// A skill or a material. Of a record's name that names nothing, writing the change warns.
void warn_of_unknown_word(const Console& console, const Snapshot& tree, std::string_view key,
                          std::string_view value) {
  const Field* field = schema().describe(key);
  if (field != nullptr && field->names && field->names != Kind::material) return;
  if (const auto doubt = doubt_about_value(tree, key, value)) console.warning(*doubt);
}

Result<Change> unless_key_does_nothing(const Arguments& arguments, const Snapshot& tree,
                                       std::string_view key, Result<Change> change) {
  const Field* field = schema().describe(key);
  // "name" is what the artifact itself is called.
  if (change && !arguments.has("--force") && arguments.text("--kind") == "artifact" &&
      field != nullptr && field->key != "name" &&
      artifact_effect(field->key, 0) == ArtifactEffect::none)
    return unless_forced(
        {fmt::format("the server passes no '{}' from an artifact to its item", key)});
  return unless_key_is_unread(arguments, tree, key, std::move(change));
}

// An empty `typed` unsets.
Result<Exit> edit_where(const Arguments& arguments, const Console& console, const SnapshotPtr& tree,
                        const std::string& key, const std::string& typed) {
  const Result<std::vector<CellEdit>> cells = cells_where(arguments, *tree, key, typed);
  if (!cells) return cells.error();
  const bool is_new = !cells->empty() && std::ranges::all_of(*cells, [&](const CellEdit& cell) {
    return lacks_key(cell.object, key);
  });
  Result<Change> change = edit_cells(*tree, *cells, fmt::format("Edit {}", key));
  if (typed.empty()) {
    if (const auto meant = likely_meant_key(key); meant && is_new)
      change = Error{fmt::format("no match has a key '{}'{}", key, did_you_mean(meant))};
  } else {
    change = unless_key_does_nothing(arguments, *tree, key, std::move(change));
    if (change && !change->empty()) warn_of_unknown_word(console, *tree, key, typed);
  }
  return finish_bulk_edit(arguments, console, tree, *cells, change);
}

Result<Exit> run_set(const Arguments& arguments, const Console& console) {
  const auto words = edit_words(arguments, {"NAME", "KEY", "VALUE"});
  if (!words) return words.error();
  const std::string& key = (*words)[words->size() - 2];
  const std::string& value = words->back();
  const auto tree = open_content(arguments, console, {.sweeps = arguments.has("--where")});
  if (!tree) return tree.error();
  if (trim(value).empty()) return Error{"VALUE is empty; 'unset' removes lines"};
  if (arguments.has("--where")) return edit_where(arguments, console, *tree, key, value);
  const auto object =
      record_meant(arguments, **tree, *searched_kind(arguments.text("--kind")), words->front());
  if (!object) return object.error();
  const Result<Change> change =
      unless_key_does_nothing(arguments, **tree, key, edit_cell(**tree, {*object, key, value}));
  if (change && !change->empty()) warn_of_unknown_word(console, **tree, key, value);
  return finish_edit(
      arguments, console, *tree, change,
      fmt::format("{} has that {} already; nothing changed.", object->object_name(), key));
}

Result<Exit> run_unset(const Arguments& arguments, const Console& console) {
  const auto words = edit_words(arguments, {"NAME", "KEY"});
  if (!words) return words.error();
  const std::string& key = words->back();
  const auto tree = open_content(arguments, console, {.sweeps = arguments.has("--where")});
  if (!tree) return tree.error();
  if (arguments.has("--where")) return edit_where(arguments, console, *tree, key, "");
  const auto object =
      record_meant(arguments, **tree, *searched_kind(arguments.text("--kind")), words->front());
  if (!object) return object.error();
  const Result<Change> change = unset_known_key(*object, key);
  return finish_edit(
      arguments, console, *tree, change,
      fmt::format("{} has no {} line; nothing changed.", object->object_name(), key));
}

std::vector<Option> field_options(std::vector<Option> more) {
  more.insert(
      more.begin(),
      {{"NAME", "An archetype, a part of one, or an artifact. Leave it out with --where", "ARCH"},
       {"KEY", "A key as it is written in the file, such as hp", "KEY"},
       repeated("--where", "Edit all that this search finds", "QUERY"),
       {"--kind", "What NAME is, or what --where searches", "KIND", "", {"archetype", "artifact"}},
       at_option(),
       force_key_option()});
  return with_write_options(std::move(more));
}

constexpr std::string_view kWhenSetWrites =
    "One record is changed at once, unless you add --dry-run. With --where, it prints the diff and "
    "changes files only with --write.";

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
       "Set one field of a record, or of all that match",
       field_options({{"VALUE",
                       "The new value; types and masks may be words. On a number also '*2', "
                       "/3, +5, +-5 or +10%"}}),
       {"arcsmith set -C samples/world bogling maxhp 20 --dry-run",
        "arcsmith set -C samples/world bogling attacktype physical,poison,acid --dry-run",
        "arcsmith set -C samples/world --where 'monster=1 level<=4' exp '*2'"},
       run_set,
       kWhenSetWrites});
}

Command unset_command() {
  return writing_at_once({"unset",
                          "Remove one field's line from a record, or from all that match",
                          field_options({}),
                          {"arcsmith unset -C samples/world bogling lore --dry-run",
                           "arcsmith unset -C samples/world --where race=bogling lore"},
                          run_unset,
                          kWhenSetWrites});
}

}  // namespace arcsmith
