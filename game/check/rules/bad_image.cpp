#include <fmt/core.h>

#include <algorithm>

#include "closest.hpp"
#include "image.hpp"
#include "input_limits.hpp"
#include "rules.hpp"
#include "text.hpp"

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

void check_bad_image(const Survey& survey, Findings& findings) {
  std::vector<std::string_view> sets;
  for (const FaceSet& set : survey.tree().face_sets()) sets.push_back(set.name);
  for (const File* image : survey.images()) {
    const std::optional<ImageName> name = image_name_of(file_name_of(image->path()));
    if (!name || std::ranges::count(sets, name->set) > 0) {
      check_image_size(survey, *image, findings);
      continue;
    }
    findings
        .add_for_whole_file(image->origin(),
                            fmt::format("no face set is named '{}', which stops the server{}",
                                        name->set, did_you_mean(closest_word(name->set, sets))))
        .as(Severity::error);
  }
}

}  // namespace

Rule bad_image_rule() {
  return {.name = "bad-image",
          .severity = Severity::warning,
          .fires_when =
              "An image is no PNG, or its width or height is not a multiple of 32. It is an error "
              "if its face set is not in `image_info`.",
          .in_game =
              "An unknown set stops the server. Otherwise clients get a picture that they cannot "
              "decode, or that is off the grid.",
          .check = check_bad_image};
}

}  // namespace arcsmith
