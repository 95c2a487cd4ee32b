#pragma once

#include <optional>
#include <string>
#include <vector>

#include "workspace/snapshot.hpp"

namespace arcsmith {

// Nothing where a record lacks the field.
using FieldText = std::optional<std::string>;

// A record that replaces one of a lower layer, and does so whole.
struct Override {
  struct Difference {
    std::string field;
    FieldText beneath;
    FieldText own;
  };

  Kind kind = Kind::archetype;
  std::string_view name;
  Record record;
  Record beneath;
  std::vector<Difference> differences;  // None for a plain copy.
};

// Two layers above the first define one name, so what the lower changes is lost.
struct Collision {
  struct Loss {
    std::string field;
    FieldText base;
    FieldText lost;
    FieldText kept;
  };

  Kind kind = Kind::archetype;
  std::string_view name;
  Record loser;
  Record winner;
  std::vector<Loss> losses;  // Never empty.
};

// What the layers do to each other. It points into the snapshot.
struct LayerSurvey {
  struct Counts {
    int64_t defines = 0;  // Archetypes, lists, animations, faces, images and artifacts; or maps.
    int64_t overrides = 0;
  };

  std::vector<Counts> layers;
  std::vector<Override> overrides;  // By layer, kind and name.
  std::vector<Collision> collisions;
};

LayerSurvey survey_layers(const Snapshot& tree);

// The content as it would be with that layer switched off.
SnapshotPtr without_layer(const Snapshot& tree, int layer);

}  // namespace arcsmith
