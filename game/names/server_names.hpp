#pragma once

#include <span>
#include <string_view>

#include "schema.hpp"

namespace arcsmith {

// An archetype, list or face that the server's own code asks for.
struct ServerName {
  Kind kind = Kind::archetype;
  std::string_view name;
  bool needed_to_start = false;  // Without it the server exits. Otherwise something fails in play.
};

// The rows of assets/server_names.tsv.
std::span<const ServerName> server_names();
// Null if the server does not ask for it.
const ServerName* find_server_name(Kind kind, std::string_view name);

}  // namespace arcsmith
