#include "formats/region/regions.hpp"

#include <array>
#include <utility>

#include "base/text.hpp"
#include "formats/syntax/block_parser.hpp"

namespace arcsmith {

namespace {

constexpr std::array<BlockKey, 5> kRegionKeys = {{{"parent", BlockKey::Takes::name},
                                                  {"longname"},
                                                  {"jail"},
                                                  {"fallback", BlockKey::Takes::numbers},
                                                  {"msg", BlockKey::Takes::lines, "endmsg"}}};

void read_line_of_region(BlockParser& lines, int region, const Line& line) {
  const std::vector<std::string_view> words = words_of(lines.text(line.value));
  if (lines.text(line.key) == "jail" &&
      (words.size() < 3 || !parse_integer(words[1]) || !parse_integer(words[2])))
    lines.report("bad-value", line, "needs a map's path, x and y");
  lines.read_into(region, line, kRegionKeys, "a region");
}

void check_end_of_regions(BlockParser& lines, const std::optional<Line>& nomore) {
  if (nomore) {
    if (const std::optional<Line> more = lines.next_significant())
      lines.report("stray-line", *more, "comes after 'nomore', where the server stops reading");
  } else if (!lines.out().blocks.empty()) {
    const Block& last = lines.out().blocks.back();
    if (!last.closing.empty())
      lines.out().report("unclosed-block", last.closing,
                         "no 'nomore' follows the last region, so the server logs an error",
                         Severity::warning);
  }
}

}  // namespace

Parsed parse_regions(std::string_view bytes) {
  BlockParser lines(bytes, true);
  int region = kNoRecord;
  std::optional<Line> line = lines.next();
  for (; line && lines.text(line->key) != "nomore"; line = lines.next()) {
    const std::string_view key = lines.text(line->key);
    if (key.starts_with('#')) {
      lines.out().report("stray-line", line->whole,
                         "this file takes no comments; the server logs an error for each",
                         Severity::warning);
    } else if (key == "region") {
      if (region != kNoRecord) lines.report_unclosed(region, "end");
      lines.read(*line, {key, BlockKey::Takes::name});
      region = lines.open(*line);
    } else if (!key.empty() && region == kNoRecord) {
      lines.report_stray(*line, "stands outside any region, which can stop the server");
    } else if (key == "end") {
      lines.close(std::exchange(region, kNoRecord), *line);
    } else if (!key.empty()) {
      read_line_of_region(lines, region, *line);
    }
  }
  if (region != kNoRecord) lines.report_unclosed(region, "end");
  check_end_of_regions(lines, line);
  return std::move(lines.out());
}

void add_region_references(std::string_view bytes, const Parsed& parsed, References& found) {
  constexpr auto kInPlay = Reference::Need::in_play;
  for (int index = 0; index <= last_index(parsed.blocks); ++index) {
    const Reference here = reference_in_block(bytes, parsed, index, "region");
    for (const Line& line : parsed.blocks[index].lines) {
      const std::string_view key = line.key.in(bytes);
      const std::string_view value = trim(line.value.in(bytes));
      if (value.empty()) continue;
      if (key == "parent") found.push_back(here.to(Kind::region, value, key, kInPlay));
      if (key == "jail")
        found.push_back(
            here.to(Kind::map, first_word(value), key, kInPlay, Reference::Match::rooted));
    }
  }
}

}  // namespace arcsmith
