#include <algorithm>

#include "base/text.hpp"
#include "formats/archive/archive.hpp"
#include "formats/image/image.hpp"
#include "formats/splices/sheet.hpp"
#include "tests/fuzz/fuzzing.hpp"
#include "workspace/project/project_file.hpp"
#include "workspace/recovery/recovery_format.hpp"

// Tar, image bundles, PNG headers, and recovery and project files.
namespace arcsmith {
namespace {

void read_as_recovery(std::string_view bytes) {
  // The checksum keeps most inputs from being read to the end, so they are also written as content.
  const UnsavedWork held{std::string(bytes),
                         {{"/tree", false, {{"a.arc", "none", std::string(bytes)}}}}};
  std::string written;
  write_recovery(held, [&](std::string_view piece) { written += piece; });
  promise(written.size() <= most_bytes_to_recover(held), "a recovery file keeps to its bound");
  promise(*parse_recovery(written) == held, "any content survives a recovery file");
  is_recovery_of_later_version(bytes);

  const Result<UnsavedWork> work = parse_recovery(bytes);
  if (!work) return;

  for (const UnsavedWork::Folder& folder : work->folders) {
    for (const UnsavedWork::Entry& entry : folder.entries) {
      promise(!entry.path.starts_with('/') && std::ranges::count(split(entry.path, '/'), "..") == 0,
              "no path leads out of its folder");
    }
  }
}

}  // namespace

void fuzz_containers(std::string_view bytes) {
  for (const Archive& archive : {read_tar(bytes), read_image_bundle(bytes, "base")}) {
    for (const Archive::Member& member : archive.members) {
      promise(member.bytes.begin() >= bytes.begin() && member.bytes.end() <= bytes.end(),
              "a member lies inside its archive");
      format_of(member.path);
    }
  }
  read_as_recovery(bytes);
  if (const Result<Project> project = parse_project(bytes, "/top/arcsmith.toml"))
    promise(!project->archetypes.empty(), "a project has archetypes");
  if (const Result<ImageSize> size = read_whole_png_size(bytes)) {
    promise(size->width >= 0 && size->height >= 0, "an image has a size");
    // Larger ones are only slower.
    const bool is_small = size->width <= 256 && size->height <= 256;
    if (is_small && verify_png(bytes)) (void)cut_sheet(bytes, {kTilePixels, kTilePixels});
  }
}

}  // namespace arcsmith
