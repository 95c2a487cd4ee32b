#include "formats/splices/sheet.hpp"

#include <gmock/gmock.h>
#include <zlib.h>

#include <array>
#include <numeric>

#include "formats/image/pixels.hpp"

namespace arcsmith {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;
using testing::Not;

std::string four_bytes(uLong number) {
  std::string bytes;
  for (const unsigned shift : {24U, 16U, 8U, 0U}) bytes += static_cast<char>(number >> shift);
  return bytes;
}

const Bytef* zlib_bytes(const std::string& text) {
  return reinterpret_cast<const Bytef*>(text.data());
}

std::string png_chunk(const std::string& name, const std::string& data) {
  const std::string both = name + data;
  return four_bytes(data.size()) + both + four_bytes(crc32_z(0, zlib_bytes(both), both.size()));
}

// Two pixels side by side. `form` is the depth, the colour type and the interlacing.
std::string two_pixels(std::array<char, 3> form, const std::string& rows,
                       const std::string& chunks = "") {
  std::array<Bytef, 64> packed{};
  uLongf size = packed.size();
  compress(packed.data(), &size, zlib_bytes(rows), rows.size());
  return "\x89PNG\r\n\x1A\n" +
         png_chunk("IHDR", four_bytes(2) + four_bytes(1) + form[0] + form[1] + "\0\0"s + form[2]) +
         chunks + png_chunk("IDAT", {packed.begin(), packed.begin() + size}) +
         png_chunk("IEND", "");
}

// The samples of the second frame, as they are stored.
std::string second_pixel(const std::string& sheet) {
  const Result<std::vector<CutFrame>> frames = cut_sheet(sheet, {1, 1});
  if (!frames) return frames.error().message;
  const std::string data = frames->back().png.substr(frames->back().png.find("IDAT") + 4);
  std::array<Bytef, 5> row{};
  uLongf size = row.size();
  uncompress(row.data(), &size, zlib_bytes(data), data.size());
  return {row.begin() + 1, row.end()};
}

TEST(Sheet, KeepsTheColoursOfEveryKindOfPng) {
  EXPECT_EQ(second_pixel(two_pixels({8, 2, 0}, "\0abcdef"s)), "def\xFF");
  EXPECT_EQ(second_pixel(two_pixels({16, 6, 0}, "\0aabbccddeeffgghh"s)), "efgh");
  EXPECT_EQ(second_pixel(two_pixels({16, 2, 1}, "\0aabbcc\0ddeeff"s)), "def\xFF");
  EXPECT_EQ(second_pixel(two_pixels({16, 4, 0}, "\0aabbccdd"s)), "cccd");
  EXPECT_EQ(second_pixel(two_pixels({4, 0, 0}, "\0\x14"s)), "DDD\xFF");
  EXPECT_EQ(second_pixel(two_pixels({8, 0, 0}, "\0ab"s, png_chunk("tRNS", "\0b"s))), "bbb\0"s);
  EXPECT_EQ(second_pixel(two_pixels({1, 3, 0}, "\0\x40"s,
                                    png_chunk("PLTE", "abcdef") + png_chunk("tRNS", "xy"))),
            "defy");
}

TEST(Sheet, PassesItsGammaOnAndClaimsNoOther) {
  const std::string linear = png_chunk("gAMA", four_bytes(100000));
  const std::string sheet = two_pixels({8, 2, 0}, "\0abcdef"s, linear);
  EXPECT_EQ(second_pixel(sheet), "def\xFF");
  const std::string frame = cut_sheet(sheet, {1, 1})->front().png;
  EXPECT_THAT(frame, HasSubstr(linear));
  EXPECT_THAT(frame, Not(HasSubstr("sRGB")));
  EXPECT_TRUE(verify_png(frame));
}

TEST(Sheet, IsCutRowByRowAndTellsItsBlankFrames) {
  Pixels sheet{2, 4, std::vector<unsigned char>(32)};
  std::iota(sheet.rgba.begin() + 16, sheet.rgba.end(), 1);
  const Result<std::vector<CutFrame>> frames = cut_sheet(encode_png(sheet), {1, 2});
  ASSERT_TRUE(frames && frames->size() == 4);
  EXPECT_TRUE((*frames)[1].is_blank);
  EXPECT_FALSE((*frames)[2].is_blank);
  EXPECT_THAT(decode_png((*frames)[3].png)->rgba, testing::ElementsAre(5, 6, 7, 8, 13, 14, 15, 16));
}

TEST(Sheet, WithTooFewPixelsIsRefused) {
  EXPECT_FALSE(verify_png(two_pixels({8, 2, 0}, "\0abc"s)));
}

}  // namespace
}  // namespace arcsmith
