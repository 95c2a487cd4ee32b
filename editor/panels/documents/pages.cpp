#include "editor/panels/documents/pages.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace arcsmith {
namespace {

struct PageTitle {
  Place::Is page;
  const char* title;
};

constexpr auto kPageTitles = std::to_array<PageTitle>({
    {Place::Is::balance, "Balance"},
    {Place::Is::budget, "Budget"},
    {Place::Is::keys, "Shortcuts"},
    {Place::Is::layers, "Layers"},
    {Place::Is::migration, "Migration"},
    {Place::Is::outfit, "Outfit"},
    {Place::Is::recipe, "Recipe"},
});

}  // namespace

void open_page(Ui& ui, Place::Is page) {
  const auto* known = std::ranges::find(kPageTitles, page, &PageTitle::page);
  if (known == kPageTitles.end()) throw std::logic_error("this kind of tab is not a page");
  // Help must not take the tab of what it was asked about.
  if (page == Place::Is::keys && ui.active_place) ui.open(*ui.active_place, true);
  ui.open({page, known->title}, true);
}

}  // namespace arcsmith
