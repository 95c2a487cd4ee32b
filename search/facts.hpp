#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "search/catalog.hpp"
#include "world/regions/regions.hpp"

namespace arcsmith {

// What can be asked of a map, a quest or a formula, or of an object in a map besides its fields.
struct Fact {
  enum class Is : uint8_t { text, number, names };  // Names have commas between them.

  std::string_view key;
  Is is = Is::text;
};

inline bool has_facts(std::optional<Kind> kind) {
  return kind == Kind::map || kind == Kind::quest || kind == Kind::formula;
}
// Those of Kind::archetype are the facts of an object in a map.
std::vector<Fact> facts_of(Kind kind);
std::optional<Fact> find_fact(Kind kind, std::string_view key);

// Works facts out when they are asked for, as some take a look at a whole map. It is for one
// thread.
class FactReader {
 public:
  explicit FactReader(const Snapshot& tree) : tree_(tree) {}

  // Empty if the row has none.
  std::string text(const CatalogRow& row, std::string_view key);
  // Whether the map's region is that one or lies in it.
  bool is_in_region(const File& map, std::string_view name);
  // The keys in which an object of a map differs from its archetype, and "inventory" if it has one.
  std::vector<std::string> differing_keys(const CatalogRow& row);

 private:
  const Regions& regions();
  std::string of_map(const File& map, std::string_view key);
  std::string of_placed(const CatalogRow& row, std::string_view key);

  const Snapshot& tree_;
  std::optional<Regions> regions_;
  std::unordered_map<const File*, int64_t> difficulties_;
};

// Whether an object of a map has a line with this key. It reads every map.
bool is_key_in_a_map(const Snapshot& tree, std::string_view key);

}  // namespace arcsmith
