#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/diff.hpp"
#include "editor/context/sprites.hpp"
#include "workspace/change.hpp"

namespace arcsmith {

// The diffs of many files under their names. An image shows as its picture before and after, and a
// moved file as one line. Only the rows in view are drawn, and only changed files are diffed anew.
class DiffList {
 public:
  struct Click {
    enum class Asks : uint8_t { to_open, to_revert_files, to_revert_hunk };
    Asks asks = Asks::to_open;
    FileDeltas files;  // Two for a move.
    int line = 0;      // To open at, or 0.
    Hunk hunk;         // It points into the files.
  };

  DiffList() = default;
  DiffList(const DiffList&) = delete;  // Rows point into the sections.
  DiffList& operator=(const DiffList&) = delete;

  // `folders` gives the paths their look.
  void show(SnapshotPtr folders, const FileDeltas& deltas);
  float height() const;
  // Scrolls the current window to the change at that line of the file, or the nearest one.
  void scroll_to(const Origin& origin, int line) const;
  std::optional<Click> draw(Sprites& sprites, bool offers_revert);

 private:
  struct Section {
    FileDeltas files;
    std::string title;
    std::string remark;
    std::vector<Hunk> hunks;
  };
  struct Row {
    enum class Is : uint8_t { heading, hunk, line, picture };
    Is is = Is::heading;
    const Section* section = nullptr;
    size_t hunk = 0;
    size_t line = 0;  // In the hunk, or which strip of the pictures.
  };

  void add_rows(const Section& section);
  static std::optional<Click> draw_text_row(const Row& row, bool offers_revert);
  void draw_pictures(Sprites& sprites, const FileDelta& delta, size_t strip) const;

  std::map<std::pair<FilePtr, FilePtr>, Section> sections_;  // By before and after.
  std::vector<Row> rows_;
  SnapshotPtr folders_;
};

}  // namespace arcsmith
