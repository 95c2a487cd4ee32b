#include "editor/docks/used_by.hpp"

#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "editor/shared/records/following.hpp"
#include "editor/shared/records/record_actions.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/sprite_view.hpp"
#include "report/names_report.hpp"
#include "report/records/diagnostic_report.hpp"
#include "world/names/server_names.hpp"
#include "world/objects/load_object.hpp"
#include "world/pictures/appearance.hpp"

namespace arcsmith {
namespace {

Result<FoundUses> find_uses_of_place(const Snapshot& tree, const UsesOfPlace& asked, Progress&) {
  const std::optional<Named> named = named_at(tree, asked.place);
  FoundUses found{.not_searched = not_searched_sentence(tree), .is_gone = !named};
  if (!named) return found;
  found.uses = find_uses(tree, *named);
  found.count = uses_in_words(*named, found.uses);
  if (const ServerName* needed = find_server_name(named->kind, named->name))
    found.by_server = as_sentence(why_server_needs(*needed));
  return found;
}

std::string face_of_holder(const Snapshot& tree, const Reference& reference) {
  if (reference.file->format() == Format::map)
    return face_for_name(tree, Kind::archetype, reference.holder_name);
  if (reference.holder_kind == Kind::archetype && holder_of(reference))
    return face_of(tree, holder_of(reference), load_without_inventory(tree, holder_of(reference)));
  if (reference.holder_kind)
    return face_for_name(tree, *reference.holder_kind, reference.holder_name);
  return face_for_name(tree, Kind::archetype, reference.items.substr(0, reference.items.find(',')));
}

// `tree` is the snapshot that the use was found in.
void draw_use(Ui& ui, const Snapshot& tree, const Use& use) {
  const Reference& reference = use.reference;
  const Origin& origin = reference.file->origin();
  if (list_row("##use", false, px(36))) ui.reveal(origin, use.line);
  const auto [min, max] = item_box(0, 4);
  paint_thumbnail(ui, face_of_holder(tree, reference), min + px(0, 2), px(32),
                  reference.holder_kind ? icon_of(*reference.holder_kind) : icon::kFile);
  const float split = min.y + px(20);
  const float key_left =
      std::max(max.x - text_width(reference.key, Font::key) - 1, (min.x + max.x) / 2);
  paint_text({key_left, min.y}, {max.x, split}, reference.key, colours().dim, Font::key);
  paint_text(min + px(40, 0), {key_left - px(8), split}, reference.holder_name);
  paint_text({min.x + px(40), split - px(2)}, max,
             fmt::format("{}:{}", file_name_of(origin.path), use.line), colours().dim,
             Font::caption);
  if (ImGui::IsItemHovered() || ImGui::IsItemFocused()) {
    tooltip(fmt::format("{}\n{}\n{}", capitalised(holder_in_words(reference)),
                        place_text(tree, origin, use.line),
                        replace_all(line_of(reference), "\t", " ")));
  }
}

}  // namespace

// What an edit has made stale stays in view, but not the uses of another record.
const FoundUses* UsedBy::uses_to_show() const {
  if (job_.outcome() == nullptr) return nullptr;
  const Place& place = job_.outcome()->key.place;
  return place.origin == asked_.place.origin && place.index == asked_.place.index ? job_.value()
                                                                                  : nullptr;
}

float UsedBy::height(const Ui& ui, float room) const {
  if (!ui.active_place() || !kind_of(*ui.active_place())) return 0;
  return std::floor(is_tall_ ? room * 0.7F : std::min(room * 0.27F, px(224)));
}

void UsedBy::draw_heading() {
  label("Used by", 0, Font::strong);
  if (const FoundUses* found = uses_to_show(); found != nullptr && !found->count.empty()) {
    ImGui::SameLine();
    dim_caption(found->count, ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - px(8));
  }
  same_line_at_right(ImGui::GetFrameHeight());
  if (icon_button(is_tall_ ? icon::kDown : icon::kUp, "More or less room for the uses", true,
                  "Shift+F12")) {
    is_tall_ = !is_tall_;
  }
}

void UsedBy::draw_uses(Ui& ui, const Place& place) {
  const Pane pane("uses", {}, {});
  const FoundUses* found = uses_to_show();
  if (ui.maps_are_loading()) return paragraph(kMapsAreLoading, colours().dim);
  if (found == nullptr) return;
  if (found->is_gone) return paragraph("It is no longer defined.", colours().dim);
  const Snapshot& tree = *job_.outcome()->tree;
  if (!job_.is_stale() && std::exchange(wants_keyboard_, false)) {
    ImGui::SetScrollY(0);
    focus_next_field();
    ImGui::SetNavCursorVisible(true);
  }
  if (!found->by_server.empty()) paragraph(found->by_server, 0, Font::caption);
  for_visible_rows(found->uses.size(), px(36),
                   [&](size_t row) { draw_use(ui, tree, found->uses[row]); });
  if (found->count.empty()) paragraph("No use was found.", colours().dim);
  dim_note(found->not_searched);
  if (!found->count.empty()) return;
  if (has_maps(tree)) {
    if (button("Delete...")) begin_delete(ui, place);
  } else if (button("Add a maps folder...")) {
    ui.open_panel("layers");
  }
}

void UsedBy::draw(Ui& ui, const Place& place) {
  if (!kind_of(place)) return;
  if (ui.take(Ask::uses)) {
    // Pressed again from among the uses, it gives the room back.
    const bool is_inside = ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows);
    wants_keyboard_ = is_tall_ = !(is_tall_ && is_inside);
    redraw_in(0);
  }
  asked_ = {place};
  job_.is_patient = has_maps(ui.tree());
  if (!ui.maps_are_loading()) job_.update(ui, "Finding uses", asked_, find_uses_of_place);
  const ImVec2 top = ImGui::GetCursorScreenPos();
  canvas().AddRectFilled(top, top + ImVec2(ImGui::GetWindowWidth(), 1), divider_colour());
  const Pane pane("used by", {}, px(12, 4), 0, kNoScrolling);
  draw_heading();
  draw_uses(ui, place);
}

}  // namespace arcsmith
