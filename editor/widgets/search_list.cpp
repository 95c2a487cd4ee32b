#include "editor/widgets/search_list.hpp"

#include <algorithm>

#include "base/closest.hpp"
#include "base/text.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"
#include "editor/widgets/sprite_view.hpp"
#include "world/pictures/appearance.hpp"

namespace arcsmith {
namespace {

float search_row_height() { return px(36); }

constexpr std::string_view kDroppedFolders = "\u2026";

// How many bytes a path loses at its front to fit, as its end tells most.
size_t folders_to_drop(std::string_view path, float width) {
  if (text_width(path) <= width) return 0;
  size_t dropped = 0;
  for (size_t slash = path.find('/', 1); slash != std::string_view::npos;
       slash = path.find('/', slash + 1)) {
    dropped = slash;
    if (text_width(kDroppedFolders) + text_width(path.substr(slash)) <= width) break;
  }
  return dropped;
}

}  // namespace

void SearchList::reset(std::vector<Choice> choices, std::optional<Choice> takes_other) {
  choices_ = std::move(choices);
  has_pictures_ =
      std::ranges::any_of(choices_, [](const Choice& each) { return each.kind.has_value(); });
  takes_other_ = takes_other.has_value();
  if (takes_other) choices_.push_back(std::move(*takes_other));
  typed_.clear();
  filter();
  for (size_t row = 0; row < matches_.size(); ++row) {
    if (choices_[matches_[row].choice].is_current) cursor_ = row;
  }
}

void SearchList::filter() {
  const std::string_view wanted = trim(typed_);
  const size_t known = choices_.size() - (takes_other_ ? 1 : 0);
  matches_.clear();
  bool has_exact = false;
  for (size_t index = 0; index < known; ++index) {
    std::optional<FuzzyMatch> match = fuzzy_match(wanted, choices_[index].name);
    if (!match) continue;
    // Names differ by case, so the one typed letter for letter comes first.
    const bool exact = choices_[index].name == wanted;
    has_exact = has_exact || exact;
    matches_.push_back(
        {index, exact ? -1 : static_cast<int>(match->rank), std::move(match->letters)});
  }
  std::ranges::stable_sort(matches_, {}, &Match::rank);
  if (takes_other_ && !wanted.empty() && !has_exact) {
    choices_.back().name = wanted;
    matches_.push_back({known});
  }
  cursor_ = 0;
}

bool SearchList::draw_row(Ui* ui, size_t row) const {
  const Choice& choice = choices_[matches_[row].choice];
  const bool clicked = list_row("##match", row == cursor_, search_row_height());
  const auto [min, max] = item_box(0, 8);
  if (choice.kind && ui != nullptr) {
    paint_thumbnail(*ui, face_for_name(ui->tree(), *choice.kind, choice.name), min + px(2, 2),
                    px(32), icon_of(*choice.kind));
  }
  const ImVec2 start = min + px(has_pictures_ ? 42 : 8, 0);
  // The detail gives way to the name, down to a word.
  const float name_right = std::min(start.x + text_width(choice.name) + px(12), max.x - px(64));
  const float right =
      paint_text_right({name_right, min.y}, max, choice.detail, colours().dim, Font::caption) -
      px(8);
  const size_t dropped = choice.name.find(' ') == std::string::npos
                             ? folders_to_drop(choice.name, right - start.x)
                             : 0;
  const std::string shown =
      (dropped > 0 ? std::string(kDroppedFolders) : "") + choice.name.substr(dropped);
  std::vector<size_t> letters;
  for (const size_t at : matches_[row].letters) {
    if (at >= dropped) letters.push_back(at + shown.size() - choice.name.size());
  }
  if (paint_match(start, {right, max.y}, shown, letters) || dropped > 0) tooltip(choice.name);
  return clicked;
}

std::optional<SearchList::Choice> SearchList::draw(Ui* ui, const char* hint, float width,
                                                   int visible_rows) {
  const bool opens = ImGui::IsWindowAppearing();
  if (opens) ImGui::SetKeyboardFocusHere();
  const SearchInput input = search_input("##Search names", hint, typed_, width);
  if (input.changed) filter();
  if (input.step != 0 && !matches_.empty())
    cursor_ = (cursor_ + matches_.size() + input.step) % matches_.size();
  std::optional<Choice> chosen;
  if (input.entered && !matches_.empty()) chosen = choices_[matches_[cursor_].choice];
  {
    const Pane pane("matches", {width, search_row_height() * static_cast<float>(visible_rows)}, {});
    if (opens || input.changed || input.step != 0) scroll_to_row(cursor_, search_row_height());
    if (matches_.empty()) empty_view("Nothing has that name.");
    for_visible_rows(matches_.size(), search_row_height(), [&](size_t row) {
      if (draw_row(ui, row)) chosen = choices_[matches_[row].choice];
    });
  }
  if (chosen || ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
  return chosen;
}

}  // namespace arcsmith
