#pragma once

#include <optional>
#include <vector>

#include "save.hpp"
#include "ui.hpp"

namespace arcsmith {

// Keeps the workspace and the disk in step.
class Safekeeping {
 public:
  Safekeeping(Ui& ui, Workspace& workspace) : ui_(ui), workspace_(workspace) {}

  void request_save(bool) { is_saving_ = true; }
  bool is_saving() const { return is_saving_; }
  void settle_conflict(const Origin& origin, bool keep_mine) { to_settle_ = {origin, keep_mine}; }
  void save_now();
  void end_frame();

  std::vector<SaveOutcome::Failure> failures;

 private:
  Ui& ui_;
  Workspace& workspace_;
  std::optional<std::pair<Origin, bool>> to_settle_;
  bool is_saving_ = false;
};

}  // namespace arcsmith
