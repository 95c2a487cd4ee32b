#include "lsp/features/hover_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "formats/image/image.hpp"
#include "formats/image/pixels.hpp"
#include "report/pictures/face_images.hpp"
#include "report/words/table.hpp"
#include "workspace/load.hpp"
#include "world/pictures/appearance.hpp"

namespace arcsmith {

namespace {

std::string in_base64(std::string_view bytes) {
  constexpr std::string_view kLetters =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (size_t at = 0; at < bytes.size(); at += 3) {
    uint32_t bits = 0;
    for (size_t i = at; i < at + 3; ++i)
      bits = bits << 8U | (i < bytes.size() ? static_cast<unsigned char>(bytes[i]) : 0U);
    for (size_t i = 0; i < 4; ++i)
      text += at + i <= bytes.size() ? kLetters[bits >> (18 - 6 * i) & 63U] : '=';
  }
  return text;
}

// A tile is enlarged and a huge picture shrunk, so that each is easy to see and quick to send.
Pixels at_size_of_hover(const Pixels& image) {
  const int side = std::max(image.width, image.height);
  const int wanted = std::min(2 * side, 4 * kTilePixels);
  return resized(image, std::max(image.width * wanted / side, 1),
                 std::max(image.height * wanted / side, 1));
}

}  // namespace

std::string HoverText::escaped(std::string_view text) const {
  const std::string line = replace_all(trim(text), "\n", " ");
  if (!client_.reads_markdown) return printable(line);
  // Clients would make a link of an address.
  return replace_all(replace_all(markdown_text(line), "://", "\\://"), "www.", "www\\.");
}

void HoverText::add(const std::string& markup, bool is_fact) {
  if (!text_.empty()) text_ += is_fact && ends_in_fact_ ? "\n" : "\n\n";
  text_ += markup;
  ends_in_fact_ = is_fact;
}

void HoverText::heading(std::string_view name, std::string_view what) {
  add(fmt::format("{0}{1}{0} ({2})", client_.reads_markdown ? "**" : "", escaped(name),
                  escaped(what)),
      false);
}

void HoverText::paragraph(std::string_view text) {
  if (!text.empty()) add(escaped(text), false);
}

void HoverText::fact(std::string_view label, std::string_view text) {
  if (!trim(text).empty()) add(fmt::format("- {}: {}", escaped(label), escaped(text)), true);
}

void HoverText::picture(std::string_view face) {
  const Snapshot& tree = *content_.tree();
  const std::vector<const File*> images = images_of(tree, face, tree.face_sets().front().name);
  if (images.empty() || !client_.reads_markdown) return;
  const File& image = *images.front();
  if (!client_.takes_inline_pictures) {
    if (image.origin().archive == 0)
      add(fmt::format("![]({})", content_.uri_of(image.origin())), false);
    return;
  }
  const Result<std::string> png = read_image(content_.disk(), tree, image);
  if (const Result<Pixels> pixels = png ? decode_png(*png) : png.error()) {
    add(fmt::format("![](data:image/png;base64,{})",
                    in_base64(encode_png(at_size_of_hover(*pixels)))),
        false);
  }
}

Json HoverText::json() const {
  return Json::object()
      .set("kind", client_.reads_markdown ? "markdown" : "plaintext")
      .set("value", text_);
}

}  // namespace arcsmith
