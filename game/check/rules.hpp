#pragma once

#include "findings.hpp"
#include "rule.hpp"
#include "survey.hpp"

// Each rule is in the file of its name under rules/, and listed in rule.cpp.
namespace arcsmith {

Rule animated_without_speed_rule();
Rule animation_frames_rule();
Rule artifact_allowed_rule();
Rule bad_face_set_rule();
Rule bad_image_rule();
Rule bad_keyword_rule();
Rule bad_skill_rule();
Rule bad_value_rule();
Rule bad_whitespace_rule();
Rule body_slot_rule();
Rule broken_spell_rule();
Rule dangling_archetype_rule();
Rule duplicate_definition_rule();
Rule duplicate_key_rule();
Rule face_not_in_animation_rule();
Rule fraction_in_integer_rule();
Rule frame_size_rule();
Rule generator_without_spawn_rule();
Rule god_list_rule();
Rule hp_above_maxhp_rule();
Rule idle_artifact_key_rule();
Rule invalid_type_rule();
Rule item_power_rule();
Rule key_order_rule();
Rule layer_order_rule();
Rule legacy_move_flag_rule();
Rule loot_crash_rule();
Rule misnamed_file_rule();
Rule misplaced_object_rule();
Rule missing_animation_rule();
Rule missing_final_newline_rule();
Rule missing_name_rule();
Rule missing_plural_rule();
Rule missing_server_name_rule();
Rule misspelt_key_rule();
Rule monster_cannot_use_rule();
Rule multipart_face_rule();
Rule multipart_shape_rule();
Rule non_ascii_rule();
Rule obsolete_key_rule();
Rule older_server_rule();
Rule other_game_rule();
Rule own_image_unused_rule();
Rule parts_redefined_rule();
Rule plural_mismatch_rule();
Rule read_too_early_rule();
Rule stray_line_rule();
Rule summon_without_move_type_rule();
Rule treasure_cycle_rule();
Rule treasure_empty_entry_rule();
Rule treasure_ignored_key_rule();
Rule treasure_missing_more_rule();
Rule treasureone_branch_rule();
Rule unclosed_block_rule();
Rule unclosed_text_rule();
Rule undefined_animation_rule();
Rule undefined_archetype_rule();
Rule undefined_artifact_rule();
Rule undefined_face_rule();
Rule undefined_list_rule();
Rule undefined_skill_rule();
Rule unknown_key_rule();
Rule unreachable_treasure_rule();
Rule unreadable_file_rule();
Rule unused_list_rule();
Rule value_overflow_rule();
Rule weapon_skill_rule();

}  // namespace arcsmith
