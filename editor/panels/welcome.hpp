#pragma once

namespace arcsmith {

class Editor;

// What shows while no folder is open.
void draw_welcome(Editor& editor);

}  // namespace arcsmith
