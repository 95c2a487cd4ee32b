#include "editor/panels/manual/markdown.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "base/text.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/labels.hpp"

namespace arcsmith {
namespace {

// Sets text word by word, from the cursor to the right edge.
class WordFlow {
 public:
  explicit WordFlow(std::string& clicked) : clicked_(clicked) {}

  void draw(std::string_view text, Font font = Font::body) {
    add_marked(text, font, "");
    ImGui::Dummy({width_, at_.y + line_height_});
  }

 private:
  void add_marked(std::string_view text, Font font, std::string_view link);
  void add_plain(std::string_view text, Font font, std::string_view link);

  std::string& clicked_;
  ImVec2 origin_ = ImGui::GetCursorScreenPos();
  float width_ = std::max(ImGui::GetContentRegionAvail().x, 1.0F);
  float line_height_ = px(22);
  ImVec2 at_;
};

void WordFlow::add_plain(std::string_view text, Font font, std::string_view link) {
  while (!text.empty()) {
    const std::string_view word = text.substr(0, std::min(text.find(' '), text.size() - 1) + 1);
    text.remove_prefix(word.size());
    const float width = text_width(word, font);
    // A full stop after code or a link comes as a word of its own, and may hang into the margin.
    const bool hangs = word.size() <= 2 && trim(word, " .,;:)").empty();
    if (!hangs && at_.x > 0 && at_.x + width > width_) at_ = {0, at_.y + line_height_};
    const ImVec2 min = origin_ + at_;
    const ImVec2 max = min + ImVec2(std::min(width, width_), line_height_);
    at_.x += width;
    if (!ImGui::IsRectVisible(min, max)) continue;
    paint_text(min, max, word, link.empty() ? 0 : colours().accent, font);
    if (link.empty() || !ImGui::IsWindowHovered() || !ImGui::IsMouseHoveringRect(min, max))
      continue;
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) clicked_ = link;
  }
}

void WordFlow::add_marked(std::string_view text, Font font, std::string_view link) {
  while (!text.empty()) {
    const size_t plain = std::min(text.find_first_of("`*["), text.size());
    add_plain(text.substr(0, plain), font, link);
    text.remove_prefix(plain);
    if (text.empty()) return;
    const std::string_view mark = text.substr(0, text.starts_with("**") ? 2 : 1);
    text.remove_prefix(mark.size());
    const size_t end = text.find(mark == "[" ? "](" : mark);
    const size_t last = mark == "[" ? text.find(')', end) : end;
    if (last == std::string_view::npos) {
      add_plain(mark, font, link);
      continue;
    }
    const std::string_view inside = text.substr(0, end);
    if (mark == "`") {
      add_plain(inside, Font::mono, link);
    } else if (mark == "[") {
      const std::string_view target = text.substr(end + 2, last - end - 2);
      add_marked(inside, font, target.find(':') == std::string_view::npos ? target : "");
    } else {
      add_marked(inside, Font::strong, link);
    }
    text.remove_prefix(last + mark.size());
  }
}

std::string anchor_of_heading(std::string_view heading) {
  std::string anchor = replace_all(to_lower(heading), " ", "-");
  std::erase_if(anchor, [](char c) { return c != '-' && !is_digit(c) && (c < 'a' || c > 'z'); });
  return anchor;
}

void draw_markdown_table(std::span<const std::string_view> lines, std::string& clicked) {
  const size_t columns = split(trim(lines.front(), "|"), '|').size();
  if (!ImGui::BeginTable("table", static_cast<int>(columns),
                         ImGuiTableFlags_BordersInnerH | ImGuiTableFlags_SizingStretchSame))
    return;
  for (const std::string_view& line : lines) {
    if (trim(line, "|-: ").empty()) continue;
    ImGui::TableNextRow();
    // A bar that belongs to the text has a backslash before it.
    const std::string row = replace_all(line.substr(1), "\\|", "\n");
    const std::vector<std::string_view> cells = split(row, '|');
    for (size_t column = 0; column < std::min(columns, cells.size()); ++column) {
      ImGui::TableNextColumn();
      WordFlow(clicked).draw(replace_all(trim(cells[column], " "), "\n", "|"),
                             &line == lines.data() ? Font::strong : Font::body);
    }
  }
  ImGui::EndTable();
}

void draw_markdown_line(std::string_view line, std::string_view anchor, std::string& clicked) {
  if (line.starts_with('#')) {
    const std::string heading = replace_all(trim_left(line, "# "), "`", "");
    if (anchor == anchor_of_heading(heading)) ImGui::SetScrollY(ImGui::GetCursorPosY());
    return label(heading, 0, line.starts_with("###") ? Font::strong : Font::title);
  }
  if (line.empty()) return gap(8);
  if (line.starts_with("![")) return;
  if (line.starts_with("- ")) {
    paragraph("\u2022", colours().dim);
    ImGui::SameLine();
    line.remove_prefix(2);
  }
  WordFlow(clicked).draw(line);
}

}  // namespace

std::string draw_markdown(std::string_view page, std::string_view anchor) {
  std::string clicked;
  std::vector<std::string_view> lines = split(page, '\n');
  for (std::string_view& line : lines) {
    if (trim(line).starts_with('|')) line = trim(line);
  }
  bool is_code = false;
  for (size_t at = 0; at < lines.size(); ++at) {
    if (trim(lines[at]).starts_with("```")) {
      is_code = !is_code;
    } else if (is_code) {
      paragraph(lines[at], colours().dim, Font::mono);
    } else if (lines[at].starts_with('|')) {
      const size_t first = at;
      while (at + 1 < lines.size() && lines[at + 1].starts_with('|')) ++at;
      const IdScope id(static_cast<int>(first));
      draw_markdown_table(std::span(lines).subspan(first, at + 1 - first), clicked);
    } else {
      draw_markdown_line(lines[at], anchor, clicked);
    }
  }
  return clicked;
}

}  // namespace arcsmith
