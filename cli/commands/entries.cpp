#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "base/encoding.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "cli/core/command.hpp"
#include "cli/core/content.hpp"
#include "cli/core/printing.hpp"
#include "cli/core/write_change.hpp"
#include "cli/options/edit_options.hpp"
#include "cli/options/entry_options.hpp"
#include "cli/options/loot_options.hpp"
#include "edits/fields/bulk_edit.hpp"
#include "edits/lists/edit_treasure.hpp"
#include "formats/trs/trs.hpp"
#include "game/loot/entry_context.hpp"
#include "game/loot/odds.hpp"
#include "report/contents_report.hpp"
#include "report/loot/chances.hpp"
#include "world/lists/treasure_entry.hpp"
#include "world/objects/archetypes.hpp"

namespace arcsmith {
namespace {

Result<std::string> value_for_entry(Record entry, const KeyAndValue& setting) {
  const EntryKey* key = find_entry_key(setting.key);
  if (key == nullptr) {
    std::vector<std::string> keys;
    keys.reserve(kEntryKeys.size());
    for (const EntryKey& each : kEntryKeys) keys.emplace_back(each.key);
    return Error{fmt::format("an entry has no key '{}', but: {}", setting.key, join(keys, ", "))};
  }
  const EntryValues values = read_entry(entry);
  const bool says_what = key->key == "arch" || key->key == "list";
  if (!setting.value.empty() && !says_what && help_on_entry_key(values, false, key->key).empty()) {
    return Error{fmt::format("the server ignores '{}' on an entry that names {}", key->key,
                             values.is_list() ? "a list" : "an item")};
  }
  if (!setting.value.empty() && says_what && values.is_list() != (key->key == "list"))
    return Error{"an entry drops an item or a list, not both; --replace changes which"};
  const Line* line = entry.file->last_line(entry.entry().lines, key->key);
  return entry_value_from(*key, line ? entry.file->text(line->value) : "", setting.value);
}

Result<double> wanted_share(Record entry, std::string_view typed) {
  if (is_arithmetic(typed)) {
    const Result<long double> percent = calculated(own_share_of(entry) * 100, typed);
    if (!percent) return percent.error();
    return static_cast<double>(*percent) / 100;
  }
  if (const std::optional<double> percent = parse_real(trim_right(typed, "%")))
    return *percent / 100;
  return Error{
      fmt::format("--share takes a percentage, or a calculation such as '*2', not '{}'", typed)};
}

constexpr std::string_view kLinesNeedAnEntry =
    "--set, --unset and --share go with --entry alone, --add or --replace";

bool sets_lines(const Arguments& arguments) {
  return arguments.has("--set") || arguments.has("--unset") || arguments.has("--share");
}

Result<Record> list_to_edit(const Snapshot& tree, const std::string& name) {
  Result<Record> list = find_or_suggest(tree, Kind::list, name);
  const std::string its_list = list ? "" : list_rolled_by(tree, name);
  if (its_list.empty()) return list;
  return Error{fmt::format("'{}' is an archetype; its list is '{}'", name, its_list)};
}

// It holds entries by their places in the list, as each step makes new records.
class EntryEdits {
 public:
  EntryEdits(const Arguments& arguments, const Console& console, EditSteps& steps)
      : arguments_(arguments), console_(console), steps_(steps) {}

  Result<> run(std::string_view edit) {
    if (edit == "--paste" || edit == "--copy-to" || edit == "--move-to") return paste(edit);
    const Result<std::optional<EntrySlot>> slot = asked_slot(arguments_, list());
    if (!slot) return slot.error();
    if (*slot && !edit.empty() && edit != "--add")
      return Error{fmt::format("{} takes no place such as --above", edit)};
    if (edit == "--picks-one" || edit == "--rolls-each") return change_kind(edit == "--picks-one");
    const Result<> done = edit == "--add" ? add(*slot) : edit_chosen(edit, *slot);
    return done ? set_lines() : done;
  }

 private:
  Record list() const { return steps_.tree().find(Kind::list, arguments_.text("LIST")); }
  Record entry_at(size_t place) const { return numbered_entries(list())[place]; }
  size_t place_of(int index) const { return index - entry_at(0).index; }

  Result<> change_kind(bool picks_one) {
    if (picks_one && entries_that_would_lose_branches(list()) > 0)
      console_.warning("the server never walks the branches of a treasureone");
    steps_.make(set_picks_one(list(), picks_one));
    return {};
  }

  Result<> add(std::optional<EntrySlot> asked) {
    const Result<FirstEntry> target = entry_target_named(steps_.tree(), arguments_.text("--add"));
    if (!target) return target.error();
    const EntrySlot slot = asked.value_or(slot_at_end(list()));
    const size_t beside = place_of(slot.entry.index);
    const Record chain = slot.entry.with(slot.entry.entry().chain);
    const size_t position = run_of_entry(*chain.file, slot.entry.index).first;
    if (slot.is == EntrySlot::Is::above || slot.is == EntrySlot::Is::below) {
      const size_t wanted = position + (slot.is == EntrySlot::Is::below ? 1 : 0);
      steps_.make(add_entry(chain, wanted, as_target(*target)));
      const std::vector<int>& now = list().with(entry_at(beside).entry().chain).chain().entries;
      chosen_ = {place_of(now[std::min(wanted, now.size() - 1)])};
      return {};
    }
    const bool if_hit = slot.is == EntrySlot::Is::if_hit;
    steps_.make(add_to_branch(slot.entry, if_hit ? Branch::yes : Branch::no, as_target(*target)));
    if (steps_.is_refused()) return {};
    const TreasureEntry& owner = entry_at(beside).entry();
    chosen_ = {place_of(list().with(if_hit ? owner.yes : owner.no).chain().entries.back())};
    return {};
  }

  Result<EntryRun> asked_run() const {
    if (!arguments_.has("--entry")) return Error{"choose an entry with --entry"};
    return entries_named(list(), arguments_.text("--entry"));
  }

  // The places, such as --above, are in the list that gets the entries.
  Result<> paste(std::string_view edit) {
    if (sets_lines(arguments_)) return Error{std::string(kLinesNeedAnEntry)};
    const std::string typed = arguments_.text(edit);
    const Result<Record> target = edit == "--paste" ? list() : list_to_edit(steps_.tree(), typed);
    const auto asked = target ? asked_slot(arguments_, *target) : target.error();
    if (!asked) return asked.error();
    const EntrySlot slot = asked->value_or(slot_at_end(*target));
    if (edit == "--paste") {
      const Result<std::string> text = console_.disk.read(typed);
      if (!text) return Error{fmt::format("cannot read '{}': {}", typed, text.error().message)};
      steps_.make(paste_entries(slot, to_utf8(*text)));
      return {};
    }
    const Result<EntryRun> run = asked_run();
    if (!run) return run.error();
    if (edit == "--move-to" && *target == list()) {
      steps_.make(move_entries(*run, slot));
      return {};
    }
    if (target->list().picks_one != list().list().picks_one)
      console_.warning("a chance is a weight in one of these lists, and a percentage in the other");
    steps_.make(paste_entries(slot, copy_entries(*list().file, *run)));
    // The paste may have renumbered the chains of the file.
    if (edit == "--move-to") steps_.make(delete_entries(*list().file, *asked_run()));
    return {};
  }

  Result<> edit_chosen(std::string_view edit, std::optional<EntrySlot> slot) {
    const Result<EntryRun> run = asked_run();
    if (!run) return run.error();
    const File& file = *list().file;
    for (size_t i = run->first; i < run->end(); ++i)
      chosen_.push_back(place_of(file.parsed().chains[run->chain].entries[i]));
    if (edit == "--replace") return replace();
    if (edit.empty() && !slot) return {};
    if (sets_lines(arguments_)) return Error{std::string(kLinesNeedAnEntry)};
    if (edit == "--swap-branches") return swap();
    if (slot) {
      steps_.make(move_entries(*run, *slot));
    } else {
      steps_.make(edit == "--remove"
                      ? delete_entries(file, *run)
                      : extract_entries(steps_.tree(), file, *run, arguments_.text("--extract")));
    }
    return {};
  }

  Result<> replace() {
    const auto target = entry_target_named(steps_.tree(), arguments_.text("--replace"));
    if (!target) return target.error();
    for (const size_t place : chosen_)
      steps_.make(set_entry_target(entry_at(place), as_target(*target)));
    return {};
  }

  Result<> swap() {
    for (const size_t place : chosen_) steps_.make(swap_branches(entry_at(place)));
    return {};
  }

  Result<> set_lines() {
    const Result<std::vector<KeyAndValue>> settings = asked_settings(arguments_);
    if (!settings) return settings.error();
    if (arguments_.has("--share") && std::ranges::count(*settings, "chance", &KeyAndValue::key) > 0)
      return Error{"give either --share or a chance"};
    for (const KeyAndValue& setting : *settings) {
      for (const size_t place : chosen_) set_line(entry_at(place), setting);
    }
    return arguments_.has("--share") && !steps_.is_refused() ? set_share() : Result<>();
  }

  void set_line(Record entry, const KeyAndValue& setting) {
    const Result<std::string> value = value_for_entry(entry, setting);
    steps_.make(value ? set_entry_field(entry, setting.key, *value) : value.error());
  }

  Result<> set_share() {
    if (chosen_.size() != 1) return Error{"--share takes one entry at a time"};
    const Record entry = entry_at(chosen_.front());
    const double before = own_share_of(entry);
    const Result<double> wanted = wanted_share(entry, arguments_.text("--share"));
    if (!wanted) return wanted.error();
    const Result<int> chance = chance_for_share(entry, *wanted);
    steps_.make(chance ? set_entry_field(entry, "chance", std::to_string(*chance))
                       : chance.error());
    if (steps_.is_refused()) return {};
    const Record changed = entry_at(chosen_.front());
    const std::string reached = percent_text(own_share_of(changed));
    const std::string move =
        arguments_.has("--add") ? "is" : "goes from " + percent_text(before) + " to";
    console_.note(fmt::format("The share of {} {} {}{}.", entry_in_list(changed), move, reached,
                              reached == percent_text(*wanted)
                                  ? ""
                                  : ", as near to " + percent_text(*wanted) + " as it can"));
    return {};
  }

  static EntryTarget as_target(const FirstEntry& target) {
    return {target.kind == Kind::list ? "list" : "arch", target.name};
  }

  const Arguments& arguments_;
  const Console& console_;
  EditSteps& steps_;
  std::vector<size_t> chosen_;
};

std::vector<Option> entry_edit_options() {
  return {
      {"--entry", "The entry to edit: its number, what it drops, or a range such as 2-4", "ENTRY"},
      {"--share", "Set how often it is taken: a percentage, or a calculation such as '*2'",
       "SHARE"},
      set_option(),
      unset_option(),
      {"--replace", "Make it drop this: NAME, list:NAME or arch:NAME", "ARCH|LIST"},
      {"--remove", "Remove it, with its branches"},
      {"--extract", "Move it into a new list of this name, which takes its place", "NAME"},
      {"--move-to", "Move it to this list, to the end or to a place such as --above", "LIST"},
      {"--copy-to", "Copy it to this list, in the same way", "LIST"},
      {"--paste", "Add the entries that this file holds, written as in a list", "FILE"},
      {"--swap-branches", "Swap its yes and no branches"},
      {"--add", "Add an entry that drops this: NAME, list:NAME or arch:NAME", "ARCH|LIST"},
      {"--above", "Add or move it above this entry", "ENTRY"},
      {"--below", "Add or move it below this entry", "ENTRY"},
      {"--if-hit", "Add or move it to the yes branch of this entry", "ENTRY"},
      {"--if-missed", "Add or move it to the no branch of this entry", "ENTRY"},
      {"--picks-one", "Make the list pick one entry, with the chances as weights"},
      {"--rolls-each", "Make the list roll each entry, with the chances as percentages"}};
}

// Makes the edits that the options ask for, and tells whether there were any. An error is a mistake
// in the command line; a refusal is left in `steps`.
Result<bool> make_entry_edits(const Arguments& arguments, const Console& console,
                              EditSteps& steps) {
  const auto has_any = [&](std::initializer_list<std::string_view> names) {
    return std::ranges::any_of(names, [&](std::string_view name) { return arguments.has(name); });
  };
  const bool refines =
      sets_lines(arguments) || has_any({"--above", "--below", "--if-hit", "--if-missed"});
  const Result<std::string_view> edit =
      chosen_edit(arguments,
                  {"--add", "--replace", "--remove", "--extract", "--move-to", "--copy-to",
                   "--paste", "--swap-branches", "--picks-one", "--rolls-each"},
                  refines);
  if (!edit) return edit.error();
  if (edit->empty() && !refines)
    return arguments.has("--entry") ? Error{"--entry needs an edit, such as --set"}
                                    : Result<bool>(false);
  const Result<> one =
      arguments.at_most_one({"--entry", "--add", "--paste", "--picks-one", "--rolls-each"});
  if (!one) return one.error();
  if (has_any({"--picks-one", "--rolls-each"}) && refines)
    return Error{fmt::format("{} edits the whole list; edit an entry with another command", *edit)};
  if (const Result<> done = EntryEdits(arguments, console, steps).run(*edit); !done)
    return done.error();
  return true;
}

void print_entries(const Arguments& arguments, const Console& console, const Snapshot& tree,
                   Record list) {
  const std::string name = arguments.text("LIST");
  const bool picks_one = list.list().picks_one;
  print_table(
      arguments, console,
      fmt::format("The list {} {}", name, picks_one ? "picks one entry" : "rolls each entry"),
      entries_table(tree, list), Json::object().set("list", name).set("picks_one", picks_one),
      "entries");
}

// The comparison comes first, so that a mistake in its options changes no file.
Result<Exit> print_loot_and_write(const Arguments& arguments, const Console& console,
                                  const SnapshotPtr& tree, const EditSteps& steps) {
  const Result<LootDiff> diff = compare_as_asked(arguments, console, *tree, steps.tree());
  if (!diff) return diff.error();
  const WriteOutcome outcome =
      write_change(arguments, console, tree, steps.change(), {.edits_records = true});
  if (outcome.exit != Exit::fine) return outcome.exit;
  const Exit exit = print_loot_diff(arguments, console, *diff, outcome.added_to(Json::object()));
  console.note(outcome.summary());
  return exit;
}

Result<Exit> run_entries(const Arguments& arguments, const Console& console) {
  for (const Option& option : with_loot_diff_options({})) {
    if (const Result<> fit = arguments.only_with({option.name}, "--loot"); !fit) return fit.error();
  }
  const auto tree = open_content(arguments, console);
  if (!tree) return tree.error();
  const Result<Record> list = list_to_edit(**tree, arguments.text("LIST"));
  if (!list) return list.error();
  EditSteps steps(*tree);
  const Result<bool> edits = make_entry_edits(arguments, console, steps);
  if (!edits) return edits.error();
  if (!*edits) {
    if (arguments.has("--loot")) return Error{"--loot needs an edit, such as --share"};
    print_entries(arguments, console, **tree, *list);
    return Exit::fine;
  }
  if (arguments.has("--loot") && !steps.is_refused())
    return print_loot_and_write(arguments, console, *tree, steps);
  if (const Result<> fit = check_format_of_edit(arguments); !fit && !steps.is_refused())
    return fit.error();
  return print_or_write(arguments, console, *tree, steps.change());
}

}  // namespace

Command entries_command() {
  std::vector<Option> options = entry_edit_options();
  options.push_back(needed("LIST", "A treasure list", "LIST"));
  options.push_back({"--loot", "Show what the edit does to all loot, instead of its diff"});
  return {
      "entries",
      "Show the entries of a treasure list, or edit them",
      with_write_options(with_loot_diff_options(std::move(options)), table_format_option()),
      {"arcsmith entries -C samples/world bogling",
       "arcsmith entries -C samples/world bogling --entry gems --share '*2' --loot --rolls 1000",
       "arcsmith entries -C samples/world gems --add fire_opal --set chance=5 --above 1",
       "arcsmith entries -C samples/world bogling --add fire_opal --share 5 --loot --rolls 1000",
       "arcsmith entries -C samples/world bogling --entry bogling_eye --move-to fen_wyrm",
       "arcsmith entries -C samples/world bogling --entry 5-6 --extract bogling_food"},
      run_entries,
      "--set, --unset and --share change the entry of --entry or --add. A number in --set may "
      "be a calculation, as in 'nrof=*2'. --loot compares as diff does, with the same options."};
}

}  // namespace arcsmith
