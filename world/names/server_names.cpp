#include "world/names/server_names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "assets/embedded.hpp"
#include "formats/syntax/schema.hpp"
#include "world/names/uses.hpp"

namespace arcsmith {

std::span<const ServerName> server_names() {
  static const std::vector<ServerName> names = [] {
    std::vector<ServerName> rows;
    for (const auto& row : asset_rows(embedded::server_names_tsv()))
      rows.push_back(
          {*std::ranges::find(kUsedKinds, row[0], kind_name), row[1], row[2] == "start"});
    return rows;
  }();
  return names;
}

const ServerName* find_server_name(Kind kind, std::string_view name) {
  const auto found = std::ranges::find_if(server_names(), [&](const ServerName& each) {
    return each.kind == kind && each.name == name;
  });
  return found == server_names().end() ? nullptr : &*found;
}

std::string why_server_needs(const ServerName& name) {
  return fmt::format("the server's own code asks for the {} '{}', and {} without it",
                     kind_name(name.kind), name.name,
                     name.needed_to_start ? "does not start" : "fails in play");
}

Result<> check_server_names_stay(const Snapshot& before, const Snapshot& after) {
  for (const ServerName& each : server_names()) {
    if (is_defined(before, each.kind, each.name) && !is_defined(after, each.kind, each.name))
      return Error{why_server_needs(each)};
  }
  return {};
}

}  // namespace arcsmith
