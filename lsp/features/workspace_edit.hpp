#pragma once

#include "lsp/content/served_content.hpp"
#include "lsp/protocol/client_wishes.hpp"

namespace arcsmith {

// A client would take minutes to apply a larger edit.
inline constexpr int64_t kMaxPlacesInEdit = 20'000;

// The change as a WorkspaceEdit, or why this client cannot make it. The server itself never does.
Result<Json> workspace_edit(const ServedContent& content, const ClientWishes& client,
                            const Change& change);

}  // namespace arcsmith
