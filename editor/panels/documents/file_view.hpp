#pragma once

#include "editor/panels/documents/document_frame.hpp"
#include "editor/panels/documents/view.hpp"

namespace arcsmith {

// A whole file as text, which is all there is for one that has no form. Of an image that is no
// face, and of a file that was not read, it shows what is wrong.
class FileView final : public View {
 public:
  void draw(Ui& ui, Place& place) override;

 private:
  DocumentFrame frame_{DocumentFrame::Mode::text};
  int lit_line_ = 0;
};

}  // namespace arcsmith
