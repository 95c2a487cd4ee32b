#include "editor/panels/map/header_form.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "editor/panels/map/map_dialogs.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"
#include "editor/widgets/problem_view.hpp"
#include "edits/maps/edit_map.hpp"
#include "formats/map/map_paths.hpp"

namespace arcsmith {

namespace {

std::string_view header_value(const File& map, std::string_view key) {
  return map.map_header().text(map.bytes(), key);
}

}  // namespace

void HeaderForm::set(const MapFrame& frame, const HeaderRow& row, std::string_view value) {
  refusal_.submit(frame.ui, row.key,
                  set_map_header(frame.ui.tree(), frame.scene.map(), row.key, value));
}

void HeaderForm::draw_input(const MapFrame& frame, const HeaderRow& row, InputKind kind,
                            float width, std::string_view hint) {
  std::string_view value = header_value(frame.scene.map(), row.key);
  const bool is_block = kind == InputKind::paragraphs;
  if (is_block && value.ends_with('\n')) value.remove_suffix(1);
  const Typed typed = value_input(fmt::format("##{}", row.label).c_str(), value, hint, kind, width);
  if (typed.is == Typed::Is::value) set(frame, row, is_block ? typed.text + '\n' : typed.text);
  if (typed.is == Typed::Is::cleared) set(frame, row, "");
  if (typed.is != Typed::Is::pending) return;
  refusal_ = {};
  frame.ui.cancel_gesture();
}

void HeaderForm::draw_name(const MapFrame& frame, const HeaderRow& row, float width) {
  const File& map = frame.scene.map();
  const Kind kind = row.key == "region" ? Kind::region : Kind::map;
  const std::string_view written = trim(header_value(map, row.key));
  const float side = ImGui::GetFrameHeight();
  const bool clicked = drop_down_button(fmt::format("##{}", row.label).c_str(),
                                        written.empty() ? "None" : file_name_of(written), width,
                                        written.empty() ? colours().dim : 0);
  const auto choices = [&] {
    std::vector<SearchList::Choice> all =
        kind == Kind::map ? map_choices(frame.ui, map) : std::vector<SearchList::Choice>();
    for (const std::string_view name :
         kind == Kind::map ? std::vector<std::string_view>() : frame.ui.tree().names(kind))
      all.push_back({.name = std::string(name), .is_current = name == written});
    all.insert(all.begin(), {.name = "None", .tag = kNoRecord});
    return all;
  };
  if (const auto chosen = picker_.among(frame.ui, clicked, "Search", choices))
    set(frame, row, chosen->tag == kNoRecord ? "" : chosen->name);
  const std::string name =
      kind == Kind::map ? resolve_map_path(map.game_path(), written) : std::string(written);
  ImGui::SameLine(0, px(2));
  if (written.empty()) return ImGui::Dummy({side, side});
  if (icon_button(icon::kJump, "Open it", true, name)) open_definition(frame.ui, kind, name);
}

void HeaderForm::draw_control(const MapFrame& frame, const HeaderRow& row, float width) {
  using Takes = MapHeaderKey::Takes;
  const Takes takes = find_map_header_key(row.key)->takes;
  const float number_width = std::min(px(84), width);
  if (row.key == "width") {
    const std::string size = size_in_words(frame.scene.area());
    const char* verb = button_width(size + "  Resize...") <= width ? "  Resize..." : "...";
    if (button(size + verb + "###Resize or shift")) begin_reshaping(frame.ui, frame.scene.map());
  } else if (row.key == "difficulty") {
    const int64_t computed = frame.scene.computed_difficulty();
    draw_input(frame, row, InputKind::integer, number_width, std::to_string(computed));
    dim_note(fmt::format("If this is empty, its monsters make it {}.", computed));
  } else if (takes == Takes::flag) {
    const bool is_on = read_integer(header_value(frame.scene.map(), row.key)) != 0;
    if (check_box(fmt::format("##{}", row.label), is_on)) set(frame, row, is_on ? "" : "1");
  } else if (takes == Takes::integer || takes == Takes::real) {
    draw_input(frame, row, takes == Takes::real ? InputKind::real : InputKind::integer,
               number_width, "0");
  } else if (takes == Takes::region || takes == Takes::map) {
    draw_name(frame, row, width);
  } else {
    draw_input(frame, row, takes == Takes::lines ? InputKind::paragraphs : InputKind::text, width);
  }
}

void HeaderForm::draw_row(const MapFrame& frame, const HeaderRow& row, int pointed_line) {
  const IdScope id(row.key);
  const FormColumns columns;
  const File& map = frame.scene.map();
  const Line* line = map.map_header().find(map.bytes(), row.key);
  const int number = line != nullptr ? map.line_number(line->whole) : 0;
  if (number > 0 && number == pointed_line) {
    const ImVec2 min = ImGui::GetCursorScreenPos();
    canvas().AddRectFilled(min,
                           min + ImVec2(ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()),
                           faded(colours().accent, 0.13F), px(4));
    if (last_pointed_line_ != number) ImGui::SetScrollHereY(0.3F);
  }
  columns.draw_label(row.label, row.key, line != nullptr,
                     fmt::format("{} ({})\n{}", row.label, row.key, row.help));
  const bool is_block = find_map_header_key(row.key)->takes == MapHeaderKey::Takes::lines;
  if (is_block) ImGui::NewLine();
  const float left = is_block ? columns.label : columns.control;
  ImGui::SetCursorPosX(left);
  ImGui::BeginGroup();
  draw_control(frame, row, columns.control + columns.control_width - left);
  ImGui::EndGroup();
  if (ImGui::IsItemActive()) line_in_use_ = number;
  for (const Diagnostic* problem :
       frame.ui.problems().within(map, line != nullptr ? line->whole : Span())) {
    const IdScope problem_id(problem->message);
    ImGui::SetCursorPosX(columns.label);
    draw_problem_note(frame.ui, *problem);
  }
  refusal_.draw(row.key);
}

void HeaderForm::draw(const MapFrame& frame, int pointed_line) {
  const Pane pane("header", {}, {}, 0, ImGuiWindowFlags_AlwaysVerticalScrollbar);
  line_in_use_ = 0;
  std::string_view group;
  bool is_open = false;
  for (const HeaderRow& row : header_rows()) {
    if (std::exchange(group, row.group) != row.group) {
      gap(8);
      is_open = folding_heading(row.group);
    }
    if (is_open) draw_row(frame, row, pointed_line);
  }
  gap(8);
  last_pointed_line_ = pointed_line;
}

}  // namespace arcsmith
