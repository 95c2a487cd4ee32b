#pragma once

#include <string_view>

#include "workspace/snapshot.hpp"

namespace arcsmith {

// A quick look at an object: of each built-in key its last line, or else that of its archetype. It
// knows nothing of artifacts or of what one line does to another, for which there is `load_object`,
// but it copies nothing, and so suits work over all maps.
class Glance {
 public:
  Glance(const Snapshot& tree, Record object);

  Record record() const { return own_; }
  // An empty Record unless the object is a copy of a defined archetype.
  Record archetype() const { return archetype_; }
  int64_t type() const { return type_; }

  // Null if the object itself has no line with the key.
  const Line* own_line(std::string_view key) const;
  // It points into the file that has the line. Empty if there is none.
  std::string_view text(std::string_view key) const;
  int64_t number(std::string_view key) const;
  bool flag(std::string_view key) const { return number(key) != 0; }
  std::string_view shown_name() const;

 private:
  std::string_view text(const Field& field) const;

  Record own_;
  Record archetype_;
  int64_t type_ = 0;
};

// A teleporter, a player changer or an exit.
bool is_exit_type(int64_t type);

}  // namespace arcsmith
