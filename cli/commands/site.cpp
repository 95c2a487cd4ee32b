#include "site/site.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "cli/core/content.hpp"
#include "cli/core/printing.hpp"
#include "cli/options/edit_options.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

Result<Exit> run_site(const Arguments& arguments, const Console& console) {
  const auto opened = open_layers(arguments, console, layers_with_maps(arguments));
  if (!opened) return opened.error();
  const Snapshot& tree = **opened;
  const SiteOptions options{arguments.text("--out"), arguments.text("--title"),
                            arguments.has("--face-set")
                                ? arguments.text("--face-set")
                                : std::string(tree.face_sets().front().name),
                            arguments.all("--exclude"), !arguments.has("--no-solutions")};
  if (std::ranges::count(tree.face_sets(), options.face_set, &FaceSet::name) == 0)
    return Error{fmt::format("no face set is named '{}'", options.face_set)};
  if (trim(options.title).empty()) return Error{"--title needs some words"};
  Console watched = console;
  watched.err.is_terminal = console.err.is_terminal || arguments.has("--progress");
  Progress progress;
  const Result<SiteTally> tally = with_progress_bar(
      watched, progress, [&] { return write_site(tree, console.disk, options, progress); });
  if (!tally) return tally.error();
  for (const std::string& warning : tally->warnings) console.warning(warning);
  if (arguments.wants("json")) {
    console.out.json(Json::object()
                         .set("out", options.folder)
                         .set("pages", tally->pages)
                         .set("files", tally->files)
                         .set("bytes", tally->bytes)
                         .set("written", tally->written)
                         .set("removed", tally->removed));
    return Exit::fine;
  }
  console.out.line(
      printable(fmt::format("The site has {} in {:.1f} MB: {} written, {} removed. Open {}.",
                            counted(tally->pages, "page"), static_cast<double>(tally->bytes) / 1e6,
                            counted(tally->written, "file"), with_thousands(tally->removed),
                            join_path(options.folder, "index.html"))));
  return Exit::fine;
}

}  // namespace

Command site_command() {
  return {"site",
          "Write the game as a wiki, which opens from a disk or any web host",
          {{.name = "--out",
            .help = "The folder of the site, outside the content",
            .value_name = "DIR",
            .required = true},
           {"--title", "The name of the site", "TEXT", "Crossfire wiki"},
           repeated("--exclude",
                    "Leave out a folder or file, named from the top of the archetypes or the maps",
                    "PATH"),
           {"--no-solutions", "Leave out the steps of quests, and where they happen"},
           {"--progress", "Show the progress bar even without a terminal"},
           face_set_option(),
           maps_option(),
           no_maps_option(),
           format_option()},
          {"arcsmith site -C samples/world --maps samples/maps --out wiki --title Emberfen",
           "arcsmith site -C samples/world --out wiki --exclude god --no-solutions"},
          run_site,
          "Run it again after a change: it writes the pages that differ, and removes those that "
          "are stale. It never replaces or removes a file that it did not write."};
}

}  // namespace arcsmith
