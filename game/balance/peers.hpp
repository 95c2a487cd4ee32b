#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "workspace/snapshot.hpp"

// What is usual among the archetypes that are like an object.
namespace arcsmith {

// What makes two objects peers: the level of monsters, and the type and item power of items.
struct Standing {
  static constexpr int64_t kMonster = -1;

  int64_t type = kMonster;
  int rank = 0;

  bool is_monster() const { return type == kMonster; }
};

struct PeerValue {
  Record record;
  int rank = 0;
  double value = 0;
};

// One field among the peers of an object. A speed is without its sign.
struct TypicalValue {
  const Field* field = nullptr;
  Standing standing;
  int least_rank = 0;  // Of the peers.
  int most_rank = 0;
  size_t alike = 0;              // All of those ranks, whether they have the field or not.
  std::vector<PeerValue> peers;  // Those that have it, the least first. There are at least three.
  double value = 0;              // The object's own.
  bool is_far_outside = false;

  double median() const { return peers[peers.size() / 2].value; }
  // Without the outer tenth at each end, so that an object which stands out does not move them.
  double low() const { return peers[left_off()].value; }
  double high() const { return peers[peers.size() - 1 - left_off()].value; }
  bool is_common() const { return 2 * peers.size() > alike; }

  // "monsters of level 22 to 30"
  std::string peers_in_words() const;
  // "most monsters of level 22 to 30 have 13 to 60, and the median is 25"
  std::string in_words() const;
  // "dam 3 is far below its peers: ...", for one that is.
  std::string verdict() const;

 private:
  size_t left_off() const { return peers.size() / 10; }
};

// As a field's value is written.
std::string typical_text(double value);

// For each number that the object or most of its peers have, in the order of a form. Empty unless
// it is a monster or an item, which may lie in a map.
std::vector<TypicalValue> typical_values(const Snapshot& tree, Record object);
// The same for an object that does not exist yet.
std::vector<TypicalValue> typical_values(const Snapshot& tree, Standing standing);

struct OddValue {
  Record archetype;
  TypicalValue typical;
};
// The values, over all archetypes, that are far outside those of their peers.
std::vector<OddValue> odd_values(const Snapshot& tree);

}  // namespace arcsmith
