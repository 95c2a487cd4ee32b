#include "editor/shell/welcome.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "editor/shell/editor.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"

namespace arcsmith {

void Welcome::draw_offers(Editor& editor) {
  if (!offers_) offers_ = std::make_unique<Offers>(editor.platform());
  auto& [offers, troubles] = offers_->found;
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
  draw_troubles(troubles);
  const OfferNotice::Answer answer =
      offers.empty() ? OfferNotice::Answer::none
                     : offers_->notice.draw(offers[0], folders_of(offers[0].orphan.work),
                                            offers_->sprites, "Open to recover");
  ImGui::PopStyleVar();
  if (answer == OfferNotice::Answer::none) return;
  if (answer == OfferNotice::Answer::accept) {
    FolderStack stack;
    for (const UnsavedWork::Folder& folder : offers[0].orphan.work.folders)
      stack.push_back({.root = folder.root, .holds_maps = folder.holds_maps});
    return editor.open_stack(std::move(stack));
  }
  if (answer == OfferNotice::Answer::discard) {
    const std::string news = discard_offered(editor.platform().disk, offers[0].orphan);
    if (!news.empty()) troubles.push_back(news);
  }
  offers.erase(offers.begin());
}

void Welcome::draw(Editor& editor) {
  draw_offers(editor);
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const Pane pane("welcome", {}, {std::max((room.x - px(520)) / 2, px(12)), room.y / 8},
                  colours().pane);
  if (const Result<Texture>& logo = editor.logo())
    ImGui::Image(logo->id, logo->size * std::round(2 * look().scale));
  label("arcsmith", 0, Font::title);
  paragraph(
      "Edit Crossfire's archetypes, see what its treasure lists drop, and bring old content up to "
      "date.",
      colours().dim);
  gap(20);
  if (accent_button(with_icon(icon::kFolderOpen, "Open folder..."))) editor.pick_folder();
  ImGui::SameLine();
  if (button("Try the samples")) editor.open_samples();
  tooltip("Opens your own copy of a small world, in\n" +
          std::string(folder_of(editor.platform().sample_folder)));
  gap(8);
  dim_note("Choose the top of a tree of .arc files, or drop it on this window.");
  if (editor.settings().recent.empty()) return;
  gap(24);
  label("Recent", 0, Font::strong);
  if (auto folders = draw_recent_folders(editor.settings()))
    editor.open_folders(std::move(*folders));
}

}  // namespace arcsmith
