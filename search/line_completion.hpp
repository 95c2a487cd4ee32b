#pragma once

#include <optional>
#include <string>
#include <vector>

#include "workspace/snapshot.hpp"

// What may be written at a place in a file.
namespace arcsmith {

struct LineCompletion {
  std::string word;  // What is matched and shown.
  std::string text;  // What is written: a choice's number, or a key and its space.
  std::string detail;
  std::optional<Kind> kind;  // If it is a name.
};

struct LineCompletions {
  Span replaced;                        // The key or value around the place.
  std::vector<LineCompletion> choices;  // The best first.
};

// The keys or values that fit what is written before `offset`. For a map, see `excerpt_around`.
LineCompletions completions_at(const Snapshot& tree, const File& file, uint32_t offset);

}  // namespace arcsmith
