#pragma once

#include <memory>

#include "editor/context/ui.hpp"
#include "report/words/json.hpp"

namespace arcsmith {

// The searchable list of everything in the content.
class Browser {
 public:
  Browser();
  Browser(const Browser&) = delete;
  Browser& operator=(const Browser&) = delete;
  ~Browser();

  void draw(Ui& ui);
  void focus_search();

  // The search, filters, grouping and folded groups. Restoring skips what it does not understand.
  Json state() const;
  void restore(const Json& state);

 private:
  class Panel;
  std::unique_ptr<Panel> panel_;
};

}  // namespace arcsmith
