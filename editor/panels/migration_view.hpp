#pragma once

#include <set>
#include <string>
#include <vector>

#include "diff_view.hpp"
#include "migration.hpp"
#include "view.hpp"

namespace arcsmith {

// What converting the legacy flags would change, file by file, and the button that does it.
class MigrationView final : public View {
 public:
  void draw(Ui& ui, Place& place) override;

 private:
  struct Plan {
    Migration migration;
    FileDeltas files;
    std::vector<Diagnostic> notes;
  };

  bool is_chosen(const Ui& ui, const Origin& origin) const;
  void draw_summary(Ui& ui, const Plan& plan);
  void draw_files(Ui& ui, const Plan& plan);
  void draw_file(Ui& ui, const Plan& plan, const FileDelta& file);

  Derived<Plan> plan_;
  Derived<std::vector<DiffRow>, size_t> diff_;
  std::set<std::string> left_out_;  // By disk path.
  size_t shown_ = 0;
};

}  // namespace arcsmith
