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
#include "editor/widgets/panes.hpp"
#include "editor/widgets/sprite_view.hpp"
#include "report/names_report.hpp"
#include "report/records/diagnostic_report.hpp"
#include "report/words/figures.hpp"
#include "workspace/follow_lines.hpp"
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

bool is_held_by_whole_file(const Use& use) {
  const std::string_view holder = use.reference.holder_name;
  return !holder.empty() && holder == use.reference.file->game_path();
}

// A path would be cut where it tells most.
std::string_view title_of_use(const Use& use) {
  if (!use.custom_name.empty()) return use.custom_name;
  if (is_held_by_whole_file(use)) return file_name_of(use.reference.holder_name);
  return use.reference.holder_name;
}

std::string where_use_is(const Use& use, bool is_under_heading) {
  const File& file = *use.reference.file;
  if (!use.tile && is_held_by_whole_file(use))
    return fmt::format("line {}, in /{}", use.line, folder_of(file.path()));
  if (!use.tile) return fmt::format("{}:{}", file_name_of(file.path()), use.line);
  return fmt::format(
      "{}{}at {}, {}{}", is_under_heading ? "" : file_name_of(file.path()),
      is_under_heading ? "" : " ", use.tile->front(), use.tile->back(),
      use.count > 1 ? fmt::format(", and {} like it", with_thousands(use.count - 1)) : "");
}

std::vector<UsedByRow> rows_of_uses(const std::vector<Use>& uses, std::string_view filter,
                                    const std::set<std::string>& unfolded) {
  std::vector<UsedByRow> rows;
  std::optional<size_t> heading;
  for (size_t index = 0; index < uses.size(); ++index) {
    const Use& use = uses[index];
    const File& file = *use.reference.file;
    const auto holds = [&](std::string_view text) { return contains_ignoring_case(text, filter); };
    if (!filter.empty() && !holds(file.path()) && !holds(use.reference.holder_name) &&
        !holds(use.custom_name) && !holds(use.reference.key))
      continue;
    if (file.format() != Format::map) {
      rows.push_back({index});
      continue;
    }
    if (!heading || uses[rows[*heading].use].reference.file != &file) {
      heading = rows.size();
      rows.push_back({index});
    }
    rows[*heading].count += use.count;
    if (!unfolded.empty() && unfolded.contains(file.path())) rows.push_back({index, 0, true});
  }
  return rows;
}

void paint_map_of_uses(const File& map, int64_t count) {
  const auto [min, max] = item_box(0, 4);
  const float split = min.y + px(20);
  paint_text(min + px(8, 0), max, icon::kMap, colours().dim);
  const float left =
      paint_text_right(min, max, with_thousands(count), colours().dim, Font::key) - px(8);
  paint_text(min + px(40, 0), {left, split}, file_name_of(map.path()));
  paint_text({min.x + px(40), split - px(2)}, {left, max.y},
             fmt::format("/{}", folder_of(map.path())), colours().dim, Font::caption);
  tooltip(map.game_path());
}

// `tree` is the snapshot that the use was found in.
void paint_use(Ui& ui, const Snapshot& tree, const Use& use, bool is_under_heading) {
  const Reference& reference = use.reference;
  const Origin& origin = reference.file->origin();
  const auto [min, max] = item_box(is_under_heading ? 16 : 0, 4);
  paint_thumbnail(ui, face_of_holder(tree, reference), min + px(0, 2), px(32),
                  reference.holder_kind ? icon_of(*reference.holder_kind) : icon::kFile);
  const float split = min.y + px(20);
  const float key_left =
      std::max(max.x - text_width(reference.key, Font::key) - 1, (min.x + max.x) / 2);
  paint_text({key_left, min.y}, {max.x, split}, reference.key, colours().dim, Font::key);
  paint_text(min + px(40, 0), {key_left - px(8), split}, title_of_use(use));
  paint_text({min.x + px(40), split - px(2)}, max, where_use_is(use, is_under_heading),
             colours().dim, Font::caption);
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
  const bool is_of_map = ui.active_place()->is == Place::kMap && !stays_at(*ui.active_place());
  const FoundUses* found = uses_to_show();
  const bool is_one_line = found != nullptr && found->uses.empty() && found->by_server.empty() &&
                           (is_of_map || found->not_searched.empty());
  const float usual = is_of_map ? 116 : 224;
  const float least = is_of_map ? 64 : 108;
  return std::floor(is_tall_ ? room * 0.7F
                             : std::min(room * 0.27F, px(is_one_line ? least : usual)));
}

void UsedBy::draw_heading(const Place& place) {
  if (stays_at(place)) {
    if (icon_button(icon::kClose, "Show what leads into this map instead")) led_to_.reset();
    ImGui::SameLine(0, px(4));
    label(title_of(asked_.place), 0, Font::strong,
          std::min(text_width(title_of(asked_.place), Font::strong), px(160)));
  } else {
    label(place.is == Place::kMap ? "Leads here" : "Used by", 0, Font::strong);
  }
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

void UsedBy::draw_row(Ui& ui, const Use& use, const UsedByRow& row) {
  const File& file = *use.reference.file;
  const bool is_heading = row.count > 0;
  const bool is_unfolded = is_heading && unfolded_.contains(file.path());
  const bool is_lit =
      led_to_ == file.origin() && (is_heading ? !is_unfolded : chosen_ == use.reference.span.begin);
  const float width = ImGui::GetContentRegionAvail().x - (is_heading ? ImGui::GetFrameHeight() : 0);
  if (list_row("##use", is_lit, px(36), std::max(width, 1.0F))) {
    // After an edit, the list takes a moment to catch up.
    const std::vector<Diagnostic> now = follow_lines({{.origin = file.origin(), .line = use.line}},
                                                     *job_.outcome()->tree, ui.tree());
    ui.reveal(file.origin(), now.front().line);
    led_to_ = file.origin();
    chosen_ = use.reference.span.begin;
  }
  if (!is_heading) return paint_use(ui, *job_.outcome()->tree, use, row.is_under_heading);
  paint_map_of_uses(file, row.count);
  ImGui::SameLine(0, 0);
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() + px(4));
  if (icon_button(is_unfolded ? icon::kExpanded : icon::kCollapsed, "Each use in this map") &&
      unfolded_.erase(file.path()) == 0)
    unfolded_.insert(file.path());
}

void UsedBy::draw_uses(Ui& ui) {
  constexpr size_t kMostWithoutFilter = 12;
  const FoundUses* found = uses_to_show();
  if (found != nullptr && ImGui::GetContentRegionAvail().y > px(120) &&
      (found->uses.size() > kMostWithoutFilter || !filter_.empty()) &&
      search_input("##Filter the uses", "Filter", filter_, ImGui::GetContentRegionAvail().x)
          .changed)
    ImGui::SetNextWindowScroll({0, 0});
  const Pane pane("uses", {}, {});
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
  const std::vector<UsedByRow>& rows = rows_.get(nullptr, {outcomes_, filter_, unfolded_}, [&] {
    return rows_of_uses(found->uses, trim(filter_), unfolded_);
  });
  for_visible_rows(rows.size(), px(36),
                   [&](size_t row) { draw_row(ui, found->uses[rows[row].use], rows[row]); });
  if (rows.empty() && !found->uses.empty()) paragraph("No use matches the filter.", colours().dim);
  if (asked_.place.is == Place::kMap) {
    if (found->count.empty()) paragraph("Nothing leads into this map.", colours().dim);
    return;
  }
  if (kind_of(asked_.place) == Kind::formula && found->count.empty())
    return paragraph("A formula works without being named anywhere.", colours().dim);
  if (found->count.empty()) paragraph("No use was found.", colours().dim);
  dim_note(found->not_searched);
  if (!found->count.empty()) return;
  if (has_maps(tree)) {
    if (button("Delete...")) begin_delete(ui, asked_.place);
  } else if (button("Add a maps folder...")) {
    ui.open_panel("layers");
  }
}

void UsedBy::draw(Ui& ui, const Place& place) {
  if (!kind_of(place)) return led_to_.reset();
  if (ui.take(Ask::uses)) {
    // Pressed again from among the uses, it gives the room back.
    const bool is_inside = ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows);
    wants_keyboard_ = is_tall_ = !(is_tall_ && is_inside);
    redraw_in(0);
  }
  if (!stays_at(place)) {
    if (!place.is_same_as(asked_.place)) {
      filter_.clear();
      unfolded_.clear();
    }
    asked_ = {place};
    led_to_.reset();
  }
  job_.is_patient = has_maps(ui.tree());
  if (!ui.maps_are_loading() && job_.update(ui, "Finding uses", asked_, find_uses_of_place))
    ++outcomes_;
  const ImVec2 top = ImGui::GetCursorScreenPos();
  canvas().AddRectFilled(top, top + ImVec2(ImGui::GetWindowWidth(), 1), divider_colour());
  const Pane pane("used by", {}, px(12, 4), 0, kNoScrolling);
  draw_heading(place);
  draw_uses(ui);
}

}  // namespace arcsmith
