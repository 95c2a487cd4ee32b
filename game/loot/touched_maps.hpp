#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "workspace/snapshot.hpp"

namespace arcsmith {

// A map that plays differently after a change.
struct TouchedMap {
  enum class Is : uint8_t { edited, added, removed, reached };

  std::string path;
  Is is = Is::reached;
  int64_t uses = 0;                // Of all that has changed.
  std::vector<std::string> names;  // What it uses of that, the most used first.
};

using ChangedName = std::pair<Kind, std::string>;

// The maps whose own text differs, or that name something which has changed or is among `reached`.
std::vector<TouchedMap> touched_maps(const Snapshot& before, const Snapshot& after,
                                     std::set<ChangedName> reached);

}  // namespace arcsmith
