#pragma once

#include <memory>
#include <vector>

#include "image_headers.hpp"
#include "job.hpp"
#include "ui.hpp"

namespace arcsmith {

// What the checks find. They run again after each edit.
class ProblemsPanel {
 public:
  // Call once a frame, whether or not the panel is shown.
  void update(Ui& ui);
  // The last result, without hints.
  const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }
  void draw(Ui& ui) const;

 private:
  struct Checked {
    std::shared_ptr<const ImageHeaders> headers;
    std::vector<Diagnostic> diagnostics;
  };

  Job<Checked> job_;
  SnapshotPtr checked_tree_;
  std::vector<Diagnostic> diagnostics_;
};

}  // namespace arcsmith
