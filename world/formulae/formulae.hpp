#pragma once

#include <string_view>
#include <vector>

#include "formats/formula/formulae.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {

// A recipe as the server holds it. Its texts point into the file, and one that is not set is empty.
struct Formula {
  Record record;
  std::string_view title;  // "NONE", or the artifact that it puts on what it makes.
  std::vector<std::string_view> archetypes;
  std::vector<Ingredient> ingredients;  // In file order.
  std::vector<std::string_view> tools;
  std::string_view skill;
  std::string_view cauldron;
  std::string_view keycode;
  std::string_view failure_arch;
  std::string_view failure_message;
  int64_t chance = 0;
  int64_t diff = 0;
  int64_t exp = 0;
  int64_t yield = 0;
  int64_t trans = 0;
  int64_t min_level = 0;
  bool is_combination = false;
  int64_t index = 0;  // The sum by which the server tells recipes of as many ingredients apart.

  // The archetypes that it can be made with.
  std::vector<std::string_view> tools_or_cauldron() const {
    return tools.empty() ? std::vector{cauldron} : tools;
  }
};

// `record` is one of Kind::formula.
Formula formula_of(Record record);
// The formulae in effect, in load order: each has ingredients, and no "Remove *" follows it.
std::vector<Formula> formulae_of(const Snapshot& tree);

}  // namespace arcsmith
