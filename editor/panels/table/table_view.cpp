#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "editor/context/view.hpp"
#include "editor/panels/table/edit_review.hpp"
#include "editor/panels/table/table_grid.hpp"
#include "editor/shared/rows/browser_listing.hpp"
#include "editor/shared/rows/row_place.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/export_menu.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/name_picker.hpp"
#include "editor/widgets/panes.hpp"
#include "report/loot/chances.hpp"
#include "report/words/figures.hpp"
#include "search/query_terms.hpp"

namespace arcsmith {
namespace {

// "5 cells, sum 42, mean 8.40"
std::string selection_summary(const TableModel& table, const CellRange& range) {
  double sum = 0;
  int64_t numbers = 0;
  for (const TableCell at : range.cells()) {
    const std::optional<double> number =
        table.reader().number(*table.rows()[at.row], table.columns()[at.column]);
    sum += number.value_or(0);
    numbers += number ? 1 : 0;
  }
  const std::string cells = counted(static_cast<int64_t>(range.rows() * range.columns()), "cell");
  if (numbers < 2) return range.first == range.last ? "" : cells;
  const std::string total = mean_text(sum);
  return fmt::format("{}, sum {}, mean {}", cells,
                     total.substr(0, total.size() - (total.ends_with(".00") ? 3 : 0)),
                     mean_text(sum / static_cast<double>(numbers)));
}

std::vector<SearchList::Choice> column_choices(const TableModel& table, std::optional<Kind> kind) {
  std::vector<SheetColumn> columns = sheet_columns(kind);
  std::set<std::string_view> own_keys;
  for (const CatalogRow* row : table.rows()) {
    for (const auto& pair : row->values.pairs()) {
      if (schema().find(pair.first) == nullptr && own_keys.insert(pair.first).second)
        columns.push_back({.id = pair.first});
    }
  }
  std::vector<SearchList::Choice> choices;
  for (const SheetColumn& column : columns) {
    if (std::ranges::count(table.columns(), column.id, &SheetColumn::id) == 0)
      choices.push_back({column.id, std::nullopt, std::string(column.label)});
  }
  return choices;
}

class TableView final : public View {
 public:
  void draw(Ui& ui, Place& place) override {
    if (!setup_) {
      setup_ = TableSetup::of(place);
      is_unused_ = setup_->query.empty();
      // What is typed into a table of everything is a search, and no value for a cell.
      if (is_unused_) {
        field_.focus();
      } else {
        grid_.focus();
      }
    }
    const TableSetup before = *setup_;
    const Pane pane("table", {}, px(12, 10), 0, kNoScrolling);
    if (ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows) && ui.take(Ask::find))
      field_.focus();
    draw_search(ui);
    if (setup_->kind == before.kind && setup_->query != before.query) keep_columns(before.query);
    table_.update(ui, *setup_, source_.of(ui, setup_->kind));
    draw_tools(ui);
    if (table_.rows().empty()) {
      const std::string query = setup_->query;
      draw_no_match(table_.no_match(), setup_->query);
      if (setup_->query != query) keep_columns(query);
    } else {
      drawn_columns_ = table_.column_ids();
      grid_.draw(ui, table_, *setup_, {0, -px(26)});
      draw_footer(ui);
    }
    is_unused_ = is_unused_ && grid_.selection() == TableGrid().selection();
    if (*setup_ == before) return;
    place = setup_->place();
    redraw_in(0);
  }

 private:
  void draw_search(Ui& ui) {
    if (draw_kind_choice("##Kind of rows", setup_->kind, px(128))) {
      setup_ = {setup_->kind, setup_->query};
      drawn_columns_.clear();
    }
    ImGui::SameLine();
    const SearchInput input =
        field_.draw(ui, "##Rows to show", "Search, such as race=goblin level<=2", setup_->query,
                    ImGui::GetContentRegionAvail().x, source_.of(ui, setup_->kind));
    if (!input.entered && input.step <= 0) return;
    grid_.focus();
    is_unused_ = is_unused_ && setup_->query.empty();
  }

  // The author aims at the columns by their places, so a new search only adds to them: at the end,
  // the keys that it has come to test.
  void keep_columns(std::string_view old_query) {
    if (setup_->columns.empty()) {
      if (drawn_columns_.empty() || (is_unused_ && query_terms(setup_->query).size() <= 1)) return;
      setup_->columns = drawn_columns_;
    }
    const std::vector<SheetColumn> tested_before = usual_columns(old_query, setup_->kind, {});
    for (const SheetColumn& column : usual_columns(setup_->query, setup_->kind, {})) {
      if (column.is == SheetColumn::Is::field && std::ranges::count(tested_before, column) == 0 &&
          std::ranges::count(setup_->columns, column.id) == 0)
        setup_->columns.push_back(column.id);
    }
  }

  void draw_tools(Ui& ui) {
    const bool adds = button(with_icon(icon::kColumns, "Add column"));
    if (const auto chosen = picker_.among(ui, adds, "Search keys",
                                          [&] { return column_choices(table_, setup_->kind); })) {
      setup_->columns = table_.column_ids();
      setup_->columns.push_back(chosen->name);
      grid_.show_column(chosen->name);
      grid_.focus();
    }
    if (!setup_->columns.empty()) {
      ImGui::SameLine();
      if (icon_button(icon::kRestore, "Reset the columns")) setup_->columns.clear();
    }
    ImGui::SameLine(0, px(16));
    toggle_box("Colour by value", setup_->tinted);
    if (table_.has_loot()) {
      ImGui::SameLine(0, px(16));
      draw_difficulty(ui);
    }
    if (!ui.workspace().unsaved().empty()) {
      ImGui::SameLine(0, px(16));
      if (button(with_icon(icon::kFight, "Effects"))) show_effects_of_edits(ui);
      tooltip("What the unsaved edits do to fights and loot");
    }
    export_.draw(
        ui, [&] { return table_.reader().table(table_.rows(), table_.columns()); },
        [&] { return command(ui); });
  }

  void draw_footer(Ui& ui) {
    dim_caption(counted_size(table_.rows(), "row"));
    if (const int64_t stale = table_.rows_that_no_longer_match(); stale > 0) {
      ImGui::SameLine();
      if (button(fmt::format("Drop the {} that no longer {}###Search again", stale,
                             stale == 1 ? "matches" : "match")))
        table_.search_again();
    }
    const std::string& summary =
        summary_.get(ui.snapshot(), {grid_.selection(), table_.revision()},
                     [&] { return selection_summary(table_, grid_.selection()); });
    ImGui::SameLine(0, px(16));
    label(summary, 0, Font::caption);
    ImGui::SameLine();
    const std::string_view hint = "Type a value, *2, +10% or a formula such as level * maxhp";
    if (is_object_row(*table_.rows().front()) &&
        text_width(hint, Font::caption) < ImGui::GetContentRegionAvail().x) {
      right_label(hint, colours().dim, Font::caption);
    } else {
      ImGui::NewLine();
    }
  }

  CommandWords command(const Ui& ui) const {
    return command_for_find({std::string(searched_noun(setup_->kind)), setup_->query,
                             join(table_.column_ids(), ","), setup_->sorted_by, setup_->descending,
                             table_.has_loot() ? std::optional(ui.difficulty) : std::nullopt});
  }

  std::optional<TableSetup> setup_;
  std::vector<std::string> drawn_columns_;
  // Opened without a search, and not yet worked in. Its first term still chooses the columns.
  bool is_unused_ = false;
  RowSource source_;
  QueryField field_;
  NamePicker picker_;
  ExportMenu export_;
  TableModel table_;
  TableGrid grid_;
  Derived<std::string, std::pair<CellRange, int>> summary_;
};

}  // namespace

std::unique_ptr<View> make_table_view() { return std::make_unique<TableView>(); }

}  // namespace arcsmith
