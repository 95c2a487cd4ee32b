#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <utility>

#include "editor/context/view.hpp"
#include "editor/panels/story/block_form.hpp"
#include "editor/shared/text/document_frame.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/panes.hpp"
#include "editor/widgets/sprite_view.hpp"
#include "edits/blocks/edit_formula.hpp"
#include "report/records/item_words.hpp"
#include "report/story/crafting_report.hpp"
#include "report/words/figures.hpp"

namespace arcsmith {
namespace {

// Every archetype that can be carried, and the names that only formulae make or take.
std::vector<SearchList::Choice> ingredient_choices(Ui& ui) {
  std::vector<SearchList::Choice> choices;
  std::set<std::string> names;
  for (const CatalogRow& row : ui.catalog(Kind::archetype)) {
    if (row.values.flag("no_pick") || row.values.flag("alive") || row.values.flag("invisible"))
      continue;
    const std::string name = name_as_ingredient(ui.tree(), row.record);
    choices.push_back({std::string(row.name), Kind::archetype, name == row.name ? "" : name});
    names.insert(name);
  }
  for (const Formula& formula : formulae_of(ui.tree())) {
    for (const Ingredient& each : formula.ingredients) {
      if (names.emplace(each.name).second)
        choices.push_back({std::string(each.name), std::nullopt, "in other formulae"});
    }
  }
  return choices;
}

void draw_product(Ui& ui, const CraftedItem& product) {
  const IdScope id(product.archetype.object_name());
  if (list_row("##product", false, px(52))) {
    open_from_here(ui, product.artifact ? place_of(Kind::artifact, product.artifact)
                                        : place_of(Kind::archetype, product.archetype));
  }
  const auto [min, max] = item_box(0, 4);
  paint_thumbnail(ui, product.face, min + px(0, 2), px(48), icon::kArchetype);
  if (paint_text(min + px(56, 6), {max.x, min.y + px(28)}, product.name(), 0, Font::strong))
    tooltip(product.name());
  paint_text(
      min + px(56, 26), max - px(0, 6),
      fmt::format("{}, value {}", product.archetype.object_name(), with_thousands(product.value())),
      colours().dim, Font::caption);
  if (const std::string bonuses = bonuses_text(stats_of(product.values)); !bonuses.empty())
    dim_note(bonuses);
}

void draw_value_bar(std::string_view caption, double value, double most, ImU32 colour) {
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(30)});
  const auto [min, max] = item_box();
  const ImVec2 text_max{max.x, min.y + px(20)};
  paint_text(min, text_max, caption, colours().dim);
  paint_text_right(min, text_max, mean_in_figures(value), 0, Font::mono);
  const auto share = static_cast<float>(most > 0 ? std::clamp(value / most, 0.0, 1.0) : 0);
  canvas().AddRectFilled(min + px(0, 22), max - px(0, 2), colours().control, px(3));
  if (share > 0)
    canvas().AddRectFilled(min + px(0, 22),
                           {min.x + std::max((max.x - min.x) * share, px(3)), max.y - px(2)},
                           colour, px(3));
}

// A formula as a form, and beside it what comes out.
class FormulaView final : public View {
 public:
  void draw(Ui& ui, Place& place) override;
  bool has_side() const override { return true; }
  void draw_side(Ui& ui, const Place& place) override;

 private:
  const Crafting& crafting(const Ui& ui, Record formula);
  void draw_form(Ui& ui, const Crafting& crafting);
  void draw_ingredient(Ui& ui, const Crafting& crafting, size_t index);
  // The name to write for what is picked, or dropped on the last item.
  std::optional<std::string> pick_ingredient(Ui& ui, bool clicked);

  DocumentFrame frame_{DocumentFrame::Mode::both};
  BlockForm form_;
  NamePicker picker_;
  FieldRefusal refusal_;
  std::optional<int64_t> level_;  // Once the author has chosen one.
  Derived<Crafting, std::pair<Record, std::optional<int64_t>>> crafting_;
};

const Crafting& FormulaView::crafting(const Ui& ui, Record formula) {
  return crafting_.get(ui.snapshot(), {formula, level_}, [&] {
    return crafting_of(ui.tree(), ItemsByName(ui.tree()), formula_of(formula), level_);
  });
}

std::optional<std::string> FormulaView::pick_ingredient(Ui& ui, bool clicked) {
  std::optional<SearchList::Choice> chosen;
  if (const auto dropped = dropped_record({Kind::archetype}))
    chosen = {dropped->name, Kind::archetype};
  if (!chosen)
    chosen = picker_.among(ui, clicked, "Search items", [&] { return ingredient_choices(ui); });
  if (!chosen) return std::nullopt;
  const Record archetype = chosen->kind ? ui.tree().find(Kind::archetype, chosen->name) : Record();
  return archetype ? name_as_ingredient(ui.tree(), archetype) : chosen->name;
}

void FormulaView::draw_ingredient(Ui& ui, const Crafting& crafting, size_t index) {
  const IdScope id(static_cast<int>(index));
  const auto& [ingredient, item] = crafting.inputs[index];
  const Record formula = crafting.formula.record;
  const float side = ImGui::GetFrameHeight();
  const auto put = [&](int64_t count, std::string_view name) {
    refusal_.submit(ui, "ingred", put_ingredient(formula, index, count, name));
  };
  ImGui::SetCursorPosX(FormColumns().label);
  thumbnail(ui, item ? item->face : "", side, icon::kInfo);
  tooltip(item ? item->archetype.object_name()
               : "No archetype has this name. A map or a script may give it to an item.");
  ImGui::SameLine(0, px(4));
  if (const auto count = text_to_apply(ui, value_input("##Count", std::to_string(ingredient.count),
                                                       "1", InputKind::integer, px(52))))
    put(count->empty() ? 1 : read_integer(*count), ingredient.name);
  ImGui::SameLine(0, px(4));
  const float width = std::max(ImGui::GetContentRegionAvail().x - 3 * side - px(84), px(60));
  if (const auto name = text_to_apply(
          ui, value_input("##Ingredient", ingredient.name, "", InputKind::text, width)))
    put(ingredient.count, *name);
  ImGui::SameLine(0, 0);
  if (const auto name = pick_ingredient(ui, icon_button(icon::kSearch, "Choose another item")))
    put(ingredient.count, *name);
  ImGui::SameLine(0, 0);
  right_label(item ? with_thousands(item->value() * ingredient.count) : "?", colours().dim,
              Font::mono, px(72));
  tooltip("The value of this many.");
  ImGui::SameLine(0, px(4));
  if (icon_button(icon::kJump, "Open the item", item.has_value()))
    open_from_here(ui, place_of(Kind::archetype, item->archetype));
  ImGui::SameLine(0, 0);
  if (icon_button(icon::kClose, "Remove this ingredient", crafting.inputs.size() > 1))
    ui.submit(remove_ingredient(formula, index));
}

void FormulaView::draw_form(Ui& ui, const Crafting& crafting) {
  const Record formula = crafting.formula.record;
  const Pane pane("fields", {}, {}, 0, ImGuiWindowFlags_AlwaysVerticalScrollbar);
  if (folding_heading("Product")) form_.draw(ui, formula, {"arch", "Object", "yield", "trans"});
  gap(8);
  if (folding_heading("Ingredients")) {
    const EditableScope editable(ui.tree(), {&formula, 1});
    for (size_t index = 0; index < crafting.inputs.size(); ++index)
      draw_ingredient(ui, crafting, index);
    ImGui::SetCursorPosX(FormColumns().label);
    if (const auto name = pick_ingredient(ui, button(with_icon(icon::kAdd, "Add an ingredient"))))
      ui.submit(put_ingredient(formula, SIZE_MAX, 1, *name));
    refusal_.draw("ingred");
    if (const Line* line = formula.file->last_line(formula.block().lines, "ingred"))
      draw_problems_within(ui, *formula.file, line->whole);
  }
  gap(8);
  if (folding_heading("Making it"))
    form_.draw(ui, formula, {"skill", "cauldron", "diff", "min_level", "exp", "keycode", "tool"});
  gap(8);
  if (folding_heading("Books and failures"))
    form_.draw(ui, formula, {"chance", "combination", "failure_arch", "failure_message"});
  gap(12);
}

void FormulaView::draw(Ui& ui, Place& place) {
  const Record record = find_record(ui.tree(), place);
  if (!record) return frame_.draw_gone(ui, place);
  place.follow(record);
  const Crafting& made = crafting(ui, record);
  frame_.draw(
      ui, place,
      {made.products.empty() ? "" : made.products.front().face,
       "Formula for " + products_in_words(made), record.block().whole(), form_.take_line_in_use()},
      [&] { draw_form(ui, made); });
}

void FormulaView::draw_side(Ui& ui, const Place& place) {
  const Record record = find_record(ui.tree(), place);
  if (!record) return;
  const Crafting& made = crafting(ui, record);
  label(made.products.size() > 1 ? "It makes one of these" : "It makes", 0, Font::strong);
  for (const CraftedItem& product : made.products) draw_product(ui, product);
  for (const std::string& fault : made.faults) paragraph(fault, colours().error, Font::caption);
  gap(8);
  label("Cost and value", 0, Font::strong);
  const bool by_skill = made.formula.tools.empty();
  if (by_skill) {
    int64_t level = made.level;
    number_setting("Skill level", level, 1, INT16_MAX, px(52),
                   "The level of the player who makes it, in a cauldron without magic.");
    if (level != made.level) level_ = level;
    dim_note(fmt::format("{:.0f}% of tries succeed, and make {} on average.", 100 * made.success,
                         mean_in_figures(made.mean_count)));
  }
  const auto cost = static_cast<double>(made.cost);
  const double most = std::max(cost, made.mean_value);
  draw_value_bar(made.has_whole_cost ? "Ingredients" : "Known ingredients", cost, most,
                 colours().warning);
  draw_value_bar(by_skill ? "Value of a success" : "The product", made.mean_value, most,
                 colours().added);
  if (by_skill)
    draw_value_bar("Average value of a try", made.mean_value * made.success, most,
                   colours().accent);
  dim_note(gain_in_words(made));
}

}  // namespace

std::unique_ptr<View> make_formula_view() { return std::make_unique<FormulaView>(); }

}  // namespace arcsmith
