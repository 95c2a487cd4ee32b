#pragma once

#include "load.hpp"
#include "system_disk.hpp"

namespace arcsmith {

inline const SnapshotPtr& sample_world() {
  static const SnapshotPtr world =
      *load_snapshot(*make_system_disk(), {{ARCSMITH_SOURCE_DIR "/samples/world"}});
  return world;
}

}  // namespace arcsmith
