#pragma once

#include "edits/migrate/conversion.hpp"

namespace arcsmith {

// The work of each conversion. conversions.cpp names and describes them.

// movement.cpp
void convert_movement_flags(ConversionRun& run);
void convert_still_monsters(ConversionRun& run);

// resistances.cpp
void convert_resistances(ConversionRun& run);

// renamed_keys.cpp
void convert_range_flags(ConversionRun& run);
void convert_random_move(ConversionRun& run);
// True on what is worn or wielded, where the old loader moved `last_heal` to `gen_sp_armour`.
bool last_heal_meant_gen_sp_armour(const Snapshot& tree, Record object);
void convert_last_heal(ConversionRun& run);
void convert_attack_words(ConversionRun& run);
void convert_horns(ConversionRun& run);
void delete_old_keys(ConversionRun& run);

// events.cpp
void convert_events(ConversionRun& run);

// face_properties.cpp
void convert_face_properties(ConversionRun& run);
// Turns the "color_fg" of a block in a .face file into "magicmap", and drops its "color_bg".
Splices convert_block_colours(const File& file, const FaceBlock& block);

// inline_pictures.cpp
void convert_inline_animations(ConversionRun& run);
void convert_smooth_faces(ConversionRun& run);

// old_files.cpp
Splices convert_face_set_numbers(const File& file);
void convert_image_info(ConversionRun& run);
void convert_blank_lines_in_lists(ConversionRun& run);
void convert_treasures_file(ConversionRun& run);

}  // namespace arcsmith
