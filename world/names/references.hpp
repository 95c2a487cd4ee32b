#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "workspace/snapshot.hpp"

namespace arcsmith {

inline constexpr std::array kUsedKinds = {Kind::archetype, Kind::list, Kind::animation, Kind::face,
                                          Kind::artifact};

// The kinds that maps and side files define.
inline constexpr std::array kWorldKinds = {Kind::map,    Kind::quest,   Kind::region, Kind::dialog,
                                           Kind::script, Kind::message, Kind::race};

// All references in the parse of a file or an excerpt, including those that depend on an object's
// type.
References settled_references(const Snapshot& tree, const File& excerpt);

// The file's `wanted` references, in file order. No parse of a map is kept, so in a map their
// `object` is set only if the map is open.
References references_in(const Snapshot& tree, const File& file,
                         const std::function<bool(const Reference&)>& wanted = nullptr);

struct ReferencesInExcerpt {
  FilePtr excerpt;  // Each reference's `object` is an index into this.
  References references;
};

// Whether the first of a map's objects that are alike may stand for all; see File::count_of.
enum class Alike : uint8_t { each, folded };

// If `words` are given, each wanted reference must have one in its name, so other objects are not
// parsed.
ReferencesInExcerpt references_with_objects(const Snapshot& tree, const File& file,
                                            const std::function<bool(const Reference&)>& wanted,
                                            Alike alike,
                                            std::span<const std::string_view> words = {});

// Clears what points into an excerpt, for a reference that outlives it.
void forget_excerpt(Reference& reference);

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
  std::string name;  // A path is resolved.
  Span span;
  bool defines = false;
};

// The name that holds the offset or ends at it, whether it is defined or not.
std::optional<NameAt> name_at(const Snapshot& tree, const File& file, uint32_t offset);

}  // namespace arcsmith
