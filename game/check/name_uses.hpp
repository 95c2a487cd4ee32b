#pragma once

#include <string_view>
#include <vector>

#include "findings.hpp"
#include "list_entry.hpp"
#include "subject.hpp"

namespace arcsmith {

// A place where the content names an archetype, list, animation, face or artifact.
struct NameUse {
  const File* file = nullptr;
  Span span;
  std::string_view key;
  Kind kind = Kind::archetype;
  bool is_late = false;        // The server looks it up during play, and not while it loads.
  std::string_view from_list;  // The list that holds the line, if one does.

  std::string_view name() const { return file->text(span); }
};
using NameUses = std::vector<NameUse>;

// These add the names that must be defined. mentions.hpp has those that only may be.
void add_name_uses(const Subject& object, NameUses& uses);
void add_name_uses(const ListEntry& entry, NameUses& uses);
void add_name_uses(const File& file, const Animation& animation, NameUses& uses);
// The first line of a "face" block is no use of its face.
void add_name_uses(const File& file, const FaceBlock& block, NameUses& uses);

inline constexpr std::string_view kEffectOfLateName =
    "It loads, and fails when the server looks the name up during play.";

// Reports that the use names nothing, and suggests the guess if it can be written there.
void report_undefined(Findings& findings, const NameUse& use, std::optional<std::string> guess);

}  // namespace arcsmith
