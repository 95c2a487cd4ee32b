#include <fmt/core.h>

#include "controls.hpp"
#include "data_table.hpp"
#include "job_view.hpp"
#include "lab_pages.hpp"
#include "loot_diff_report.hpp"
#include "loot_report.hpp"
#include "name_picker.hpp"
#include "odds.hpp"
#include "setting_fields.hpp"

namespace arcsmith {
namespace {

class ComparePage final : public LabPage {
 public:
  void draw(Ui& ui, Lab& lab) override {
    draw_settings(ui);
    const SnapshotPtr before = tree_before(ui);
    if (baseline_ == Baseline::other_list && other_.empty()) {
      empty_view("Choose the list to compare with.");
    } else if (baseline_ == Baseline::other_list) {
      LootCase other = lab.loot;
      other.kind = CaseKind::list;
      other.name = other_;
      draw_differences(ui, {before, other, lab.loot});
    } else if (before == ui.snapshot()) {
      differences_.show(comparison_table({}));
      empty_view(baseline_ == Baseline::saved
                     ? "Nothing is edited. Change a list or an item, and this shows what moves."
                     : "Nothing has changed since the pin. Edit, and come back.");
    } else {
      {
        const Pane left("differences", {ImGui::GetContentRegionAvail().x * 0.58F, 0}, {}, 0,
                        kNoScrolling);
        draw_differences(ui, {before, lab.loot, lab.loot});
      }
      ImGui::SameLine(0, px(16));
      const Pane right("affected", {}, {}, 0, kNoScrolling);
      draw_affected(ui, before);
    }
  }

  Table table(const Lab&) const override { return differences_.table(); }

  Words command(const Lab& lab) const override {
    if (baseline_ == Baseline::other_list)
      return loot_command_with(lab.loot, {"--against", other_});
    return {"diff", "HEAD", "--difficulty", std::to_string(lab.loot.difficulty)};
  }

 private:
  enum class Baseline : uint8_t { saved, pinned, other_list };

  struct Asked {
    SnapshotPtr tree_before;
    LootCase before;
    LootCase after;
    bool operator==(const Asked&) const = default;
  };
  using TreeAndDifficulty = std::pair<SnapshotPtr, int>;

  SnapshotPtr tree_before(Ui& ui) const {
    if (baseline_ == Baseline::pinned) return pinned_;
    return baseline_ == Baseline::saved && !ui.workspace().unsaved().empty()
               ? ui.workspace().saved()
               : ui.snapshot();
  }

  void draw_settings(Ui& ui) {
    label("Against", colours().dim, Font::caption);
    ImGui::SameLine();
    if (const auto clicked =
            segments({"Saved", "Pinned", "Another list"}, static_cast<int>(baseline_)))
      baseline_ = static_cast<Baseline>(*clicked);
    if (baseline_ == Baseline::saved) return;
    ImGui::SameLine(0, px(16));
    if (baseline_ == Baseline::pinned) {
      if (button("Pin as it is now") || !pinned_) pinned_ = ui.snapshot();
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
    label("What moves", 0, Font::strong);
    draw_outcome(comparison_, [&](const LootComparison&) { differences_.draw(ui, "table"); });
  }

  void draw_affected(Ui& ui, const SnapshotPtr& before) {
    const auto work = [](const Snapshot& tree, const TreeAndDifficulty& asked, Progress& progress) {
      return diff_loot(*asked.first, tree, {asked.second, asked.second}, {.rolls = 0}, {progress});
    };
    if (diff_.update(ui, "Following the edits", {before, ui.difficulty}, work) &&
        diff_.value() != nullptr) {
      affected_.show(affected_table(*diff_.value()).hide("kind").hide("difficulty"));
    }
    label(fmt::format("Also affects {}", affected_.table().rows().size()), 0, Font::strong);
    same_line_at_right(px(160));
    affected_.draw_filter("Filter", px(160));
    draw_outcome(diff_, [&](const LootDiff&) { affected_.draw(ui, "table"); });
  }

  Baseline baseline_ = Baseline::saved;
  SnapshotPtr pinned_;
  std::string other_;
  NamePicker picker_;
  LiveJob<LootComparison, Asked> comparison_;
  LiveJob<LootDiff, TreeAndDifficulty> diff_;
  DataTable differences_{"archetype"};
  DataTable affected_{"name"};
};

}  // namespace

std::unique_ptr<LabPage> make_compare_page() { return std::make_unique<ComparePage>(); }

}  // namespace arcsmith
