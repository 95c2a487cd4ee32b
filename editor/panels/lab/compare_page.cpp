#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "editor/panels/lab/lab_page.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/data_table.hpp"
#include "editor/widgets/export_menu.hpp"
#include "editor/widgets/live_job.hpp"
#include "editor/widgets/name_picker.hpp"
#include "game/combat/fight_diff.hpp"
#include "game/loot/odds.hpp"
#include "report/loot/loot_diff_report.hpp"
#include "report/loot/loot_report.hpp"

namespace arcsmith {
namespace {

// The content before all that can be undone, which outlasts a save.
SnapshotPtr content_as_opened(const Workspace& workspace) {
  const SnapshotPtr& tree = workspace.current();
  FileDeltas back;
  std::set<std::pair<int, std::string>> seen;
  for (const Workspace::Step& step : workspace.done()) {
    for (const FileDelta& delta : step.files) {
      const FileDelta undoing{tree->file(delta.origin()), delta.before};
      const bool is_first = seen.emplace(delta.origin().layer, delta.origin().path).second;
      if (is_first && undoing.differs()) back.push_back(undoing);
    }
  }
  return back.empty() ? tree : with_files(*tree, back);
}

class ComparePage final : public LabPage {
 public:
  void draw(Ui& ui, Lab& lab) override {
    draw_settings(ui);
    has_differences_ = false;

    const SnapshotPtr before = tree_before(ui);
    if (baseline_ == Baseline::other_list && other_.empty()) {
      empty_view("Choose the list to compare with.");
    } else if (baseline_ == Baseline::other_list) {
      LootCase other = lab.loot;
      other.kind = CaseKind::list;
      other.name = other_;
      draw_differences(ui, {before, other, lab.loot});
    } else if (before == ui.snapshot()) {
      draw_nothing_edited(ui);
    } else {
      {
        const Pane left("differences", {ImGui::GetContentRegionAvail().x * 0.6F, 0}, {}, 0,
                        kNoScrolling);
        draw_differences(ui, {before, lab.loot, lab.loot});
      }
      ImGui::SameLine(0, px(16));
      const Pane right("affected", {}, {}, 0, kNoScrolling);
      draw_affected(ui, before);
    }
  }

  Table table(const Lab&) const override {
    return has_differences_ ? differences_.table() : comparison_table({});
  }

  CommandWords command(const Lab& lab) const override {
    return baseline_ == Baseline::other_list
               ? command_for_compare_lists(lab.loot, other_)
               : command_for_loot_diff(lab.loot.difficulty, lab.loot.name);
  }

 private:
  enum class Baseline : uint8_t { saved, opened, pinned, other_list };

  struct Asked {
    SnapshotPtr tree_before;
    LootCase before;
    LootCase after;
    bool operator==(const Asked&) const = default;
  };
  using TreeAndDifficulty = std::pair<SnapshotPtr, int>;

  const SnapshotPtr& as_opened(const Ui& ui) {
    return opened_.get(ui.snapshot(), [&] { return content_as_opened(ui.workspace()); });
  }

  void draw_nothing_edited(const Ui& ui) {
    if (baseline_ == Baseline::pinned) {
      empty_view("Nothing has changed since you pinned this state. Make an edit, and come back.");
    } else if (as_opened(ui) == ui.snapshot()) {
      empty_view(
          "Nothing is edited. Change a list or an item, and this shows how the odds change.");
    } else if (empty_view("All edits are saved.", "Compare with the content as it was opened")) {
      baseline_ = Baseline::opened;
      redraw_in(0);
    }
  }

  SnapshotPtr tree_before(const Ui& ui) {
    if (baseline_ == Baseline::opened) return as_opened(ui);
    if (baseline_ == Baseline::pinned) return pinned_;
    return baseline_ == Baseline::saved && !ui.workspace().unsaved().empty()
               ? ui.workspace().saved()
               : ui.snapshot();
  }

  void draw_settings(Ui& ui) {
    dim_caption("Against");
    ImGui::SameLine();
    choose_segment({"Saved", "As opened", "Pinned", "Another list"}, baseline_);
    if (baseline_ == Baseline::saved || baseline_ == Baseline::opened) return;
    ImGui::SameLine(0, px(16));
    if (baseline_ == Baseline::pinned) {
      if (button("Pin the present state") || !pinned_) pinned_ = ui.snapshot();
      return;
    }
    const bool clicked =
        record_button(ui, "##Other list", Kind::list, other_, "Choose a list", px(240));
    if (const auto dropped = dropped_record({Kind::list})) other_ = dropped->name;
    if (const auto picked = picker_.for_kind(ui, clicked, Kind::list)) other_ = *picked;
  }

  static Result<LootComparison> compare(const Snapshot& tree, const Asked& asked,
                                        Progress& progress) {
    const Effort effort{progress};
    const Result<LootSample> before =
        LootCalculator(*asked.tree_before).study(asked.before, effort.part(0, 2));
    if (!before) return Error{"Before: " + before.error().message};
    const Result<LootSample> after = LootCalculator(tree).study(asked.after, effort.part(1, 2));
    if (!after) return after.error();
    return compare_loot(*before, *after);
  }

  void draw_differences(Ui& ui, const Asked& asked) {
    if (comparison_.update(ui, "Comparing", asked, compare) && comparison_.value() != nullptr)
      differences_.show(comparison_table(*comparison_.value()));
    has_differences_ = true;
    label("What changes", 0, Font::strong);
    draw_outcome(comparison_, [&](const LootComparison&) { differences_.draw(ui, "table"); });
  }

  void draw_affected(Ui& ui, const SnapshotPtr& before) {
    const auto work = [](const Snapshot& tree, const TreeAndDifficulty& asked, Progress& progress) {
      return diff_loot_and_fights(*asked.first, tree, {asked.second, asked.second}, {.rolls = 0},
                                  {progress});
    };
    if (diff_.update(ui, "Finding what the edits affect", {before, ui.difficulty}, work) &&
        diff_.value() != nullptr) {
      affected_.show(affected_table(*diff_.value()).hide("kind").hide("difficulty"));
    }
    label(fmt::format("Also affects {}", affected_.table().rows().size()), 0, Font::strong);
    const float export_room = 2 * ImGui::GetFrameHeightWithSpacing() + px(12);
    ImGui::SameLine();
    affected_.draw_filter(
        "Filter", std::clamp(ImGui::GetContentRegionAvail().x - export_room, px(64), px(200)));
    export_.draw(
        ui, [&] { return affected_.table(); },
        [&] { return command_for_loot_diff(ui.difficulty); });
    draw_outcome(diff_, [&](const LootDiff&) { affected_.draw(ui, "table"); });
  }

  Baseline baseline_ = Baseline::saved;
  Derived<SnapshotPtr> opened_;
  SnapshotPtr pinned_;
  std::string other_;
  NamePicker picker_;
  LiveJob<LootComparison, Asked> comparison_;
  LiveJob<LootDiff, TreeAndDifficulty> diff_;
  DataTable differences_{"archetype"};
  bool has_differences_ = false;  // Else that table is left from another baseline.
  DataTable affected_{"name"};
  ExportMenu export_;
};

}  // namespace

std::unique_ptr<LabPage> make_compare_page() { return std::make_unique<ComparePage>(); }

}  // namespace arcsmith
