#include <algorithm>

#include "base/input_limits.hpp"
#include "base/text.hpp"
#include "formats/arc/arc.hpp"
#include "formats/arc/arc_line.hpp"
#include "formats/map/map.hpp"

namespace arcsmith {
namespace {

Line split_header_line(const LineReader& reader, const TextLine& line) {
  const std::string_view text = trim_left(line.text);
  const std::string_view key = text.substr(0, text.find(' '));
  return {line.whole, reader.span_of(key), reader.span_of(trim_left(text.substr(key.size())))};
}

void read_header_text(LineReader& reader, std::string_view closer, Line& text) {
  text.value = text.whole.finish();
  while (const auto line = reader.next()) {
    text.whole.end = line->whole.end;
    if (is_keyword_line(line->text, closer)) return;
    text.value.end = line->whole.end;
  }
}

// Its first and last line are read here as they are meant, but the server is strict about them.
bool has_exact_ends(std::string_view bytes, const MapHeader& header) {
  const std::string_view closing = trim_left(header.closing.in(bytes));
  return header.opening.in(bytes).ends_with(" map\n") && closing.ends_with('\n') &&
         (closing == "end\n" || closing.starts_with("end "));
}

}  // namespace

std::span<const MapHeaderKey> map_header_keys() {
  using Takes = MapHeaderKey::Takes;
  static constexpr auto kKeys = std::to_array<MapHeaderKey>({
      {"name"},
      {"width", Takes::integer, {16, false}},
      {"height", Takes::integer, {16, false}},
      {"difficulty", Takes::integer, {16, false}},
      {"region", Takes::region},
      {"enter_x", Takes::integer, {16, true}},
      {"enter_y", Takes::integer, {16, true}},
      {kTilePathKeys[0], Takes::map},
      {kTilePathKeys[1], Takes::map},
      {kTilePathKeys[2], Takes::map},
      {kTilePathKeys[3], Takes::map},
      {"darkness", Takes::integer, {8, false}},
      {"outdoor", Takes::flag},
      {"nosmooth", Takes::flag},
      {"unique", Takes::flag},
      {"fixed_resettime", Takes::flag},
      {"reset_timeout", Takes::integer, {32, false}},
      {"reset_group"},
      {"background_music"},
      {"shopitems"},
      {"shopgreed", Takes::real},
      {"shopmin", Takes::integer, {64, true}},
      {"shopmax", Takes::integer, {64, true}},
      {"shoprace"},
      {"msg", Takes::lines},
      {"maplore", Takes::lines},
      {"first_load", Takes::integer},
      {"swap_time", Takes::ignored},
      {"template", Takes::ignored},
  });
  return kKeys;
}

const MapHeaderKey* find_map_header_key(std::string_view key) {
  const std::span<const MapHeaderKey> keys = map_header_keys();
  const auto found = std::ranges::find(keys, key, &MapHeaderKey::key);
  return found == keys.end() ? nullptr : &*found;
}

[[gnu::flatten]] const Line* MapHeader::find(std::string_view bytes, std::string_view key) const {
  const auto found = std::find_if(lines.rbegin(), lines.rend(), [&](const Line& line) {
    return line.key.in(bytes) == key && !line.value.empty();
  });
  return found == lines.rend() ? nullptr : &*found;
}

std::string_view MapHeader::text(std::string_view bytes, std::string_view key) const {
  const Line* line = find(bytes, key);
  return line != nullptr ? line->value.in(bytes) : std::string_view();
}

int64_t MapHeader::number(std::string_view bytes, std::string_view key) const {
  const MapHeaderKey* known = find_map_header_key(key);
  return (known != nullptr ? known->width : Width()).wrap(read_integer(text(bytes, key)));
}

MapHeader map_header_of(std::string_view bytes) {
  MapHeader header;
  LineReader reader(bytes);
  if (const auto first = reader.next_significant()) header.opening = first->whole;
  while (const auto read = reader.next()) {
    const std::string_view text = trim_left(read->text);
    header.is_closed = is_keyword_line(text, "end");
    if (header.is_closed || read->text.starts_with("arch ")) {
      if (!header.is_closed) reader.seek(read->whole.begin);
      header.closing.begin = read->whole.begin;
      break;
    }
    Line line = split_header_line(reader, *read);
    if (is_keyword_line(text, "msg") || is_keyword_line(text, "maplore"))
      read_header_text(reader, closing_word_of(first_word(text)), line);
    if (!text.empty() && header.lines.size() < kMaxRecordsInFile) header.lines.push_back(line);
  }
  header.closing = {header.is_closed ? header.closing.begin : reader.offset(), reader.offset()};
  header.objects = {reader.offset(), static_cast<uint32_t>(bytes.size())};
  header.width = header.number(bytes, "width");
  header.height = header.number(bytes, "height");
  for (size_t edge = 0; edge < kTilePathKeys.size(); ++edge)
    header.has_neighbour.at(edge) = header.find(bytes, kTilePathKeys.at(edge)) != nullptr;
  header.is_refused = header.width == 0 || header.height == 0 || !has_exact_ends(bytes, header);
  return header;
}

void add_map_references(std::string_view bytes, const Parsed& parsed, References& found) {
  constexpr auto kInPlay = Reference::Need::in_play;
  const Reference here{.holder_noun = "map"};
  for (const Line& line : map_header_of(bytes).lines) {
    const std::string_view key = line.key.in(bytes);
    const std::string_view value = trim(line.value.in(bytes));
    if (value.empty()) continue;
    if (key == "region") found.push_back(here.to(Kind::region, value, key, kInPlay));
    if (std::ranges::count(kTilePathKeys, key) > 0)
      found.push_back(here.to(Kind::map, value, key, kInPlay, Reference::Match::path));
  }
  add_object_references(bytes, parsed, found);
}

}  // namespace arcsmith
