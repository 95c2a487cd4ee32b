#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "editor/panels/lab/lab_page.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/live_job.hpp"
#include "editor/widgets/sprite_view.hpp"
#include "report/loot/replay_report.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

ImU32 colour_of_tone(ReplayLine::Tone tone) {
  const std::array by_tone = {colours().text, colours().dim, colours().added, colours().warning};
  return by_tone.at(static_cast<size_t>(tone));
}

float indent_for_depth(int depth, float room) {
  return std::min(px(16) * static_cast<float>(depth), room / 3);
}

void draw_found_item(Ui& ui, const FoundItem& item) {
  if (list_row("##item", false, px(40))) ui.open(Kind::archetype, item.archetype);
  const ImVec2 max = ImGui::GetItemRectMax() - px(8, 0);
  const ImVec2 min =
      ImGui::GetItemRectMin() + ImVec2(indent_for_depth(item.depth, ImGui::GetItemRectSize().x), 0);
  paint_archetype(ui, item.archetype, min + px(2, 4));
  const float right =
      paint_text_right(min, max, item.value > 0 ? "value " + with_thousands(item.value) : "",
                       colours().dim, Font::mono) -
      px(8);
  const float split = item.bonuses.empty() ? max.y : min.y + px(22);
  paint_text(min + px(42, 0), {right, split}, item.name);
  paint_text({min.x + px(42), split - px(2)}, {right, max.y}, item.bonuses, colours().dim,
             Font::caption);
  tooltip(fmt::format("{} ({})\n{}{}Value {}", item.name, item.archetype, item.bonuses,
                      item.bonuses.empty() ? "" : "\n", with_thousands(item.value)));
}

void draw_replay_line(Ui& ui, const ReplayLine& line) {
  const int number = line.file->line_number(line.span);
  if (list_row("##step", false, px(24))) ui.reveal(line.file->origin(), number);
  ImVec2 min = ImGui::GetItemRectMin() + px(4, 0);
  const ImVec2 max = ImGui::GetItemRectMax() - px(8, 0);
  const float right =
      paint_text_right(min, max, fmt::format("{}:{}", file_name_of(line.file->path()), number),
                       colours().dim, Font::caption);
  const float indented = min.x + indent_for_depth(line.depth, max.x - min.x);
  while (min.x + 1 < indented) {
    canvas().AddRectFilled(min + px(4, 0), {min.x + px(4) + 1, max.y}, divider_colour());
    min.x += px(16);
  }
  if (paint_text(min, {right - px(8), max.y}, line.text, colour_of_tone(line.tone)))
    tooltip(line.text);
}

class ReplayPage final : public LabPage {
 public:
  void draw(Ui& ui, Lab& lab) override {
    number_setting("Roll", lab.roll, 1, LootCase::kMostRolls, px(96),
                   "The number of the roll, from 1. Up and Down step it.");
    ImGui::SameLine();
    if (button("Previous", lab.roll > 1)) --lab.roll;
    ImGui::SameLine();
    if (button("Next")) ++lab.roll;
    job_.update(ui, "Replaying", {lab.loot, lab.roll}, replay);
    draw_outcome(job_, [&](const Replayed& replayed) {
      {
        const Pane left("found", {ImGui::GetContentRegionAvail().x * 0.4F, 0}, {}, 0, kNoScrolling);
        label("What the player finds", 0, Font::strong);
        const Pane rows("rows", {}, {});
        if (replayed.items.empty()) label("Nothing drops in this roll.", colours().dim);
        for_visible_rows(replayed.items.size(), px(40),
                         [&](size_t row) { draw_found_item(ui, replayed.items[row]); });
        if (!replayed.abilities.empty()) {
          label("Abilities", 0, Font::strong);
          const IdScope id("abilities");
          for_visible_rows(replayed.abilities.size(), px(40),
                           [&](size_t row) { draw_found_item(ui, replayed.abilities[row]); });
        }
      }
      ImGui::SameLine(0, px(16));
      const Pane right("steps", {}, {}, 0, kNoScrolling);
      label("How it came about", 0, Font::strong);
      const Pane rows("rows", {}, {});
      for_visible_rows(replayed.lines.size(), px(24),
                       [&](size_t row) { draw_replay_line(ui, replayed.lines[row]); });
    });
  }

  Table table(const Lab&) const override {
    return job_.value() != nullptr ? replay_table(*job_.outcome()->tree, job_.value()->lines)
                                   : Table({});
  }
  CommandWords command(const Lab& lab) const override {
    return command_for_replay(lab.loot, lab.roll);
  }

 private:
  using Asked = std::pair<LootCase, int64_t>;
  struct Replayed {
    std::vector<FoundItem> items;
    std::vector<FoundItem> abilities;
    std::vector<ReplayLine> lines;
  };

  static Result<Replayed> replay(const Snapshot& tree, const Asked& asked, Progress&) {
    const Result<LootReplay> roll = replay_roll(tree, asked.first, asked.second);
    if (!roll) return roll.error();
    return Replayed{found_items(tree, *roll), found_items(tree, *roll, CountsAs::ability),
                    replay_lines(*roll)};
  }

  LiveJob<Replayed, Asked> job_;
};

}  // namespace

std::unique_ptr<LabPage> make_replay_page() { return std::make_unique<ReplayPage>(); }

}  // namespace arcsmith
