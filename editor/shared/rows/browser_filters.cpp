#include "editor/shared/rows/browser_filters.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "editor/context/look.hpp"
#include "editor/widgets/controls.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

std::vector<Facet> facets_that_tell_apart(const Snapshot& tree, std::optional<Kind> kind,
                                          std::span<const CatalogRow> catalog) {
  std::vector<Facet> facets{Facet::folder};
  if (kind == Kind::archetype || kind == Kind::artifact || kind == Kind::list)
    facets.push_back(Facet::type);
  if (std::ranges::count(tree.layers(), false, &Layer::holds_maps) > 1)
    facets.push_back(Facet::layer);
  if (has_own_key(catalog, "editable")) facets.push_back(Facet::menu);
  return facets;
}

// What each choice would leave, with the search and the other filters as they are.
RowCounts counts_for_filter(const QueryScope& scope, BrowserSearch search, Facet facet) {
  search.filter(facet).clear();
  const Result<Query> query = Query::parse(search.query(), scope);
  return count_facet(*scope.tree, facet, (query ? *query : Query()).rows_of(scope.rows));
}

}  // namespace

bool draw_kind_choice(const char* id, std::optional<Kind>& kind, float width) {
  const auto heading = [](std::optional<Kind> each) {
    return capitalised(searched_noun(each)) + "s";
  };
  if (!begin_drop_down(id, heading(kind), width)) return false;
  const std::optional<Kind> before = kind;
  for (const std::optional<Kind> other : kSearchedKinds) {
    if (choice_row(heading(other), other == before)) kind = other;
  }
  ImGui::EndCombo();
  return kind != before;
}

const std::vector<Facet>& BrowserFilters::offered(Ui& ui, const BrowserSearch& search,
                                                  std::span<const CatalogRow> catalog) {
  // Not after each keystroke, which leaves the catalog where it is.
  return offered_.get(ui.workspace().saved(), {search.kind, catalog.data()},
                      [&] { return facets_that_tell_apart(ui.tree(), search.kind, catalog); });
}

void BrowserFilters::draw_filter(Ui& ui, BrowserSearch& search, std::span<const CatalogRow> catalog,
                                 Facet facet, float width) {
  std::string& chosen = search.filter(facet);
  const std::string any = fmt::format("Any {}", facet_name(facet));
  const std::string id = fmt::format("##{} filter", capitalised(facet_name(facet)));
  if (!begin_drop_down(id.c_str(), chosen.empty() ? any : chosen, width,
                       chosen.empty() ? colours().dim : colours().accent))
    return;
  if (ImGui::IsWindowAppearing())
    counts_ = counts_for_filter(query_scope(ui, catalog), search, facet);
  if (choice_row(any, chosen.empty())) chosen.clear();
  for (const auto& [name, rows] : counts_) {
    if (choice_row(name, name == chosen, with_thousands(rows))) chosen = name;
  }
  ImGui::EndCombo();
}

void BrowserFilters::draw(Ui& ui, BrowserSearch& search, std::span<const CatalogRow> catalog) {
  std::vector<Facet> facets = offered(ui, search, catalog);
  for (const Facet facet : kFacets) {
    if (!search.filter(facet).empty() && std::ranges::count(facets, facet) == 0)
      facets.push_back(facet);
  }
  const float whole = ImGui::GetContentRegionAvail().x;
  const float half = (whole - px(4)) / 2;
  std::optional<Kind> kind = search.kind;
  const bool switched = draw_kind_choice("##Kind filter", kind, half);
  for (size_t place = 0; place < facets.size(); ++place) {
    const bool is_second = place % 2 == 0;
    if (is_second) ImGui::SameLine(0, px(4));
    draw_filter(ui, search, catalog, facets[place],
                is_second || place + 1 < facets.size() ? half : whole);
  }
  if (switched) search = {.kind = kind, .text = search.text, .as_grid = search.as_grid};
}

void BrowserFilters::draw_grouping(Ui& ui, BrowserSearch& search,
                                   std::span<const CatalogRow> catalog) {
  const std::optional<Facet> before = search.grouping;
  for (const Facet facet : offered(ui, search, catalog)) {
    if (choice_row(fmt::format("Group by {}", facet_name(facet)), before == facet))
      search.grouping = facet;
  }
  if (choice_row("No groups", !before)) search.grouping.reset();
  if (search.grouping != before) search.folded.clear();
}

}  // namespace arcsmith
