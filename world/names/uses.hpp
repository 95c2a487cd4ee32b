#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "world/names/references.hpp"

namespace arcsmith {

// A name, and perhaps one of its several definitions.
struct Named {
  Kind kind = Kind::archetype;
  std::string name;
  Record only;
};

struct Use {
  Reference reference;
  int line = 0;
  std::string_view namesake;  // Another record that the same word stands for, if there is one.
};

// `only`, or else the winner. False for a face that has no block.
Record definition_of(const Snapshot& tree, const Named& named);
// A face is defined by an image or by a "face" block.
bool is_defined(const Snapshot& tree, Kind kind, std::string_view name);
// Those of the five kinds that have uses, archetypes first.
std::vector<Kind> kinds_named(const Snapshot& tree, std::string_view name);

// In load order. Of artifacts, which share names, `only` has those that come to that entry.
std::vector<Use> find_uses(const Snapshot& tree, const Named& named);

struct CommentLine {
  const File* file = nullptr;
  int line = 0;
  std::string_view text;
};
// Those that hold the name as a whole word.
std::vector<CommentLine> find_comments(const Snapshot& tree, std::string_view name);

bool has_maps(const Snapshot& tree);

// A letter, a digit, '_' or '-'.
bool is_name_letter(char c);

}  // namespace arcsmith
