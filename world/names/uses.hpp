#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "world/names/references.hpp"
#include "world/names/targets.hpp"

namespace arcsmith {

// A name, and perhaps one of its several definitions.
struct Named {
  Kind kind = Kind::archetype;
  std::string name;
  Record only;
};

struct Use {
  // Its `match` is `shown` if the word is not the name itself, but what the record is known by.
  Reference reference;
  int line = 0;
  uint32_t count = 1;         // Of the objects in a map that are alike, if it stands for them all.
  std::string_view namesake;  // Another record that the same word stands for, if there is one.
  // In a map: where the object or its holder lies, and the `name` that the map gives it.
  std::optional<std::array<int16_t, 2>> tile;
  std::string_view custom_name;
};

enum class Certainty : uint8_t {
  exact,
  loose,     // It is free text, which may mean other things too.
  computed,  // A script or the server may put the name together from it.
};

Certainty certainty_of(const Use& use);

// `only`, or else the winner. False for a face that has no block.
Record definition_of(const Snapshot& tree, const Named& named);

// Calls `visit` with the uses in each file that has some, in load order. Of artifacts, which share
// names, `only` has those that come to that entry.
void visit_uses(const Snapshot& tree, const Named& named,
                const std::function<void(const std::vector<Use>&)>& visit);
// All uses at once. Ground can have a million, so past some thousands alike objects count as one
// use.
std::vector<Use> find_uses(const Snapshot& tree, const Named& named);

// The calls in scripts that ask for a record of this kind by a name that only running them tells.
std::vector<Use> find_computed_calls(const Snapshot& tree, Kind kind);

// The uses in one map, summed up.
struct UsesInMap {
  const File* map = nullptr;
  int first_line = 0;
  int64_t count = 0;
  std::vector<std::array<int16_t, 2>> tiles;   // Each once, in file order.
  std::vector<std::string_view> custom_names;  // Likewise.
};

// `uses` are those of one map, and at least one.
UsesInMap sum_up_uses(std::span<const Use> uses);

struct CommentLine {
  const File* file = nullptr;
  int line = 0;
  std::string_view text;
};
// The comment lines that hold the name as a whole word.
std::vector<CommentLine> find_comments(const Snapshot& tree, std::string_view name);

bool has_maps(const Snapshot& tree);

}  // namespace arcsmith
