#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "world/formulae/formulae.hpp"
#include "world/objects/object_values.hpp"

// What a formula makes, and what goes into it.
namespace arcsmith {

struct CraftedItem {
  Record archetype;
  Record artifact;  // If one is put on it.
  ObjectValues values;
  std::string face;

  // As a formula must write it: its name, and its title if it has one.
  std::string name() const;
  int64_t value() const { return values.number("value"); }
};

// The same for an archetype as it is.
std::string name_as_ingredient(const Snapshot& tree, Record archetype);

// The items of a snapshot by the names that ingredients have.
class ItemsByName {
 public:
  explicit ItemsByName(const Snapshot& tree);

  // An archetype, "water of the wise" with its artifact, or "orc's head", which a monster leaves.
  // Of several it is the cheapest that is worth something.
  std::optional<CraftedItem> find(std::string_view name) const;

 private:
  std::optional<CraftedItem> cheapest(std::string_view name, std::string_view artifact) const;

  const Snapshot& tree_;
  // With the sum of the name's letters, which is quick to make after each edit.
  std::vector<std::pair<uint32_t, Record>> archetypes_;
};

// The products that can be made. A success makes one of them.
std::vector<CraftedItem> products_of(const Snapshot& tree, const Formula& formula);

struct Crafting {
  struct Input {
    Ingredient ingredient;
    std::optional<CraftedItem> item;  // Nothing if only a map or a script makes one of that name.
  };

  Formula formula;
  std::vector<CraftedItem> products;
  std::vector<Input> inputs;
  std::vector<std::string> faults;  // Sentences on products that cannot be made.
  int64_t level = 0;                // Of the skill, for which the rest holds.
  double success = 1;
  double mean_count = 1;  // Of a product, from one batch.
  double mean_value = 0;  // Of all that a success makes.
  int64_t cost = 0;       // The value of the ingredients that are known.
  bool has_whole_cost = true;
};

// Assumes a cauldron without magic. Without a `level`, uses the lowest at which half of all tries
// succeed.
Crafting crafting_of(const Snapshot& tree, const ItemsByName& items, const Formula& formula,
                     std::optional<int64_t> level = std::nullopt);

// Whether an ingredient has the archetype's name, with an artifact on it or without.
bool takes_archetype(const Snapshot& tree, const Crafting& crafting, Record archetype);

struct CraftingWithItem {
  std::vector<Crafting> making;
  std::vector<Crafting> taking;  // As an ingredient.
};

CraftingWithItem crafting_with(const Snapshot& tree, Record archetype);

}  // namespace arcsmith
