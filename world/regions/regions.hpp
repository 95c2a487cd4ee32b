#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "workspace/snapshot.hpp"

namespace arcsmith {

// Its own values, without those that its parents supply. A text that is not set is empty.
struct Region {
  struct Jail {
    std::string_view map;
    int64_t x = 0;
    int64_t y = 0;
  };

  Record record;
  std::string_view name;
  std::string_view parent;  // The fallback, in place of one that is not known.
  std::string_view longname;
  std::string msg;
  int64_t fallback = 0;
  std::optional<Jail> jail;
};

// The regions that the server reads: those in the first file that defines any.
class Regions {
 public:
  explicit Regions(const Snapshot& tree);

  // In file order.
  const std::vector<Region>& all() const { return all_; }
  // Each is null if there is none.
  const Region* find(std::string_view name) const;
  const Region* fallback() const;
  // The region that the map's header names, or else the fallback.
  const Region* of_map(const File& map) const;

 private:
  std::vector<Region> all_;
};

}  // namespace arcsmith
