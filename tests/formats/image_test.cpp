#include "formats/image/image.hpp"

#include <gtest/gtest.h>

#include "tests/support/fixture.hpp"
#include "tests/support/parsing.hpp"

namespace arcsmith {
namespace {

TEST(ImageName, GivesTheFaceAndItsSet) {
  const auto face_and_set = [](std::string_view file_name) {
    const auto name = image_name_of(file_name);
    return name ? name->face + " in " + std::string(name->set) : "none";
  };
  EXPECT_CASES(face_and_set, {"orc.base.111.png", "orc.111 in base"},
               {"st.john.clsc.x11.png", "st.john.x11 in clsc"}, {"orc.111.png", "none"});
  EXPECT_EQ(image_key("st.john.x11", "clsc"), "st.john.clsc.x11");
}

TEST(FaceSets, AreReadInTodaysFormAndThatOf2005) {
  const auto sets_and_fallbacks = [](std::string_view bytes) {
    const FilePtr file = parse_as(Format::face_sets, bytes);
    std::string text;
    for (const FaceSet& set : file->parsed().face_sets) {
      text.append(set.name).append(">").append(set.fallback).append(" ");
    }
    return text + syntax_problems_of(*file);
  };
  EXPECT_CASES(sets_and_fallbacks,
               {"# note\nbase:a::32x32:none:b\nclsc:a:base:32x32:none:b\n", "base> clsc>base "},
               {"0:base:a:0:32x32:none:b\n1:clsc:a:0:32x32:none:b\n", "base> clsc>base "},
               {"base:a::32x32:none\n", "stray-line:1"});
}

TEST(PngHeader, GivesTheSizeOrWhatIsWrong) {
  const auto size_or_error = [](std::string_view bytes) {
    const auto size = read_png_size(bytes);
    return size ? std::to_string(size->width) + "x" + std::to_string(size->height)
                : size.error().message;
  };
  const std::string header("\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\1\0\0\0\0\x80", kPngHeaderBytes);
  EXPECT_CASES(size_or_error, {header, "256x128"}, {header.substr(0, 20), "the PNG is cut short"},
               {"GIF89a", "the file lacks the PNG signature"},
               {"\x89PNG\n\x1A\n",
                "the PNG was damaged by a conversion of line ends; restore it from a binary copy"});
}

TEST(Png, IsVerifiedToItsLastChunk) {
  const auto fault = [](const std::string& bytes) {
    const Result<ImageSize> size = read_whole_png_size(bytes);
    return size ? "" : size.error().message;
  };
  const std::string png = png_frame_of(32, 64);
  EXPECT_EQ(fault(png), "");
  for (size_t at = 0; at < png.size(); ++at) {
    EXPECT_NE(fault(png.substr(0, at)), "") << at;
    std::string damaged = png;
    damaged[at] = static_cast<char>(damaged[at] ^ 0x10);
    EXPECT_NE(fault(damaged), "") << at;
  }
  EXPECT_EQ(fault(png.substr(0, 33) + png.substr(png.size() - 12)), "the PNG has no pixels");
}

TEST(Png, NeedsAPossibleHeader) {
  const auto passes_with = [](size_t at, char byte) {
    std::string png = png_frame_of(32, 32);
    png[at] = byte;
    const uint32_t checksum = png_checksum(png.substr(12, 17));
    for (unsigned i = 0; i < 4; ++i) png[29 + i] = static_cast<char>(checksum >> (24 - 8 * i));
    return static_cast<bool>(read_whole_png_size(png));
  };
  for (const auto& [at, byte] : {std::pair(24, 16), {25, 0}, {25, 2}, {25, 4}, {28, 1}})
    EXPECT_TRUE(passes_with(at, static_cast<char>(byte))) << at << " " << byte;
  for (const auto& [at, byte] :
       {std::pair(24, 0), {24, 4}, {24, 7}, {25, 5}, {26, 1}, {27, 1}, {28, 2}})
    EXPECT_FALSE(passes_with(at, static_cast<char>(byte))) << at << " " << byte;
}

}  // namespace
}  // namespace arcsmith
