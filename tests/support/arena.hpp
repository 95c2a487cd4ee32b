#pragma once

#include <string>
#include <string_view>

#include "report/words/json.hpp"
#include "tests/support/small_world.hpp"

namespace arcsmith {

// A race with some gear, and monsters that tests add.
class Arena : public SmallWorld {
 public:
  Arena() {
    put("players.arc",
        "Object guard_player / type 1 / race guard / ac 10 / wc 20 / dam 1 / maxhp 30 / attacktype "
        "1 / "
        "can_use_weapon 1 / can_use_armour 1 / can_use_shield 1 / body_arm 2 / body_torso 1 / "
        "body_wrist 2 / end / "
        "Object skill_blades / type 43 / subtype 23 / skill blades / dam 1 / level 100 / end / "
        "Object knife / type 15 / dam 2 / last_sp 4 / value 10 / attacktype 1 / skill blades / "
        "body_arm -1 / end / "
        "Object blade / type 15 / dam 9 / last_sp 8 / value 90 / attacktype 1 / skill blades / "
        "body_arm -1 / end / "
        "Object pike / type 15 / dam 30 / value 900 / attacktype 4 / skill blades / body_arm -2 / "
        "end / "
        "Object buckler / type 33 / ac 1 / value 20 / body_arm -1 / end / "
        "Object mail / type 16 / ac 4 / resist_physical 30 / last_sp 7 / value 80 / material 2 / "
        "body_torso -1 / end / "
        "Object bands / type 104 / ac 2 / dam 3 / magic 1 / item_power 5 / body_wrist -2 / end");
  }

  // It has 20 hit points, and hits with every swing for 1, but for what `lines` say.
  void put_monster(const std::string& name, std::string_view more = "level 1") {
    put(name + ".arc", "Object " + name +
                           " / monster 1 / alive 1 / level 1 / hp 20 / maxhp 20 / dam 1 / wc 0 / "
                           "ac 20 / speed 0.25 / exp 100 / " +
                           std::string(more) + " / end");
  }

  // The answer to one line of a batch.
  Json ask(const std::string& line) {
    write("/cases", line + "\n");
    return *Json::parse(run("fight --batch /cases --format stats").out);
  }
  Json fight(const std::string& words) {
    return *Json::parse(run("fight " + words + " --format json").out);
  }
};

}  // namespace arcsmith
