#include "editor/panels/inspector/crafting_pane.hpp"

#include <fmt/core.h>

#include <span>
#include <string>

#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/name_picker.hpp"
#include "editor/widgets/sprite_view.hpp"
#include "report/story/crafting_report.hpp"
#include "report/words/figures.hpp"
#include "world/names/uses.hpp"

namespace arcsmith {
namespace {

Result<CraftingWithItem> find_crafting(const Snapshot& tree, const std::string& name, Progress&) {
  const Record archetype = tree.find(Kind::archetype, name);
  return archetype ? crafting_with(tree, archetype) : CraftingWithItem();
}

void draw_crafting_rows(Ui& ui, std::string_view heading, std::span<const Crafting> all) {
  if (all.empty()) return;
  const IdScope id(heading);
  gap(8);
  if (!folding_heading(fmt::format("{} {}", heading, counted_size(all, "formula", "formulae"))))
    return;
  for (const Crafting& each : all) {
    const IdScope row(static_cast<int>(&each - all.data()));
    if (list_row("##formula", false, px(36)))
      open_from_here(ui, place_of(Kind::formula, each.formula.record));
    if (!ImGui::IsItemVisible()) continue;
    const auto [min, max] = item_box(0, 4);
    paint_thumbnail(ui, each.products.empty() ? "" : each.products.front().face, min + px(0, 2),
                    px(32), icon::kFormula);
    paint_text(min + px(40, 0), {max.x, min.y + px(20)}, products_in_words(each));
    paint_text(min + px(40, 18), max, ingredients_in_words(each), colours().dim, Font::caption);
    tooltip(fmt::format("{}\nfrom {}\n{}", products_in_words(each), ingredients_in_words(each),
                        gain_in_words(each)));
  }
}

}  // namespace

void CraftingPane::draw(Ui& ui, Record archetype) {
  const std::string name(archetype.object_name());
  job_.is_patient = has_maps(ui.tree());
  job_.update(ui, "Finding formulae", name, find_crafting);
  const CraftingWithItem* found = job_.value();
  if (found == nullptr || job_.outcome()->key != name) return;
  draw_crafting_rows(ui, "Made by", found->making);
  draw_crafting_rows(ui, "Goes into", found->taking);
}

}  // namespace arcsmith
