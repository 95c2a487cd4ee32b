#pragma once

#include "editor/panels/browser/browser.hpp"
#include "editor/panels/documents/documents.hpp"
#include "editor/panels/history/changes_panel.hpp"
#include "editor/panels/notices/notices.hpp"
#include "editor/panels/problems/problems_panel.hpp"
#include "editor/panels/records/used_by.hpp"
#include "editor/ui.hpp"
#include "editor/widgets/look.hpp"

namespace arcsmith {

// In logical pixels.
struct Layout {
  float browser_width = 280;
  float side_width = 300;
  float bottom_height = 200;
  bool show_browser = true;
  bool show_side = true;
  bool show_bottom = ImGui::GetIO().DisplaySize.y >= px(700);
};

enum class BottomTab : uint8_t { problems, changes, history };

// The panes around the open content.
class Workbench {
 public:
  // `state` is what state() once gave, or null.
  Workbench(Editor& editor, SnapshotPtr loaded, const Json& state);

  void draw();
  Json state() const;

  Ui& ui() { return ui_; }
  Documents& documents() { return documents_; }
  ProblemsPanel& problems() { return problems_; }
  void focus_search();
  void focus_documents() { focuses_documents_ = true; }
  void show_bottom_tab(BottomTab tab);

  Layout layout;

 private:
  void draw_side(ImVec2 size);
  void draw_centre(ImVec2 size);
  void draw_bottom();
  void draw_dialog();
  void answer_requests();

  Editor& editor_;
  Ui ui_;
  Browser browser_;
  Documents documents_;
  ProblemsPanel problems_;
  ChangesPanel changes_;
  Notices notices_;
  UsedBy used_by_;
  std::unique_ptr<Dialog> dialog_;
  BottomTab bottom_tab_ = BottomTab::changes;
  bool focuses_documents_ = false;
};

}  // namespace arcsmith
