#pragma once

#include "platform/system_disk.hpp"
#include "workspace/load.hpp"

namespace arcsmith {

// `files` are in load order.
inline SnapshotPtr snapshot_of(std::vector<FilePtr> files) {
  return std::make_shared<const Snapshot>(std::vector<Layer>{{"/tree"}}, std::move(files),
                                          std::vector<Diagnostic>());
}

inline const SnapshotPtr& sample_world() {
  static const SnapshotPtr world =
      *load_snapshot(*make_system_disk(), {{ARCSMITH_SOURCE_DIR "/samples/world"}});
  return world;
}

}  // namespace arcsmith
