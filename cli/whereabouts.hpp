#pragma once

#include <string>
#include <string_view>

#include "change.hpp"
#include "disk.hpp"

namespace arcsmith {

// The content that a command without -C opens, and where in it the command was typed.
struct Whereabouts {
  std::string top = ".";  // From the current folder: "." or "../..".
  std::string top_in_full;
  std::string subfolder;  // The current folder, from the top. Empty at the top.

  // Whether a file is in or below the current folder. Those of --maps all are.
  bool covers(const Origin& origin) const;
  // A path that was typed in the current folder, from the top.
  std::string from_top(std::string_view typed) const;

  std::string path_from_here(const Origin& origin) const;
  // For a diff: a file that is covered, named as from the current folder.
  FilePtr from_here(const FilePtr& file) const;
};

// Judges by a few of the nearest folders, so it is quick in a home folder too.
bool holds_mostly_content(Disk& disk, const std::string& top);

// The top is the nearest folder, from the current one up, that has one of the files which the game
// keeps there and holds mostly content. The search ends at the top of a git repository and at a
// folder that the server skips. Without such a folder, the current one is the top.
Whereabouts find_whereabouts(Disk& disk, const std::string& current_folder = ".");

// Whether a record of the subfolder loses to one elsewhere, which its name would then mean.
bool is_overridden_from_outside(Disk& disk, const Whereabouts& here);

}  // namespace arcsmith
