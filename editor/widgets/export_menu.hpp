#pragma once

#include <functional>
#include <string>
#include <vector>

#include "editor/ui.hpp"
#include "report/words/table.hpp"

namespace arcsmith {

// Two buttons at the right edge, which take a view's figures out of the editor.
class ExportMenu {
 public:
  // `command` is without "arcsmith" and the folders.
  void draw(Ui& ui, const std::function<Table()>& table,
            const std::function<std::vector<std::string>()>& command);

 private:
  void draw_popup(Ui& ui, const std::function<Table()>& table);

  std::string path_;
  std::string failure_;
};

}  // namespace arcsmith
