#pragma once

#include <fmt/core.h>

#include "tests/support/arena.hpp"

namespace arcsmith {

// An arena with enough monsters and swords to have typical numbers, and with spells.
class Bestiary : public Arena {
 public:
  Bestiary() {
    for (int i = 0; i < 11; ++i) {
      put_monster(fmt::format("ogre{}", i),
                  fmt::format("level {} / hp {} / dam {} / exp 50000 / randomitems hoard",
                              22 + i % 7, 1000 + 100 * i, 20 + i));
      put(fmt::format("sword{}.arc", i),
          fmt::format("Object sword{0} / type 15 / dam {0} / weight {1} / value 40 / end", i + 1,
                      9000 + 100 * i));
    }
    put("hoard.trs", "treasure hoard / arch knife / end");
    put("spells.arc",
        "Object spell_bolt / type 101 / subtype 6 / level 5 / sp 10 / maxsp 10 / other_arch flash "
        "/ end / Object spell_mend / type 101 / subtype 21 / sp 5 / end / "
        "Object flash / type 102 / end");
    put("artifacts",
        "Allowed knife,blade / chance 1 / Object Fury / type 15 / dam 20 / attacktype 4 / value 3 "
        "/ end");
  }
};

}  // namespace arcsmith
