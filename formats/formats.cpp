#include "formats/formats.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/arc/arc.hpp"
#include "formats/face/face.hpp"
#include "formats/formula/formulae.hpp"
#include "formats/image/image.hpp"
#include "formats/map/map.hpp"
#include "formats/materials/materials.hpp"
#include "formats/message/messages.hpp"
#include "formats/race/races.hpp"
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

bool has_name_of(const FileFormat& format, std::string_view path) {
  return std::ranges::any_of(format.names, [&](std::string_view name) {
    if (name.starts_with('*')) return path.ends_with(name.substr(1));
    return name.starts_with('/') ? path == name.substr(1)
                                 : path.ends_with(name) && file_name_of(path) == name;
  });
}

}  // namespace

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
       add_object_references,
       {"arch", "More", "end", "msg", "endmsg", "lore", "endlore"},
       "the server refuses the map"},
      {Format::materials, {"materials"}, parse_materials, nullptr, {"name"}, kCrJoinsNames},
      {Format::face_sets, {"image_info"}, parse_face_sets},
      {Format::plain, {"*.LICENSE"}},
      {Format::plain,
       {"formulae", "*.formulae"},
       parse_formulae,
       add_formula_references,
       {"Object", "Remove"},
       kCrJoinsNames},
      {Format::plain, {"races"}, nullptr, add_race_references, {"RACE"}, kCrJoinsNames},
      {Format::plain,
       {"messages"},
       parse_book_texts,
       nullptr,
       {"MSG", "TEXT", "ENDMSG"},
       kCrJoinsNames},
      {Format::plain, {"attackmess"}, parse_attack_messages, nullptr, {}, kCrJoinsNames},
  };
  return formats;
}

std::optional<Format> format_of(std::string_view path) {
  for (const FileFormat& format : file_formats()) {
    if (!has_name_of(format, path)) continue;
    if (format.holds == Format::image && !is_image_name(file_name_of(path))) break;
    return format.holds;
  }
  return std::nullopt;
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
