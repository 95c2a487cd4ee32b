#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "cli/core/content.hpp"
#include "cli/options/edit_options.hpp"
#include "formats/image/image.hpp"
#include "report/pictures/map_picture.hpp"
#include "report/words/json.hpp"
#include "world/maps/address.hpp"

namespace arcsmith {
namespace {

constexpr int kMostRenderScale = 8;

Result<int> asked_tile_pixels(const Arguments& arguments) {
  const std::string typed = arguments.text("--scale");
  const double pixels = std::round(parse_real(typed).value_or(0) * kTilePixels);
  if (pixels >= 1 && pixels <= kMostRenderScale * kTilePixels) return static_cast<int>(pixels);
  return Error{fmt::format("--scale takes a number from 0.03 to {}, such as 0.5 or 2, not '{}'",
                           kMostRenderScale, typed)};
}

// A slip in --out must not cost a map.
Result<> check_only_a_picture_is_replaced(Disk& disk, const std::string& path) {
  const Result<Disk::Status> status = disk.stat(path);
  if (!status || status->is == Disk::Is::missing) return {};
  const Result<std::string> start =
      status->is == Disk::Is::file ? disk.read_start(path, kPngHeaderBytes) : Error();
  if (start && (start->empty() || read_png_size(*start)) && status->writable) return {};
  return Error{fmt::format("{} exists and is {}, so it is not replaced", path,
                           status->writable ? "no PNG" : "write-protected")};
}

Result<> write_picture_file(Disk& disk, const std::string& path, std::string_view png) {
  const std::string temporary =
      join_path(folder_of(path), fmt::format(".{}.arcsmith-tmp", file_name_of(path)));
  (void)disk.remove(temporary);  // A killed run may have left it.
  Result<> written = disk.create(temporary, png, std::nullopt);
  if (written) written = disk.rename(temporary, path);
  if (written) return {};
  (void)disk.remove(temporary);
  return Error{fmt::format("cannot write {}: {}", path, written.error().message)};
}

void warn_of_placeholders(const Console& console, const Snapshot& tree, const File& map,
                          const FaceImages& images) {
  if (map.map_header().is_refused)
    console.warning(
        fmt::format("the server would not load {}; 'arcsmith check' says why", map.game_path()));
  std::set<std::string_view> unknown;
  const ObjectsOnTiles placed = samples_on_tiles(tree, map);
  for (const Record object : placed.objects) {
    if (!tree.find(Kind::archetype, object.object_name())) unknown.insert(object.object_name());
  }
  if (!unknown.empty())
    console.warning("a crossed box stands for each unknown archetype: " +
                    join({unknown.begin(), unknown.end()}, ", "));
  if (const std::set<std::string>& faces = images.missing(); !faces.empty())
    console.warning("a crossed box stands for each face without a sound image: " +
                    join({faces.begin(), faces.end()}, ", "));
}

Result<Exit> run_render(const Arguments& arguments, const Console& console) {
  const Result<int> tile_pixels = asked_tile_pixels(arguments);
  if (!tile_pixels) return tile_pixels.error();
  const std::string out = arguments.text("--out");
  if (const Result<> free = check_only_a_picture_is_replaced(console.disk, out); !free)
    return free.error();
  const auto opened = open_layers(arguments, console, layers_with_maps(arguments));
  if (!opened) return opened.error();
  const Snapshot& tree = **opened;
  const Result<const File*> named = map_named(tree, arguments.text("MAP"));
  if (!named) return named.error();
  const File& map = **named;
  const std::string set = arguments.has("--face-set") ? arguments.text("--face-set")
                                                      : std::string(tree.face_sets().front().name);
  if (std::ranges::count(tree.face_sets(), set, &FaceSet::name) == 0)
    return Error{fmt::format("no face set is named '{}'", set)};
  if (const Result<> fits = check_can_be_drawn(map); !fits) return fits.error();
  const std::vector<TiledMap> area =
      tiled_area_of(tree, map, arguments.has("--tiled") ? INT32_MAX : 0);
  FaceImages images(console.disk, set, *tile_pixels);
  const Result<Pixels> picture = picture_of_area(tree, area, images, *tile_pixels);
  if (!picture) return picture.error();
  if (const Result<> written = write_picture_file(console.disk, out, encode_png(*picture));
      !written)
    return written.error();
  warn_of_placeholders(console, tree, map, images);
  if (arguments.wants("json")) {
    console.out.write(Json::object()
                          .set("map", map.game_path())
                          .set("out", out)
                          .set("maps", std::ssize(area))
                          .set("width", picture->width)
                          .set("height", picture->height)
                          .dump() +
                      "\n");
  } else {
    console.out.line(
        fmt::format("Wrote {}, {} by {} pixels.", out, picture->width, picture->height));
  }
  return Exit::fine;
}

}  // namespace

Command render_command() {
  return {
      "render",
      "Write the picture of a map, as a player sees it",
      {needed("MAP", "Its path from the top of the maps, such as /town/inn", "MAP"),
       {.name = "--out", .help = "The PNG file to write", .value_name = "FILE", .required = true},
       {"--scale", "The size of a tile, where 1 is 32 pixels", "FACTOR", "1"},
       {"--tiled", "Draw all the maps that tiling joins to it, too"},
       face_set_option(),
       maps_option(),
       format_option()},
      {"arcsmith render -C samples/world --maps samples/maps /emberfen/inn --out inn.png",
       "arcsmith render -C samples/world --maps samples/maps /emberfen/fen --tiled --scale 0.5 "
       "--out town.png"},
      run_render};
}

}  // namespace arcsmith
