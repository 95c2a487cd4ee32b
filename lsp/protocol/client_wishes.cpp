#include "lsp/protocol/client_wishes.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace arcsmith {

namespace {

// The keys have dots between them.
Json member_at(Json json, std::string_view keys) {
  for (const std::string_view key : split(keys, '.')) json = json.get(key);
  return json;
}

std::vector<std::string> texts_in(const Json& array) {
  std::vector<std::string> texts;
  for (const Json& each : array.elements()) texts.push_back(each.text().value_or(""));
  return texts;
}

}  // namespace

ClientWishes ClientWishes::of(const Json& params) {
  const Json all = params.get("capabilities");
  const auto can = [&](std::string_view keys) { return member_at(all, keys).is_true(); };
  const auto lists = [&](std::string_view keys, std::string_view text) {
    return std::ranges::count(texts_in(member_at(all, keys)), text) > 0;
  };
  // The format that it prefers comes first.
  const std::vector<std::string> formats =
      texts_in(member_at(all, "textDocument.hover.contentFormat"));
  const bool takes_literals =
      member_at(all, "textDocument.codeAction.codeActionLiteralSupport").is_object();
  ClientWishes wishes{
      .reads_markdown = !formats.empty() && formats.front() == "markdown",
      .assumes_utf8 = member_at(params, "initializationOptions.assumesUtf8").is_true(),
      .applies_edits = can("workspace.applyEdit"),
      .takes_document_changes = can("workspace.workspaceEdit.documentChanges"),
      .file_operations = texts_in(member_at(all, "workspace.workspaceEdit.resourceOperations")),
      .prepares_renames = can("textDocument.rename.prepareSupport"),
      .takes_action_literals = takes_literals,
      .resolves_edits = takes_literals && can("textDocument.codeAction.dataSupport") &&
                        lists("textDocument.codeAction.resolveSupport.properties", "edit"),
      .nests_symbols = can("textDocument.documentSymbol.hierarchicalDocumentSymbolSupport"),
      .shows_progress = can("window.workDoneProgress"),
      .refreshes_hints = can("workspace.inlayHint.refreshSupport")};
  wishes.take_settings(params.get("initializationOptions"));
  return wishes;
}

void ClientWishes::take_settings(const Json& settings) {
  if (const Json wanted = settings.get("inlinePictures"); !wanted.is_null())
    takes_inline_pictures = wanted.is_true();
  difficulty = static_cast<int>(std::clamp<int64_t>(
      settings.get("difficulty").integer().value_or(difficulty), 0, LootCase::kMostDifficulty));
}

}  // namespace arcsmith
