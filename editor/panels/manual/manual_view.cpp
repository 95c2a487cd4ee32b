#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "editor/context/view.hpp"
#include "editor/panels/manual/markdown.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"
#include "formats/archive/archive.hpp"

namespace arcsmith {
namespace {

std::string_view title_of_page(const Archive::Member& page) {
  return trim(page.bytes.substr(0, page.bytes.find('\n')), "# ");
}

struct ManualEntry {
  std::string_view task;
  std::string_view path;  // Inside docs/.
};

// The README's tables list the pages by task, in rows such as "| Task | [Page](docs/page.md) |".
std::vector<ManualEntry> manual_contents() {
  constexpr std::string_view kFolder = "docs/";
  std::vector<ManualEntry> contents;
  for (const std::string_view line : words_of(embedded::readme_md(), "\n")) {
    const std::vector<std::string_view> cells = words_of(line, "|");
    if (!line.starts_with('|') || cells.size() != 2) continue;
    for (const std::string_view piece : words_of(cells[1], "()")) {
      if (!piece.starts_with(kFolder) || !piece.ends_with(".md")) continue;
      const std::string_view path = piece.substr(kFolder.size());
      contents.push_back(
          {path.starts_with("developers/") ? "For developers" : trim(cells[0]), path});
    }
  }
  return contents;
}

// The pages of docs/, which are built into the program. The place's argument names the open one.
class ManualView final : public View {
 public:
  void draw(Ui& ui, Place& place) override;

 private:
  const Archive::Member* page_at(std::string_view path) const;
  void draw_contents(Ui& ui, Place& place, const Archive::Member& open);

  std::vector<Archive::Member> pages_ = read_tar(embedded::manual_tar()).members;
  std::vector<ManualEntry> contents_ = manual_contents();
  std::string search_;
  std::string anchor_;
};

// By the name of its file, wherever the link starts from.
const Archive::Member* ManualView::page_at(std::string_view path) const {
  for (const Archive::Member& page : pages_) {
    if (file_name_of(page.path) == file_name_of(path)) return &page;
  }
  return nullptr;
}

void ManualView::draw_contents(Ui& ui, Place& place, const Archive::Member& open) {
  const Pane pane("contents", {std::min(px(290), ImGui::GetContentRegionAvail().x / 3), 0});
  if (ui.take(Ask::find)) focus_next_field();
  search_input("##Search the manual", "Search the manual", search_,
               ImGui::GetContentRegionAvail().x);
  std::string_view heading;
  for (const auto& [task, path] : contents_) {
    const Archive::Member* listed = page_at(path);
    if (listed == nullptr) continue;
    const Archive::Member& page = *listed;
    if (!search_.empty() && !contains_ignoring_case(page.bytes, search_)) continue;
    if (std::exchange(heading, task) != task) {
      gap(8);
      label(task, colours().dim, Font::strong);
    }
    const IdScope id(page.path);
    if (list_row("##page", &page == &open, px(24))) place.argument = page.path;
    if (paint_on_item(8, title_of_page(page))) tooltip(title_of_page(page));
  }
}

void ManualView::draw(Ui& ui, Place& place) {
  const Archive::Member* named = page_at(place.argument.empty() ? "guide.md" : place.argument);
  const Archive::Member& page = named != nullptr ? *named : pages_.front();
  draw_contents(ui, place, page);
  ImGui::SameLine(0, 0);
  const IdScope id(page.path);
  const Pane pane("page", {std::min(px(860), ImGui::GetContentRegionAvail().x), 0}, px(16, 10));
  const std::string link = draw_markdown(page.bytes, std::exchange(anchor_, ""));
  if (link.empty()) return;
  const std::vector<std::string_view> pieces = split(link, '#');
  if (pieces.size() > 1) anchor_ = pieces[1];
  if (const Archive::Member* target = page_at(pieces[0])) {
    place.argument = target->path;
  } else if (!pieces[0].empty()) {
    ui.tell(link + " is installed with the manual, in share/doc/arcsmith");
  }
  redraw_in(0);
}

}  // namespace

std::unique_ptr<View> make_manual_view() { return std::make_unique<ManualView>(); }

}  // namespace arcsmith
