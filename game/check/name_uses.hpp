#pragma once

#include <string_view>
#include <vector>

#include "findings.hpp"
#include "survey.hpp"

namespace arcsmith {

// A place where the content names an archetype, list, animation or face.
struct NameUse {
  const File* file = nullptr;
  Span span;
  std::string_view key;
  bool is_late = false;        // The server looks it up during play, and not while it loads.
  std::string_view from_list;  // The list that holds the line, if one does.

  std::string_view name() const { return file->text(span); }
};

// The first line of a "face" block is no use of its face.
std::vector<NameUse> name_uses(const Survey& survey, Kind kind);

// Reports that the use names nothing, and suggests the guess if it can be written there.
void report_undefined(Findings& findings, const NameUse& use, Kind kind,
                      std::optional<std::string> guess);

}  // namespace arcsmith
