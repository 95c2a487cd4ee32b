#include "editor/docks/browser/browser_menu.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "editor/shared/creation/creation_actions.hpp"
#include "editor/shared/records/record_actions.hpp"
#include "editor/shared/rows/row_place.hpp"
#include "editor/shared/rows/table_setup.hpp"
#include "editor/widgets/controls.hpp"
#include "report/words/figures.hpp"
#include "search/query_terms.hpp"

namespace arcsmith {
namespace {

void copy_for_rows(Ui& ui, std::span<const CatalogRow* const> rows, bool paths) {
  std::vector<std::string> lines;
  for (const CatalogRow* row : rows) {
    std::string line =
        paths ? ui.tree().disk_path(row->record.file->origin()) : std::string(row->name);
    if (std::ranges::count(lines, line) == 0) lines.push_back(std::move(line));
  }
  ImGui::SetClipboardText(to_utf8(join(lines, "\n")).c_str());
  ui.status = "Copied " +
              (lines.size() == 1 ? lines.front() : counted_size(lines, paths ? "path" : "name"));
}

}  // namespace

void open_rows_as_table(Ui& ui, const BrowserSearch& search,
                        std::span<const CatalogRow* const> rows) {
  std::vector<std::string> names;
  for (const CatalogRow* row : rows) names.emplace_back(row->name);
  const QueryTerm named{.key = "named", .relation = ":", .value = join(names, ",")};
  open_table(ui, {.kind = search.kind, .query = rows.empty() ? search.query() : named.text()});
}

void draw_browser_menu(Ui& ui, const BrowserSearch& search,
                       std::span<const CatalogRow* const> rows) {
  const bool is_several = rows.size() > 1;
  if (!is_several) {
    // A face is made by the pictures of an archetype.
    const Kind kind = !search.kind || search.kind == Kind::face ? Kind::archetype : *search.kind;
    if (choice_row(fmt::format("New {}...", kind_name(kind)), false)) begin_creation(ui, kind);
    if (!rows.empty() && search.kind) draw_record_menu(ui, place_of_row(*rows.front()));
    ImGui::Separator();
  }
  if (is_several && search.kind == Kind::archetype && choice_row("Edit together", false))
    edit_rows_together(ui, rows);
  if (choice_row("Open as table", false))
    open_rows_as_table(ui, search, rows.first(is_several ? rows.size() : 0));
  if (rows.empty()) return;
  if (choice_row(is_several ? "Copy names" : "Copy name", false)) copy_for_rows(ui, rows, false);
  if (choice_row(is_several ? "Copy paths" : "Copy path", false)) copy_for_rows(ui, rows, true);
}

}  // namespace arcsmith
