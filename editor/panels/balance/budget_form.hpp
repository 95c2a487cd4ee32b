#pragma once

#include <string>
#include <vector>

#include "editor/widgets/query_field.hpp"
#include "edits/budget/budget.hpp"
#include "report/command_lines.hpp"

namespace arcsmith {

// A budget as it is typed.
class BudgetForm {
 public:
  void draw(Ui& ui);

  void fill_with_example(Ui& ui);

  bool is_begun() const { return !items_.empty() && !mean_.empty(); }
  // Half-typed bands and rules are left out.
  Result<Budget> budget(int difficulty) const;
  const std::string& name() const { return name_; }
  const std::string& where() const { return where_; }
  CommandWords command(int difficulty) const;

  std::string state() const;
  void restore(std::string_view state);

 private:
  struct Band {
    std::string least;
    std::string most;
    std::string frequency;
    bool gives_nothing = false;

    bool is_whole() const { return !frequency.empty() && (gives_nothing || !least.empty()); }
    // As a command takes it.
    std::string text() const;
  };
  struct Rule {
    BudgetRule rule;
    QueryField field;
  };

  void draw_bands();
  void draw_rules(Ui& ui);

  std::string name_ = "new_list";
  std::string where_;
  std::string items_;
  std::string mean_;
  int64_t rolls_ = Budget::kUsualRolls;
  std::vector<Band> bands_;
  std::vector<Rule> rules_;
  QueryField items_field_;
};

}  // namespace arcsmith
