#include <fmt/core.h>

#include <set>

#include "base/text.hpp"
#include "checks/rules/rules.hpp"

namespace arcsmith {
namespace {

// Two folders count as installed together if one lies in or under the folder that holds the other.
bool server_reads_first(const Layer& variant, const Layer& stock) {
  const auto is_near = [](const Layer& one, const Layer& other) {
    const std::string_view data = folder_of(one.real_root);
    return !data.empty() && other.real_root.starts_with(std::string(data) + "/");
  };
  if (variant.real_root.starts_with(stock.real_root + "/")) return false;
  return (is_near(variant, stock) || is_near(stock, variant)) &&
         loads_before({0, variant.real_root + "/x"}, {0, stock.real_root + "/x"});
}

void check_layer_order(const Survey& survey, Findings& findings) {
  const Snapshot& tree = survey.tree();
  if (tree.layers().size() < 2) return;
  std::set<std::pair<int, int>> seen;
  for (const Kind kind : {Kind::archetype, Kind::list, Kind::animation, Kind::face, Kind::image}) {
    for (const std::string_view name : tree.redefined_names(kind)) {
      const std::vector<Record> all = tree.definitions(kind, name);
      const File& winner = *all.front().file;
      const Layer& variant = tree.layers()[winner.layer()];
      for (const Record lower : all) {
        const Layer& stock = tree.layers()[lower.file->layer()];
        if (&stock == &variant || !seen.emplace(winner.layer(), lower.file->layer()).second)
          continue;
        // An installed game is the data folder itself, so its neighbours are not in it.
        if (stock.read_only && tree.file({lower.file->layer(), "crossfire.arc"})) continue;
        if (survey.is_for_1_75() || !server_reads_first(variant, stock)) continue;
        findings.add_for_whole_file(
            winner.origin(),
            fmt::format("a server reads '{0}' before '{1}', so there {2} '{3}' and all else that "
                        "'{0}' replaces would lose; install it under a name that sorts after '{1}'",
                        file_name_of(variant.real_root), file_name_of(stock.real_root),
                        kind_name(kind), name));
      }
    }
  }
}

}  // namespace

Rule layer_order_rule() {
  return {.name = "layer-order",
          .severity = Severity::warning,
          .fires_when =
              "A folder replaces records of a lower layer that lies beside it, and its name sorts "
              "before that one by bytes.",
          .in_game =
              "The server reads the folders in its data folder in byte order, and the last wins, "
              "so the variant changes nothing.",
          .check_tree = check_layer_order};
}

}  // namespace arcsmith
