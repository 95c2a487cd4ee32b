#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "formats/map/map.hpp"
#include "formats/syntax/reference.hpp"

namespace arcsmith {

// A name or path that a file refers to, as it is written.
struct ReferredName {
  uint32_t hash = 0;
  uint32_t count = 0;
  Span name;  // Where it first stands.
  Kind kind = Kind::archetype;
  bool is_loose = false;  // Somewhere it may also stand for an object's label.
};

// Each name once, sorted by hash. With `groups`, the references are those of their samples.
std::vector<ReferredName> count_names(std::string_view bytes, const References& references,
                                      std::span<const AlikeObjects> groups);

}  // namespace arcsmith
