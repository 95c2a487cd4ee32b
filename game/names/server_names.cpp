#include "server_names.hpp"

#include <algorithm>
#include <vector>

#include "asset_rows.hpp"
#include "embedded_tables.hpp"
#include "mentions.hpp"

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

}  // namespace arcsmith
