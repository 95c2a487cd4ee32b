#include "edits/migrate/conversions.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/closest.hpp"

namespace arcsmith {

// NOLINTNEXTLINE(readability-function-size): one table.
const std::vector<Conversion>& all_conversions() {
  static const std::vector<Conversion> conversions = {
      {"movement",
       "Convert legacy movement flags",
       "no_pass, walk_on, flying and the like become move_ masks",
       "object",
       {},
       convert_movement_flags},
      {"walking",
       "Let monsters walk",
       "A monster without move_type gets move_type walk",
       "object",
       {},
       convert_still_monsters},
      {"resistances",
       "Convert old resistances",
       "immune, protected, vulnerable and armour become resist_ keys",
       "object",
       {"immune", "protected", "vulnerable", "armour"},
       convert_resistances},
      {"range-use",
       "Convert to can_use_range",
       "can_use_wand, can_use_rod and can_use_horn become can_use_range",
       "object",
       {"can_use_wand", "can_use_rod", "can_use_horn"},
       convert_range_flags},
      {"random-move",
       "Convert to random_movement",
       "random_move becomes random_movement",
       "object",
       {"random_move"},
       convert_random_move},
      {"last-heal",
       "Convert to gen_sp_armour",
       "last_heal on weapons and armour becomes gen_sp_armour",
       "object",
       {"last_heal"},
       convert_last_heal},
      {"attack-words",
       "Write attack types as numbers",
       "attacktype in words becomes the sum of their bits",
       "object",
       {"attacktype"},
       convert_attack_words},
      {"horns",
       "Turn horns into rods",
       "type 35 becomes type 3",
       "object",
       {"type"},
       convert_horns},
      {"events",
       "Convert event keys",
       "event_X with its _plugin and _options becomes an inventory item",
       "event",
       {},
       convert_events},
      // This reads the inline frames, so it comes before they move.
      {"face-properties",
       "Move face properties to a .face file",
       "magicmap, color_fg and visibility move to face blocks in a .face file",
       "record",
       {"magicmap", "color_fg", "visibility"},
       convert_face_properties},
      {"animations",
       "Move the animation to a .face file",
       "Inline anim blocks move to a .face file",
       "animation",
       {"anim"},
       convert_inline_animations},
      {"smoothing",
       "Move smoothface to a .face file",
       "smoothface lines move to a .face file",
       "object",
       {"smoothface"},
       convert_smooth_faces},
      {"dead-keys",
       "Delete keys without effect",
       "color_bg, can_apply, need_an and other keys without effect are deleted",
       "object",
       {"color_bg", "need_an", "need_ie", "can_apply", "tooltype", "has_ready_rod",
        "has_ready_wand", "has_ready_horn", "has_ready_range", "is_dust", "can_cut", "can_parry",
        "can_impale", "can_knockback", "can_dam_armour"},
       delete_old_keys},
      {"editable",
       "Delete editable",
       "editable, which chose the old map editor's menus, is deleted",
       "object",
       {"editable"},
       delete_old_keys},
      {"image-info",
       "Convert image_info",
       "image_info loses its set numbers and names each fallback",
       "file",
       {},
       convert_image_info},
      {"blank-lines",
       "Delete blank lines in lists",
       "Blank lines inside treasure lists, which were once stripped, are deleted",
       "file",
       {},
       convert_blank_lines_in_lists},
      {"treasures-file",
       "Rename treasures",
       "The top-level file treasures becomes treasures.trs",
       "file",
       {},
       convert_treasures_file},
  };
  return conversions;
}

Result<const Conversion*> find_conversion(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Conversion& conversion : all_conversions()) {
    if (conversion.name == name) return &conversion;
    names.push_back(conversion.name);
  }
  return Error{
      fmt::format("no conversion is named '{}'{}", name, did_you_mean(best_guess(name, names)))};
}

const Conversion* conversion_of_key(std::string_view key) {
  for (const Conversion& conversion : all_conversions()) {
    if (std::ranges::count(conversion.keys, key) > 0) return &conversion;
  }
  return nullptr;
}

}  // namespace arcsmith
