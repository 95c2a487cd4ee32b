// The commands that tie one object of a map to another place or object.
#include <fmt/core.h>

#include <string>
#include <vector>

#include "cli/options/edit_options.hpp"
#include "cli/options/map_options.hpp"
#include "edits/maps/connect_objects.hpp"
#include "edits/maps/link_exit.hpp"

namespace arcsmith {
namespace {

// A tile alone means its one exit, whatever else lies there.
Result<AddressedObject> exit_meant(const Snapshot& tree, const std::string& typed) {
  const Result<ObjectsOnTiles> found = objects_at(tree, *parse_address(typed));
  if (!found) return found.error();
  std::vector<Record> exits = found->objects;
  std::erase_if(exits, [&](Record each) { return !can_be_linked(tree, each); });
  if (exits.size() == 1) return AddressedObject{found->excerpt, exits.front()};
  return object_at(tree, typed);
}

Result<Exit> run_link(const Arguments& arguments, const Console& console) {
  const Result<MapAddress> to = parse_address(arguments.text("TO"));
  if (!to) return to.error();
  if (!to->steps.empty()) return Error{"TO takes a map or a tile of it, and no object"};
  const Result<OpenedTiles> opened = open_tiles(arguments, console, "EXIT");
  if (!opened) return opened.error();
  const Snapshot& tree = *opened->tree;
  if (const Result<const File*> map = map_named(tree, to->map); !map) return map.error();
  const Result<AddressedObject> exit = exit_meant(tree, arguments.text("EXIT"));
  if (!exit) return exit.error();
  ExitTarget target{to->map, to->tile, arguments.text("--back-as")};
  if (arguments.has("--back") && target.way_back.empty()) {
    target.way_back = suggested_way_back(tree, exit->record);
    if (target.way_back.empty())
      return Error{"no archetype suits as the way back; name one with --back-as"};
  }
  return print_or_write(arguments, console, opened->tree, link_exit(tree, exit->record, target));
}

Result<Exit> run_connect(const Arguments& arguments, const Console& console) {
  const Result<OpenedTiles> opened = open_tiles(arguments, console, "FIRST");
  if (!opened) return opened.error();
  const Snapshot& tree = *opened->tree;
  const Result<AddressedObject> first = object_at(tree, arguments.text("FIRST"));
  const Result<AddressedObject> second = first ? object_at(tree, arguments.text("SECOND")) : first;
  if (!second) return second.error();
  if (&first->excerpt->whole() != &second->excerpt->whole())
    return Error{"both objects must be on one map"};
  const Record other = connectable_within(tree, first->record, second->record);
  if (!other || other.object().opening.begin == first->record.object().opening.begin)
    return Error{
        fmt::format("'{}' cannot be connected to '{}'; name a lever and a gate that lie on tiles, "
                    "or a lock and a key",
                    first->record.object_name(), second->record.object_name())};
  return print_or_write(arguments, console, opened->tree,
                        connect_objects(tree, first->record, other));
}

}  // namespace

Command connect_command() {
  return {
      "connect",
      "Make a lever work a gate, or a key open a lock",
      with_map_edit_options({needed("FIRST", kObjectAddressHelp),
                             needed("SECOND", "Another on that map, or one that holds the key")}),
      {"arcsmith connect -C samples/world --maps samples/maps /emberfen/barrow:7,5 "
       "/emberfen/barrow:12,8"},
      run_connect,
      "Both get the `connected` number or the lock's code of the first, else that of the second, "
      "else a new one."};
}

Command link_command() {
  return {"link",
          "Set where an exit leads, and make the way back",
          with_map_edit_options(
              {needed("EXIT", "An exit, teleporter or pit, as /town/inn:3,4"),
               needed("TO", "A tile, as /town/cellar:1,2, or a map for its entry point"),
               {"--back", "Make an exit there that leads back, such as stairs up for stairs down"},
               {"--back-as", "The same, with this archetype", "ARCH"}}),
          {"arcsmith link -C samples/world --maps samples/maps /emberfen/inn:5,6 /emberfen/fen:3,3",
           "arcsmith link -C samples/world --maps samples/maps /emberfen/inn:5,6 /emberfen/fen:3,3 "
           "--back"},
          run_link,
          "An exit that stands on that tile already becomes the way back, unless it leads to a "
          "third map."};
}

}  // namespace arcsmith
