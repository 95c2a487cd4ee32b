#pragma once

#include <optional>
#include <string>
#include <vector>

#include "editor/context/ui.hpp"

namespace arcsmith {

// A search field over a list of names with sprites, for use inside a popup.
class SearchList {
 public:
  struct Choice {
    std::string name;
    std::optional<Kind> kind;  // Gives it a sprite or an icon.
    std::string detail;
    int tag = 0;              // For the caller.
    bool is_current = false;  // The list opens on it.
  };

  // With `takes_other`, the last row is whatever was typed, as a choice of that kind.
  void reset(std::vector<Choice> choices, std::optional<Choice> takes_other = std::nullopt);
  // It returns what was clicked or entered. Without `ui` there are no pictures.
  std::optional<Choice> draw(Ui* ui, const char* hint, float width, int visible_rows);

 private:
  struct Match {
    size_t choice = 0;
    int rank = 0;
    std::vector<size_t> letters;
  };

  void filter();
  bool draw_row(Ui* ui, size_t row) const;

  std::vector<Choice> choices_;
  bool has_pictures_ = false;
  bool takes_other_ = false;  // Then the last choice is the typed one.
  std::string typed_;
  std::vector<Match> matches_;
  size_t cursor_ = 0;
};

}  // namespace arcsmith
