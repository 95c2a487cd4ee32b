#include "editor/shared/combat/fight_line.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "editor/widgets/controls.hpp"
#include "editor/widgets/name_picker.hpp"
#include "edits/monsters/edit_monster.hpp"
#include "game/combat/gear_sum.hpp"
#include "report/combat/fight_words.hpp"
#include "report/combat/sheet_report.hpp"
#include "report/words/even_fight_words.hpp"
#include "world/maps/address.hpp"
#include "world/names/uses.hpp"
#include "world/objects/glance.hpp"

namespace arcsmith {

namespace {

// A line, and a dim one under it.
void draw_two_lines(std::string_view first, std::string_view second, Font font, float width,
                    bool is_dim) {
  ImGui::Dummy({std::max(width, 1.0F), px(38)});
  const auto [min, max] = item_box();
  const float split = second.empty() ? max.y : min.y + px(20);
  paint_text(min, {max.x, split}, first, is_dim ? colours().dim : 0, font);
  paint_text({min.x, split}, max, second, colours().dim, Font::caption);
}

std::string as_many_as_fit(std::vector<std::string> parts, float width) {
  std::string text = join(parts, "; ");
  for (size_t more = 1; parts.size() > 1 && text_width(text) > width; ++more) {
    parts.pop_back();
    text = fmt::format("{}; {} more", join(parts, "; "), more);
  }
  return capitalised(text);
}

// Unless the job has a value, says why. True if it has one.
template <typename Value, typename Key>
bool has_value_or_say_why(LiveJob<Value, Key>& job, float width) {
  if (job.value() != nullptr) return true;
  const std::string waiting = job.was_cancelled() ? "Cancelled." : "Working it out...";
  const std::string why =
      job.outcome() != nullptr ? as_sentence(job.outcome()->value.error().message) : waiting;
  draw_two_lines(why, "", Font::caption, width, true);
  tooltip(why);
  return false;
}

}  // namespace

void open_fight(Ui& ui, std::string monster) {
  const std::optional<Place>& active = ui.active_place();
  if (monster.empty() && active && kind_of(*active) == Kind::archetype) {
    const Record record = ui.tree().find(Kind::archetype, active->name);
    if (record && Glance(ui.tree(), record).flag("monster")) monster = active->name;
  }
  open_from_here(ui, {"fight", monster.empty() ? "Fight" : std::string(kFightPrefix) + monster},
                 true);
}

SnapshotPtr saved_if_edited(const Ui& ui) {
  return ui.workspace().unsaved().empty() ? nullptr : ui.workspace().saved();
}

Result<Ratings> Ratings::work_out(const Snapshot& tree, const Asked& asked, Progress& progress) {
  const Effort effort{progress};
  Result<MonsterRating> now =
      rate_monster(tree, asked.monster, {}, asked.with_curve, effort.part(0, 2));
  if (!now) return now.error();
  Ratings ratings{std::move(*now)};
  if (!asked.saved) return ratings;
  Result<MonsterRating> before =
      rate_monster(*asked.saved, asked.monster, {}, asked.with_curve, effort.part(1, 2));
  if (before &&
      (before->even.level != ratings.now.even.level || before->curve != ratings.now.curve))
    ratings.before = std::move(*before);
  return ratings;
}

std::string Ratings::headline() const {
  std::string text = capitalised(even_fight_text(now.even.level));
  if (!before || before->even.level == now.even.level) return text;
  return fmt::format("{} (was {})", text, even_level_text(before->even.level));
}

void FightLine::draw(Ui& ui, const std::string& name, const ObjectValues& values) {
  if (values.flag("monster") && values.flag("alive")) {
    draw_monster(ui, name, level_to_tune_for(values.number("level")));
  } else if (is_gear_type(values.number("type")) && !is_map_address(name)) {
    draw_gear(ui, name);
  }
}

void FightLine::draw_tuning(Ui& ui, const std::string& name, int level) {
  if (tuning_.poll()) ui.submit(*tuning_.result());
  ui.show_progress("Tuning", tuning_.progress());
  const bool is_off = rating_.value() != nullptr && rating_.value()->now.even.level != level;
  ImGui::SameLine(0, px(4));
  const bool clicked = button("Tune", is_off && tuning_.progress() == nullptr);
  tooltip(fmt::format(
      "Scales its hit points and damage until it is an even fight for a player of level {}.",
      level));
  if (!clicked) return;
  tuning_.start(
      [tree = ui.snapshot(), name, level](Progress& progress) -> Result<Change> {
        const Result<Tuning> tuning = tune_monster(*tree, name, level, {progress});
        if (!tuning) return tuning.error();
        const Result<AddressedObject> monster = monster_called(*tree, name);
        return monster ? apply_tuning(*tree, monster->record, *tuning) : monster.error();
      },
      ui.platform().wake);
}

void FightLine::draw_monster(Ui& ui, const std::string& name, int level) {
  rating_.is_patient = has_maps(ui.tree());
  rating_.update(ui, "Fighting duels", {name, WithCurve::no, saved_if_edited(ui)},
                 Ratings::work_out);
  const std::string opener = with_icon(icon::kFight, "Fight");
  const float width =
      ImGui::GetContentRegionAvail().x - button_width(opener) - button_width("Tune") - px(8);
  if (has_value_or_say_why(rating_, width)) {
    const std::vector<LeftOut>& left_out = rating_.value()->now.even.left_out;
    const std::string limits = left_out.empty() ? "In melee, against the standard player."
                                                : "It " + left_out_text(left_out) + ".";
    draw_two_lines(rating_.value()->headline(), limits, Font::strong, width, rating_.is_stale());
    tooltip(limits);
  }
  draw_tuning(ui, name, level);
  ImGui::SameLine(0, px(4));
  if (button(opener)) open_fight(ui, name);
}

void FightLine::draw_gear(Ui& ui, const std::string& name) {
  gear_.update(
      ui, "Fighting with this item", name,
      [](const Snapshot& tree, const std::string& gear, Progress&) -> Result<GearWords> {
        const Result<FighterPair> players = try_on(tree, gear, {});
        if (!players) return players.error();
        return GearWords{gear_changes_in_words(*players), gear_occasion_text(*players) + "."};
      });
  const float width = ImGui::GetContentRegionAvail().x;
  if (!has_value_or_say_why(gear_, width)) return;
  const auto& [changes, occasion] = *gear_.value();
  draw_two_lines(as_many_as_fit(changes, width), occasion, Font::body, width, gear_.is_stale());
  tooltip(fmt::format("{}\n{}", occasion, join(changes, "\n")));
}

}  // namespace arcsmith
