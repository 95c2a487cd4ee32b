#pragma once

#include <string>
#include <vector>

#include "workspace/snapshot.hpp"

namespace arcsmith {

struct RecordField {
  std::string name;
  std::string value;
};

// A record as named values that can be compared one by one: an object's keys and items, a list's
// entries, an animation's frames. Names are unique, and in file order.
std::vector<RecordField> fields_of_record(const Snapshot& tree, Kind kind, Record record);

}  // namespace arcsmith
