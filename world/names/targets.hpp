#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "workspace/snapshot.hpp"

// Resolves references to what they name.
namespace arcsmith {

// A face is defined by an image or by a "face" block.
bool is_defined(const Snapshot& tree, Kind kind, std::string_view name);

// The paths in the maps folder that a reference to a file may mean. Only a style has several, and
// each of them may be a folder.
std::vector<std::string> paths_named_by(const Reference& reference);
// The name under which its target would be defined: the first such path, or else its own name.
std::string name_of_target(const Reference& reference);
// The text with which the reference means `target` once its own file is `from`. A relative path
// stays relative. Nothing if its key cannot reach the target.
std::optional<std::string> respelled(const Reference& reference, std::string_view from,
                                     std::string_view target);

// An object, a treasure entry or a script that has what a loose reference asks for.
struct Provider {
  const File* file = nullptr;
  Span span;
  std::string_view object;  // Its archetype or artifact. Empty for an entry or a script.
  ObjectLabel::Of of = ObjectLabel::Of::archetype;
  int64_t type = 0;
};

// The providers that have the text as one of the `labels`, which are bits of `matched_by`. Only
// summaries are read. An archetype that is overridden provides nothing.
std::vector<Provider> providers_of(const Snapshot& tree, std::string_view text, uint16_t labels);

// Whether nothing answers to the reference. For a loose one that proves no mistake. It is false
// where one cannot tell: for what belongs with maps while none are open, for a group, and for steps
// that are only tested.
bool is_dangling(const Snapshot& tree, const Reference& reference);

}  // namespace arcsmith
