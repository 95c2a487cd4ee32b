#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "base/text.hpp"
#include "formats/image/pixels.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/language_client.hpp"

namespace arcsmith {

// A few archetypes in /game/arch, and maps in /game/maps, that have no error.
struct ServedWorld : Fixture {
  static constexpr const char* kImp = "/game/arch/beasts/imp.arc";
  static constexpr const char* kThings = "/game/arch/things.arc";
  static constexpr const char* kLists = "/game/arch/loot.trs";
  static constexpr const char* kInn = "/game/maps/town/inn";
  static constexpr const char* kDialog = "/game/maps/town/host.msg";

  ServedWorld() {
    write(kImp,
          "Object imp\nname imp\nface imp.111\nmonster 1\nalive 1\nlevel 3\nhp 9\nmaxhp 9\n"
          "attacktype 5\nspeed 0.1\nmove_type walk\nrandomitems hoard\nend\n");
    write("/game/arch/beasts/imp.base.111.png",
          encode_png({32, 32, std::vector<unsigned char>(4096, 255)}));
    write(kThings,
          "Object bead\nname bead\nend\nObject dirk\nname dirk\ntype 15\nStr 2\nitem_power 1\nend\n"
          "Object stairs\ntype 66\nend\n");
    write(kLists, "treasure hoard\narch bead\nchance 50\nyes\narch dirk\nchance 25\nend\nend\n");
    write(kInn,
          "arch map\nname The Inn\nwidth 3\nheight 3\nend\narch imp\nend\n"
          "arch stairs\nslaying cellar\nhp 1\nsp 2\nx 1\nend\n");
    write("/game/maps/town/cellar",
          "arch map\nname The Cellar\nwidth 4\nheight 4\nend\narch stairs\nslaying inn\nend\n");
    write("/game/maps/town/a.quests",
          "quest town/Rats\ntitle Rats\nstep 10\ndescription\nGo "
          "down.\nend_description\nend_step\nend_quest\n");
    write(
        kDialog,
        R"({"rules": [{"match": ["job"], "post": [["quest", "town/Rats", "10"]], "msg": ["Go."]}]})"
        "\n");
  }
};

// The member of each element, with a space between them.
inline std::string each_member(const Json& array, std::string_view key) {
  std::vector<std::string> values;
  for (const Json& each : array.elements())
    values.push_back(each.get(key).text().value_or(each.get(key).dump()));
  return join(values, " ");
}

// "2:0-2:4"
inline std::string range_in_short(const Json& range) {
  const auto place = [](const Json& at) {
    return at.get("line").dump() + ":" + at.get("character").dump();
  };
  return place(range.get("start")) + "-" + place(range.get("end"));
}

// Each finding of the rule, as its range, once the server has settled.
inline std::string found_by(LanguageClient& client, const std::string& path,
                            std::string_view rule) {
  client.settle();
  std::vector<std::string> ranges;
  for (const Json& each : client.findings[path].elements()) {
    if (each.get("code").text() == rule) ranges.push_back(range_in_short(each.get("range")));
  }
  return join(ranges, " ");
}

}  // namespace arcsmith
