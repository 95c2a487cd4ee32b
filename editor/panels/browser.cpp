#include "browser.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "controls.hpp"
#include "figures.hpp"
#include "form.hpp"
#include "icons.hpp"
#include "inputs.hpp"
#include "labels.hpp"
#include "name_picker.hpp"
#include "panes.hpp"
#include "problem_view.hpp"
#include "sprite_view.hpp"
#include "text.hpp"

namespace arcsmith {
namespace {

float browser_row_height() { return px(36); }

std::string detail_of(std::optional<Kind> kind, const CatalogRow& row) {
  if (!kind) return "";
  if (kind == Kind::list) return row.record.list().picks_one ? "picks one" : "";
  const std::string_view is = what_it_is(row.values);
  if (is == "monster") return fmt::format("level {}", row.values.number("level"));
  return is == "plain" ? "" : std::string(is);
}

std::string_view text_of_record(Kind kind, Record record) {
  if (kind == Kind::list) return record.file->text(record.list().whole);
  const Object& object = record.object();
  const Object& last = object.parts.empty() ? object : record.with(object.parts.back()).object();
  return record.file->text({object.opening.begin, last.closing.end});
}

bool differs_from_disk(const Ui& ui, std::optional<Kind> kind, Record record) {
  if (!ui.workspace().is_unsaved(record.file->origin())) return false;
  if (!kind) return true;
  const Record saved = find_record(*ui.workspace().saved(), place_of(*kind, record));
  return !saved || text_of_record(*kind, saved) != text_of_record(*kind, record);
}

}  // namespace

const std::vector<CatalogRow>& Browser::catalog(Ui& ui) {
  if (filters_.kind) return ui.catalog(*filters_.kind);
  return files_.get(ui.snapshot(), [&] { return catalog_of_files(ui.tree()); });
}

const Browser::Listing& Browser::listing(Ui& ui) {
  return listing_.get(ui.snapshot(), {search_, filters_, folded_},
                      [&] { return list_rows(catalog(ui)); });
}

Browser::Listing Browser::list_rows(const std::vector<CatalogRow>& all) const {
  Listing shown;
  shown.offers_menus = filters_.menu || std::ranges::any_of(all, [](const CatalogRow& row) {
                         return row.values.pairs().contains("editable");
                       });
  Result<Query> query = Query::parse(search_);
  if (!query) {
    shown.error = capitalised(query.error().message);
    return shown;
  }
  filters_.add_to(*query);
  std::vector<Query::Hit> hits = query->run(all);
  shown.matches = std::ssize(hits);
  // Words rank the rows; without any, they are grouped by folder.
  const bool grouped = !query->has_words();
  if (grouped)
    std::ranges::stable_sort(
        hits, {}, [](const Query::Hit& hit) -> const std::string& { return hit.row->folder; });
  size_t heading = 0;
  for (Query::Hit& hit : hits) {
    if (grouped && (shown.rows.empty() || shown.rows[heading].folder != hit.row->folder)) {
      heading = shown.rows.size();
      shown.rows.push_back({{}, hit.row->folder});
    }
    if (grouped) ++shown.rows[heading].count;
    if (!grouped || !folded_.contains(hit.row->folder)) shown.rows.push_back({std::move(hit)});
  }
  return shown;
}

Place Browser::place_for(const CatalogRow& row) const {
  return filters_.kind ? place_of(*filters_.kind, row.record) : place_of_file(*row.record.file);
}

void Browser::draw_heading(const Row& row) {
  const bool folded = folded_.contains(row.folder);
  if (list_row("##folder", false, browser_row_height()) && folded_.erase(row.folder) == 0)
    folded_.insert(row.folder);
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax() - px(6, 0);
  paint_text(min, max, folded ? icon::kCollapsed : icon::kExpanded, colours().dim);
  const float count_left =
      paint_text_right(min, max, with_thousands(row.count), colours().dim, Font::caption);
  if (paint_text(min + px(20, 0), {count_left - px(8), max.y},
                 row.folder.empty() ? "(top folder)" : row.folder, colours().dim, Font::strong)) {
    tooltip(row.folder);
  }
}

void Browser::draw_record(Ui& ui, const Query::Hit& hit) const {
  const CatalogRow& row = *hit.row;
  const Place place = place_for(row);
  if (list_row("##record", ui.active_place && ui.active_place->is_same_as(place),
               browser_row_height()))
    ui.open(place);
  if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
    ui.open(place, true);
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax() - px(6, 0);
  paint_thumbnail(ui, row.face, min + px(2, 2), px(32),
                  filters_.kind ? icon_of(*filters_.kind) : icon::kFile);
  float right = max.x;
  const auto mark = [&](const char* icon, ImU32 colour) {
    right = paint_text_right(min, {right, max.y}, icon, colour, Font::caption) - px(4);
  };
  if (differs_from_disk(ui, filters_.kind, row.record)) mark(icon::kUnsaved, colours().accent);
  const std::vector<const Diagnostic*> problems =
      filters_.kind
          ? ui.problems().within(*row.record.file, span_of_record(*filters_.kind, row.record))
          : ui.problems().within(*row.record.file);
  if (!problems.empty())
    mark(icon_of(problems.front()->severity), colour_of(problems.front()->severity));
  if (ui.tree().is_read_only(row.record.file->origin())) mark(icon::kLock, colours().dim);
  const std::string detail = detail_of(filters_.kind, row);
  if (min.x + px(54) + text_width(row.name) + text_width(detail, Font::caption) < right)
    mark(detail.c_str(), colours().dim);
  paint_match(min + px(42, 0), {right, max.y}, row.name, hit.letters);
  tooltip(fmt::format("{}\n{}{}", row.name, ui.tree().shown_path(row.record.file->origin()),
                      problems.empty() ? "" : "\n" + problems.front()->message));
  if (filters_.kind) drag_record(ui, *filters_.kind, row.name);
}

void Browser::step_selection(Ui& ui, const Listing& shown, int step) {
  std::vector<const CatalogRow*> records;
  ptrdiff_t wanted = 0;
  for (const Row& row : shown.rows) {
    if (row.hit.row == nullptr) continue;
    if (ui.active_place && row.hit.row->name == ui.active_place->name &&
        ui.active_place->is_same_as(place_for(*row.hit.row))) {
      wanted = step == 0 ? 0 : std::ssize(records) + step;
    }
    records.push_back(row.hit.row);
  }
  if (!records.empty())
    ui.open(place_for(*records[std::clamp<ptrdiff_t>(wanted, 0, std::ssize(records) - 1)]));
}

void Browser::draw_rows(Ui& ui, const Listing& shown) {
  if (ui.active_place && !(followed_ && followed_->is_same_as(*ui.active_place))) {
    followed_ = ui.active_place;
    const auto active = std::ranges::find_if(shown.rows, [&](const Row& row) {
      return row.hit.row != nullptr && row.hit.row->name == followed_->name &&
             followed_->is_same_as(place_for(*row.hit.row));
    });
    const float top = static_cast<float>(active - shown.rows.begin()) * browser_row_height();
    const float room = ImGui::GetWindowHeight() - browser_row_height();
    const bool in_view = top >= ImGui::GetScrollY() && top <= ImGui::GetScrollY() + room;
    if (active != shown.rows.end() && !in_view) ImGui::SetScrollY(top - room / 2);
  }
  for_visible_rows(shown.rows.size(), browser_row_height(), [&](size_t index) {
    const Row& row = shown.rows[index];
    if (row.hit.row == nullptr) return draw_heading(row);
    draw_record(ui, row.hit);
  });
  if (!shown.rows.empty()) return;
  const bool narrowed = filters_.narrow() || !search_.empty();
  const std::string_view noun = browsed_noun(filters_.kind);
  const std::string nothing =
      narrowed ? fmt::format("No {} matches.", noun)
               : fmt::format("There is no {} here. Ctrl+O opens another folder.", noun);
  if (empty_view(shown.error.empty() ? nothing : shown.error, narrowed ? "Clear the search" : "")) {
    search_.clear();
    filters_ = {filters_.kind};
  }
}

void Browser::draw(Ui& ui) {
  const BrowserFilters filters_before = filters_;
  if (std::exchange(focus_search_, false)) focus_next_field();
  const SearchInput input =
      search_input("##Search", "Search", search_, ImGui::GetContentRegionAvail().x);
  tooltip(
      "Words find names. Also menu:4096, in:monster, has:lore, level>=10, type=weapon, "
      "attacktype:fire. "
      "A minus before a term negates it.");
  filters_.draw(catalog(ui), listing(ui).offers_menus);
  const Listing& shown = listing(ui);
  if (input.entered || input.step != 0) step_selection(ui, shown, input.step);
  const std::string count = fmt::format("{} of {}", with_thousands(shown.matches),
                                        counted_size(catalog(ui), browsed_noun(filters_.kind)));
  if (input.changed || filters_ != filters_before) ImGui::SetNextWindowScroll({0, 0});
  {
    const Pane pane("rows", {0, -px(20)}, {});
    draw_rows(ui, shown);
  }
  label(count, colours().dim, Font::caption);
}

}  // namespace arcsmith
