#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/diff.hpp"
#include "edits/names/rearranging.hpp"
#include "report/names_report.hpp"

namespace arcsmith {

// The lines that a change would touch, file by file, and those that it leaves. Past some thousands,
// it only names the files.
class ChangePreview {
 public:
  struct Spot {
    Origin origin;
    int line = 0;
  };

  // What is added is shown in that order.
  void add_left(const Snapshot& tree, std::string_view heading,
                const std::vector<RecordEdit::Left>& left);
  void add_files(const Snapshot& tree, const FileDeltas& files);

  // "15 lines in 10 files"; empty if nothing changes.
  const std::string& size() const { return size_; }
  // Into the current pane. It returns the line that was clicked, if it is one that is left.
  std::optional<Spot> draw() const;

 private:
  struct Row {
    const char* icon = nullptr;  // For a heading or a file.
    std::string text;
    std::string detail;
    std::optional<DiffLine> line;  // Its text is the row's.
    std::optional<Spot> spot;
  };

  void add_file(const Snapshot& tree, const FileDelta& file);

  std::vector<Row> rows_;
  std::string size_;
};

}  // namespace arcsmith
