#include "editor/shared/text/text_colours.hpp"

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "editor/context/look.hpp"
#include "search/line_completion.hpp"

namespace arcsmith {

void paint_content_line(ImVec2 at, std::string_view utf8, const File& file, uint32_t offset,
                        float opacity) {
  const auto paint = [&](std::string_view piece, ImU32 colour) {
    if (piece.empty()) return;
    const char* end = piece.data() + piece.size();
    ImGui::GetWindowDrawList()->AddText(at, faded(colour, opacity), piece.data(), end);
    at.x += ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), FLT_MAX, 0, piece.data(), end).x;
  };
  const Line* block = block_around(file, offset);
  if (block != nullptr && block->field->key != "anim")
    return paint(utf8, utf8.starts_with('@') ? colours().accent : colours().text);
  if (utf8.starts_with('#')) return paint(utf8, blend(colours().dim, colours().added, 0.35F));
  const ImU32 name_colour = blend(colours().accent, colours().added, 0.6F);
  const std::string_view key = first_word(utf8);
  const size_t key_end = static_cast<size_t>(key.data() - utf8.data()) + key.size();
  const std::string_view value = utf8.substr(key_end);
  const bool is_structure = is_structure_word(file, key);
  const bool is_frame = (block != nullptr || file.format() == Format::faces) && trim(value).empty();
  if (is_frame && !is_structure) return paint(utf8, name_colour);
  paint(utf8.substr(0, key_end), is_structure ? colours().accent : colours().dim);
  if (holds_name(file, key, value)) return paint(value, name_colour);
  paint(value, parse_real(trim(value)) ? colours().warning : colours().text);
}

}  // namespace arcsmith
