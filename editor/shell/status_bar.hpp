#pragma once

namespace arcsmith {

class Editor;

// True if the count of problems was clicked.
bool draw_status_bar(Editor& editor);

}  // namespace arcsmith
