#include "browser_filters.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "controls.hpp"
#include "figures.hpp"
#include "form.hpp"
#include "look.hpp"
#include "text.hpp"
#include "value_words.hpp"

namespace arcsmith {
namespace {

using Tally = std::map<std::string, int64_t>;

std::string plural_heading(std::optional<Kind> kind) {
  return capitalised(browsed_noun(kind)) + "s";
}

// Each folder counts what is in its subfolders too.
Tally folder_tally(std::span<const CatalogRow> catalog) {
  Tally tally;
  for (const CatalogRow& row : catalog) {
    for (std::string_view folder = row.folder; !folder.empty() && folder != "/";
         folder = folder_of(folder)) {
      ++tally[std::string(folder)];
    }
  }
  return tally;
}

Tally type_tally(std::span<const CatalogRow> catalog) {
  Tally tally;
  for (const CatalogRow& row : catalog) ++tally[std::string(what_it_is(row.values))];
  return tally;
}

void draw_tally_filter(const char* id, const char* any, std::string& chosen, float width,
                       std::span<const CatalogRow> catalog,
                       Tally (*count)(std::span<const CatalogRow>)) {
  if (!begin_drop_down(id, chosen.empty() ? any : chosen, width,
                       chosen.empty() ? colours().dim : colours().accent))
    return;
  if (choice_row(any, chosen.empty())) chosen.clear();
  for (const auto& [name, rows] : count(catalog)) {
    if (choice_row(name, name == chosen, with_thousands(rows))) chosen = name;
  }
  ImGui::EndCombo();
}

void draw_menu_filter(std::optional<int64_t>& chosen, float width,
                      std::span<const CatalogRow> catalog) {
  const WordTable& menus = schema().table("editable");
  const std::string shown = chosen ? mask_in_words(menus, *chosen) : "Any menu";
  if (!begin_drop_down("##Menu filter", shown, width, chosen ? colours().accent : colours().dim))
    return;
  if (choice_row("Any menu", !chosen)) chosen.reset();
  const auto offer = [&](std::string_view name, int64_t bit) {
    Query query;
    query.only_in_menus(bit);
    if (choice_row(name, chosen == bit, with_thousands(std::ssize(query.run(catalog)))))
      chosen = bit;
  };
  for (const WordTable::Word& menu : menus.words) offer(menu.word, menu.value);
  offer("none", 0);
  ImGui::EndCombo();
}

}  // namespace

std::string_view browsed_noun(std::optional<Kind> kind) { return kind ? kind_name(*kind) : "file"; }

void BrowserFilters::add_to(Query& query) const {
  if (!folder.empty()) query.only_in(folder);
  if (!type.empty()) query.only_of(type);
  if (menu) query.only_in_menus(*menu);
}

void BrowserFilters::draw(std::span<const CatalogRow> catalog, bool offers_menus) {
  constexpr std::array<std::optional<Kind>, 4> kKinds = {Kind::archetype, Kind::list,
                                                         Kind::artifact, std::nullopt};
  const float whole = ImGui::GetContentRegionAvail().x;
  const float half = (whole - px(4)) / 2;
  const bool of_objects = kind == Kind::archetype || kind == Kind::artifact;
  if (begin_drop_down("##Kind filter", plural_heading(kind), half)) {
    for (const std::optional<Kind> other : kKinds) {
      if (choice_row(plural_heading(other), other == kind)) *this = {other};
    }
    ImGui::EndCombo();
  }
  ImGui::SameLine(0, px(4));
  draw_tally_filter("##Folder filter", "Any folder", folder, half, catalog, folder_tally);
  if (!of_objects) return;
  draw_tally_filter("##Type filter", "Any type", type, offers_menus ? half : whole, catalog,
                    type_tally);
  if (!offers_menus) return;
  ImGui::SameLine(0, px(4));
  draw_menu_filter(menu, half, catalog);
}

}  // namespace arcsmith
