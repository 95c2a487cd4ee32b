#pragma once

#include <set>
#include <span>
#include <tuple>

#include "editor/context/look.hpp"
#include "editor/context/ui.hpp"
#include "editor/shared/rows/browser_listing.hpp"
#include "editor/shared/rows/row_place.hpp"

namespace arcsmith {

// In browser_rows.cpp. These paint on the last item.
void paint_browser_heading(const BrowserListing::Group& group);
// With marks for unsaved, faulty, shadowed and read-only, which its tooltip puts in words.
void paint_browser_row(Ui& ui, const Query::Hit& hit, bool is_unsaved);
void paint_browser_tile(Ui& ui, const CatalogRow& row, bool is_unsaved);

// Several rows of the Browser. It outlives snapshots, so it holds names.
class BrowserSelection {
 public:
  using Hits = std::span<const Query::Hit>;

  bool empty() const { return chosen_.empty(); }
  size_t size() const { return chosen_.size(); }
  bool holds(const CatalogRow& row) const { return !empty() && chosen_.contains(key_of(row)); }
  // Each once, in the order shown.
  std::vector<const CatalogRow*> rows(Hits hits) const;

  void clear() { chosen_.clear(); }
  void toggle(const CatalogRow& row);
  // From one hit to another, in either order, in place of what was chosen.
  void choose(Hits hits, size_t from, size_t to);
  // Forgets what is no longer shown.
  void keep_only(Hits hits);

 private:
  // The name, layer and file, and for an artifact, whose name may repeat, its index.
  using Key = std::tuple<std::string, int, std::string, int>;
  static Key key_of(const CatalogRow& row);

  std::set<Key> chosen_;
};

// The searchable list of everything in the content.
class Browser {
 public:
  void draw(Ui& ui);
  void focus_search() { field_.focus(); }

  // The search, filters, grouping and folded groups. Restoring skips what it does not understand.
  Json state() const { return is_first_visit_ ? Json() : search_.json(); }
  void restore(const Json& state) {
    is_first_visit_ = !state.is_object();
    if (!is_first_visit_) search_ = BrowserSearch::from_json(state);
  }

 private:
  using ListingKey = std::tuple<BrowserSearch, SnapshotPtr, const CatalogRow*, size_t>;

  float line_height() const { return px(search_.as_grid ? 40 : 36); }
  const BrowserListing& listing(Ui& ui, size_t per_line);
  void choose(Ui& ui, const BrowserListing& shown, size_t index, bool toggles);
  void step(Ui& ui, const BrowserListing& shown, int by);
  void fold_all(const BrowserListing& shown);
  void unfold_down_to(const BrowserListing& shown, const CatalogRow& row);
  void follow_active(Ui& ui, const BrowserListing& shown);
  void draw_hit(Ui& ui, const BrowserListing& shown, size_t index);
  void draw_lines(Ui& ui, const BrowserListing& shown);
  void draw_empty(Ui& ui, const BrowserListing& shown);
  void draw_footer(Ui& ui, const BrowserListing& shown, std::span<const CatalogRow> catalog);
  void draw_grouping_menu(Ui& ui, const BrowserListing& shown, std::span<const CatalogRow> catalog);

  BrowserSearch search_;
  QueryField field_;
  RowSource source_;
  BrowserFilters filters_;
  BrowserSelection selection_;
  UnsavedRows is_unsaved_;
  std::vector<CatalogRow> shadowed_;  // The listing points into them.
  Derived<BrowserListing, ListingKey> listing_;
  ListingKey listed_;
  std::optional<Place> followed_;  // The place that the list last scrolled to.
  std::optional<size_t> anchor_;   // The hit from which Shift selects.
  std::optional<size_t> cursor_;   // The hit that was last opened or selected.
  bool is_first_visit_ = true;     // To these folders.
  bool is_relisted_ = false;
  bool scrolls_to_cursor_ = false;
  bool opens_menu_ = false;
  std::optional<size_t> menu_hit_;
};

}  // namespace arcsmith
