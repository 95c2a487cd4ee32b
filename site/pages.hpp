#pragma once

#include <string>
#include <vector>

#include "site/figures.hpp"
#include "site/notes.hpp"
#include "site/page.hpp"

namespace arcsmith {

// Each of these fills a page whose `about`, path and title are set.

// In object_pages.cpp.
void write_archetype_page(const WikiNotes& notes, const FigureWriter& figures, WikiPage& page);
void write_artifact_page(const WikiNotes& notes, const FigureWriter& figures, WikiPage& page);
void write_list_page(const WikiNotes& notes, WikiPage& page);

// In story_pages.cpp.
void write_formula_page(const WikiNotes& notes, const FigureWriter& figures, WikiPage& page);
void write_quest_page(const WikiNotes& notes, bool shows_solution, WikiPage& page);
// What other pages have to do with it.
void add_related_sections(const WikiNotes& notes, WikiPage& page);

// In map_pages.cpp.
void write_map_page(const WikiNotes& notes, const MapContents& contents, WikiPage& page);
void write_region_page(const WikiNotes& notes, WikiPage& page);
WikiPage world_page(const WikiNotes& notes, const Portrait& poster);
PageCell map_cell(const Article& map, std::string query = "");
// "Dropped by", the monster, and how many there are.
PageCell find_cell(const WikiNotes& notes, const ItemFind& find);

// In front_pages.cpp.
WikiPage home_page(const WikiNotes& notes, const std::string& title, const Portrait& world);
// The cells of a page's row in the index of its topic.
std::vector<PageCell> index_row_of(const WikiPage& page);
WikiPage index_page(const TopicWords& topic, std::vector<std::vector<PageCell>> rows);
// For each page, and each name that only a map gives: its title, what it is, its path, its
// picture, and a name that finds it too.
std::string search_data_of(const WikiNotes& notes);

}  // namespace arcsmith
