#pragma once

#include "document_frame.hpp"
#include "view.hpp"

namespace arcsmith {

// A whole file as text, which is all there is for one that has no form.
class FileView final : public View {
 public:
  void draw(Ui& ui, Place& place) override {
    if (place.line > 0) lit_line_ = place.line;
    frame_.draw(ui, place, {.what = "File", .lit_line = lit_line_}, nullptr);
    if (frame_.caret_line() > 0) lit_line_ = 0;
  }

 private:
  DocumentFrame frame_{DocumentFrame::Mode::text};
  int lit_line_ = 0;
};

}  // namespace arcsmith
