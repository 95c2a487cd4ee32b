#pragma once

#include "search_list.hpp"

namespace arcsmith {

class Editor;

// Ctrl+P: finds any record or, after ">", any command.
class Palette {
 public:
  void open() { opening_ = true; }
  void draw(Editor& editor);

 private:
  bool opening_ = false;
  SearchList list_;
};

}  // namespace arcsmith
