#pragma once

#include <functional>
#include <string>

#include "editor/context/ui.hpp"
#include "report/command_lines.hpp"
#include "report/words/table.hpp"

namespace arcsmith {

// Two buttons at the right edge, which take a view's figures out of the editor.
class ExportMenu {
 public:
  void draw(Ui& ui, const std::function<Table()>& table,
            const std::function<CommandWords()>& command);

 private:
  void draw_popup(Ui& ui, const std::function<Table()>& table);

  std::string path_;
  std::string failure_;
};

}  // namespace arcsmith
