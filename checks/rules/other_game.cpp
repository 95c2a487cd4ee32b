#include "checks/rules/rules.hpp"

namespace arcsmith {

// check_tree runs this rule first, as no other rule applies to another game's content.
Rule other_game_rule() {
  return {
      .name = "other-game",
      .severity = Severity::error,
      .fires_when =
          "A folder has the keys or files of Atrinik or Daimonin, such as `layer`, `sub_type` or "
          "`.art`. Nothing else is then checked, fixed or migrated.",
      .in_game =
          "Crossfire cannot use it, and its own game needs the lines that Crossfire has dropped."};
}

}  // namespace arcsmith
