#include "site/credits.hpp"

#include <fmt/core.h>

#include <optional>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "formats/image/image.hpp"
#include "workspace/own_files.hpp"
#include "world/pictures/appearance.hpp"
#include "world/pictures/face_facts.hpp"

namespace arcsmith {

namespace {

constexpr size_t kMostLicenceBytes = 200'000;

bool is_licence_name(std::string_view name) {
  const std::string stem = to_lower(name.substr(0, name.find_first_of(".-")));
  return !name.ends_with(".png") &&
         (stem == "license" || stem == "licence" || stem == "copying" || stem == "copyright");
}

std::set<std::string> licence_names_in(Disk& disk, const std::string& folder) {
  std::set<std::string> names;
  const auto entries = disk.list(folder);
  if (!entries) return names;
  for (const Disk::Entry& entry : *entries) {
    if (entry.is == Disk::Is::file && is_licence_name(entry.name)) names.insert(entry.name);
  }
  return names;
}

// Adds the licences in any folder of the content, and beside its project file.
void add_content_licences(const Wiki& wiki, Disk& disk, WikiPage& page) {
  std::set<std::pair<int, std::string_view>> folders;
  // Game files are left out: a map may be named "license", and its text must not be published.
  std::set<std::pair<int, std::string>> game_files;
  for (const FilePtr& file : wiki.tree().files()) {
    if (file->format() != Format::plain && is_licence_name(file_name_of(file->path())))
      game_files.emplace(file->layer(), file->path());
    if (wiki.is_left_out(*file)) continue;
    folders.emplace(file->layer(), folder_of(file->path()));
    folders.emplace(file->layer(), "");
    folders.emplace(file->layer(), "..");
  }
  std::set<std::string> texts;
  for (const auto& [number, inside] : folders) {
    const Layer& layer = wiki.tree().layers()[number];
    const std::string folder = join_path(layer.root, inside);
    const bool is_above = inside == "..";
    if (is_above && !exists_on_disk(disk, join_path(folder, "arcsmith.toml"))) continue;
    const char* owner = layer.holds_maps ? "The maps" : "The content";
    for (const std::string& name : licence_names_in(disk, folder)) {
      if (game_files.contains({number, join_path(inside, name)})) continue;
      const Result<std::string> text = disk.read_start(join_path(folder, name), kMostLicenceBytes);
      if (!text || (is_above && !texts.insert(*text).second)) continue;
      page.sections.push_back(
          {.heading = fmt::format("{}: {}", owner, is_above ? name : join_path(inside, name)),
           .verbatim = replace_all(*text, "\f", ""),
           .fold = "Show the licence"});
    }
  }
}

}  // namespace

SiteCredits credits_of(const Wiki& wiki, Disk& disk, const std::set<std::string>& faces,
                       std::string_view face_set) {
  SiteCredits credits{{.path = "credits.html", .title = "Credits"}};
  WikiPage& page = credits.page;
  page.summary =
      "The texts, pictures and maps are the work of the game's authors. The search is "
      "lunr.js, © Oliver Nightingale, under the MIT licence, which is in static/lunr-licence.txt.";
  add_content_licences(wiki, disk, page);
  if (page.sections.empty()) page.summary += " The content has no licence file of its own.";
  std::map<std::string, std::string> licences;  // By the name that a licence file would have.
  std::map<std::string, std::set<std::string>> by_licence;
  for (const std::string& face : faces) {
    const std::vector<const File*> images = images_of(wiki.tree(), face, face_set);
    const auto image =
        images.empty() ? std::nullopt : image_name_of(file_name_of(images[0]->path()));
    if (!image) continue;
    const auto [known, is_new] = licences.try_emplace(licence_file_name(face, image->set));
    const File* file = is_new ? licence_of(wiki.tree(), face, image->set) : nullptr;
    if (file != nullptr) known->second = trim(replace_all(file->bytes(), "\r\n", "\n"));
    by_licence[known->second].insert(face.substr(0, face.find('.')));
    credits.anchors[face] = fmt::format("licence-{:08x}", png_checksum(known->second));
  }
  for (const auto& [text, names] : by_licence) {
    const std::string all = join({names.begin(), names.end()}, ", ");
    PageSection section{.heading = fmt::format(
                            "Pictures: {}{}", *names.begin(),
                            names.size() > 1 ? fmt::format(" and {} more", names.size() - 1) : ""),
                        .verbatim = text,
                        .anchor = fmt::format("licence-{:08x}", png_checksum(text))};
    if (text.empty()) {
      section.heading = "Pictures without a licence of their own";
      section.paragraphs = {{"They come with the content, on its terms."}};
    } else if (names.size() > 1) {
      section.paragraphs = {{.note = all}};
    }
    page.sections.push_back(std::move(section));
  }
  return credits;
}

}  // namespace arcsmith
