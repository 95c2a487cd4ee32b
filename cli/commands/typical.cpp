#include <fmt/core.h>

#include <cmath>

#include "base/text.hpp"
#include "cli/core/printing.hpp"
#include "cli/options/question_options.hpp"
#include "game/balance/peers.hpp"

namespace arcsmith {
namespace {

Table::Cell typical_cell(double value) {
  if (value == std::floor(value) && std::abs(value) < 1e18) return static_cast<int64_t>(value);
  return {typical_text(value), value};
}

Table typical_table(const std::vector<TypicalValue>& all) {
  Table table({{"key", "Field"},
               {"value", "Value", true},
               {"low", "Usual from", true},
               {"median", "Median", true},
               {"high", "Usual to", true},
               {"peers", "Peers", true},
               {"far_outside", " "}});
  for (const TypicalValue& each : all) {
    const char* side = each.value < each.median() ? "far below" : "far above";
    table.add({each.field->key,
               typical_cell(each.value),
               typical_cell(each.low()),
               typical_cell(each.median()),
               typical_cell(each.high()),
               std::ssize(each.peers),
               {each.is_far_outside ? side : "", each.is_far_outside}});
  }
  return table;
}

Table peers_table(const TypicalValue& typical) {
  const bool of_monsters = typical.standing.is_monster();
  Table table({{"archetype", "Archetype"},
               {of_monsters ? "level" : "item_power", of_monsters ? "Level" : "Power", true},
               {"value", std::string(typical.field->key), true}});
  for (const PeerValue& each : typical.peers)
    table.add({each.record.object_name(), int64_t{each.rank}, typical_cell(each.value)});
  return table;
}

Result<Exit> run_typical(const Arguments& arguments, const Console& console) {
  const std::string name = arguments.text("NAME");
  const auto tree = open_for_name(arguments, console, name);
  if (!tree) return tree.error();
  const Result<AddressedObject> object = object_meant(arguments, **tree, Kind::archetype, name);
  if (!object) return object.error();
  const std::vector<TypicalValue> all = typical_values(**tree, object->record);
  if (all.empty()) {
    return Error{
        fmt::format("'{}' has no peers; that takes three monsters of a similar level, or three "
                    "items of one type",
                    name)};
  }
  const Json about = Json::object().set("name", name).set("among", all.front().peers_in_words());
  if (!arguments.has("KEY")) {
    print_table(arguments, console, fmt::format("{} among {}", name, all.front().peers_in_words()),
                typical_table(all), about, "fields");
    return Exit::fine;
  }
  std::vector<std::string> keys;
  for (const TypicalValue& each : all) {
    keys.emplace_back(each.field->key);
    if (!equal_ignoring_case(each.field->key, arguments.text("KEY"))) continue;
    print_table(arguments, console, capitalised(each.in_words()), peers_table(each), about,
                "peers");
    return Exit::fine;
  }
  return Error{fmt::format("'{}' is not compared with the peers of {}; these are: {}",
                           arguments.text("KEY"), name, join(keys, ", "))};
}

}  // namespace

Command typical_command() {
  return {"typical",
          "Compare the numbers of a monster or an item with those of similar ones",
          {needed("NAME", "An archetype, or an object in a map such as /town/inn:3,4", "ARCH"),
           {"KEY", "List the peers with their value of this field", "KEY"},
           maps_option(),
           table_format_option()},
          {"arcsmith typical -C samples/world mire_beetle",
           "arcsmith typical -C samples/world mire_beetle dam"},
          run_typical,
          "Peers are the hostile monsters of a similar level, or the items of the same type and a "
          "similar item power. Four in five of them lie in the usual range."};
}

}  // namespace arcsmith
