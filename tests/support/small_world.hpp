#pragma once

#include <string>
#include <string_view>

#include "base/text.hpp"
#include "tests/support/fixture.hpp"
#include "workspace/load.hpp"

namespace arcsmith {

// Archetypes in the fixture's folder, and maps in "/maps". In all texts, " / " ends a line.
class SmallWorld : public Fixture {
 public:
  SmallWorld() {
    put("a.arc",
        "Object turf / is_floor 1 / no_pick 1 / end / Object stair / type 66 / hp -1 / sp -1 / end "
        "/ "
        "Object pad / type 41 / end / Object key / type 21 / end / Object door / type 20 / end / "
        "Object lever / type 93 / end / Object gate / type 91 / activate_on_push 1 / end / "
        "Object shrine / type 18 / end / Object tinker / name tinker / alive 1 / end / "
        "Object hook / type 116 / subtype 6 / title Python / end / "
        "Object newt / monster 1 / exp 1000 / end / "
        "Object hut / name hut / end / More / Object hut_2 / x 1 / end");
  }

  static std::string lines(std::string_view text) {
    return text.empty() ? "" : replace_all(text, " / ", "\n") + "\n";
  }
  void put(const std::string& path, std::string_view text) { write(path, lines(text)); }
  // One of 6 x 6 tiles. `path` starts with '/'.
  void put_map(const std::string& path, std::string_view objects = "",
               std::string_view header = "") {
    write("/maps" + path,
          "arch map\nwidth 6\nheight 6\n" + lines(header) + "end\n" + lines(objects));
  }
  SnapshotPtr open() {
    return *load_snapshot(disk, {{kRoot}, {.root = "/maps", .holds_maps = true}});
  }
  Output run_with_maps(const std::string& command) { return run(command + " --maps /maps"); }
};

}  // namespace arcsmith
