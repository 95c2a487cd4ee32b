#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

// An archetype, list or face that the server's own code asks for.
struct ServerName {
  Kind kind = Kind::archetype;
  std::string_view name;
  bool needed_to_start = false;  // Without it the server exits. Otherwise something fails in play.
};

// The rows of assets/server_names.tsv.
std::span<const ServerName> server_names();
// Null if the server does not ask for the name.
const ServerName* find_server_name(Kind kind, std::string_view name);

// "the server's own code asks for the archetype 'force', and fails in play without it"
std::string why_server_needs(const ServerName& name);

// Refuses an edit after which one of these names is no longer defined.
Result<> check_server_names_stay(const Snapshot& before, const Snapshot& after);

}  // namespace arcsmith
