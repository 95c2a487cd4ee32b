#pragma once

#include <string>
#include <vector>

#include "game/loot/loot_case.hpp"
#include "report/words/json.hpp"

namespace arcsmith {

// What the client has said that it can do, and its settings.
struct ClientWishes {
  bool reads_markdown = false;
  bool takes_inline_pictures = false;
  bool assumes_utf8 = false;  // Of a file that it opens for an edit of ours.
  bool applies_edits = false;
  bool takes_document_changes = false;
  std::vector<std::string> file_operations;  // "create", "rename", "delete"
  bool prepares_renames = false;
  bool takes_action_literals = false;  // Otherwise a code action must be a command.
  bool resolves_edits = false;
  bool nests_symbols = false;
  bool shows_progress = false;
  bool refreshes_hints = false;
  int difficulty = LootCase().difficulty;

  // `params` are those of `initialize`.
  static ClientWishes of(const Json& params);
  // A setting that is not given keeps its value.
  void take_settings(const Json& settings);
};

}  // namespace arcsmith
