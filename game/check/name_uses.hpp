#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "findings.hpp"
#include "list_entry.hpp"
#include "subject.hpp"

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

class NameUses {
 public:
  void read(const Subject& object);
  void read(const ListEntry& entry);
  // Its frames and smoothing faces. The first line of a "face" block is no use of its face.
  void read(const File& file);

  const std::vector<NameUse>& of(Kind kind) const { return uses_.at(kind); }

 private:
  std::map<Kind, std::vector<NameUse>> uses_{
      {Kind::archetype, {}}, {Kind::list, {}}, {Kind::animation, {}}, {Kind::face, {}}};
};

// Reports that the use names nothing, and suggests the guess if it can be written there.
void report_undefined(Findings& findings, const NameUse& use, Kind kind,
                      std::optional<std::string> guess);

}  // namespace arcsmith
