#pragma once

namespace arcsmith {

class Editor;

// The menus, the way to the palette, Undo, Redo and Save.
void draw_top_bar(Editor& editor);

class Editor;

// True if the count of problems was clicked.
bool draw_status_bar(Editor& editor);

}  // namespace arcsmith
