#include "editor/context/ui.hpp"

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "editor/context/look.hpp"

namespace arcsmith {

Ui::Ui(const Platform& platform, const Workspace& workspace, ShellState& shell)
    : platform_(platform), workspace_(workspace), shell_(shell), sprites_(platform) {
  sprites_.face_set = tree().face_sets().front().name;
}

const std::vector<CatalogRow>& Ui::catalog(Kind kind) {
  Derived<std::vector<CatalogRow>>& rows = catalogs_[kind];
  return rows.get(snapshot(), [&] {
    return rows.tree() ? updated_catalog(tree(), kind, *rows.tree(), rows.take())
                       : catalog_of(tree(), kind);
  });
}

bool Ui::take(Ask what) {
  if (!is_asked(what)) return false;
  shell_.requests.asked.reset();
  return true;
}

void Ui::submit(Result<Change> change) {
  if (change) {
    shell_.requests.changes.push_back(std::move(*change));
  } else {
    const std::string& cause = change.error().message;
    refuse(capitalised(cause) + (cause.ends_with('?') ? "" : "."));
  }
}

void Ui::open(Kind kind, std::string_view name) {
  // Most faces have only images, and no block.
  if (kind == Kind::face) return open(place_of_face(tree(), name));
  if (const Record record = tree().find(kind, name)) {
    open(place_of(kind, record));
  } else {
    refuse(capitalised(unknown_name_message(tree(), kind, name)));
  }
}

void Ui::open_created(const Place& place) {
  shell_.active_place = place;
  open(place, true);
}

void Ui::reveal(const Origin& origin, int line) {
  if (const FilePtr file = tree().file(origin)) return open(place_of_line(*file, line));
  // A file that was skipped or could not be read still has its problem to show.
  if (line == 0) open({Place::kFile, std::string(file_name_of(origin.path)), origin});
}

void Ui::show_progress(std::string name, Progress* progress) {
  if (progress == nullptr) return;
  if (shell_.cancel_activity) progress->cancelled = true;
  shell_.activity = {std::move(name), progress->fraction};
  redraw_in(0.1F);
}

void Ui::copy(std::string_view text, std::string_view what) {
  ImGui::SetClipboardText(to_utf8(text).c_str());
  tell(std::string("Copied ").append(what.empty() ? text : what));
}

}  // namespace arcsmith
