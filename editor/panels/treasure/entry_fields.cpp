#include "editor/panels/treasure/entry_fields.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "editor/widgets/controls.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/labels.hpp"
#include "edits/lists/edit_treasure.hpp"
#include "formats/trs/trs.hpp"
#include "game/loot/entry_context.hpp"

namespace arcsmith {
namespace {

void draw_share_field(Ui& ui, const TreasureRow& row) {
  label("Share of the picks, in %", colours().dim, Font::body, px(168));
  ImGui::SameLine();
  const Typed typed =
      value_input("##Share", fmt::format("{:.2f}", entry_factors(row.entry).back() * 100), "",
                  InputKind::real, px(150));
  tooltip("Type a percentage, and the nearest weight is set.");
  if (typed.is == Typed::Is::pending) ui.cancel_gesture();
  if (const auto percent = typed.is == Typed::Is::value ? parse_real(typed.text) : std::nullopt) {
    ui.submit(set_entry_field(row.entry, "chance",
                              std::to_string(weight_for_share(row.entry, *percent / 100))));
  }
}

}  // namespace

void draw_entry_field(Ui& ui, const TreasureRow& row, std::string_view key, float width) {
  const EntryKey& known = *find_entry_key(key);
  const bool is_number = known.takes == EntryKey::Takes::number;
  const Line* line = row.entry.file->last_line(row.entry.entry().lines, key);
  const std::string_view value = line != nullptr ? row.entry.file->text(line->value) : "";
  const std::string hint = known.default_number != 0 ? std::to_string(known.default_number) : "";
  if (row.borrowed)
    return label(fmt::format(" {}", value.empty() ? hint : value), colours().dim, Font::mono,
                 width);

  const Typed typed = value_input(fmt::format("##{}", key).c_str(), value, hint,
                                  is_number ? InputKind::integer : InputKind::text, width);
  if (ImGui::IsItemHovered() || ImGui::IsItemFocused())
    tooltip(fmt::format("{}: {}", key, help_on_entry_key(row.values, row.weighted, key)));
  if (typed.is == Typed::Is::nothing) return;
  if (typed.is == Typed::Is::pending) return ui.cancel_gesture();
  Result<Change> change = set_entry_field(row.entry, key, typed.text);
  if (!change) ui.cancel_gesture();
  ui.submit(std::move(change));
}

void draw_entry_details(Ui& ui, const TreasureRow& row, bool with_die_and_cap) {
  if (row.weighted && row.siblings > 1) draw_share_field(ui, row);
  for (const EntryKeyMeaning& meaning : meanings_of_keys(row.values)) {
    if (!with_die_and_cap && std::ranges::count(kKeysWithColumns, meaning.key) > 0) continue;
    label(meaning.label, colours().dim, Font::body, px(168));
    ImGui::SameLine();
    draw_entry_field(ui, row, meaning.key, px(150));
  }
}

}  // namespace arcsmith
