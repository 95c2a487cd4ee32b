#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "lsp/content/served_content.hpp"
#include "lsp/protocol/client_wishes.hpp"

// Each feature turns a request into a call of what the editor calls, and the result into the
// protocol's form. An error is why the request is refused.
namespace arcsmith {

// A request about one file.
struct FileRequest {
  const ServedContent& content;
  const Snapshot& tree;
  const ClientWishes& client;
  const Json& params;
  const File& file;
  ClientText text;
  std::function<void(const std::string&)> tell;  // It shows a message to the user.

  uint32_t offset() const { return text.offset_of(params.get("position")); }
  Span span() const { return text.span_of(params.get("range")); }
};

Result<Json> answer_hover(const FileRequest& request);
Result<Json> answer_inlay_hints(const FileRequest& request);
Result<Json> answer_completion(const FileRequest& request);

Result<Json> answer_definition(const FileRequest& request);
Result<Json> answer_references(const FileRequest& request);
Result<Json> answer_prepare_rename(const FileRequest& request);
Result<Json> answer_rename(const FileRequest& request);

// Whether only a move of the cursor or a typed character asks, and not the user or a save.
bool is_automatic_request(const Json& params);

// Its one argument is a WorkspaceEdit, which the server asks the client to make.
inline constexpr std::string_view kApplyEditCommand = "arcsmith.applyEdit";

Result<Json> answer_code_actions(const FileRequest& request);
// `params` is an action that was given without its edit.
Result<Json> answer_resolve_action(const FileRequest& request);

Result<Json> answer_document_symbols(const FileRequest& request);
Result<Json> answer_folding(const FileRequest& request);
// The best matches among the names of the content.
std::vector<Json> workspace_symbols(const ServedContent& content, std::string_view query);

Json colour_legend();
// Of the range, or without one of the whole file.
Result<Json> answer_colours(const FileRequest& request);

}  // namespace arcsmith
