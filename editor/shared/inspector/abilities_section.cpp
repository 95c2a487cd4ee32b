#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>

#include "editor/shared/inspector/sections.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/sprite_view.hpp"
#include "edits/monsters/edit_monster.hpp"
#include "report/combat/ability_words.hpp"

namespace arcsmith {
namespace {

void draw_ability(Ui& ui, Record monster, const Ability& ability) {
  const FormColumns columns;
  const std::string_view name = ability.object.object_name();
  ImGui::SetCursorPosX(columns.label);
  if (list_row("##ability", false, ImGui::GetFrameHeight(),
               columns.control + columns.control_width - columns.label))
    open_definition(ui, ability.entry ? Kind::list : Kind::archetype,
                    ability.entry ? ability.list : name);
  const auto [min, max] = item_box();
  const std::string_view obstacle = obstacle_text(ability);
  const std::string detail = fmt::format(
      "{}, {}", ability_in_words(ability),
      ability.entry ? fmt::format("from the list {}", ability.list) : "in its inventory");
  const std::string note =
      obstacle.empty() ? detail : fmt::format("{}. {}", ability_in_words(ability), obstacle);
  paint_archetype(ui, name, min, ImGui::GetFrameHeight());
  paint_text(min + px(32, 0), max, name, obstacle.empty() ? 0 : colours().warning);
  const float note_left = min.x + std::max(px(200), px(40) + text_width(name));
  if (note_left + px(40) < max.x) {
    paint_text({note_left, min.y}, max, capitalised(note),
               obstacle.empty() ? colours().dim : colours().warning, Font::caption);
  }
  tooltip(fmt::format("{}. {}", capitalised(detail), obstacle));
  ImGui::SameLine(0, px(4));
  const EditableScope editable(ui.tree(), {&monster, 1});
  if (icon_button(icon::kClose, "Take this away"))
    ui.submit(remove_ability(ui.tree(), monster, ability));
}

void draw_ability_picker(Ui& ui, Record monster, Ability::Is wanted, NamePicker& picker) {
  const bool is_spell = wanted == Ability::Is::spell;
  const IdScope id(static_cast<int>(wanted));
  const std::string text =
      with_icon(icon::kAdd, is_spell ? "Spell###Add a spell" : "Skill###Add a skill");
  same_line_if_fits(button_width(text));
  // Whether a list is the monster's own depends on the maps too.
  const bool clicked = button(text, !ui.maps_are_loading());
  const auto choices = [&] {
    std::vector<SearchList::Choice> all;
    for (const Ability& each : abilities_to_give(ui.tree(), monster)) {
      if (each.is == wanted)
        all.push_back({std::string(each.object.object_name()), Kind::archetype,
                       is_spell ? fmt::format("{} mana", each.cost) : ""});
    }
    return all;
  };
  if (const auto picked =
          picker.among(ui, clicked, is_spell ? "Search spells" : "Search skills", choices))
    ui.submit(give_ability(ui.tree(), monster, picked->name));
}

}  // namespace

void draw_ability_buttons(Ui& ui, Record monster, NamePicker& picker) {
  const EditableScope editable(ui.tree(), {&monster, 1});
  draw_ability_picker(ui, monster, Ability::Is::spell, picker);
  draw_ability_picker(ui, monster, Ability::Is::skill, picker);
}

void draw_abilities(Ui& ui, Record monster, const std::vector<Ability>& abilities,
                    NamePicker& picker) {
  const IdScope id("abilities");
  if (folding_heading("Spells and skills")) {
    for (const Ability& each : abilities) {
      const IdScope row(static_cast<int>(&each - abilities.data()) + 2);
      draw_ability(ui, monster, each);
    }
    if (const Glance own(ui.tree(), monster); own.flag("can_cast_spell") && most_mana(own) == 0) {
      ImGui::SetCursorPosX(FormColumns().label);
      paragraph("It may cast spells, but it has no mana.", colours().warning, Font::caption);
    }
    ImGui::Dummy({px(12), 0});
    draw_ability_buttons(ui, monster, picker);
  }
  gap(8);
}

}  // namespace arcsmith
