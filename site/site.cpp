#include "site/site.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/parallel.hpp"
#include "base/text.hpp"
#include "edits/records/copy_on_edit.hpp"
#include "formats/map/map_paths.hpp"
#include "site/credits.hpp"
#include "site/pages.hpp"
#include "site/pictures.hpp"
#include "site/templates.hpp"

namespace arcsmith {

namespace {

Result<std::vector<std::string>> paths_to_leave_out(const Snapshot& tree,
                                                    const SiteOptions& options) {
  std::vector<std::string> paths;
  for (const std::string& typed : options.left_out) {
    const std::string& path = paths.emplace_back(trim(resolve_map_path("/", typed), "/"));
    // A slip must not publish what was meant to stay secret.
    if (std::ranges::none_of(tree.files(),
                             [&](const FilePtr& file) { return lies_within(file->path(), path); }))
      return Error{
          fmt::format("nothing in the content lies in '{}'; name a folder from the top of "
                      "the archetypes or of the maps, such as /test",
                      typed)};
  }
  return paths;
}

class SiteWriter {
 public:
  SiteWriter(WikiNotes& notes, SiteFolder& folder, const SiteOptions& options, SiteCredits credits)
      : notes_(notes),
        folder_(folder),
        options_(options),
        credits_(std::move(credits)),
        templates_(notes.wiki, options.title, !notes.world.empty()),
        figures_(notes.wiki),
        index_rows_(notes.all.size()) {}

  // Only a map has `contents`. Several threads may each write an article.
  void write_article(const Article& article, const MapContents& contents) {
    if (folder_.has_failed()) return;
    WikiPage page{article.path(), article.title, &article};
    if (article.is_archetype()) write_archetype_page(notes_, figures_, page);
    if (article.topic == Topic::artifact) write_artifact_page(notes_, figures_, page);
    if (article.topic == Topic::list) write_list_page(notes_, page);
    if (article.topic == Topic::formula) write_formula_page(notes_, figures_, page);
    if (article.topic == Topic::quest) write_quest_page(notes_, options_.shows_solutions, page);
    if (article.topic == Topic::map) write_map_page(notes_, contents, page);
    if (article.topic == Topic::region) write_region_page(notes_, page);
    add_related_sections(notes_, page);
    if (const auto credit = credits_.anchors.find(article.picture.face);
        credit != credits_.anchors.end())
      page.credit = credit->second;
    index_rows_[article.number] = index_row_of(page);
    write(page);
  }

  void write_front(const Portrait& world) {
    for (const TopicWords& topic : all_topics()) {
      std::vector<std::vector<PageCell>> rows;
      for (const Article* each : notes_.wiki.about(topic.topic))
        rows.push_back(std::move(index_rows_[each->number]));
      if (!rows.empty()) write(index_page(topic, std::move(rows)));
    }
    if (!notes_.world.empty()) write(world_page(notes_, world));
    write(credits_.page);
    write(home_page(notes_, options_.title, world));
    folder_.put("static/pages.js", data_script("static/pages", search_data_of(notes_)));
    for (const auto& [path, bytes] : static_site_files()) folder_.put(path, bytes);
  }

 private:
  void write(const WikiPage& page) { folder_.put(page.path, templates_.html_of(page)); }

  const WikiNotes& notes_;
  SiteFolder& folder_;
  const SiteOptions& options_;
  SiteCredits credits_;
  PageTemplates templates_;
  FigureWriter figures_;
  std::vector<std::vector<PageCell>> index_rows_;
};

}  // namespace

Result<SiteTally> write_site(const Snapshot& tree, Disk& disk, const SiteOptions& options,
                             Progress& progress) {
  const Result<std::vector<std::string>> left_out = paths_to_leave_out(tree, options);
  if (!left_out) return left_out.error();
  std::vector<std::string> subfolders{"picture", "static", "tiles"};
  for (const TopicWords& topic : all_topics()) subfolders.emplace_back(topic.folder);
  SiteFolder folder(disk);
  if (const Result<> opened = folder.open(tree, options.folder, subfolders); !opened)
    return opened.error();

  Wiki wiki(tree, *left_out);
  WikiNotes notes(wiki);
  note_relations(notes);
  note_geography(notes);
  if (options.shows_solutions) note_quests(notes);
  note_fights(notes, {progress, 0, 0.03F, 0.1F});
  PictureWork pictures{notes, disk, folder, options.face_set, faces_left_out(wiki)};
  const Portrait world = draw_maps(pictures, {progress, 0, 0.1F, 0.5F});
  draw_portraits(pictures);

  SiteWriter writer(notes, folder, options,
                    credits_of(wiki, disk, pictures.faces, options.face_set));
  note_map_contents(notes, options.shows_solutions, {progress, 0, 0.55F, 0.85F},
                    [&](const Article& map, const MapContents& contents) {
                      writer.write_article(map, contents);
                    });
  note_drops(notes, {progress, 0, 0.85F, 0.9F});
  const Effort last{progress, 0, 0.9F, 1};
  run_in_parallel(wiki.articles().size(), [&](size_t task, size_t /*worker*/) {
    const Article& article = wiki.articles()[task];
    if (article.topic != Topic::map && !last.cancelled()) writer.write_article(article, {});
    last.part(task, wiki.articles().size()).report(0);
  });
  if (last.cancelled()) return Error{std::string(kCancelledMessage)};
  if (!folder.has_failed()) writer.write_front(world);
  Result<SiteTally> tally = folder.finish();
  for (const std::string& fault : notes.faults) {
    if (tally) tally->warnings.push_back("some odds are missing: " + fault);
  }
  return tally;
}

}  // namespace arcsmith
