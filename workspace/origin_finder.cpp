#include "workspace/origin_finder.hpp"

#include "base/text.hpp"

namespace arcsmith {

OriginFinder::OriginFinder(Disk& disk, const Snapshot& tree) {
  for (const Layer& layer : tree.layers()) {
    const Result<std::string> root = disk.resolve(layer.root);
    prefixes_.push_back(std::string(trim_right(root ? *root : layer.root, "/")) + "/");
  }
}

std::optional<Origin> OriginFinder::find(const std::string& path) const {
  std::optional<Origin> found;
  for (int layer = 0; layer <= last_index(prefixes_); ++layer) {
    if (!path.starts_with(prefixes_[layer])) continue;
    std::string inside = path.substr(prefixes_[layer].size());
    if (!found || inside.size() <= found->path.size()) found = {layer, std::move(inside)};
  }
  return found;
}

}  // namespace arcsmith
