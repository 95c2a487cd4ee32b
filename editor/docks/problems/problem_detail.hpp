#pragma once

#include <memory>
#include <vector>

#include "editor/context/ui.hpp"
#include "editor/widgets/diff_view.hpp"

namespace arcsmith {

// One problem in full: what the game would do, and its fix as a diff.
class ProblemDetail {
 public:
  void draw(Ui& ui, const Diagnostic& problem);

 private:
  Derived<FileDeltas, std::shared_ptr<const Fix>> fixed_files_;
};

}  // namespace arcsmith
