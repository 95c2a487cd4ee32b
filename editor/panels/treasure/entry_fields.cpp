#include "entry_fields.hpp"

#include <fmt/core.h>

#include <array>

#include "controls.hpp"
#include "edit_treasure.hpp"
#include "entry_context.hpp"
#include "figures.hpp"
#include "inputs.hpp"
#include "labels.hpp"
#include "text.hpp"
#include "trs.hpp"

namespace arcsmith {
namespace {

struct Detail {
  std::string_view key;
  std::string_view label;
  bool on_list;
};

constexpr std::array<Detail, 7> kDetails = {{
    {"nrof_rolls", "Number of dice", false},
    {"artifact", "Always this artifact", false},
    {"change_name", "New name", false},
    {"change_title", "New title", false},
    {"change_slaying", "New slaying", false},
    {"list_magic_value", "Roll it at difficulty", true},
    {"list_magic_adjustment", "Or add to the difficulty", true},
}};

std::string_view entry_field_help(const TreasureRow& row, std::string_view key) {
  if (key == "chance")
    return row.weighted ? "chance: its weight among the entries, from 0 to 255"
                        : "chance: in percent";
  if (key == "nrof") {
    return row.values.is_list()
               ? "nrof: in a list that picks one, not 0 picks again when this gate is shut"
               : "nrof: the sides of the die that is added to the archetype's own count";
  }
  if (key != "magic") return key;
  return row.values.is_list()
             ? "magic: the gate, which is the least difficulty that enters the list"
             : "magic: the cap on a random magic bonus; 0 gives none";
}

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
  tooltip(entry_field_help(row, key));
  if (typed.is == Typed::Is::nothing) return;
  if (typed.is == Typed::Is::pending) return ui.cancel_gesture();
  Result<Change> change = set_entry_field(row.entry, key, typed.text);
  if (!change) ui.cancel_gesture();
  ui.submit(std::move(change));
}

void draw_entry_details(Ui& ui, const TreasureRow& row, bool with_die_and_cap) {
  const auto draw_detail = [&](std::string_view key, std::string_view title) {
    label(title, colours().dim, Font::body, px(168));
    ImGui::SameLine();
    draw_entry_field(ui, row, key, px(150));
  };
  if (row.weighted && row.siblings > 1) draw_share_field(ui, row);
  if (with_die_and_cap) {
    draw_detail("nrof", row.values.is_list() ? "Pick again if shut" : "Die");
    draw_detail("magic", row.values.is_list() ? "Gate" : "Cap on magic");
  }
  for (const Detail& detail : kDetails) {
    if (detail.on_list == row.values.is_list()) draw_detail(detail.key, detail.label);
  }
}

std::string entry_details_in_words(const EntryValues& entry) {
  std::vector<std::string> words;
  if (!entry.artifact.empty()) words.push_back(fmt::format("of {}", entry.artifact));
  if (!entry.change_name.empty()) words.push_back(fmt::format("named {}", entry.change_name));
  if (!entry.change_title.empty()) words.push_back(fmt::format("titled {}", entry.change_title));
  if (!entry.change_slaying.empty())
    words.push_back(fmt::format("slaying {}", entry.change_slaying));
  if (entry.is_list() && entry.list_magic_value != 0) {
    words.push_back(fmt::format("at difficulty {}", entry.list_magic_value));
  } else if (entry.is_list() && entry.list_magic_adjustment != 0) {
    words.push_back(fmt::format("at difficulty {}", with_sign(entry.list_magic_adjustment)));
  }
  return join(words, ", ");
}

}  // namespace arcsmith
