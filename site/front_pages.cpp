#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "report/words/figures.hpp"
#include "report/words/json.hpp"
#include "site/pages.hpp"

namespace arcsmith {

namespace {

// The articles of a topic with the highest figures, except those that lack a picture or a figure
// above 0.
PageSection showcase(const Wiki& wiki, std::string heading, Topic topic,
                     const std::function<PageCell(const Article&)>& figure_of) {
  constexpr size_t kShown = 12;
  std::multimap<double, PageCell> sorted;
  std::set<std::string_view> titles;
  for (const Article* each : wiki.about(topic)) {
    const PageCell figure = figure_of(*each);
    if (figure.order > 0 && !each->picture.icon.empty() && titles.insert(each->title).second)
      sorted.emplace(-*figure.order, PageCell{.links = {{each, each->title}}, .note = figure.text});
  }
  PageSection section{.heading = std::move(heading), .tile_style = "cards"};
  for (auto each = sorted.begin(); each != sorted.end() && section.tiles.size() < kShown; ++each)
    section.tiles.push_back(each->second);
  return section;
}

PageCell counted_cell(int64_t count, std::string_view noun, std::string_view plural = "") {
  return {.text = counted(count, noun, plural), .order = static_cast<double>(count)};
}

// The names that only maps give to its archetype, each with the one map that has it, or else null.
std::map<std::string_view, const Article*> names_in_maps(const ArticleNotes& notes) {
  std::map<std::string_view, const Article*> names;
  const auto add = [&](std::string_view name, const Article* map) {
    if (name.empty() || !is_played_map(map->key)) return;
    if (const auto [known, is_new] = names.emplace(name, map); known->second != map)
      known->second = nullptr;
  };
  for (const Sighting& each : notes.sightings) add(each.own_name, each.map);
  for (const ItemFind& each : notes.finds) add(each.item_name, each.map);
  return names;
}

std::string search_caption_of(const Article& article, const TopicWords& topic) {
  const bool is_map = article.topic == Topic::map;
  const bool needs_key = is_map || (article.has_namesake && article.is_archetype());
  return std::string(is_map && !is_played_map(article.key) ? "Map not in play" : topic.one) +
         (needs_key ? ", " + article.key : "");
}

}  // namespace

WikiPage home_page(const WikiNotes& notes, const std::string& title, const Portrait& world) {
  const Wiki& wiki = notes.wiki;
  const auto maps_with = [&](const Article& monster) {
    std::set<const Article*> maps;
    for (const Sighting& each : notes.of(monster).sightings) {
      if (is_played_map(each.map->key)) maps.insert(each.map);
    }
    return std::ssize(maps);
  };
  const auto by_maps = [&](const Article& each) {
    return counted_cell(
        notes.of(each).even_level && !Glance(wiki.tree(), each.record).flag("unaggressive")
            ? maps_with(each)
            : 0,
        "map");
  };
  const auto by_experience = [&](const Article& each) {
    return counted_cell(Glance(wiki.tree(), each.record).number("exp"), "experience", "experience");
  };
  const auto by_value = [&](const Article& each) {
    const bool is_dropped = !notes.of(each).droppers.empty();
    return counted_cell(is_dropped ? Glance(wiki.tree(), each.record).number("value") : 0, "silver",
                        "silver");
  };
  return {.path = "index.html",
          .title = title,
          .poster = world,
          .sections = {showcase(wiki, "Common foes", Topic::monster, by_maps),
                       showcase(wiki, "The mightiest", Topic::monster, by_experience),
                       showcase(wiki, "The richest finds", Topic::item, by_value),
                       showcase(wiki, "Gods", Topic::god,
                                [](const Article&) { return PageCell{.order = 1}; })}};
}

std::vector<PageCell> index_row_of(const WikiPage& page) {
  std::vector<PageCell> row{page.about->topic == Topic::map ? map_cell(*page.about)
                                                            : link_cell(page.about)};
  for (const std::string_view label : split(words_for(page.about->topic).columns, ',')) {
    const auto fact = std::ranges::find(page.facts, label, &PageFact::label);
    PageCell& cell = row.emplace_back(fact == page.facts.end() ? PageCell() : fact->value);
    cell.note.clear();
    if (label == "Region" && !cell.links.empty()) cell = {cell.links[0].to->title};
  }
  return row;
}

WikiPage index_page(const TopicWords& topic, std::vector<std::vector<PageCell>> rows) {
  WikiPage page{.path = std::string(topic.folder) + ".html",
                .title = std::string(topic.many),
                .summary = std::string(topic.blurb)};
  PageSection& all = page.sections.emplace_back(
      PageSection{.heading = counted_size(rows, "page"), .columns = split(topic.columns, ',')});
  all.columns.insert(all.columns.begin(), topic.one);
  all.rows = std::move(rows);
  return page;
}

std::string search_data_of(const WikiNotes& notes) {
  std::vector<std::string> entries;
  const auto add = [&](const std::vector<std::string>& texts) {
    entries.push_back(Json::array_of(texts).dump());
  };
  for (const TopicWords& topic : all_topics()) {
    for (const Article* each : notes.wiki.about(topic.topic)) {
      add({each->title, search_caption_of(*each, topic), each->path(), each->picture.icon,
           each->key == each->title ? "" : each->key});
    }
    if (!notes.wiki.about(topic.topic).empty())
      add({std::string(topic.many), "Index", std::string(topic.folder) + ".html", ""});
  }
  if (!notes.world.empty()) add({"World map", "Index", "world.html", "picture/world.png"});
  add({"Credits", "Index", "credits.html", ""});
  for (const Article& each : notes.wiki.articles()) {
    for (const auto& [name, map] : names_in_maps(notes.of(each))) {
      add({std::string(name),
           each.title + (map != nullptr ? " in " + map->title : ", in several maps"),
           (map != nullptr ? *map : each).path(), each.picture.icon});
    }
  }
  return "[" + join(entries, ",\n") + "]";
}

}  // namespace arcsmith
