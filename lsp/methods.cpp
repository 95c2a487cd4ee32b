#include "lsp/methods.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

namespace arcsmith {

const FileMethod* find_file_method(std::string_view name) {
  using Needs = FileMethod::Needs;
  static constexpr auto kMethods = std::to_array<FileMethod>({
      {"textDocument/hover", answer_hover, Needs::position},
      {"textDocument/inlayHint", answer_inlay_hints, Needs::range},
      {"textDocument/completion", answer_completion, Needs::position},
      {"textDocument/definition", answer_definition, Needs::position},
      {"textDocument/references", answer_references, Needs::position},
      {"textDocument/prepareRename", answer_prepare_rename, Needs::position},
      {"textDocument/rename", answer_rename, Needs::position, false, true},
      {"textDocument/codeAction", answer_code_actions, Needs::range, true},
      {"codeAction/resolve", answer_resolve_action, Needs::nothing, true, true},
      {"textDocument/documentSymbol", answer_document_symbols},
      {"textDocument/foldingRange", answer_folding},
      {"textDocument/semanticTokens/full", answer_colours},
      {"textDocument/semanticTokens/range", answer_colours, Needs::range},
  });
  const auto* found = std::ranges::find(kMethods, name, &FileMethod::name);
  return found == kMethods.end() ? nullptr : found;
}

Json server_capabilities(const ClientWishes& client) {
  constexpr int kIncremental = 2;
  const auto with = [](std::string_view key, Json value) {
    return Json::object().set(key, std::move(value));
  };
  Json all = with("positionEncoding", "utf-16");
  all.set(
         "textDocumentSync",
         with("openClose", true).set("change", kIncremental).set("save", with("includeText", true)))
      .set("completionProvider", with("triggerCharacters", Json::array_of({" ", "/", "\""})))
      .set("renameProvider", client.prepares_renames ? with("prepareProvider", true) : Json(true))
      .set("semanticTokensProvider",
           with("legend", colour_legend()).set("full", true).set("range", true))
      .set("workspace",
           with("workspaceFolders", with("supported", true).set("changeNotifications", true)));
  if (client.takes_action_literals) {
    all.set("codeActionProvider",
            with("codeActionKinds",
                 Json::array_of({"quickfix", "refactor.rewrite", "source", "source.fixAll"}))
                .set("resolveProvider", true));
  } else if (client.applies_edits) {
    all.set("codeActionProvider", true)
        .set("executeCommandProvider", with("commands", Json::array().push(kApplyEditCommand)));
  }
  for (const std::string feature : {"hover", "inlayHint", "definition", "references",
                                    "documentSymbol", "workspaceSymbol", "foldingRange"})
    all.set(feature + "Provider", true);
  return all;
}

}  // namespace arcsmith
