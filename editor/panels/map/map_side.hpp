#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "editor/panels/map/header_form.hpp"
#include "editor/panels/map/map_gestures.hpp"
#include "editor/shared/combat/fight_line.hpp"
#include "editor/shared/inspector/inspector.hpp"
#include "editor/shared/loot/drops_pane.hpp"
#include "editor/widgets/name_picker.hpp"
#include "game/dialogue/dialogue.hpp"

namespace arcsmith {

// The pane beside a map: what is chosen on it, what that drops, and the header.
class MapSide {
 public:
  // The row of `pointed_line` is lit.
  void draw(const MapFrame& frame, MapGestures& gestures, int pointed_line);
  void show_header() { page_ = Page::map; }
  // The line of the field that has the keyboard, or 0.
  int line_in_use() const {
    return page_ == Page::map ? header_.line_in_use() : inspector_.line_in_use();
  }

 private:
  enum class Page : uint8_t { tile, drops, map };

  void draw_object(const MapFrame& frame, int pointed_line);
  void draw_lock_line(const MapFrame& frame, MapGestures& gestures);
  void draw_dialog_line(const MapFrame& frame);
  void draw_fight_line(const MapFrame& frame);
  void draw_drops(const MapFrame& frame);
  Record saved_member(const MapFrame& frame);

  Page page_ = Page::map;
  std::optional<TileArea> area_;
  int revision_ = 0;
  Inspector inspector_;
  int inspected_revision_ = 0;
  // The Inspector knows an object by its address, which no other may get meanwhile.
  FilePtr inspected_;
  FilePtr saved_;  // With all its objects.
  Derived<Record, std::pair<SnapshotPtr, Record>> saved_member_;
  Derived<std::string, int> address_;
  Derived<std::string, int> lock_words_;
  Derived<Speaker, int> speaker_;
  NamePicker dialog_picker_;
  FightLine fight_;
  HeaderForm header_;
  Derived<LootCase, int> loot_;
  DropsPane drops_;
};

}  // namespace arcsmith
