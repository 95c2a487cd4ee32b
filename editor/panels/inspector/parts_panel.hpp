#pragma once

#include <optional>
#include <string>

#include "editor/widgets/playback.hpp"
#include "edits/pictures/part_layout.hpp"

namespace arcsmith {

// The tiles of an archetype over its picture, to choose, add, move and remove them.
class PartsPanel {
 public:
  // It returns the tile that was clicked or added.
  Record draw(Ui& ui, const Appearance& look, const Playback& playback, Record selected);
  // What is wrong with the shape or the pictures, in sentences.
  const std::string& trouble() const { return trouble_; }

 private:
  // What all cells of one frame share.
  struct Board {
    Ui& ui;
    const PartLayout& layout;
    const Stage& stage;
    ImVec2 min;
    ImVec2 max;
    Record selected;

    // Adds an item over the cell, as far as that is on the board. True if it was clicked.
    bool cell(const char* id, TileOffset at) const;
    void take_dropped_tile(TileOffset at) const;
  };

  void draw_tile(const Board& board, int index);
  void draw_free_cell(const Board& board, TileOffset at);
  void follow_keys(const Board& board, const PartLayout::Tile& tile);
  void draw_tools(Ui& ui, const PartLayout& layout, Record selected);

  Derived<PartLayout, std::pair<Record, std::string>> layout_;
  Record chosen_;
  std::optional<TileOffset> added_at_;  // The part to choose once it is there.
  std::string trouble_;
  bool shows_blocking_ = false;
};

}  // namespace arcsmith
