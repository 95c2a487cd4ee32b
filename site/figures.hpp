#pragma once

#include <initializer_list>
#include <map>
#include <string>
#include <string_view>

#include "site/page.hpp"
#include "world/fields/form.hpp"

namespace arcsmith {

// Turns the fields of an archetype or an artifact into players' words and units.
class FigureWriter {
 public:
  explicit FigureWriter(const Wiki& wiki);

  // Those of these keys that are set, in this order.
  void add_facts(WikiPage& page, const ObjectValues& values,
                 std::initializer_list<std::string_view> keys) const;
  // Every one that tells a player something about an item, an artifact or a spell.
  void add_all_facts(WikiPage& page, const ObjectValues& values) const;
  // "1,200 silver", with the same in larger coins as its note.
  PageCell money_cell(int64_t silver) const;

 private:
  void add_fact(WikiPage& page, const ObjectValues& values, std::string_view key) const;
  PageCell integer_cell(const FormRow& row) const;

  const Wiki& wiki_;
  std::map<int64_t, std::string> coins_;  // By value.
};

PageSection resistances_section(const ObjectValues& values);
// Its switches, such as "Sees invisible".
PageSection traits_section(const ObjectValues& values, std::string heading);

}  // namespace arcsmith
