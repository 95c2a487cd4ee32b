#include "formats/formats.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/arc/arc.hpp"
#include "formats/bells/bells.hpp"
#include "formats/citylife/citylife.hpp"
#include "formats/dialog/json_dialog.hpp"
#include "formats/emergency/emergency.hpp"
#include "formats/face/face.hpp"
#include "formats/formula/formulae.hpp"
#include "formats/image/image.hpp"
#include "formats/map/map.hpp"
#include "formats/materials/materials.hpp"
#include "formats/message/messages.hpp"
#include "formats/player/player_plan.hpp"
#include "formats/quest/quests.hpp"
#include "formats/race/races.hpp"
#include "formats/region/regions.hpp"
#include "formats/script/animator.hpp"
#include "formats/script/python.hpp"
#include "formats/trs/trs.hpp"

namespace arcsmith {
namespace {

constexpr std::string_view kCrDropsObjects = "the server drops every object whose 'end' has one";
constexpr std::string_view kCrJoinsNames = "the server takes the CR as part of each name";

template <Format Holds>
Parsed parse_all_objects(std::string_view bytes) {
  const Span all = Holds == Format::map ? map_header_of(bytes).objects
                                        : Span{0, static_cast<uint32_t>(bytes.size())};
  return parse_objects(bytes, Holds, {&all, 1});
}

[[gnu::flatten]] bool has_name_of(const FileFormat& format, std::string_view path) {
  return std::ranges::any_of(format.names, [&](std::string_view name) {
    if (name.starts_with('*')) return path.ends_with(name.substr(1));
    return name.starts_with('/') ? path == name.substr(1)
                                 : path.ends_with(name) && file_name_of(path) == name;
  });
}

}  // namespace

// NOLINTNEXTLINE(readability-function-size): it is one table.
const std::vector<FileFormat>& file_formats() {
  static const std::vector<FileFormat> formats = {
      {Format::image, {"*.png"}},
      {Format::archetypes,
       {"*.arc", "/archetypes"},
       parse_all_objects<Format::archetypes>,
       add_object_references,
       {"Object", "More", "arch", "end", "msg", "endmsg", "lore", "endlore", "anim", "mina"},
       kCrDropsObjects},
      {Format::faces,
       {"*.face", "/animations", "/faces"},
       parse_faces,
       add_picture_references,
       {"animation", "anim", "mina", "face", "end"},
       kCrJoinsNames},
      {Format::treasures,
       {"*.trs", "/treasures"},
       parse_treasures,
       add_list_references,
       {"treasure", "treasureone", "arch", "list", "more", "yes", "no", "end"},
       "the server stops at this file"},
      {Format::artifacts,
       {"artifacts", "*.artifacts"},
       parse_all_objects<Format::artifacts>,
       add_object_references,
       {"Allowed", "Object", "arch", "end", "msg", "endmsg", "lore", "endlore"},
       kCrDropsObjects},
      {Format::map,
       {},
       parse_all_objects<Format::map>,
       add_map_references,
       {"arch", "More", "end", "msg", "endmsg", "lore", "endlore"},
       "the server refuses the map"},
      {Format::materials, {"materials"}, parse_materials, nullptr, {"name"}, kCrJoinsNames},
      {Format::face_sets, {"image_info"}, parse_face_sets},
      {Format::plain, {"*.LICENSE"}},
      {Format::formulae,
       {"formulae", "*.formulae"},
       parse_formulae,
       add_formula_references,
       {"Object", "Remove"},
       kCrJoinsNames,
       Kind::formula},
      {Format::races,
       {"races"},
       parse_races,
       add_race_references,
       {"RACE"},
       kCrJoinsNames,
       Kind::race},
      {Format::messages,
       {"messages"},
       parse_book_texts,
       add_book_text_references,
       {"MSG", "TEXT", "ENDMSG"},
       kCrJoinsNames,
       Kind::message},
      {Format::plain, {"attackmess"}, parse_attack_messages, nullptr, {}, kCrJoinsNames},
      {Format::plain,
       {kPlayerPlanFile},
       nullptr,
       add_player_plan_references,
       {"version", "race", "level", "str", "dex", "con", "budget", "wear"}},
      {Format::quests,
       {"*.quests"},
       parse_quests,
       add_quest_references,
       {"quest", "title", "face", "parent", "restart", "is_system", "description",
        "end_description", "comment", "end_comment", "step", "finishes_quest", "setwhen",
        "end_setwhen", "end_step", "end_quest"},
       "the server finds the end of no quest",
       Kind::quest},
      {Format::regions,
       {"*regions.reg"},
       parse_regions,
       add_region_references,
       {"region", "parent", "longname", "jail", "fallback", "msg", "endmsg", "end", "nomore"},
       "the server finds the end of no region",
       Kind::region},
      {Format::citylife,
       {"*.citylife"},
       parse_citylife,
       add_citylife_references,
       {"map", "population", "zone", "point", "arch"},
       kCrJoinsNames},
      {Format::bells, {"*.bells"}, parse_bells, add_bell_references, {"region"}, kCrJoinsNames},
      {Format::emergency,
       {"/.emergency"},
       parse_emergency,
       add_emergency_references,
       {},
       kCrJoinsNames,
       {},
       true},
      {Format::dialog,
       {"*.msg"},
       parse_dialog_file,
       add_dialog_file_references,
       {},
       "",
       Kind::dialog,
       true},
      {Format::script, {"*.py"}, nullptr, add_python_references, {}, "", Kind::script, true},
      {Format::animator, {}, parse_animator, add_animator_references, {}, "", Kind::script, true},
  };
  return formats;
}

std::optional<Format> format_of(std::string_view path) {
  for (const FileFormat& format : file_formats()) {
    if (format.only_among_maps || !has_name_of(format, path)) continue;
    if (format.holds == Format::image && !is_image_name(file_name_of(path))) break;
    return format.holds;
  }
  return std::nullopt;
}

std::optional<Format> format_among_maps(std::string_view path, std::string_view start) {
  if (looks_like_map(start).value_or(false)) return Format::map;
  for (const FileFormat& format : file_formats()) {
    if (format.only_among_maps && has_name_of(format, path)) return format.holds;
  }
  if (looks_like_animator(start)) return Format::animator;
  // The game finds the files above by their paths, and the rest by a walk that skips some folders.
  const std::vector<std::string_view> folders = split(folder_of(path), '/');
  if (std::ranges::any_of(folders, is_skipped_folder)) return std::nullopt;
  // The joined files of 2005, which count only at the top, were never among the maps.
  return format_of("maps/" + std::string(path));
}

const FileFormat& file_format(Format holds, std::string_view path) {
  const std::vector<FileFormat>& all = file_formats();
  const auto first = std::ranges::find(all, holds, &FileFormat::holds);
  if (holds != Format::plain) return *first;
  const auto named = std::find_if(first, all.end(), [&](const FileFormat& each) {
    return each.holds == holds && has_name_of(each, path);
  });
  return named != all.end() ? *named : *first;
}

}  // namespace arcsmith
