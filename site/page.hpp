#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "site/wiki.hpp"
#include "world/maps/tiling.hpp"

// What a page says. site/web/*.html decide how it looks.
namespace arcsmith {

struct PageLink {
  const Article* to = nullptr;  // Without one it is only text.
  std::string text;             // In place of the article's title.
  std::string query;            // Such as "at=3,4". It is never content.
  bool is_brief = false;        // A map without its picture, for lists of hundreds.
};

// What a cell of a table, a line of the infobox or a paragraph says, in this order.
struct PageCell {
  std::string text;
  std::vector<PageLink> links;
  std::string note;
  std::string_view tone;        // A class of the style sheet.
  std::optional<double> order;  // A figure sorts by it.
  std::string steps;            // What it says at other difficulties, for the script.
  std::string fold;             // The words on which one clicks to see `folded`.
  std::vector<PageCell> folded;
};

struct PageSection {
  std::string heading;
  std::vector<PageCell> paragraphs;
  std::vector<std::string_view> columns;
  std::vector<std::vector<PageCell>> rows;
  std::vector<PageCell> tiles;
  std::string_view tile_style = "chips";  // Or "cards".
  std::string verbatim;
  std::string_view fold;  // If not empty, the words on which one clicks to see all that.
  int difficulty = 0;     // At which its rows are, if the reader may choose another.
  std::string anchor;

  bool is_empty() const {
    return paragraphs.empty() && rows.empty() && tiles.empty() && verbatim.empty();
  }
};

struct PageFact {
  std::string label;
  PageCell value;
  bool is_only_for_index = false;
};

// All texts are plain, and of any encoding.
struct WikiPage {
  std::string path;
  std::string title;
  const Article* about = nullptr;
  std::string summary;
  std::string story;  // The content's own words.
  std::vector<PageFact> facts;
  std::string map_script;   // If it has a map to show.
  Portrait poster;          // The same map without scripts.
  std::string world_query;  // Where that lies on the world map.
  std::string credit;       // The anchor of its picture's licence.
  std::vector<PageSection> sections;
};

PageCell link_cell(const Article* to, std::string text = "", std::string query = "");
PageCell number_cell(int64_t number);
// "1 in 20", in the colour of its rarity.
PageCell rarity_cell(double chance, bool is_sampled = false);
// "3", "about 42"
PageCell quantity_cell(double units);
std::string difficulty_query(int difficulty);
std::string tile_query(MapTile tile);

}  // namespace arcsmith
