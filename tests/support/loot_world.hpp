#pragma once

#include <string>
#include <string_view>

#include "base/text.hpp"
#include "report/words/json.hpp"
#include "tests/support/small_world.hpp"

namespace arcsmith {

// A small world whose archetypes have loot.
class LootWorld : public SmallWorld {
 public:
  LootWorld() {
    put("a.arc",
        "Object turf / is_floor 1 / no_pick 1 / end / "
        "Object eye / weight 1 / value 5 / end / "
        "Object coin / type 36 / nrof 1 / weight 1 / value 1 / end / "
        "Object sword / type 15 / dam 5 / weight 9 / value 20 / end / "
        "Object newt / monster 1 / alive 1 / level 1 / exp 10 / randomitems newt / end / "
        "Object miser / monster 1 / alive 1 / exp 7 / arch eye / end / end / "
        "Object nest / generator 1 / alive 1 / exp 3 / other_arch newt / end / "
        "Object box / type 122 / no_pick 1 / hp 2 / randomitems half / end / "
        "Object bag / type 122 / weight 2 / value 3 / hp 2 / end / "
        "Object heap / type 4 / auto_apply 1 / hp 1 / randomitems newt / end / "
        "Object stall / type 68 / is_floor 1 / no_pick 1 / randomitems rare / end / "
        "Object press / type 103 / no_pick 1 / slaying coin / food 9 / end / "
        "Object hook / type 116 / subtype 6 / title Python / invisible 1 / "
        "slaying /python/dialog/npc_dialog.py / end / "
        "Object hut / no_pick 1 / end / More / Object hut_2 / no_pick 1 / x 1 / end");
    put("a.trs",
        "treasure newt / list rare / magic 10 / end / treasure rare / arch eye / end / "
        "treasure half / arch eye / chance 50 / end");
  }

  Json json(const std::string& command) {
    const Output output = run_with_maps(command + " --format json");
    const Result<Json> parsed = Json::parse(output.out);
    return parsed ? *parsed : Json(output.err);
  }
  // Some members of each object of an array: "a,1; b,2".
  static std::string cells(const Json& rows, std::string_view keys) {
    std::vector<std::string> all;
    for (const Json& row : rows.elements()) {
      std::vector<std::string> own;
      for (const std::string_view key : words_of(keys))
        own.push_back(row.get(key).text().value_or(row.get(key).dump()));
      all.push_back(join(own, ","));
    }
    return rows.text().value_or(join(all, "; "));
  }
};

}  // namespace arcsmith
