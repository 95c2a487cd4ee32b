#pragma once

#include "editor/context/look.hpp"
#include "editor/docks/browser/browser.hpp"
#include "editor/docks/changes_panel.hpp"
#include "editor/docks/problems_panel.hpp"
#include "editor/docks/used_by.hpp"
#include "editor/safekeeping/notices.hpp"
#include "editor/shell/documents.hpp"
#include "editor/shell/session.hpp"

namespace arcsmith {

class Editor;

// In logical pixels.
struct Layout {
  float browser_width = 280;
  float side_width = 300;
  float wide_side_width = 392;
  float bottom_height = 200;
  bool show_browser = true;
  bool show_side = true;
  bool show_bottom = false;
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
  ShellState& shell() { return shell_; }
  Session& session() { return session_; }
  Safekeeping& safekeeping() { return session_.safekeeping(); }
  Documents& documents() { return documents_; }
  ProblemsPanel& problems() { return problems_; }
  void focus_search();
  void focus_documents() { focuses_documents_ = true; }
  void show_bottom_tab(BottomTab tab);

  Layout layout;

 private:
  void draw_side(ImVec2 size);
  void draw_centre(ImVec2 size);
  // Empty if its tab has something to show.
  std::string_view why_bottom_is_empty() const;
  void draw_bottom(bool is_unfolded);
  void draw_dialog();
  void answer_requests();

  Editor& editor_;
  Session session_;
  Ui& ui_ = session_.ui();
  ShellState& shell_ = session_.shell();
  Browser browser_;
  Documents documents_{shell_};
  ProblemsPanel problems_;
  ChangesPanel changes_;
  Notices notices_;
  UsedBy used_by_;
  std::unique_ptr<Dialog> dialog_;
  BottomTab bottom_tab_ = BottomTab::changes;
  bool focuses_documents_ = false;
};

}  // namespace arcsmith
