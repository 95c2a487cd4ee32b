#include "editor/docks/browser/browser.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "editor/shared/creation/creation_actions.hpp"
#include "editor/shared/records/record_actions.hpp"
#include "editor/shared/rows/table_setup.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/name_picker.hpp"
#include "editor/widgets/panes.hpp"
#include "report/words/figures.hpp"
#include "search/catalog.hpp"
#include "search/query.hpp"
#include "search/query_terms.hpp"

namespace arcsmith {

BrowserSelection::Key BrowserSelection::key_of(const CatalogRow& row) {
  return {std::string(row.name), row.record.file->layer(), row.record.file->path(),
          kind_of_row(row) == Kind::artifact ? row.record.index : 0};
}

std::vector<const CatalogRow*> BrowserSelection::rows(Hits hits) const {
  std::unordered_set<std::string_view> names;
  for (const Key& key : chosen_) names.insert(std::get<0>(key));
  std::unordered_set<const CatalogRow*> seen;
  std::vector<const CatalogRow*> found;
  for (const Query::Hit& hit : hits) {
    if (names.contains(hit.row->name) && holds(*hit.row) && seen.insert(hit.row).second)
      found.push_back(hit.row);
  }
  return found;
}

void BrowserSelection::toggle(const CatalogRow& row) {
  if (chosen_.erase(key_of(row)) == 0) chosen_.insert(key_of(row));
}

void BrowserSelection::choose(Hits hits, size_t from, size_t to) {
  chosen_.clear();
  for (size_t index = std::min(from, to); index <= std::max(from, to) && index < hits.size();
       ++index)
    chosen_.insert(key_of(*hits[index].row));
}

void BrowserSelection::keep_only(Hits hits) {
  if (empty()) return;
  const std::vector<const CatalogRow*> shown = rows(hits);
  if (shown.size() == size()) return;
  chosen_.clear();
  for (const CatalogRow* row : shown) chosen_.insert(key_of(*row));
}

namespace {

void copy_for_rows(Ui& ui, std::span<const CatalogRow* const> rows, bool paths) {
  std::vector<std::string> lines;
  for (const CatalogRow* row : rows) {
    std::string line =
        paths ? ui.tree().disk_path(row->record.file->origin()) : std::string(row->name);
    if (std::ranges::count(lines, line) == 0) lines.push_back(std::move(line));
  }
  ui.copy(join(lines, "\n"), lines.size() == 1 ? "" : counted_size(lines, paths ? "path" : "name"));
}

// While a map is being painted, the Browser is its palette.
bool is_palette_row(const Ui& ui, const CatalogRow& row) {
  return ui.active_place() && ui.active_place()->is == Place::kMap && ui.map_tools.paints() &&
         kind_of_row(row) == Kind::archetype;
}

void open_or_take_as_brush(Ui& ui, const CatalogRow& row) {
  if (is_palette_row(ui, row)) return ui.map_tools.take_brush(std::string(row.name));
  ui.open(place_of_row(row));
}

bool is_row_at_hand(const Ui& ui, const CatalogRow& row) {
  if (is_palette_row(ui, row)) return row.name == ui.map_tools.brush;
  return ui.active_place() && ui.active_place()->is_same_as(place_of_row(row));
}

// A table of those rows, or with none of all that the search finds.
void open_rows_as_table(Ui& ui, const BrowserSearch& search,
                        std::span<const CatalogRow* const> rows) {
  std::vector<std::string> names;
  for (const CatalogRow* row : rows) names.emplace_back(row->name);
  const QueryTerm named{.key = "named", .relation = ":", .value = join(names, ",")};
  open_table(ui, {.kind = search.kind, .query = rows.empty() ? search.query() : named.text()});
}

// The rows of the open context menu, for those records; with none, for the search as a whole.
void draw_browser_menu(Ui& ui, const BrowserSearch& search,
                       std::span<const CatalogRow* const> rows) {
  const bool is_several = rows.size() > 1;
  if (!is_several) {
    // A face is made by the pictures of an archetype.
    const Kind kind = !search.kind || search.kind == Kind::face ? Kind::archetype : *search.kind;
    if (choice_row(fmt::format("New {}...", kind_name(kind)), false)) begin_creation(ui, kind);
    if (!rows.empty() && search.kind) draw_record_menu(ui, place_of_row(*rows.front()));
    ImGui::Separator();
  }
  if (is_several && search.kind == Kind::archetype && choice_row("Edit together", false))
    edit_rows_together(ui, rows);
  if (choice_row("Open as table", false))
    open_rows_as_table(ui, search, rows.first(is_several ? rows.size() : 0));
  if (rows.empty()) return;
  if (choice_row(is_several ? "Copy names" : "Copy name", false)) copy_for_rows(ui, rows, false);
  if (choice_row(is_several ? "Copy paths" : "Copy path", false)) copy_for_rows(ui, rows, true);
}

}  // namespace

const BrowserListing& Browser::listing(Ui& ui, size_t per_line) {
  // While the Browser is hidden, the catalog can be made anew for a snapshot that then comes back.
  const std::vector<CatalogRow>& catalog = source_.of(ui, search_.kind);
  const ListingKey key{search_, ui.workspace().saved(), catalog.data(), per_line};
  return listing_.get(ui.snapshot(), key, [&] {
    const QueryScope scope = query_scope(ui, catalog);
    is_unsaved_ = UnsavedRows(ui.workspace().unsaved());
    BrowserListing shown = listing_.take();
    if (std::exchange(listed_, key) == key && !shown.lines.empty() &&
        listing_outlives_edit(search_, *listing_.tree(), scope, shadowed_))
      return shown;
    shadowed_ = search_.kind ? shadowed_rows(ui.tree(), *search_.kind) : std::vector<CatalogRow>();
    shown = list_browser_rows(search_, scope, shadowed_, per_line);
    selection_.keep_only(shown.hits);
    anchor_ = cursor_ = menu_hit_ = std::nullopt;
    is_relisted_ = true;
    return shown;
  });
}

void Browser::choose(Ui& ui, const BrowserListing& shown, size_t index, bool toggles) {
  if (ImGui::GetIO().KeyShift && anchor_) {
    selection_.choose(shown.hits, *anchor_, index);
  } else if (toggles) {
    if (selection_.empty() && cursor_ && cursor_ != index)
      selection_.toggle(*shown.hits[*cursor_].row);
    selection_.toggle(*shown.hits[index].row);
    anchor_ = index;
  } else {
    selection_.clear();
    open_or_take_as_brush(ui, *shown.hits[index].row);
    anchor_ = index;
  }
  cursor_ = index;
  redraw_in(0);
}

void Browser::step(Ui& ui, const BrowserListing& shown, int by) {
  if (shown.hits.empty()) return;
  const ptrdiff_t wanted = cursor_ && by != 0 ? static_cast<ptrdiff_t>(*cursor_) + by : 0;
  choose(ui, shown, std::clamp<ptrdiff_t>(wanted, 0, std::ssize(shown.hits) - 1), false);
  scrolls_to_cursor_ = true;
}

void Browser::fold_all(const BrowserListing& shown) {
  for (const BrowserListing::Group& group : shown.groups)
    search_.folded.insert(search_.fold_key(group.name));
}

void Browser::unfold_down_to(const BrowserListing& shown, const CatalogRow& row) {
  if (search_.grouping != Facet::folder) return;
  for (const BrowserListing::Group& group : shown.groups) {
    // The next frame lists the row, and then scrolls to it.
    if ((row.folder + "/").starts_with(group.name + "/") &&
        search_.folded.erase(search_.fold_key(group.name)) > 0)
      followed_.reset();
  }
}

void Browser::follow_active(Ui& ui, const BrowserListing& shown) {
  const bool has_moved =
      ui.active_place() && !(followed_ && followed_->is_same_as(*ui.active_place()));
  const auto is_active = [&](const Query::Hit& hit) {
    return hit.row->name == ui.active_place()->name &&
           ui.active_place()->is_same_as(place_of_row(*hit.row));
  };
  followed_ = ui.active_place();
  const bool is_new_listing = std::exchange(is_relisted_, false);
  if (!ui.active_place() || (!has_moved && !is_new_listing)) return;
  if (cursor_ && is_active(shown.hits[*cursor_])) return;
  const auto active = std::ranges::find_if(shown.hits, is_active);
  if (active == shown.hits.end()) {
    if (!has_moved) return;
    for (const CatalogRow& row : source_.of(ui, search_.kind)) {
      if (is_active({&row})) unfold_down_to(shown, row);
    }
    return;
  }
  anchor_ = cursor_ = active - shown.hits.begin();
  scrolls_to_cursor_ = has_moved;
  if (has_moved) selection_.clear();
}

void Browser::draw_hit(Ui& ui, const BrowserListing& shown, size_t index) {
  const CatalogRow& row = *shown.hits[index].row;
  const IdScope id(static_cast<int>(index));
  const bool is_lit = selection_.empty() ? is_row_at_hand(ui, row) : selection_.holds(row);
  if (list_row("##record", is_lit || menu_hit_ == index, line_height(),
               search_.as_grid ? line_height() : 0))
    choose(ui, shown, index, ImGui::GetIO().KeyCtrl);
  if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) &&
      !ImGui::GetIO().KeyCtrl)
    ui.open(place_of_row(row), true);
  if ((ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right)) ||
      (ImGui::IsItemFocused() && is_menu_key_pressed())) {
    if (!selection_.holds(row)) selection_.clear();
    menu_hit_ = index;
    opens_menu_ = true;
  }
  if (ImGui::IsItemFocused() && ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_A))
    selection_.choose(shown.hits, 0, shown.hits.size() - 1);
  if (search_.as_grid) {
    paint_browser_tile(ui, row, is_unsaved_(row));
  } else {
    paint_browser_row(ui, shown.hits[index], is_unsaved_(row));
  }
  if (search_.kind) drag_record(ui, *search_.kind, row.name);
}

void Browser::draw_lines(Ui& ui, const BrowserListing& shown) {
  if (std::exchange(scrolls_to_cursor_, false) && cursor_) {
    const auto line = std::ranges::find_if(shown.lines, [&](const BrowserListing::Line& each) {
      return *cursor_ < each.first + each.count;
    });
    const float top = static_cast<float>(line - shown.lines.begin()) * line_height();
    const float room = ImGui::GetWindowHeight() - line_height();
    if (top < ImGui::GetScrollY() || top > ImGui::GetScrollY() + room)
      ImGui::SetScrollY(top - room / 2);
  }
  for_visible_rows(shown.lines.size(), line_height(), [&](size_t index) {
    const BrowserListing::Line& line = shown.lines[index];
    // The tiles of a grid need the whole width.
    if (line.group || !search_.as_grid)
      ImGui::SetCursorPosX(px(10) * static_cast<float>(std::min(line.depth, 5)));
    for (size_t hit = line.first; hit < line.first + line.count; ++hit) {
      if (hit > line.first) ImGui::SameLine(0, 0);
      draw_hit(ui, shown, hit);
    }
    if (!line.group) return;
    const BrowserListing::Group& group = shown.groups[*line.group];
    if (list_row("##group", false, line_height()) &&
        search_.folded.erase(search_.fold_key(group.name)) == 0)
      search_.folded.insert(search_.fold_key(group.name));
    paint_browser_heading(group);
  });
  if (!opens_menu_ && ImGui::IsWindowHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right)) {
    menu_hit_.reset();
    opens_menu_ = true;
  }
  if (std::exchange(opens_menu_, false)) ImGui::OpenPopup("row menu");
  if (!ImGui::BeginPopup("row menu")) return menu_hit_.reset();
  std::vector<const CatalogRow*> rows = selection_.rows(shown.hits);
  if (rows.empty() && menu_hit_) rows = {shown.hits[*menu_hit_].row};
  draw_browser_menu(ui, search_, rows);
  ImGui::EndPopup();
}

void Browser::draw_empty(Ui& ui, const BrowserListing& shown) {
  if (!search_.query().empty()) {
    if (draw_no_match(shown.no_match, search_.text)) search_.filters = {};
    return;
  }
  const Kind kind = !search_.kind || search_.kind == Kind::face ? Kind::archetype : *search_.kind;
  const std::string sentence =
      search_.kind == Kind::archetype
          ? "No .arc files here. Open another folder, or create an archetype."
          : fmt::format("There is no {} here yet.", searched_noun(search_.kind));
  if (empty_view(sentence, fmt::format("New {}...", kind_name(kind)))) begin_creation(ui, kind);
}

void Browser::draw_grouping_menu(Ui& ui, const BrowserListing& shown,
                                 std::span<const CatalogRow> catalog) {
  if (icon_button(icon::kFolder, "Groups")) ImGui::OpenPopup("groups");
  if (!ImGui::BeginPopup("groups")) return;
  filters_.draw_grouping(ui, search_, catalog);
  if (!shown.groups.empty()) {
    ImGui::Separator();
    if (choice_row("Unfold all", false)) search_.folded.clear();
    if (choice_row("Fold all", false)) fold_all(shown);
  }
  ImGui::EndPopup();
}

void Browser::draw_footer(Ui& ui, const BrowserListing& shown,
                          std::span<const CatalogRow> catalog) {
  const float buttons = 2 * ImGui::GetFrameHeight();
  const bool is_several = selection_.size() > 1;
  label(is_several ? counted_size(selection_, "row") + " selected"
                   : fmt::format("{} of {}", with_thousands(shown.matches),
                                 counted_size(catalog, searched_noun(search_.kind),
                                              searched_plural(search_.kind))),
        is_several ? colours().accent : colours().dim, Font::caption,
        ImGui::GetContentRegionAvail().x - buttons);
  ImGui::SameLine(0, 0);
  if (is_several && search_.kind == Kind::archetype) {
    if (icon_button(icon::kEdit, "Edit together", true, "One form for all selected rows"))
      edit_rows_together(ui, selection_.rows(shown.hits));
  } else {
    draw_grouping_menu(ui, shown, catalog);
  }
  ImGui::SameLine(0, 0);
  if (search_.as_grid ? icon_button(icon::kRows, "Show as rows")
                      : icon_button(icon::kGrid, "Show as a grid"))
    search_.as_grid = !search_.as_grid;
}

void Browser::draw(Ui& ui) {
  const BrowserSearch before = search_;
  const float width = ImGui::GetContentRegionAvail().x;
  const SearchInput input =
      field_.draw(ui, "##Search", "Search", search_.text, width - ImGui::GetFrameHeight() - px(4),
                  source_.of(ui, search_.kind));
  tooltip(
      "Type a name, or tests such as level>=10, type=weapon, attacktype:fire, name~drag, has:lore, "
      "in:monster, drops:topaz or is:modified.\n"
      "Join them with 'or', group them in brackets, and exclude one with a minus before it.");
  ImGui::SameLine(0, px(4));
  const bool wants_table =
      icon_button(icon::kTable, "Open as table", true, "Ctrl+Enter in the search") ||
      (input.entered && ImGui::GetIO().KeyCtrl);
  filters_.draw(ui, search_, source_.of(ui, search_.kind));
  const auto per_line = static_cast<size_t>(
      std::max((width - ImGui::GetStyle().ScrollbarSize) / line_height(), 1.0F));
  const BrowserListing& shown = listing(ui, search_.as_grid ? per_line : 1);
  // Large content starts as its top folders, and not as the first rows of the first of them.
  constexpr int64_t kMostUnfolded = 500;
  if (std::exchange(is_first_visit_, false) && shown.matches > kMostUnfolded &&
      shown.groups.size() > 1)
    fold_all(shown);
  follow_active(ui, shown);
  if (wants_table) {
    open_rows_as_table(
        ui, search_,
        selection_.size() > 1 ? selection_.rows(shown.hits) : std::vector<const CatalogRow*>());
  } else if (input.entered || input.step != 0) {
    step(ui, shown, input.step);
  }
  if (search_ != before) ImGui::SetNextWindowScroll({0, 0});
  {
    const Pane pane("rows", {0, -px(24)}, {});
    draw_lines(ui, shown);
    if (shown.lines.empty()) draw_empty(ui, shown);
  }
  draw_footer(ui, shown, source_.of(ui, search_.kind));
  if (search_ != before) redraw_in(0);
}

}  // namespace arcsmith
