#include "checks/rule_table.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/closest.hpp"
#include "checks/rules/rules.hpp"

namespace arcsmith {

const std::vector<RuleGroup>& rule_groups() {
  static const std::vector<RuleGroup> groups = {
      {"Files",
       {unreadable_file_rule(), misnamed_file_rule(), layer_order_rule(), other_game_rule(),
        older_server_rule()}},
      {"Syntax",
       {stray_line_rule(), unclosed_block_rule(), unclosed_text_rule(),
        missing_final_newline_rule(), bad_whitespace_rule(), non_ascii_rule(), duplicate_key_rule(),
        duplicate_definition_rule(), parts_redefined_rule()}},
      {"Keys and values",
       {misspelt_key_rule(), unknown_key_rule(), obsolete_key_rule(), legacy_move_flag_rule(),
        bad_value_rule(), fraction_in_integer_rule(), value_overflow_rule(), bad_keyword_rule(),
        invalid_type_rule(), key_order_rule(), read_too_early_rule(), misplaced_object_rule()}},
      {"Names",
       {undefined_archetype_rule(), undefined_list_rule(), undefined_animation_rule(),
        undefined_face_rule(), undefined_artifact_rule(), undefined_skill_rule(),
        dangling_archetype_rule(), missing_server_name_rule()}},
      {"Treasure",
       {treasure_missing_more_rule(), treasure_empty_entry_rule(), treasureone_branch_rule(),
        unreachable_treasure_rule(), treasure_ignored_key_rule(), treasure_cycle_rule(),
        loot_crash_rule(), god_list_rule(), unused_list_rule(), artifact_allowed_rule(),
        idle_artifact_key_rule()}},
      {"Pictures",
       {bad_image_rule(), bad_face_set_rule(), animation_frames_rule(), frame_size_rule(),
        animated_without_speed_rule(), missing_animation_rule(), face_not_in_animation_rule(),
        own_image_unused_rule(), multipart_face_rule(), multipart_shape_rule()}},
      {"Archetypes",
       {generator_without_spawn_rule(), summon_without_move_type_rule(), broken_spell_rule(),
        bad_skill_rule(), monster_cannot_use_rule(), hp_above_maxhp_rule(), weapon_skill_rule(),
        body_slot_rule(), item_power_rule(), missing_name_rule(), missing_plural_rule(),
        plural_mismatch_rule()}},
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

const Rule* find_rule(std::string_view name) {
  static const std::vector<const Rule*> rules = all_rules();
  const auto found = std::ranges::find(rules, name, &Rule::name);
  return found == rules.end() ? nullptr : *found;
}

Result<const Rule*> find_rule_or_suggest(std::string_view name) {
  if (const Rule* rule = find_rule(name)) return rule;
  std::vector<std::string_view> names;
  for (const Rule* rule : all_rules()) names.push_back(rule->name);
  return Error{fmt::format("no rule is named '{}'{}", name, did_you_mean(best_guess(name, names)))};
}

}  // namespace arcsmith
