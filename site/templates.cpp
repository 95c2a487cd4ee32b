#include "site/templates.hpp"

#include <fmt/core.h>
#include <kainjow/mustache.hpp>

#include <algorithm>
#include <stdexcept>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "formats/archive/archive.hpp"
#include "report/records/value_words.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {

namespace embedded {
std::string_view site_web_tar();
std::string_view lunr_js();
}  // namespace embedded

namespace {

using Slots = kainjow::mustache::data;
using Template = kainjow::mustache::mustache;

Template template_named(std::string_view name) {
  for (const Archive::Member& file : read_tar(embedded::site_web_tar()).members) {
    if (file.path != name) continue;
    Template parsed{std::string(trim_right(file.bytes))};
    if (parsed.is_valid()) return parsed;
  }
  throw std::logic_error(fmt::format("the template {} is missing or broken", name));
}

std::string filled(Template& form, const Slots& slots) {
  std::string html;
  form.render(slots, Template::render_handler([&](const std::string& piece) { html += piece; }));
  return html;
}

// For {{{three braces}}}, which only take what a template has made. An empty slot is left out, as
// the library takes an empty text for true.
void put_markup(Slots& slots, const char* name, const std::string& html) {
  if (!html.empty()) slots[name] = Slots(html);
}

// For {{two braces}}, which escape it.
void put_text(Slots& slots, const char* name, std::string_view text) {
  if (text.empty()) return;
  const bool is_plain = std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
  slots[name] =
      Slots(is_plain ? std::string(text) : printable(replace_all(text, "\r\n", "\n"), "\n\t"));
}

void put_portrait(Slots& slots, const char* name, const Portrait& picture) {
  if (picture.icon.empty()) return;
  Slots& own = slots[name];
  put_text(own, "file", picture.strip.empty() ? picture.icon : picture.strip);
  put_text(own, "width", std::to_string(picture.width));
  put_text(own, "height", std::to_string(picture.height));
  put_text(own, "frames", std::to_string(picture.frames));
  put_text(own, "seconds", fmt::format("{:.3g}", picture.frames * picture.seconds_per_frame));
}

}  // namespace

class PageTemplates::Renderer {
 public:
  Renderer(const Wiki& wiki, std::string_view site_title, bool has_world) : wiki_(wiki) {
    put_text(site_, "site", site_title);
    site_["has_world"] = has_world;
    brief_links_.resize(wiki.articles().size());
    for (const Article* map : wiki.about(Topic::map))
      brief_links_[map->number] = link_html({.to = map, .is_brief = true}, "../");
  }

  std::string page_html(const WikiPage& page) {
    const std::string root = folder_of(page.path).empty() ? "" : "../";
    Slots slots = site_;
    put_text(slots, "root", root);
    put_text(slots, "title", page.title);
    put_text(slots, "summary", page.summary);
    put_text(slots, "story", trim(page.story));
    put_text(slots, "map_script", page.map_script);
    put_text(slots, "world_query", page.world_query);
    put_text(slots, "credit", page.credit);
    put_portrait(slots, "poster", page.poster);
    slots["is_home"] = page.path == "index.html";
    Slots& topics = slots["topics"] = Slots::type::list;
    for (const TopicWords& topic : all_topics()) {
      Slots each;
      put_text(each, "folder", topic.folder);
      put_text(each, "one", topic.one);
      put_text(each, "many", topic.many);
      put_text(each, "blurb", topic.blurb);
      put_text(each, "count", with_thousands(std::ssize(wiki_.about(topic.topic))));
      put_text(each, "emblem", emblem_of(topic.topic));
      each["is_open"] = page.path.starts_with(topic.folder);
      if (!wiki_.about(topic.topic).empty()) topics.push_back(each);
      if (page.about != nullptr && page.about->topic == topic.topic) slots["topic"] = Slots(each);
    }
    if (page.about != nullptr && page.about->topic != Topic::map)
      put_portrait(slots, "portrait", page.about->picture);
    Slots& facts = slots["facts"] = Slots::type::list;
    for (const PageFact& fact : page.facts) {
      if (fact.is_only_for_index) continue;
      Slots each;
      put_text(each, "label", fact.label);
      put_markup(each, "value", cell_html(fact.value, "td", root));
      facts.push_back(each);
    }
    slots["has_facts"] = !page.facts.empty();
    std::string sections;
    for (const PageSection& section : page.sections) {
      if (!section.is_empty()) sections += section_html(section, root) + "\n";
    }
    put_markup(slots, "sections", sections);
    return filled(page_, slots) + "\n";
  }

 private:
  // The picture of an article in the middle of the alphabet.
  std::string_view emblem_of(Topic topic) const {
    const std::vector<const Article*>& all = wiki_.about(topic);
    for (size_t step = 0; step < all.size(); ++step) {
      const Portrait& picture = all[(all.size() / 2 + step) % all.size()]->picture;
      if (!picture.icon.empty()) return picture.icon;
    }
    return "";
  }

  std::string link_html(const PageLink& link, const std::string& root) {
    Slots slots;
    const Article* to = link.to;
    put_text(slots, "text", link.text.empty() && to != nullptr ? to->title : link.text);
    if (to == nullptr) return filled(link_, slots);
    put_text(slots, "href", root + to->path() + (link.query.empty() ? "" : "?" + link.query));
    if (!to->picture.icon.empty() && !link.is_brief)
      put_text(slots, "icon", root + to->picture.icon);
    if (to->has_namesake && link.text.empty() && to->topic != Topic::formula &&
        to->topic != Topic::artifact && spoken(to->key) != to->title)
      put_text(slots, "hint", to->topic == Topic::map ? to->key : spoken(to->key));
    return filled(link_, slots);
  }

  std::string cell_html(const PageCell& cell, const char* tag, const std::string& root) {
    Slots slots;
    std::string links;
    for (const PageLink& link : cell.links) {
      if (!links.empty()) links += ' ';
      links += link.is_brief ? brief_links_[link.to->number] : link_html(link, root);
    }
    put_text(slots, "tag", tag);
    put_text(slots, "text", cell.text);
    put_markup(slots, "links", links);
    put_text(slots, "note", cell.note);
    put_text(slots, "tone", cell.tone);
    put_text(slots, "steps", cell.steps);
    put_text(slots, "fold", cell.fold);
    put_markup(slots, "folded", cells_html(cell.folded, "p", root));
    if (cell.order) put_text(slots, "order", fmt::format("{:.6g}", *cell.order));
    return filled(cell_, slots);
  }

  std::string cells_html(const std::vector<PageCell>& cells, const char* tag,
                         const std::string& root) {
    std::string html;
    for (const PageCell& cell : cells) html += cell_html(cell, tag, root);
    return html;
  }

  std::string section_html(const PageSection& section, const std::string& root) {
    Slots slots;
    put_text(slots, "heading", section.heading);
    put_text(slots, "anchor", section.anchor);
    put_text(slots, "fold", section.fold);
    put_text(slots, "verbatim", trim_right(section.verbatim));
    put_text(slots, "tile_style", section.tile_style);
    if (section.difficulty > 0) put_text(slots, "difficulty", std::to_string(section.difficulty));
    put_markup(slots, "paragraphs", cells_html(section.paragraphs, "p", root));
    put_markup(slots, "tiles", cells_html(section.tiles, "li", root));
    slots["has_rows"] = !section.rows.empty();
    Slots& columns = slots["columns"] = Slots::type::list;
    for (size_t column = 0; column < section.columns.size(); ++column) {
      Slots each;
      put_text(each, "column", section.columns[column]);
      each["is_figure"] = std::ranges::any_of(
          section.rows, [&](const auto& row) { return row.at(column).order.has_value(); });
      columns.push_back(each);
    }
    Slots& rows = slots["rows"] = Slots::type::list;
    for (const std::vector<PageCell>& row : section.rows)
      rows.push_back(cells_html(row, "td", root));
    return filled(section_, slots);
  }

  const Wiki& wiki_;
  Slots site_;
  std::vector<std::string> brief_links_;  // By article, from the page of another.
  // Rendering changes none of them.
  Template page_ = template_named("page.html");
  Template section_ = template_named("section.html");
  Template cell_ = template_named("cell.html");
  Template link_ = template_named("link.html");
};

PageTemplates::PageTemplates(const Wiki& wiki, std::string_view site_title, bool has_world)
    : renderer_(std::make_unique<Renderer>(wiki, site_title, has_world)) {}

PageTemplates::~PageTemplates() = default;

std::string PageTemplates::html_of(const WikiPage& page) const {
  return renderer_->page_html(page);
}

std::vector<std::pair<std::string, std::string_view>> static_site_files() {
  std::vector<std::pair<std::string, std::string_view>> files{
      {"static/lunr.js", embedded::lunr_js()}};
  for (const Archive::Member& file : read_tar(embedded::site_web_tar()).members) {
    if (!file.path.ends_with(".html")) files.emplace_back("static/" + file.path, file.bytes);
  }
  return files;
}

}  // namespace arcsmith
