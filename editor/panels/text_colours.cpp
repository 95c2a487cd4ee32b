#include "text_colours.hpp"

#include <algorithm>
#include <array>

#include "look.hpp"
#include "numbers.hpp"
#include "text.hpp"

namespace arcsmith {
namespace {

constexpr std::array<std::string_view, 16> kStructureWords = {
    "object", "end",     "more", "msg", "endmsg",   "lore",        "endlore", "anim",
    "mina",   "allowed", "yes",  "no",  "treasure", "treasureone", "arch",    "list"};

bool is_structure_word(std::string_view word) {
  return std::ranges::any_of(
      kStructureWords, [&](std::string_view known) { return equal_ignoring_case(word, known); });
}

}  // namespace

void paint_content_line(ImVec2 at, std::string_view utf8, bool is_prose, float opacity) {
  const auto paint = [&](std::string_view piece, ImU32 colour) {
    if (piece.empty()) return;
    const char* end = piece.data() + piece.size();
    ImGui::GetWindowDrawList()->AddText(at, faded(colour, opacity), piece.data(), end);
    at.x += ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), FLT_MAX, 0, piece.data(), end).x;
  };
  if (is_prose) return paint(utf8, utf8.starts_with('@') ? colours().accent : colours().text);
  if (utf8.starts_with('#')) return paint(utf8, blend(colours().dim, colours().added, 0.35F));
  const std::string_view key = first_word(utf8);
  const size_t key_end = static_cast<size_t>(key.data() - utf8.data()) + key.size();
  const std::string_view value = utf8.substr(key_end);
  paint(utf8.substr(0, key_end), is_structure_word(key) ? colours().accent : colours().dim);
  paint(value, parse_real(trim(value)) ? colours().warning : colours().text);
}

}  // namespace arcsmith
