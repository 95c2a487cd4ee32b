// The commands that edit what lies on a map's tiles.
#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <vector>

#include "cli/core/write_change.hpp"
#include "cli/options/edit_options.hpp"
#include "cli/options/map_options.hpp"
#include "edits/fields/set_field.hpp"
#include "edits/maps/edit_tiles.hpp"
#include "edits/maps/join_walls.hpp"
#include "edits/maps/tile_draft.hpp"
#include "edits/records/edit_inventory.hpp"
#include "world/objects/archetypes.hpp"

namespace arcsmith {
namespace {

// The lines of a new object, with those of --set.
Result<std::string> text_to_place(const Arguments& arguments, const Snapshot& tree,
                                  std::string text, const std::vector<KeyAndValue>& settings) {
  for (const auto& [key, value] : settings) {
    if (key == "x" || key == "y")
      return Error{fmt::format("WHERE gives the {}, and not --set", key)};
    if (const Result<> read = check_key_is_read(tree, key, true);
        !read && !arguments.has("--force"))
      return unless_forced(read.error());
    const Result<FilePtr> draft = loose_objects(text);
    const Result<Change> set =
        draft ? set_field(tree, {draft->get(), 0}, key, value) : draft.error();
    if (!set) return set.error();
    if (set->empty()) continue;
    text = apply_splices((*draft)->bytes(), set->edits().front().splices)
               ->substr((*draft)->map_header().objects.begin);
  }
  return text;
}

Result<Exit> run_place(const Arguments& arguments, const Console& console) {
  if (const Result<> clear = arguments.at_most_one({"--area", "--fill"}); !clear)
    return clear.error();
  const Result<std::vector<KeyAndValue>> settings = asked_settings(arguments);
  if (!settings) return settings.error();
  const Result<OpenedTiles> opened = open_tiles(arguments, console, "WHERE");
  if (!opened) return opened.error();
  const Snapshot& tree = *opened->tree;
  const std::string name = arguments.text("ARCH");
  const Result<std::string> plain = lines_of_archetype(tree, name);
  if (!plain) return plain.error();
  const auto finish = [&](const Result<Change>& change) {
    return print_or_write(arguments, console, opened->tree, change);
  };
  const Result<std::string> text = text_to_place(arguments, tree, *plain, *settings);
  if (!text) return finish(text.error());
  if (opened->names_object) {
    if (arguments.has("--fill")) return Error{"--fill takes a tile, and no object"};
    if (arguments.has("--join")) return Error{"--join takes a tile, and no object"};
    const Result<AddressedObject> holder = object_at(tree, arguments.text("WHERE"));
    if (!holder) return holder.error();
    const size_t own = text->find('\n') + 1;
    return finish(add_item(holder->record, name, text->substr(own, text->rfind("end\n") - own)));
  }
  const File& map = *opened->map;
  const auto place = arguments.has("--join") ? place_joined : place_copies;
  return finish(place(tree, map,
                      arguments.has("--fill") ? tiles_to_fill(tree, map, opened->area.least, name)
                                              : tiles_in(map, opened->area),
                      *text));
}

Result<Exit> run_remove(const Arguments& arguments, const Console& console) {
  if (const Result<> fit = arguments.only_with({"--floors", "--only"}, "--area"); !fit)
    return fit.error();
  const Result<OpenedTiles> opened = open_tiles(arguments, console, "WHAT");
  if (!opened) return opened.error();
  const Snapshot& tree = *opened->tree;
  const auto finish = [&](const Result<Change>& removal) {
    return print_or_write(
        arguments, console, opened->tree,
        arguments.has("--join") ? with_walls_ended(tree, *opened->map, removal) : removal);
  };
  if (arguments.has("--area")) {
    const bool takes_all = arguments.has("--floors") || arguments.has("--only");
    return finish(erase_tiles(tree, *opened->map, tiles_in(*opened->map, opened->area),
                              takes_all ? Erasing::all : Erasing::above_floor,
                              arguments.text("--only")));
  }
  const Result<AddressedObject> found = object_at(tree, arguments.text("WHAT"));
  if (!found) return found.error();
  const Record object = found->record;
  return finish(object.object().role == Role::item ? remove_item(object)
                                                   : remove_objects({&object, 1}));
}

Result<Exit> run_restack(const Arguments& arguments, const Console& console) {
  const Result<int64_t> place = arguments.integer("N", 1, INT32_MAX);
  if (!place) return place.error();
  const Result<OpenedTiles> opened = open_tiles(arguments, console, "WHAT");
  const Result<AddressedObject> found =
      opened ? object_at(*opened->tree, arguments.text("WHAT")) : opened.error();
  if (!found) return found.error();
  const auto reorder = found->record.object().role == Role::item ? move_item : restack_object;
  return print_or_write(arguments, console, opened->tree, reorder(found->record, *place - 1));
}

}  // namespace

Command place_command() {
  return {
      "place",
      "Put an archetype on a map",
      with_map_edit_options(
          {needed("ARCH", "The archetype", "ARCH"),
           needed("WHERE", "A tile, as /town/inn:3,4; or an object there, which then holds it"),
           area_option(),
           {"--fill", "Cover all tiles that join that one and are like it"},
           {"--join", "Give each tile the piece of this wall that fits its neighbours"},
           set_option(),
           force_key_option()}),
      {"arcsmith place -C samples/world --maps samples/maps bogling /emberfen/inn:2,5 --set hp=3",
       "arcsmith place -C samples/world --maps samples/maps cobbles /emberfen/inn:1,5 --area 3x2",
       "arcsmith place -C samples/world --maps samples/maps drystone_0 /emberfen/fen:1,1 --area "
       "3x1 --join",
       "arcsmith place -C samples/world --maps samples/maps amber /emberfen/inn:4,1:innkeeper"},
      run_place,
      "A floor replaces the floor of a tile, and anything else goes on top. A tile that has "
      "just such an object already is left alone."};
}

Command remove_command() {
  return {"remove",
          "Take objects off a map",
          with_map_edit_options(
              {needed("WHAT", kObjectAddressHelp),
               area_option(),
               {"--floors", "Take the floors of the area too"},
               {"--join", "Let the walls beside a removed wall end there"},
               {"--only", "Take only copies of this archetype from the area", "ARCH"}}),
          {"arcsmith remove -C samples/world --maps samples/maps /emberfen/inn:4,2",
           "arcsmith remove -C samples/world --maps samples/maps /emberfen/inn:1,1 --area 9x6 "
           "--only table"},
          run_remove};
}

Command restack_command() {
  return {"restack",
          "Move an object up or down on its tile, or in its inventory",
          with_map_edit_options({needed("WHAT", kObjectAddressHelp),
                                 needed("N", "Its new place, from 1 at the bottom")}),
          {"arcsmith restack -C samples/world --maps samples/maps /emberfen/inn:4,2:table 1"},
          run_restack};
}

}  // namespace arcsmith
