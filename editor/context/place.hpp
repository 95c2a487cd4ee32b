#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "workspace/snapshot.hpp"
#include "world/maps/tiling.hpp"

namespace arcsmith {

// What a tab shows. It outlives snapshots, so it holds names and no pointers.
struct Place {
  // The panels of what is in a file.
  static constexpr std::string_view kArchetype = "archetype";
  static constexpr std::string_view kArtifact = "artifact";
  static constexpr std::string_view kList = "list";
  static constexpr std::string_view kAnimation = "animation";
  static constexpr std::string_view kFace = "face";
  static constexpr std::string_view kMap = "map";
  static constexpr std::string_view kQuest = "quest";
  static constexpr std::string_view kFormula = "formula";
  static constexpr std::string_view kDialog = "dialog";
  // What an archetype says, or the object at an address.
  static constexpr std::string_view kSpeech = "speech";
  static constexpr std::string_view kFile = "file";

  std::string_view is = kArchetype;  // The word of its row in the table of panels.
  std::string name;
  std::optional<Origin> origin;  // For what is in a file.
  int index = 0;                 // Of the record.
  int line = 0;                  // To bring into view, or 0.
  // The number of definitions in the file. While it stays the same, a record of another name at
  // `index` is taken for this record renamed.
  size_t definitions = 0;
  // What a tool starts from, such as a table's query. Its view keeps it up to date.
  std::string argument;
  std::optional<MapTile> tile;  // Of a map, to bring into view.

  // Notes where the record is now, and what it is called.
  void follow(Record record);
  // Whether one tab serves both.
  bool is_same_as(const Place& other) const;
};

// What its tab is called.
std::string_view title_of(const Place& place);
// Nothing for a file or a tool.
std::optional<Kind> kind_of(const Place& place);

// An image opens as its face, and a map in its own view.
Place place_of_file(const File& file);
Place place_on_map(const MapSpot& spot);
// A face needs no definition. Its origin is the file of its block, or else one of its images.
Place place_of_face(const Snapshot& tree, std::string_view face);

// Kinds that have no view of their own open as their file.
Place place_of(Kind kind, Record record);
// The record around that line, or else its file.
Place place_of_line(const File& file, int line);

// The place's record as the text has it now; false if it is gone, or is a face without a block.
Record find_record(const Snapshot& tree, const Place& place);

// All text of the place's record, or else of its whole file.
Span span_of_place(const Snapshot& tree, const Place& place);

}  // namespace arcsmith
