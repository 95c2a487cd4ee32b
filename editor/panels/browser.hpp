#pragma once

#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "browser_filters.hpp"
#include "ui.hpp"

namespace arcsmith {

// The searchable list of everything in the content.
class Browser {
 public:
  void draw(Ui& ui);
  void focus_search() { focus_search_ = true; }

 private:
  // A record, or with no `hit.row` the heading of a folder.
  struct Row {
    Query::Hit hit;
    std::string folder;
    int64_t count = 0;
  };
  struct Listing {
    std::vector<Row> rows;
    int64_t matches = 0;
    std::string error;
    bool offers_menus = false;
  };

  const std::vector<CatalogRow>& catalog(Ui& ui);
  const Listing& listing(Ui& ui);
  Listing list_rows(const std::vector<CatalogRow>& all) const;
  Place place_for(const CatalogRow& row) const;
  void draw_rows(Ui& ui, const Listing& shown);
  void draw_heading(const Row& row);
  void draw_record(Ui& ui, const Query::Hit& hit) const;
  void step_selection(Ui& ui, const Listing& shown, int step);

  std::string search_;
  BrowserFilters filters_;
  std::set<std::string> folded_;
  Derived<std::vector<CatalogRow>> files_;
  Derived<Listing, std::tuple<std::string, BrowserFilters, std::set<std::string>>> listing_;
  std::optional<Place> followed_;  // The place that the list last scrolled to.
  bool focus_search_ = false;
};

}  // namespace arcsmith
