#include <fmt/core.h>

#include "cli/core/content.hpp"
#include "cli/core/printing.hpp"
#include "cli/options/edit_options.hpp"
#include "edits/fields/bulk_edit.hpp"
#include "edits/records/edit_inventory.hpp"
#include "report/contents_report.hpp"
#include "world/lists/treasure_entry.hpp"
#include "world/objects/archetypes.hpp"

namespace arcsmith {
namespace {

// It holds an item by its number, as each step makes new records. Number 0 is the archetype.
class InventoryEdits {
 public:
  InventoryEdits(const Arguments& arguments, EditSteps& steps)
      : arguments_(arguments), steps_(steps) {}

  Result<> run(std::string_view edit) {
    if (const Result<> chosen = choose_item(edit); !chosen) return chosen.error();
    const Result<std::vector<KeyAndValue>> settings = asked_settings(arguments_);
    if (!settings) return settings.error();
    if (edit == "--remove" || edit == "--move-to") {
      if (!settings->empty()) return Error{fmt::format("{} takes no --set or --unset", edit)};
      if (edit == "--move-to") return move();
      steps_.make(remove_item(chosen()));
    } else if (!edit.empty()) {
      if (const Result<> done = put_archetype(edit); !done) return done.error();
    }
    for (const auto& [key, value] : *settings) {
      if (steps_.is_refused()) break;
      set_line(key, value);
    }
    return {};
  }

 private:
  Record holder() const { return steps_.tree().find(Kind::archetype, arguments_.text("NAME")); }
  Record chosen() const { return number_ == 0 ? holder() : numbered_items(holder())[number_ - 1]; }

  Result<> choose_item(std::string_view edit) {
    if (!arguments_.has("--item"))
      return edit == "--add" ? Result<>() : Error{"choose an item with --item"};
    const int64_t count = std::ssize(numbered_items(holder()));
    if (count == 0) return Error{fmt::format("'{}' holds no item", arguments_.text("NAME"))};
    const Result<int64_t> number = arguments_.integer("--item", 1, count);
    if (!number) return number.error();
    number_ = *number;
    return {};
  }

  Result<> move() {
    const Record owner = chosen().with(chosen().object().owner);
    const Result<int64_t> to = arguments_.integer("--move-to", 1, std::ssize(owner.object().items));
    if (!to) return to.error();
    steps_.make(move_item(chosen(), *to - 1));
    return {};
  }

  Result<> put_archetype(std::string_view edit) {
    const std::string name = arguments_.text(edit);
    if (const auto known = find_or_suggest(steps_.tree(), Kind::archetype, name); !known)
      return known.error();
    steps_.make(edit == "--add" ? add_item(chosen(), name) : set_item_archetype(chosen(), name));
    // The new item comes after all that its holder had.
    if (edit == "--add") number_ += numbered_items(chosen()).size();
    return {};
  }

  void set_line(const std::string& key, const std::string& value) {
    if (value.empty()) return steps_.make(unset_known_key(chosen(), key));
    const Snapshot& tree = steps_.tree();
    steps_.make(
        unless_key_is_unread(arguments_, tree, key, edit_cell(tree, {chosen(), key, value})));
  }

  const Arguments& arguments_;
  EditSteps& steps_;
  size_t number_ = 0;
};

Result<Exit> run_inventory(const Arguments& arguments, const Console& console) {
  const bool sets = arguments.has("--set") || arguments.has("--unset");
  const auto edit = chosen_edit(arguments, {"--add", "--replace", "--remove", "--move-to"}, sets);
  if (!edit) return edit.error();
  const auto tree = open_content(arguments, console);
  if (!tree) return tree.error();
  const std::string name = arguments.text("NAME");
  const Result<Record> holder = find_or_suggest(**tree, Kind::archetype, name);
  if (!holder) return holder.error();
  if (edit->empty() && !sets) {
    if (arguments.has("--item")) return Error{"--item needs an edit, such as --set"};
    print_table(arguments, console, fmt::format("What {} holds", name),
                inventory_table(**tree, *holder), Json::object().set("archetype", name), "items");
    return Exit::fine;
  }
  if (const Result<> fit = check_format_of_edit(arguments); !fit) return fit.error();
  EditSteps steps(*tree);
  if (const Result<> done = InventoryEdits(arguments, steps).run(*edit); !done) return done.error();
  return print_or_write(arguments, console, *tree, steps.change());
}

}  // namespace

Command inventory_command() {
  return {"inventory",
          "Show the items that an archetype holds, or edit them",
          with_write_options(
              {needed("NAME", "An archetype", "ARCH"),
               {"--item", "The item to edit, by its number", "N"},
               set_option(),
               unset_option(),
               force_key_option(),
               {"--replace", "Make it a copy of this archetype; its own lines stay", "ARCH"},
               {"--remove", "Remove it, with what it holds"},
               {"--move-to", "Move it to this place among the items beside it", "N"},
               {"--add", "Add an item at the end, or inside the item that --item chooses", "ARCH"}},
              table_format_option()),
          {"arcsmith inventory -C samples/world mending_potion",
           "arcsmith inventory -C samples/world bogling --add amber --set nrof=2"},
          run_inventory,
          "--set and --unset change the item of --add, or else that of --item."};
}

}  // namespace arcsmith
