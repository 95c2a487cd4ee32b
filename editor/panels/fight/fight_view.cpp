#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "editor/context/view.hpp"
#include "editor/panels/fight/win_curve.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/data_table.hpp"
#include "editor/widgets/export_menu.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/name_picker.hpp"
#include "report/combat/fight_report.hpp"
#include "report/combat/fight_words.hpp"
#include "report/combat/sheet_report.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

std::vector<SearchList::Choice> monster_choices(Ui& ui) {
  std::vector<SearchList::Choice> choices;
  for (const CatalogRow& row : ui.catalog(Kind::archetype)) {
    if (row.values.flag("monster") && row.values.flag("alive"))
      choices.push_back({std::string(row.name), Kind::archetype,
                         fmt::format("level {}", row.values.number("level"))});
  }
  return choices;
}

// As high as its rows, so that the page scrolls and the table does not.
void draw_whole_table(Ui& ui, DataTable& table, const char* id) {
  if (table.table().empty()) return;
  const auto rows = static_cast<float>(table.table().rows().size());
  table.draw(ui, id,
             {0, ImGui::GetFrameHeight() + rows * px(28) + ImGui::GetStyle().ScrollbarSize});
}

// A monster against the standard player or another monster, beside the same fight as it is saved.
class FightView final : public View {
 public:
  void draw(Ui& ui, Place& place) override {
    if (!std::exchange(is_restored_, true)) restore(place);
    const Pane pane("fight", {}, px(12, 10), 0, kNoScrolling);
    draw_settings(ui);
    if (!monster_.empty()) place.name = std::string(kFightPrefix) + monster_;
    place.argument = Json::object()
                         .set("foe", has_monster_foe_ ? foe_ : "")
                         .set("level", level_.value_or(0))
                         .dump();
    horizontal_rule();
    if (monster_.empty() || (has_monster_foe_ && foe_.empty())) {
      empty_view("Choose a monster above, or drag one there from the Browser.");
    } else if (shows_replay_) {
      draw_replay(ui);
    } else {
      const Pane page("figures", {}, {});
      if (has_monster_foe_ || draw_rating(ui)) draw_study(ui);
    }
  }

 private:
  struct Asked {
    FightQuestion question;
    SnapshotPtr saved;
    bool operator==(const Asked&) const = default;
  };
  struct Studies {
    FightStudy now;
    std::optional<FightStudy> before;
  };
  using AskedDuel = std::pair<FightQuestion, int64_t>;

  void restore(const Place& place) {
    if (place.name.starts_with(kFightPrefix)) monster_ = place.name.substr(kFightPrefix.size());
    const Result<Json> saved = Json::parse(place.argument);
    if (!saved) return;
    foe_ = saved->get("foe").text().value_or("");
    has_monster_foe_ = !foe_.empty();
    if (const int64_t level = saved->get("level").integer().value_or(0);
        level >= 1 && level <= kMostStandardLevel)
      level_ = static_cast<int>(level);
  }

  FightQuestion question() const {
    if (has_monster_foe_) return {monster_, foe_};
    return {.first = monster_, .player = {.level = level_}};
  }

  int shown_level() const {
    if (!level_ && shows_replay_ && replay_.value() != nullptr)
      return replay_.value()->fighters[1].sheet.level;
    return level_.value_or(ratings_.value() != nullptr ? ratings_.value()->now.even.nearest_level()
                                                       : 1);
  }

  void choose_monster(Ui& ui, const char* id, std::string& name) {
    const IdScope scope(id);
    const bool clicked = record_button(ui, id, Kind::archetype, name, "Choose a monster", px(200));
    if (const auto dropped = dropped_record({Kind::archetype})) name = dropped->name;
    if (const auto picked =
            picker_.among(ui, clicked, "Search the monsters", [&] { return monster_choices(ui); }))
      name = picked->name;
  }

  void draw_settings(Ui& ui) {
    choose_monster(ui, "##Monster", monster_);
    ImGui::SameLine();
    dim_caption("against");
    ImGui::SameLine();
    choose_segment({"The standard player", "A monster"}, has_monster_foe_);
    same_line_if_fits(px(216));
    if (has_monster_foe_) {
      choose_monster(ui, "##Foe", foe_);
    } else {
      int64_t level = shown_level();
      number_setting("Level", level, 1, kMostStandardLevel, px(52),
                     "The level of the player. A click on the curve sets it too.");
      if (level != shown_level()) level_ = static_cast<int>(level);
      ImGui::SameLine();
      if (check_box("Even fight", !level_))
        level_ = level_ ? std::nullopt : std::optional(shown_level());
    }
    choose_segment({"Numbers", "One duel"}, shows_replay_);
    if (shows_replay_) {
      ImGui::SameLine(0, px(16));
      number_setting("Duel", duel_, 1, kMostDuels, px(72),
                     "Which of the duels to show. Up and Down step it.");
    }
    export_.draw(
        ui, [&] { return shows_replay_ ? events_.table() : exported_; },
        [&] {
          return command_for_fight(question(), shows_replay_ ? std::optional(duel_) : std::nullopt);
        });
  }

  // False if there is none, and so no fight to show either.
  bool draw_rating(Ui& ui) {
    ratings_.update(ui, "Fighting at every level", {monster_, WithCurve::yes, saved_if_edited(ui)},
                    Ratings::work_out);
    draw_outcome(ratings_, [&](const Ratings& ratings) {
      label(ratings.headline(), 0, Font::title);
      if (const std::optional<int> clicked = draw_win_curve(ratings, shown_level(), px(200))) {
        level_ = clicked;
        redraw_in(0);
      }
    });
    return ratings_.value() != nullptr;
  }

  static Result<Studies> work_out(const Snapshot& tree, const Asked& asked, Progress& progress) {
    const Effort effort{progress};
    Result<FightStudy> now = study_fight(tree, asked.question, effort.part(0, 2));
    if (!now) return now.error();
    Studies studies{std::move(*now)};
    if (!asked.saved) return studies;
    FightQuestion same = asked.question;
    if (same.second.empty()) same.player.level = studies.now.fighters[1].sheet.level;
    if (Result<FightStudy> before = study_fight(*asked.saved, same, effort.part(1, 2)))
      studies.before = std::move(*before);
    return studies;
  }

  void adopt(const Studies& studies) {
    const auto show = [&](DataTable& shown, size_t label_columns,
                          Table (*table_of)(const FightStudy&)) {
      const Table now = table_of(studies.now);
      shown.show(studies.before ? beside_earlier(now, table_of(*studies.before), label_columns)
                                : now);
    };
    show(duels_, 2, duels_table);
    show(sheets_, 1, [](const FightStudy& each) {
      return sheets_table(each.fighters, fighter_titles(each.fighters));
    });
    show(swings_, 1, swings_table);
    show(equipment_, 1, equipment_means_table);
    exported_ = duels_table(studies.now);
    left_out_ = left_out_sentences(studies.now.fighters);
  }

  static void draw_gear_of(const FighterPair& fighters) {
    for (const std::string& sentence : gear_sentences(fighters)) dim_note(sentence);
  }

  void draw_study(Ui& ui) {
    if (studies_.update(ui, "Fighting duels", {question(), saved_if_edited(ui)}, work_out) &&
        studies_.value() != nullptr)
      adopt(*studies_.value());
    draw_outcome(studies_, [&](const Studies& studies) {
      const FighterPair& fighters = studies.now.fighters;
      label(fmt::format("{} against {}", counted(studies.now.bare.duels, "duel"),
                        fighter_text(fighters[1])),
            0, Font::strong);
      for (const std::string& sentence : left_out_) paragraph(sentence, colours().warning);
      draw_whole_table(ui, duels_, "duels");
      if (ImGui::BeginTable("halves", ImGui::GetContentRegionAvail().x >= px(960) ? 2 : 1)) {
        ImGui::TableNextColumn();
        draw_whole_table(ui, sheets_, "sheets");
        ImGui::TableNextColumn();
        draw_whole_table(ui, swings_, "swings");
        draw_whole_table(ui, equipment_, "equipment");
        ImGui::EndTable();
      }
      draw_gear_of(fighters);
      dim_note(kAlwaysLeftOut);
    });
  }

  void draw_replay(Ui& ui) {
    const auto work = [](const Snapshot& tree, const AskedDuel& asked, Progress& progress) {
      return replay_duel(tree, asked.first, asked.second, Equipped::with, {progress});
    };
    if (replay_.update(ui, "Replaying a duel", {question(), duel_}, work) &&
        replay_.value() != nullptr)
      events_.show(duel_events_table(*replay_.value()));
    draw_outcome(replay_, [&](const DuelReplay& replay) {
      label(duel_end_text(replay), 0, Font::strong);
      draw_gear_of(replay.fighters);
      events_.draw(ui, "events");
    });
  }

  bool is_restored_ = false;
  std::string monster_;
  std::string foe_;
  bool has_monster_foe_ = false;
  std::optional<int> level_;  // Otherwise that of an even fight.
  bool shows_replay_ = false;
  int64_t duel_ = 1;
  LiveJob<Ratings, Ratings::Asked> ratings_;
  LiveJob<Studies, Asked> studies_;
  LiveJob<DuelReplay, AskedDuel> replay_;
  std::vector<std::string> left_out_;
  DataTable duels_;
  DataTable sheets_;
  DataTable swings_;
  DataTable equipment_;
  DataTable events_;
  Table exported_{{}};
  NamePicker picker_;
  ExportMenu export_;
};

}  // namespace

std::unique_ptr<View> make_fight_view() { return std::make_unique<FightView>(); }

}  // namespace arcsmith
