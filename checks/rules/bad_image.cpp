#include <fmt/core.h>

#include <algorithm>

#include "base/closest.hpp"
#include "base/input_limits.hpp"
#include "base/text.hpp"
#include "checks/rules/rules.hpp"
#include "formats/image/image.hpp"

namespace arcsmith {
namespace {

void check_image_size(const Survey& survey, const File& image, Findings& findings) {
  const std::optional<Result<ImageSize>> header = survey.headers().size_of(image);
  if (!header) return;
  if (!*header) {
    findings.add_for_whole_file(image.origin(), header->error().message);
  } else if (const auto [width, height] = **header;
             std::max(width, height) > kMaxImagePixelsASide) {
    findings.add_for_whole_file(
        image.origin(),
        fmt::format("the image claims {} x {} pixels; arcsmith shows at most {} pixels a side",
                    width, height, kMaxImagePixelsASide));
  } else if (width % kTilePixels != 0 || height % kTilePixels != 0) {
    findings.add_for_whole_file(
        image.origin(), fmt::format("the image is {} x {} pixels, which is off the grid of {}",
                                    width, height, kTilePixels));
  }
}

// Mends a set that is misspelt or out of place, or a doubled dot. A name without a set gets the
// first set.
std::string meant_image_name(std::string_view file_name,
                             const std::vector<std::string_view>& sets) {
  const std::vector<std::string_view> words = words_of(stem_of(file_name), ".");
  std::vector<std::string> face(words.begin(), words.end());
  std::string set(sets.front());
  const auto is_like_set = [&](const std::string& piece) {
    return closest_word(piece, sets).has_value();
  };
  auto piece = face.empty() ? face.end() : std::find_if(face.begin() + 1, face.end(), is_like_set);
  if (piece != face.end()) set = *closest_word(*piece, sets);
  if (piece == face.end() && face.size() > 2) piece -= 2;
  if (piece != face.end()) face.erase(piece);
  return image_key(join(face, "."), set) + ".png";
}

void offer_other_name(const Survey& survey, const File& image, const std::string& name,
                      Finding& finding) {
  const std::string bytes(survey.headers().misnamed_bytes(image));
  if (bytes.empty() || !is_image_name(name) || survey.tree().find(Kind::image, stem_of(name)))
    return;
  Change change(fmt::format("Rename it to '{}'", name));
  change.remove(change.load_image(image, bytes));
  finding.offer({change.create({image.layer(), join_path(folder_of(image.path()), name)},
                               Format::image, bytes)});
}

void check_bad_image(const Survey& survey, Findings& findings) {
  std::vector<std::string_view> sets;
  for (const FaceSet& set : survey.tree().face_sets()) sets.push_back(set.name);
  for (const NamedRecord& each : survey.tree().all(Kind::image)) {
    const File* image = each.record.file;
    const std::optional<std::string_view> set = face_set_of(file_name_of(image->path()));
    if (!set || std::ranges::count(sets, *set) > 0) {
      check_image_size(survey, *image, findings);
      continue;
    }
    Finding& finding =
        findings
            .add_for_whole_file(image->origin(),
                                fmt::format("no face set is named '{}', which stops the server{}",
                                            *set, did_you_mean(closest_word(*set, sets))))
            .as(Severity::error);
    offer_other_name(survey, *image, meant_image_name(file_name_of(image->path()), sets), finding);
  }
}

}  // namespace

Rule bad_image_rule() {
  return {.name = "bad-image",
          .severity = Severity::warning,
          .fires_when =
              "An image is no PNG, is cut short or has a wrong checksum, or its width or height is "
              "not a multiple of 32. It is an error "
              "if its face set is not in `image_info`.",
          .in_game =
              "An unknown set stops the server. Otherwise clients get a picture that they cannot "
              "decode, or that is off the grid.",
          .fix = "Renames an image of an unknown set (a guess).",
          .check_tree = check_bad_image};
}

}  // namespace arcsmith
