#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "editor/context/ui.hpp"
#include "editor/context/view.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/export_menu.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/name_picker.hpp"
#include "editor/widgets/panes.hpp"
#include "editor/widgets/plot.hpp"
#include "editor/widgets/sprite_view.hpp"
#include "game/items/outfit.hpp"
#include "report/records/outfit_report.hpp"

namespace arcsmith {
namespace {

ImPlotPoint point_of_power(const Equipment& item) {
  return {static_cast<double>(item.computed_power), static_cast<double>(item.stored_power)};
}

template <typename Chosen>
void plot_equipment(std::span<const Equipment> equipment, ImU32 colour, float radius,
                    const Chosen& is_chosen) {
  std::vector<double> computed;
  std::vector<double> stored;
  for (const Equipment& item : equipment) {
    if (!item.counts_when_worn || !is_chosen(item)) continue;
    computed.push_back(point_of_power(item).x);
    stored.push_back(point_of_power(item).y);
  }
  ImPlot::SetNextMarkerStyle(ImPlotMarker_Circle, px(radius), plot_colour(colour), 0);
  ImPlot::PlotScatter("##items", computed.data(), stored.data(), static_cast<int>(stored.size()));
}

void describe_nearest(Ui& ui, std::span<const Equipment> equipment) {
  constexpr size_t kMostNames = 8;
  const auto distance = [](const Equipment& item) {
    const ImVec2 offset = ImPlot::PlotToPixels(point_of_power(item)) - ImGui::GetMousePos();
    return item.counts_when_worn ? std::sqrt(offset.x * offset.x + offset.y * offset.y) : INFINITY;
  };
  const auto nearest = std::ranges::min_element(equipment, {}, distance);
  if (nearest == equipment.end() || distance(*nearest) > px(10)) return;
  std::string text =
      fmt::format("Stored {}, computed {}", nearest->stored_power, nearest->computed_power);
  size_t count = 0;
  for (const Equipment& item : equipment) {
    if (distance(item) == distance(*nearest) && ++count <= kMostNames)
      text += "\n" + item.archetype;
  }
  if (count > kMostNames) text += fmt::format("\nand {} more", count - kMostNames);
  plot_tooltip(fmt::format("{}\nClick to open {}.", text, nearest->archetype));
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) ui.open(Kind::archetype, nearest->archetype);
}

// Stored against computed item power, for all equipment. Those named in `lit` stand out.
void draw_power_chart(Ui& ui, std::span<const Equipment> equipment,
                      std::span<const std::string> lit) {
  const Plot plot("##power", {-1, -1});
  if (!plot) return;
  ImPlotRect limits{0, 10, 0, 10};
  for (const Equipment& item : equipment) {
    if (!item.counts_when_worn) continue;
    const ImPlotPoint point = point_of_power(item);
    limits = {0, std::max(limits.X.Max, point.x), std::min(limits.Y.Min, point.y),
              std::max(limits.Y.Max, point.y)};
  }
  const ImPlotPoint margin{limits.X.Size() * 0.03, limits.Y.Size() * 0.05};
  ImPlot::SetupAxes("Computed", "Stored", kFixedAxis, kFixedAxis);
  ImPlot::SetupAxesLimits(-margin.x, limits.X.Max + margin.x, limits.Y.Min - margin.y,
                          limits.Y.Max + margin.y, ImPlotCond_Always);
  const std::array<double, 2> equal = {0, limits.X.Max + margin.x};
  ImPlot::SetNextLineStyle(plot_colour(faded(colours().dim, 0.6F)), px(1));
  ImPlot::PlotLine("##equal", equal.data(), equal.data(), 2);
  plot_equipment(equipment, faded(series_colour(0), 0.7F), 3,
                 [](const Equipment&) { return true; });
  plot_equipment(equipment, series_colour(1), 5, [&](const Equipment& item) {
    return std::ranges::count(lit, item.archetype) > 0;
  });
  if (ImPlot::IsPlotHovered()) describe_nearest(ui, equipment);
}

// A body to put items on. Nothing here changes a file.
class OutfitView final : public View {
 public:
  void draw(Ui& ui, Place& place) override;

 private:
  void draw_settings(Ui& ui);
  void draw_figure(Ui& ui, const Outfit& outfit);
  void draw_items(Ui& ui, const Outfit& outfit);
  // Offers what takes the slot, or with none all equipment.
  void offer_items(Ui& ui, bool clicked, const Field* slot);
  const std::vector<Equipment>& equipment(Ui& ui);

  std::string body_;
  int64_t level_ = 1;
  std::vector<std::string> items_;
  NamePicker picker_;
  ExportMenu export_;
  Derived<std::vector<std::string>> bodies_;
  Derived<std::vector<Equipment>> equipment_;
};

constexpr ImVec2 kSlotCell{120, 72};
constexpr int kFigureColumns = 3;

// True if it was clicked. A slot that the body lacks is only an outline.
bool draw_body_slot(Ui& ui, const Field& field, const Outfit::Slot* slot) {
  const ImVec2 size = px(kSlotCell.x - 8, kSlotCell.y - 8);
  const ImVec2 min = ImGui::GetCursorScreenPos();
  if (slot != nullptr)
    canvas().AddRectFilled(min, min + size,
                           slot->used > 0 ? faded(colours().accent, 0.16F) : colours().control,
                           px(4));
  if (slot == nullptr) canvas().AddRect(min, min + size, divider_colour(), px(4));
  ImGui::BeginDisabled(slot == nullptr);
  const bool clicked = list_row("##slot", false, size.y, size.x);
  const ImVec2 caption_end = min + ImVec2(size.x - px(8), px(24));
  paint_text(min + px(8, 2), caption_end, field.label, colours().dim, Font::caption);
  paint_text_right(min + px(8, 2), caption_end,
                   slot != nullptr ? fmt::format("{} of {}", slot->used, slot->has) : "none",
                   colours().dim, Font::caption);
  ImGui::EndDisabled();
  if (slot == nullptr) return false;
  const float step = std::min(
      px(34), (size.x - px(48)) / static_cast<float>(std::max<size_t>(slot->items.size(), 2) - 1));
  for (size_t i = 0; i < slot->items.size(); ++i) {
    paint_archetype(ui, slot->items[i], min + px(8, 26) + ImVec2(step * static_cast<float>(i), 0));
  }
  if (slot->items.empty())
    paint_text(min + px(8, 26), min + size - px(0, 6), icon::kAdd, colours().dim);
  tooltip(join(slot->items, "\n") + (slot->items.empty() ? "" : "\n") +
          "Click for the items that take this slot.");
  return clicked;
}

void draw_power_bar(const Outfit& outfit) {
  label(outfit_power_text(outfit), 0, Font::strong);
  if (!outfit.limited_by_power) return;
  const bool needs_more = outfit.least_level > outfit.level;
  const std::string least = fmt::format("The set needs level {}", outfit.least_level);
  same_line_at_right(text_width(least, Font::caption) + 1);
  label(least, needs_more ? colours().warning : colours().dim, Font::caption);
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(8)});
  const ImRect bar(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
  const float filled =
      std::clamp(static_cast<float>(outfit.power) / static_cast<float>(outfit.level), 0.0F, 1.0F);
  canvas().AddRectFilled(bar.Min, bar.Max, colours().control, px(4));
  if (filled > 0)
    canvas().AddRectFilled(bar.Min, {bar.Min.x + bar.GetWidth() * filled, bar.Max.y},
                           colours().accent, px(4));
}

// True if it is to be taken off.
bool draw_outfit_item(Ui& ui, const Outfit& outfit, const Outfit::Item& item) {
  const float button_room = ImGui::GetFrameHeight() + px(4);
  if (list_row("##item", false, px(44), ImGui::GetContentRegionAvail().x - button_room))
    ui.open(Kind::archetype, item.archetype);
  const auto [min, max] = item_box(0, 8);
  const std::string refusal = refusal_text(outfit, item);
  const std::string detail = refusal.empty() ? outfit_bonuses_text(item) : "Refused: it " + refusal;
  paint_archetype(ui, item.archetype, min + px(2, 6));
  const float right = paint_text_right(min, max, fmt::format("power {}", item.power.stored),
                                       colours().dim, Font::mono) -
                      px(8);
  paint_text(min + px(42, 2), {right, min.y + px(24)}, item.archetype,
             refusal.empty() ? 0 : colours().dim);
  if (paint_text(min + px(42, 22), {right, max.y - px(2)}, detail,
                 refusal.empty() ? colours().dim : colours().error, Font::caption))
    tooltip(detail);
  ImGui::SetCursorScreenPos({max.x + px(12), min.y + px(8)});
  return icon_button(icon::kClose, "Take it off");
}

const std::vector<Equipment>& OutfitView::equipment(Ui& ui) {
  return equipment_.get(ui.snapshot(), [&] { return all_equipment(ui.tree()); });
}

void OutfitView::offer_items(Ui& ui, bool clicked, const Field* slot) {
  const auto picked = picker_.among(ui, clicked, "Search equipment", [&] {
    std::vector<SearchList::Choice> choices;
    for (const Equipment& item : equipment(ui)) {
      if (slot != nullptr && std::ranges::count(item.slots, slot) == 0) continue;
      choices.push_back({item.archetype, Kind::archetype,
                         item.stored_power != 0 ? fmt::format("power {}", item.stored_power) : ""});
    }
    return choices;
  });
  if (picked) items_.push_back(picked->name);
}

void OutfitView::draw_settings(Ui& ui) {
  const std::vector<std::string>& bodies =
      bodies_.get(ui.snapshot(), [&] { return outfit_bodies(ui.tree()); });
  if (body_.empty() && !bodies.empty()) body_ = bodies.front();
  const IdScope id("body");
  const bool clicked = record_button(ui, "##Body", Kind::archetype, body_,
                                     "Choose a player race or monster", px(232));
  if (const auto dropped = dropped_record({Kind::archetype})) body_ = dropped->name;
  const auto picked = picker_.among(ui, clicked, "Search races and monsters", [&] {
    std::vector<SearchList::Choice> choices;
    choices.reserve(bodies.size());
    for (const std::string& name : bodies) choices.push_back({name, Kind::archetype});
    return choices;
  });
  if (picked) body_ = picked->name;
  ImGui::SameLine(0, px(16));
  number_setting("Level", level_, 1, Outfit::kMostLevel, px(56),
                 "A player can wear as much item power as their level.");
}

void OutfitView::draw_figure(Ui& ui, const Outfit& outfit) {
  const Pane pane("figure", {px(kSlotCell.x * kFigureColumns + 8), 0}, {});
  {
    const Pane power("power", px(kSlotCell.x * kFigureColumns - 8, 52), {}, 0, kNoScrolling);
    draw_power_bar(outfit);
  }
  const ImVec2 origin = ImGui::GetCursorScreenPos();
  paint_archetype(ui, body_, origin + px(20, 0), px(64));
  for (const auto& [known, row, column] : figure_slots()) {
    const IdScope id(row * kFigureColumns + column);
    const Field& field = *known;
    const auto slot = std::ranges::find(outfit.slots, &field, &Outfit::Slot::field);
    ImGui::SetCursorScreenPos(origin + px(kSlotCell.x * static_cast<float>(column),
                                          kSlotCell.y * static_cast<float>(row)));
    offer_items(ui, draw_body_slot(ui, field, slot != outfit.slots.end() ? &*slot : nullptr),
                &field);
  }
}

void OutfitView::draw_items(Ui& ui, const Outfit& outfit) {
  const float height = std::clamp(px(44) * static_cast<float>(outfit.items.size()), px(44),
                                  std::max(ImGui::GetContentRegionAvail().y / 2, px(44)));
  const Pane rows("items", {0, height}, {});
  if (outfit.items.empty()) empty_view("Click a slot, or drag items here from the Browser.");
  std::optional<size_t> removed;
  for_visible_rows(outfit.items.size(), px(44), [&](size_t row) {
    if (draw_outfit_item(ui, outfit, outfit.items[row])) removed = row;
  });
  if (removed) items_.erase(items_.begin() + static_cast<ptrdiff_t>(*removed));
}

void OutfitView::draw(Ui& ui, Place&) {
  const Pane pane("outfit", {}, px(12, 10), 0, kNoScrolling);
  draw_settings(ui);
  ImGui::SameLine(0, px(16));
  offer_items(ui, button(with_icon(icon::kAdd, "Add item")), nullptr);
  std::erase_if(items_,
                [&](const std::string& name) { return !ui.tree().find(Kind::archetype, name); });
  const Result<Outfit> outfit = dress(ui.tree(), body_, level_, items_);
  if (!outfit) {
    empty_view(body_.empty() ? "No player race or monster here has body slots."
                             : as_sentence(outfit.error().message));
    return;
  }
  export_.draw(
      ui, [&] { return outfit_items_table(*outfit); },
      [&] { return command_for_outfit(body_, level_, items_); });
  horizontal_rule();
  {
    const Pane body("body", {}, {}, 0, kNoScrolling);
    draw_figure(ui, *outfit);
    ImGui::SameLine();
    const Pane right("right", {}, {}, 0, kNoScrolling);
    draw_items(ui, *outfit);
    label("Item power of all equipment", 0, Font::strong);
    dim_note("Below the line, an item costs less than the formula says.");
    draw_power_chart(ui, equipment(ui), items_);
  }
  if (const auto dropped = dropped_record({Kind::archetype})) items_.push_back(dropped->name);
}

}  // namespace

std::unique_ptr<View> make_outfit_view() { return std::make_unique<OutfitView>(); }

}  // namespace arcsmith
