#pragma once

#include "editor/widgets/search_list.hpp"

namespace arcsmith {

class Editor;

// Ctrl+P: finds any record, file or map or, after ">", any command.
class Palette {
 public:
  void open() { opening_ = true; }
  void draw(Editor& editor);

 private:
  void list_choices(Editor& editor);

  bool lacks_maps_ = false;
  bool opening_ = false;
  SearchList list_;
  std::vector<Origin> files_;  // By the tag of a choice that has no kind.
};

}  // namespace arcsmith
