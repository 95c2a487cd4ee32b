#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/quest/quests.hpp"
#include "world/objects/glance.hpp"

namespace arcsmith {

// An inventory item that runs a script when something happens to its holder.
struct Hook {
  Record item;
  int64_t event = 0;           // Its `subtype`.
  std::string_view handler;    // "Python", "Animator" or "citylife".
  std::string script;          // Its path in the maps folder. Empty if it runs none.
  std::string_view arguments;  // Its `name`.

  // Whether the server has anything to run.
  bool is_alive() const;
  // Whether it runs the script that speaks JSON dialogs.
  bool speaks_dialog() const { return script == "/python/dialog/npc_dialog.py"; }
  // What follows the quest's code in its arguments, if it runs one of the game's quest scripts.
  std::optional<QuestArguments> quest_arguments() const;
};

// Nothing if the object is no hook.
std::optional<Hook> hook_of(const Glance& item);
// The hooks in the holder's own inventory.
std::vector<Hook> hooks_of(const Snapshot& tree, Record holder);

// Where the text of a JSON dialog stands.
struct DialogPlace {
  const File* file = nullptr;
  Span span;
};

// The dialog that the object speaks: the file that its hook names, or else its own or its
// archetype's message. Nothing if it has none, or the file is missing.
std::optional<DialogPlace> json_dialog_of(const Snapshot& tree, Record speaker);

}  // namespace arcsmith
