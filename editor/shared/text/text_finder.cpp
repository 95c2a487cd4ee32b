#include "editor/shared/text/text_finder.hpp"

#include <fmt/core.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"
#include "report/words/figures.hpp"
#include "world/fields/field_value.hpp"

namespace arcsmith {
namespace {

std::string matches_in_words(const std::vector<Span>& matches, Span selection) {
  const auto found = std::ranges::lower_bound(matches, selection.begin, {}, &Span::begin);
  if (found == matches.end() || *found != selection)
    return counted_size(matches, "match", "matches");
  return fmt::format("{} of {}", with_thousands(found - matches.begin() + 1),
                     with_thousands(std::ssize(matches)));
}

Result<Change> replace_matches(const File& file, std::span<const Span> matches,
                               std::string_view replacement) {
  const Result<std::string> bytes = in_encoding_of(file, replacement);
  if (!bytes) return bytes.error();
  Splices splices;
  for (const Span match : matches) splices.push_back({match, *bytes});
  return Change(fmt::format("Replace {} in {}", counted_size(matches, "match", "matches"),
                            file.path()))
      .edit(file, std::move(splices));
}

}  // namespace

void TextFinder::open(const TextBuffer& buffer) {
  const std::string_view selected = buffer.text(buffer.selection());
  if (!selected.empty() && selected.find('\n') == std::string_view::npos)
    wanted_ = to_utf8(selected);
  is_open_ = wants_keyboard_ = true;
}

const std::vector<Span>& TextFinder::matches(const File& file) {
  const FilePtr held = file.shared_from_this();
  return matches_.get(nullptr, {held, wanted_, shows_replace_}, [&] {
    std::vector<Span> found;
    const Result<std::string> bytes =
        in_encoding_of(file, shows_replace_ ? wanted_ : to_lower(wanted_));
    if (!bytes || bytes->empty()) return found;
    const std::string& text =
        shows_replace_ ? file.bytes()
                       : lower_case_.get(nullptr, held, [&] { return to_lower(file.bytes()); });
    for (size_t at = text.find(*bytes); at != std::string::npos;
         at = text.find(*bytes, at + bytes->size())) {
      found.push_back({static_cast<uint32_t>(at), static_cast<uint32_t>(at + bytes->size())});
    }
    return found;
  });
}

std::span<const Span> TextFinder::matches_in(const File& file, Span span) {
  if (!is_open_) return {};
  const std::vector<Span>& all = matches(file);
  return {std::ranges::lower_bound(all, span.begin, {}, &Span::begin),
          std::ranges::lower_bound(all, span.end, {}, &Span::begin)};
}

bool TextFinder::select_from(const File& file, TextBuffer& buffer, uint32_t offset) {
  const std::vector<Span>& all = matches(file);
  if (all.empty()) return false;
  const auto next = std::ranges::lower_bound(all, offset, {}, &Span::begin);
  buffer.select(next != all.end() ? *next : all.front());
  return true;
}

bool TextFinder::step(const File& file, TextBuffer& buffer, bool forward) {
  if (forward) return select_from(file, buffer, buffer.selection().end);
  const std::vector<Span>& all = matches(file);
  if (all.empty()) return false;
  const auto next = std::ranges::lower_bound(all, buffer.selection().begin, {}, &Span::begin);
  buffer.select(next != all.begin() ? *std::prev(next) : all.back());
  return true;
}

void TextFinder::draw_replace(Ui& ui, const File& file, const TextBuffer& buffer) {
  const float buttons = button_width("Replace") + button_width("All") + px(8);
  ImGui::SetNextItemWidth(std::max(ImGui::GetContentRegionAvail().x - buttons, px(40)));
  ImGui::InputTextWithHint("##Replace with", "Replace with", &replacement_);
  const std::span<const Span> selected = matches_in(file, buffer.selection());
  ImGui::SameLine(0, px(4));
  if (button("Replace", selected.size() == 1 && selected.front() == buffer.selection())) {
    ui.submit(replace_matches(file, selected, replacement_));
    has_replaced_one_ = true;
  }
  ImGui::SameLine(0, px(4));
  if (button("All###Replace all", !matches(file).empty()))
    ui.submit(replace_matches(file, matches(file), replacement_));
}

TextFinder::Did TextFinder::draw(Ui& ui, const File& file, TextBuffer& buffer, bool can_replace) {
  const float side = ImGui::GetFrameHeight();
  const bool replaces = shows_replace_ && can_replace;
  const Pane pane("find", {0, (replaces ? 2 * side + px(4) : side) + px(12)}, px(6, 6),
                  colours().pane, kNoScrolling);
  bool selected = std::exchange(has_replaced_one_, false) && step(file, buffer, true);
  if (std::exchange(wants_keyboard_, false)) focus_next_field();
  const std::string before = wanted_;
  const SearchInput input =
      search_input("##Find in the text", "Find", wanted_,
                   std::max(ImGui::GetContentRegionAvail().x - 4 * side, px(40)));
  const bool escaped = ImGui::IsWindowFocused() && ImGui::IsKeyPressed(ImGuiKey_Escape);
  // Escape empties the field, but F3 should still find what it held.
  if (escaped) wanted_ = before;
  if (input.changed && !escaped) selected = select_from(file, buffer, buffer.selection().begin);
  if (!wanted_.empty()) {
    paint_text_right(ImGui::GetItemRectMin() + ImVec2(text_width(wanted_) + px(16), 0),
                     ImGui::GetItemRectMax() - px(6, 0),
                     matches_in_words(matches(file), buffer.selection()),
                     matches(file).empty() ? colours().error : colours().dim, Font::caption);
  }
  int direction = input.step;
  if (input.entered) direction = ImGui::GetIO().KeyShift ? -1 : 1;
  wants_keyboard_ = input.entered;
  const auto bar_button = [](const char* icon, const char* name, bool enabled, const char* keys) {
    ImGui::SameLine(0, 0);
    return icon_button(icon, name, enabled, keys);
  };
  if (bar_button(icon::kUp, "Previous match", true, "Shift+F3")) direction = -1;
  if (bar_button(icon::kDown, "Next match", true, "F3")) direction = 1;
  if (bar_button(icon::kSwap, "Find and replace", can_replace, "While replacing, case counts"))
    shows_replace_ = !shows_replace_;
  is_open_ = !bar_button(icon::kClose, "Close the search", true, "Escape") && !escaped;
  if (replaces) draw_replace(ui, file, buffer);
  if (direction != 0) selected = step(file, buffer, direction > 0);
  if (!is_open_) return Did::close;
  return selected ? Did::select : Did::nothing;
}

}  // namespace arcsmith
