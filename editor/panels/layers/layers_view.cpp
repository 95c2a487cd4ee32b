#include <fmt/core.h>

#include <algorithm>
#include <string>

#include "base/text.hpp"
#include "editor/context/ui.hpp"
#include "editor/context/view.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/data_table.hpp"
#include "editor/widgets/export_menu.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/live_job.hpp"
#include "edits/layers/layer_survey.hpp"
#include "game/combat/fight_diff.hpp"
#include "report/layer_report.hpp"
#include "report/loot/loot_diff_report.hpp"

namespace arcsmith {
namespace {

constexpr float kFolderRowHeight = 36;

struct StackRow {
  FolderStack& stack;  // A copy, which the row's controls change.
  size_t index = 0;
  int layer = kNoRecord;  // In the snapshot, if the folder is on.

  StackedFolder& folder() const { return stack[index]; }
  bool can_swap_with(size_t other) const {
    return other < stack.size() && !folder().holds_maps && !stack[other].holds_maps;
  }
};

void draw_lock(const Ui& ui, const StackRow& row) {
  const bool is_read_only =
      row.layer != kNoRecord ? ui.tree().layers()[row.layer].read_only : row.folder().locked;
  if (is_read_only && !row.folder().locked) {
    icon_button(icon::kLock, "An installed game is always locked", false);
    return;
  }
  const bool has_edits = std::ranges::any_of(ui.workspace().unsaved(), [&](const FileDelta& delta) {
    return delta.origin().layer == row.layer;
  });
  const char* why = has_edits ? "Save or revert its edits first."
                              : "An edit of a locked record copies it into the top layer.";
  if (icon_button(is_read_only ? icon::kLock : icon::kUnlock, is_read_only ? "Unlock" : "Lock",
                  is_read_only || !has_edits, why))
    row.folder().locked = !is_read_only;
}

void draw_order_and_removal(const StackRow& row, bool is_needed) {
  if (icon_button(icon::kUp, "Move up, to win over the layer above",
                  row.can_swap_with(row.index + 1)))
    std::swap(row.folder(), row.stack[row.index + 1]);
  ImGui::SameLine(0, 0);
  if (icon_button(icon::kDown, "Move down", row.can_swap_with(row.index - 1)))
    std::swap(row.folder(), row.stack[row.index - 1]);
  ImGui::SameLine(0, 0);
  if (icon_button(icon::kClose, "Remove from the list", !is_needed, "The folder stays on disk."))
    row.stack.erase(row.stack.begin() + static_cast<ptrdiff_t>(row.index));
}

void draw_stack_row(const Ui& ui, const LayerSurvey& survey, const StackRow& row,
                    std::string& selected) {
  // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the buttons change the stack.
  const StackedFolder folder = row.folder();
  const IdScope id(folder.root);
  const bool is_needed = folder.on && !folder.holds_maps && content_roots(row.stack).size() == 1;
  const ImVec2 start = ImGui::GetCursorScreenPos();
  const float controls_left =
      start.x + ImGui::GetContentRegionAvail().x - 4 * ImGui::GetFrameHeight();
  const float middle = start.y + (px(kFolderRowHeight) - ImGui::GetFrameHeight()) / 2;
  ImGui::SetCursorScreenPos({start.x, middle});
  ImGui::BeginDisabled(is_needed);
  if (check_box("##On", folder.on)) row.folder().on = !folder.on;
  ImGui::EndDisabled();
  tooltip(is_needed ? "One folder of content must stay on" : "Switch this folder on or off");

  ImGui::SetCursorScreenPos(start + px(24, 0));
  if (list_row("##folder", folder.root == selected, px(kFolderRowHeight),
               controls_left - start.x - px(32)))
    selected = folder.root;
  tooltip(folder.root);
  const auto [min, max] = item_box(8, 8);
  std::string state = row.layer == kNoRecord ? "off" : layer_summary(ui.tree(), survey, row.layer);
  if (folder.on && folder.holds_maps && ui.maps_are_loading()) state = "loading";
  if (folder.locked) state += ", locked";
  const float right = paint_text_right(min, max, state, colours().dim, Font::caption) - px(12);
  paint_text(min, max, folder.holds_maps ? icon::kMap : icon::kLayers,
             folder.on ? colours().accent : colours().dim);
  paint_text(min + px(28, 0), {right, max.y},
             row.layer == kNoRecord ? std::string(file_name_of(folder.root))
                                    : layer_name(ui.tree(), row.layer),
             folder.on ? 0 : colours().dim, Font::strong);

  ImGui::SetCursorScreenPos({controls_left, middle});
  draw_lock(ui, row);
  ImGui::SameLine(0, 0);
  draw_order_and_removal(row, is_needed);
  ImGui::SetCursorScreenPos(start);
  ImGui::Dummy({1, px(kFolderRowHeight) - ImGui::GetStyle().ItemSpacing.y});
}

// A row for each folder, the winning one first, with the controls that change the stack.
// `selected` is a folder's root.
void draw_stack_list(Ui& ui, const LayerSurvey& survey, std::string& selected) {
  const std::vector<Layer>& layers = ui.tree().layers();
  for (size_t index = ui.stack().size(); index-- > 0;) {
    FolderStack stack = ui.stack();
    const auto layer = std::ranges::find(layers, stack[index].root, &Layer::root);
    draw_stack_row(ui, survey,
                   {stack, index,
                    layer == layers.end() ? kNoRecord : static_cast<int>(layer - layers.begin())},
                   selected);
    if (stack != ui.stack()) ui.request_stack(std::move(stack));
  }
}

class LayersView final : public View {
 public:
  void draw(Ui& ui, Place& place) override {
    const Pane pane("layers", {}, px(12, 10), 0, kNoScrolling);
    const LayerSurvey& survey =
        survey_.get(ui.snapshot(), [&] { return survey_layers(ui.tree()); });
    draw_heading(ui);
    std::string& selected = place.argument;
    // A folder that has just been added is the one to look at.
    if (std::ranges::count(ui.stack(), selected, &StackedFolder::root) == 0 ||
        (is_new_ && selected == ui.stack().front().root))
      selected = content_roots(ui.stack()).back();
    is_new_ = false;
    {
      const float rows = std::min(static_cast<float>(ui.stack().size()),
                                  ImGui::GetWindowHeight() < px(500) ? 3.0F : 5.0F);
      const Pane list("stack", {0, rows * px(36)}, {});
      draw_stack_list(ui, survey, selected);
    }
    horizontal_rule();
    const std::vector<Layer>& layers = ui.tree().layers();
    const auto layer = std::ranges::find(layers, selected, &Layer::root);
    if (layer == layers.end()) {
      empty_view("This folder is off. Tick it to see what it changes.");
    } else if (layer->holds_maps) {
      empty_view(
          "Used by, Rename, Delete, Problems, Migration and Upgrade steps cover the objects in "
          "these "
          "maps.");
    } else if (content_roots(ui.stack()).size() == 1) {
      if (empty_view("A variant is a folder on top of this one that holds only what it changes. "
                     "Add one, lock this folder, and edit.",
                     "Add a layer..."))
        ui.request_folder(FolderToAdd::layer);
    } else {
      draw_effects(ui, survey, static_cast<int>(layer - layers.begin()));
    }
  }

 private:
  enum class Page : uint8_t { overrides, collisions, loot };
  using LayerAndRange = std::pair<int, DifficultyRange>;
  static constexpr DifficultyRange kAllDifficulties{1, 100};
  static constexpr int64_t kRolls = 10'000;

  static void draw_heading(Ui& ui) {
    const std::string add_layer = with_icon(icon::kAdd, "Layer");
    const std::string add_maps = with_icon(icon::kAdd, "Maps");
    label("Layers", 0, Font::title);
    ImGui::SameLine();
    const float buttons = button_width(add_layer) + button_width(add_maps) + px(8);
    dim_caption("A higher layer overrides a lower one.");
    same_line_at_right(buttons);
    if (button(add_layer)) ui.request_folder(FolderToAdd::layer);
    tooltip("Add a folder of content on top, or create one");
    ImGui::SameLine();
    if (button(add_maps)) ui.request_folder(FolderToAdd::maps);
    tooltip("Add a folder of maps, so that uses, renames and checks cover them");
  }

  void draw_effects(Ui& ui, const LayerSurvey& survey, int layer) {
    const std::string collisions =
        survey.collisions.empty()
            ? "Collisions###Collisions"
            : fmt::format("Collisions  {}###Collisions", survey.collisions.size());
    choose_segment({"Overrides", collisions.c_str(), "Loot"}, page_);
    if (page_ == Page::loot) return draw_loot(ui, layer);
    shown_.get(ui.snapshot(), {layer, page_}, [&] {
      fields_.show(page_ == Page::overrides ? overrides_table(ui.tree(), survey, layer)
                                            : collisions_table(ui.tree(), survey, std::nullopt));
      return std::monostate();
    });
    export_.draw(
        ui, [&] { return fields_.table(); },
        [&] {
          return page_ == Page::overrides ? command_for_overrides(ui.tree().layers()[layer])
                                          : command_for_collisions();
        });
    if (!fields_.table().empty()) {
      if (page_ == Page::collisions)
        dim_caption("A record is replaced whole, so the lower layer's change is lost.");
      fields_.draw(ui, page_ == Page::overrides ? "overrides" : "collisions");
    } else if (page_ == Page::collisions) {
      empty_view("No layer hides what another one changes.");
    } else if (layer == 0) {
      empty_view("This is the lowest layer, so it overrides nothing.");
    } else {
      draw_no_overrides(ui);
    }
  }

  static void draw_no_overrides(Ui& ui) {
    if (ui.tree().layers().front().read_only) {
      empty_view(
          "It overrides nothing yet. Edit any locked archetype, list or animation, and it is "
          "copied into the top layer.");
      return;
    }
    if (!empty_view("It overrides nothing yet. While the layers beneath are unlocked, an edit "
                    "changes their own files.",
                    "Lock the layers beneath"))
      return;
    FolderStack stack = ui.stack();
    for (StackedFolder& folder : stack)
      folder.locked =
          folder.locked || (!folder.holds_maps && folder.root != content_roots(ui.stack()).back());
    if (ui.workspace().unsaved().empty()) {
      ui.request_stack(std::move(stack));
    } else {
      ui.refuse("Save or revert your edits before you lock their layer.");
    }
  }

  void draw_loot(Ui& ui, int layer) {
    ImGui::SameLine(0, px(16));
    toggle_box("All difficulties", takes_all_difficulties_);
    tooltip(
        "Tries the difficulties from 1 to 100, and shows each row at the one where it changes "
        "most.");
    if (!takes_all_difficulties_) {
      ImGui::SameLine();
      draw_difficulty(ui);
    }
    const DifficultyRange range =
        takes_all_difficulties_ ? kAllDifficulties : DifficultyRange{ui.difficulty, ui.difficulty};
    const auto work = [](const Snapshot& tree, const LayerAndRange& asked, Progress& progress) {
      return diff_loot_and_fights(*without_layer(tree, asked.first), tree, asked.second,
                                  {.rolls = kRolls}, {progress});
    };
    if (diff_.update(ui, "Comparing the loot", {layer, range}, work) && diff_.value() != nullptr)
      moves_.show(loot_diff_table(*diff_.value()));
    export_.draw(
        ui, [&] { return moves_.table(); },
        [&] { return command_for_layer_loot(ui.tree().layers()[layer], range); });
    draw_outcome(diff_, [&](const LootDiff& diff) {
      for (const Error& fault : diff.faults) label(fault.message, colours().error);
      if (moves_.table().empty()) {
        empty_view(fmt::format("At {} difficulty, all loot is the same with the layer off and on.",
                               takes_all_difficulties_ ? "every" : "this"));
        return;
      }
      dim_caption("Before is with the layer off, and after with it on.");
      moves_.draw(ui, "loot");
    });
  }

  bool is_new_ = true;
  bool takes_all_difficulties_ = true;
  Page page_ = Page::overrides;
  Derived<LayerSurvey> survey_;
  Derived<std::monostate, std::pair<int, Page>> shown_;
  DataTable fields_{"name"};
  LiveJob<LootDiff, LayerAndRange> diff_;
  DataTable moves_{"name"};
  ExportMenu export_;
};

}  // namespace

std::unique_ptr<View> make_layers_view() { return std::make_unique<LayersView>(); }

}  // namespace arcsmith
