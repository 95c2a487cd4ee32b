#include "checks/rule_table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "base/closest.hpp"
#include "checks/rules/rules.hpp"

// Declares NAME_rule(), which is in a NAME.cpp under rules/, and calls it.
#define RULE(name)             \
  [] {                         \
    extern Rule name##_rule(); \
    return name##_rule();      \
  }()

namespace arcsmith {

const std::vector<RuleGroup>& rule_groups() {
  static const std::vector<RuleGroup> groups = {
      {"Files",
       {RULE(unreadable_file), RULE(misnamed_file), RULE(layer_order), RULE(other_game),
        RULE(older_server)}},
      {"Syntax",
       {RULE(stray_line), RULE(unclosed_block), RULE(unclosed_text), RULE(missing_final_newline),
        RULE(bad_whitespace), RULE(non_ascii), RULE(duplicate_key), RULE(duplicate_definition),
        RULE(parts_redefined), RULE(dialog_syntax)}},
      {"Keys and values",
       {RULE(misspelt_key), RULE(unknown_key), RULE(obsolete_key), RULE(legacy_move_flag),
        RULE(bad_value), RULE(fraction_in_integer), RULE(value_overflow), RULE(bad_keyword),
        RULE(invalid_type), RULE(key_order), RULE(read_too_early), RULE(misplaced_object)}},
      {"Names",
       {RULE(undefined_archetype), RULE(undefined_list), RULE(undefined_animation),
        RULE(undefined_face), RULE(undefined_artifact), RULE(undefined_skill),
        RULE(dangling_archetype), RULE(missing_server_name)}},
      {"Treasure",
       {RULE(treasure_missing_more), RULE(treasure_empty_entry), RULE(treasureone_branch),
        RULE(unreachable_treasure), RULE(treasure_ignored_key), RULE(treasure_cycle),
        RULE(loot_crash), RULE(god_list), RULE(unused_list), RULE(artifact_allowed),
        RULE(idle_artifact_key)}},
      {"Pictures",
       {RULE(bad_image), RULE(bad_face_set), RULE(animation_frames), RULE(frame_size),
        RULE(animated_without_speed), RULE(missing_animation), RULE(face_not_in_animation),
        RULE(own_image_unused), RULE(multipart_face), RULE(multipart_shape)}},
      {"Archetypes",
       {RULE(generator_without_spawn), RULE(summon_without_move_type), RULE(broken_spell),
        RULE(bad_skill), RULE(monster_cannot_use), RULE(monster_without_move_type),
        RULE(unaffordable_spell), RULE(effect_as_spell), RULE(untypical_value),
        RULE(hp_above_maxhp), RULE(weapon_skill), RULE(body_slot), RULE(item_power),
        RULE(missing_name), RULE(missing_plural), RULE(plural_mismatch)}},
      {"Maps",
       {RULE(outside_map), RULE(bad_map_header), RULE(bad_header_line), RULE(bad_entry_point),
        RULE(missing_region), RULE(bad_shop), RULE(bad_tiling), RULE(stacked_twice),
        RULE(under_floor), RULE(missing_floor), RULE(unlikely_value)}},
      {"Exits",
       {RULE(undefined_map), RULE(exit_without_path), RULE(exit_one_coordinate), RULE(exit_off_map),
        RULE(exit_into_wall), RULE(exit_misses_way_back), RULE(stairs_disagree),
        RULE(lone_teleporter), RULE(bad_random_map)}},
      {"Mechanisms",
       {RULE(broken_connection), RULE(broken_mechanism), RULE(lock_without_key),
        RULE(unmatched_name)}},
      {"Scripts and dialogs",
       {RULE(undefined_script), RULE(bad_hook), RULE(lost_hook), RULE(bad_dialog_line),
        RULE(bad_dialog_rule), RULE(shadowed_answer), RULE(unanswered_reply)}},
      {"Quests and other files of the world",
       {RULE(undefined_quest), RULE(undefined_step), RULE(broken_quest), RULE(broken_formula),
        RULE(undefined_region), RULE(broken_region), RULE(broken_citylife)}},
  };
  return groups;
}

std::vector<const Rule*> all_rules() {
  std::vector<const Rule*> rules;
  for (const RuleGroup& group : rule_groups()) {
    for (const Rule& rule : group.rules) rules.push_back(&rule);
  }
  return rules;
}

#undef RULE

const Rule* find_rule(std::string_view name) {
  static const auto rules = [] {
    std::unordered_map<std::string_view, const Rule*> by_name;
    for (const Rule* rule : all_rules()) by_name.emplace(rule->name, rule);
    return by_name;
  }();
  const auto found = rules.find(name);
  return found == rules.end() ? nullptr : found->second;
}

Result<const Rule*> find_rule_or_suggest(std::string_view name) {
  if (const Rule* rule = find_rule(name)) return rule;
  std::vector<std::string_view> names;
  for (const Rule* rule : all_rules()) names.push_back(rule->name);
  return Error{fmt::format("no rule is named '{}'{}", name, did_you_mean(best_guess(name, names)))};
}

}  // namespace arcsmith
