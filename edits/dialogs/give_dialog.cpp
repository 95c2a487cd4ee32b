#include "edits/dialogs/give_dialog.hpp"

#include <fmt/core.h>

#include <optional>

#include "base/text.hpp"
#include "edits/dialogs/edit_dialogue.hpp"
#include "edits/fields/set_field.hpp"
#include "edits/records/edit_inventory.hpp"
#include "formats/map/map_paths.hpp"
#include "world/fields/field_value.hpp"
#include "world/objects/hooks.hpp"
#include "world/objects/object_roles.hpp"

namespace arcsmith {
namespace {

Result<Change> hook_to_dialog(const Snapshot& tree, Record speaker, std::string_view name) {
  for (const Hook& hook : hooks_of(tree, speaker)) {
    if (hook.speaks_dialog()) return set_field(tree, hook.item, "name", name);
  }
  if (!can_speak(Glance(tree, speaker)))
    return Error{fmt::format("'{}' is neither a monster nor a magic ear; choose one who can speak",
                             speaker.object_name())};
  for (const NamedRecord& each : tree.winners(Kind::archetype)) {
    const std::optional<Hook> hook = hook_of(Glance(tree, each.record));
    if (hook && hook->speaks_dialog())
      return add_item(speaker, each.name, fmt::format("name {}\n", name));
  }
  return Error{"no archetype runs /python/dialog/npc_dialog.py, as the game's npc_dialog does"};
}

}  // namespace

std::string free_dialog_path(const Snapshot& tree, Record speaker) {
  std::string name = to_lower(Glance(tree, speaker).shown_name());
  for (char& letter : name) {
    if (!is_word_char(letter)) letter = '_';
  }
  const std::string stem =
      fmt::format("{}/{}", trim_right(folder_of(speaker.file->game_path()), "/"), name);
  std::string path = stem + ".msg";
  for (int number = 2; tree.find(Kind::dialog, path); ++number)
    path = fmt::format("{}{}.msg", stem, number);
  return path;
}

Result<Change> give_dialog(const Snapshot& tree, Record speaker, std::string_view path) {
  if (const Result<> plain = check_single_line("name", path); !plain) return plain.error();
  const std::string whole = resolve_map_path("/", with_dialog_suffix(path));
  Result<Change> change = tree.find(Kind::dialog, whole) ? Change() : create_dialog(tree, path);
  const Result<Change> hooked =
      change ? hook_to_dialog(tree, speaker, trim_left(whole, "/")) : change;
  if (!hooked) return hooked.error();
  for (const Change::Edit& each : hooked->edits()) change->edit(*each.file, each.splices);
  change->relabel(fmt::format("Give the dialog {} to {}", whole, speaker.object_name()));
  return change;
}

}  // namespace arcsmith
