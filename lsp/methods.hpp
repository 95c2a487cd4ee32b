#pragma once

#include <cstdint>
#include <string_view>

#include "lsp/features/features.hpp"

namespace arcsmith {

// A request about one file.
struct FileMethod {
  enum class Needs : uint8_t { nothing, position, range };

  std::string_view name;
  Result<Json> (*answer)(const FileRequest& request) = nullptr;
  Needs needs = Needs::nothing;
  bool waits_for_check = false;
  bool scans_first = false;  // It must not miss what another program has just written.
};

// Null if there is none.
const FileMethod* find_file_method(std::string_view name);

// What `initialize` tells the client of them.
Json server_capabilities(const ClientWishes& client);

}  // namespace arcsmith
