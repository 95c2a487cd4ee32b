#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "base/diff.hpp"
#include "report/words/style.hpp"
#include "workspace/change.hpp"

namespace arcsmith {

// They point into the delta's files.
std::vector<Hunk> hunks_of(const FileDelta& delta);

// Whether the diff has an image or an empty file, which only git's own form can hold.
bool is_for_git_alone(const FileDeltas& deltas);

// Where the paths of a diff start. By default, at the top of each file's layer.
struct DiffPaths {
  std::string subfolder;                     // Of the one layer, if they start there.
  std::map<int, std::string> layer_folders;  // Of several layers, from the folder that holds all.
  std::string start_in_repository;           // That start, from the top of its git repository.
  // A text file that makes git fail if it is run in the wrong folder, where it would otherwise
  // apply only a part or make new files. The diff replaces its first line by itself.
  FilePtr anchor;

  std::string of(const Origin& origin) const;
};

// A unified diff. It has the exact bytes, those of images too, so that `git apply` takes it. If it
// is `for_terminal`, control characters are spelled out and images only named.
// It comes in pieces, as that of many maps is large.
void write_diff(const FileDeltas& deltas, const Style& style, bool for_terminal,
                const DiffPaths& paths, const std::function<void(std::string_view)>& write);
// The same file by file, and not for a terminal.
void visit_diffs(const FileDeltas& deltas, const DiffPaths& paths,
                 const std::function<void(const FileDelta&, std::string_view diff)>& visit);

}  // namespace arcsmith
