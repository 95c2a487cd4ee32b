#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "workspace/snapshot.hpp"

namespace arcsmith {

inline constexpr std::array kUsedKinds = {Kind::archetype, Kind::list, Kind::animation, Kind::face,
                                          Kind::artifact};

// Those of the file that are `wanted`, in file order, with what depends on an object's type
// settled.
References references_in(const Snapshot& tree, const File& file,
                         const std::function<bool(const Reference&)>& wanted = nullptr);

// False for a map object, a formula and the like.
Record holder_of(const Reference& reference);
// "list orc", "formula dagger", "map object chest".
std::string holder_in_words(const Reference& reference);
std::string_view line_of(const Reference& reference);

bool fits_pattern(std::string_view name, std::string_view pattern);

// Where the definition's name is written. Empty for an image.
Span span_of_name(Kind kind, Record record);

struct NameAt {
  Kind kind = Kind::archetype;
  std::string_view name;
  Span span;
  bool defines = false;
};

// The name that holds the offset or ends at it, whether it is defined or not.
std::optional<NameAt> name_at(const Snapshot& tree, const File& file, uint32_t offset);

}  // namespace arcsmith
