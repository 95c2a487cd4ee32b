#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "base/splice.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

// What the loader of 2005 made of an object's flags and masks.
struct Movement {
  std::map<std::string_view, int64_t> masks;  // By key, such as "move_on".
  double slow_penalty = 0;

  int64_t mask(std::string_view key) const { return masks.contains(key) ? masks.at(key) : 0; }
};

struct MovementConversion {
  Record object;
  Movement result;
  std::vector<std::string_view> flags;  // One for each legacy line.
  Splices splices;                      // Empty if the object cannot be converted.
  std::vector<std::string_view> written_masks;
  std::vector<Diagnostic> notes;  // What a person should look at.
};

// Whether the key is a legacy flag that stood for bits of a mask.
bool sets_movement(std::string_view key);
bool has_legacy_flags(Record object);

// Nothing if the object has no legacy flag on its own lines.
std::optional<MovementConversion> convert_movement(const Snapshot& tree, Record object);
// The keys of the masks of which today's server would then hold another value.
std::vector<std::string_view> masks_that_change(const Snapshot& tree,
                                                const MovementConversion& converted);

// How many objects of writable files have a legacy flag; 0 if all those flags never had an effect,
// or the content is of another game.
class LegacyCensus {
 public:
  // It reads only the files that differ from those of this census.
  LegacyCensus after(const SnapshotPtr& tree) const;

  int64_t count() const { return mattering_ > 0 && !is_other_game_ ? objects_ : 0; }
  const SnapshotPtr& tree() const { return tree_; }

 private:
  void add(const Snapshot& tree, const FilePtr& whole, int sign);

  SnapshotPtr tree_;
  int64_t objects_ = 0;
  int64_t mattering_ = 0;
  bool is_other_game_ = false;
};

}  // namespace arcsmith
