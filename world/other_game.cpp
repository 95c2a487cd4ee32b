#include "world/other_game.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "base/text.hpp"

namespace arcsmith {
namespace {

constexpr std::array<std::string_view, 9> kForeignKeys = {
    "def_arch",  "item_condition", "item_quality", "layer",       "material_real",
    "sub_layer", "sub_type",       "sys_object",   "terrain_flag"};

struct ForeignSigns {
  std::set<std::string> marks;
  int archetypes = 0;
  int foreign_archetypes = 0;
  const File* first = nullptr;

  void read(const File& file) {
    for (const Object& object : file.parsed().objects) {
      bool is_foreign = false;
      for (const Line& line : object.lines) {
        if (line.field != nullptr || std::ranges::count(kForeignKeys, file.text(line.key)) == 0)
          continue;
        marks.insert(fmt::format("the key '{}'", file.text(line.key)));
        is_foreign = true;
      }
      // Most objects of a map are only a name and a place.
      archetypes +=
          object.role != Role::map_object || is_foreign || object.lines.size() > 3 ? 1 : 0;
      foreign_archetypes += is_foreign ? 1 : 0;
      if (is_foreign && first == nullptr) first = &file.whole();
    }
  }
};

std::optional<Diagnostic> sign_in_layer(const Snapshot& tree, int layer) {
  constexpr size_t kMostMarksNamed = 4;
  constexpr int kEnoughArchetypes = 400;
  ForeignSigns signs;
  const std::vector<std::string>& foreign_files = tree.layers()[layer].foreign_files;
  for (const std::string& path : foreign_files)
    signs.marks.insert(fmt::format("'{}' files", path.substr(path.rfind('.'))));
  const bool has_both_kinds = signs.marks.size() == 2;
  // Every command asks this, and the first few files tell.
  for (const FilePtr& file : std::ranges::equal_range(tree.files(), layer, {}, &File::layer)) {
    if (signs.archetypes > kEnoughArchetypes) break;
    if (file->format() == Format::archetypes || file->format() == Format::map)
      signs.read(*file->samples());
  }
  // One such key may be a slip, and a few may be meant for a script.
  const bool is_common = signs.first != nullptr && 4 * signs.foreign_archetypes >= signs.archetypes;
  if (signs.marks.size() < 2 || !(is_common || has_both_kinds)) return std::nullopt;
  std::vector<std::string> marks(signs.marks.begin(), signs.marks.end());
  marks.resize(std::min(marks.size(), kMostMarksNamed));
  return Diagnostic{.rule = "other-game",
                    .origin = signs.first != nullptr ? signs.first->origin()
                                                     : Origin{layer, foreign_files.front()},
                    .message = fmt::format(
                        "this is content of Atrinik or Daimonin, as it has {}; arcsmith knows only "
                        "Crossfire, so it does not check, fix or convert it",
                        join(marks, ", "))};
}

}  // namespace

std::optional<Diagnostic> sign_of_other_game(const Snapshot& tree) {
  for (int layer = 0; layer <= last_index(tree.layers()); ++layer) {
    if (std::optional<Diagnostic> sign = sign_in_layer(tree, layer)) return sign;
  }
  return std::nullopt;
}

std::optional<std::string> other_game(const Snapshot& tree) {
  std::optional<Diagnostic> sign = sign_of_other_game(tree);
  return sign ? std::optional(std::move(sign->message)) : std::nullopt;
}

FilePtr joined_archetypes_of_1_75(const Snapshot& tree) {
  for (int layer = 0; layer <= last_index(tree.layers()); ++layer) {
    if (FilePtr joined = tree.file({layer, "archetypes"})) return joined;
  }
  return nullptr;
}

}  // namespace arcsmith
