#include "editor/panels/treasure/entry_cells.hpp"

#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>
#include <utility>

#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/inputs.hpp"
#include "editor/widgets/labels.hpp"
#include "editor/widgets/name_picker.hpp"
#include "editor/widgets/sprite_view.hpp"
#include "edits/lists/edit_treasure.hpp"
#include "formats/trs/trs.hpp"
#include "game/loot/comparison.hpp"
#include "game/loot/entry_context.hpp"
#include "game/loot/god_list.hpp"
#include "report/loot/chances.hpp"
#include "report/loot/odds_report.hpp"

namespace arcsmith {
namespace {

template <typename ByEntry>
double chance_of_entry(const ByEntry& chances, Record entry) {
  const auto found = chances.find({entry.file, entry.index});
  return found != chances.end() ? found->second : 0;
}

// It returns where the rest of the row begins. In a narrow column the name needs the room.
float paint_branch_word(const TreasureRow& row, ImVec2 min, ImVec2 max) {
  if (row.entry.with(row.entry.entry().chain).chain().owner == kNoRecord) return min.x;
  const bool is_short = max.x - min.x < px(240);
  const std::string_view word =
      is_short ? row.branch.substr(row.branch.rfind(' ') + 1) : row.branch;
  paint_text(min, max, word, colours().accent, Font::caption);
  return min.x + text_width(is_short ? "misses" : "if it misses", Font::caption) +
         px(is_short ? 4 : 8);
}

// What the row says after the name, and whether that is a fault.
std::pair<std::string, bool> remark_on(const Ui& ui, const TreasureRow& row) {
  const EntryValues& entry = row.values;
  if (!entry.is_list() && !entry.is_item()) return {"names nothing", true};
  if (entry.list == kNoList) return {"drops nothing", false};
  if (!ui.tree().find(row.target().first, row.target().second)) return {"not defined", true};
  const int owner = row.entry.with(row.entry.entry().chain).chain().owner;
  if (owner != kNoRecord && !can_have_branches(row.entry.with(owner)))
    return {"never runs, as one entry is picked", true};
  for (const Line& line : row.entry.entry().lines) {
    const auto problems = ui.problems().within(*row.entry.file, line.whole);
    if (!problems.empty()) return {problems.front()->message, true};
  }
  return {row.is_cycle ? "rolls itself again" : entry_details_in_words(entry), false};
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

float indent_of(const TreasureRow& row) {
  const float room = ImGui::GetContentRegionAvail().x;
  return std::min(px(room < px(240) ? 6 : 14) * static_cast<float>(row.depth), room / 4);
}

std::string paint_entry_label(Ui& ui, const TreasureRow& row) {
  const auto [kind, name] = row.target();
  const auto [remark, is_fault] = remark_on(ui, row);
  ImVec2 min = ImGui::GetItemRectMin() + px(4, 0);
  const ImVec2 max = ImGui::GetItemRectMax();
  min.x = paint_branch_word(row, min, max);
  paint_thumbnail(ui, row.face, min + px(0, 2), px(32), row.is_cycle ? icon::kLoop : icon_of(kind));
  const bool dimmed = row.borrowed || row.values.is_shut_at(ui.difficulty);
  paint_text(min + px(40, 0), max, name, dimmed ? colours().dim : 0);
  const float after_name = min.x + px(48) + text_width(name);
  if (after_name + px(24) < max.x)
    paint_text({after_name, min.y}, max, remark, is_fault ? colours().error : colours().dim,
               Font::caption);
  return fmt::format("{} {}", name, remark);
}

void open_target_of(Ui& ui, const TreasureRow& row) {
  const auto [kind, name] = row.target();
  if (!name.empty() && row.values.list != kNoList) open_definition(ui, kind, name);
}

void draw_comment_row(const TreasureRow& row) {
  ImGui::TableNextRow();
  ImGui::TableNextColumn();
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(20)});
  const ImVec2 min = ImGui::GetItemRectMin() + ImVec2(px(24) + indent_of(row), 0);
  const ImVec2 max{ImGui::GetCurrentTable()->WorkRect.Max.x, ImGui::GetItemRectMax().y};
  ImGui::TablePushBackgroundChannel();
  if (paint_text(min, max, row.comment, blend(colours().dim, colours().added, 0.35F),
                 Font::caption))
    tooltip(row.comment);
  ImGui::TablePopBackgroundChannel();
}

void draw_artifact_row(Ui& ui, const TreasureRow& row) {
  const ArtifactChoice& choice = row.artifact;
  const IdScope id(row.path);
  ImGui::TableNextRow();
  ImGui::TableNextColumn();
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + indent_of(row) + px(20));
  if (list_row("##artifact", false, ImGui::GetFrameHeight()))
    open_from_here(ui, place_of(Kind::artifact, choice.record));
  const std::string conditions = artifact_conditions_text(choice);
  const std::string share = fmt::format("{} of the picks{}{}", chance_text(choice.share),
                                        conditions.empty() ? "" : ", ", conditions);
  tooltip(fmt::format(
      "of {}: {}\nMost items draw an artifact one time in {}, and then pick up to twice.",
      choice.name, share, kArtifactOneIn));
  const auto [min, max] = item_box(12, 0);
  paint_text(min, max, with_icon(icon::kArtifact, fmt::format("of {}", choice.name)),
             colours().dim);
  ImGui::TablePushBackgroundChannel();
  paint_text({max.x + px(8), min.y}, {ImGui::GetCurrentTable()->WorkRect.Max.x, max.y}, share,
             colours().dim, Font::caption);
  ImGui::TablePopBackgroundChannel();
}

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

void draw_entry_details(Ui& ui, const TreasureRow& row, bool lacks_columns) {
  if (row.weighted && row.siblings > 1) draw_share_field(ui, row);
  for (const EntryKeyMeaning& meaning : meanings_of_keys(row.values)) {
    if (!lacks_columns && std::ranges::count(keys_in_columns(row.values), meaning.key) > 0)
      continue;
    label(meaning.label, colours().dim, Font::body, px(168));
    ImGui::SameLine();
    draw_entry_field(ui, row, meaning.key, px(150));
  }
}

Result<EntryOddsColumn::Chances> EntryOddsColumn::work_out(const Snapshot& tree, const Asked& asked,
                                                           Progress& progress) {
  const auto chances_in = [&](const Snapshot& state) -> Result<ByEntry> {
    const auto entries =
        LootCalculator(state).entry_odds({CaseKind::list, asked.list, asked.difficulty});
    if (!entries) return entries.error();
    ByEntry chances;
    for (const EntryOdds& each : *entries)
      chances[{each.entry.file, each.entry.index}] = each.chance;
    return chances;
  };
  Result<ByEntry> after = chances_in(asked.states.after(tree));
  if (!after) return after.error();
  Chances chances{std::move(*after)};
  if (!asked.states.before || progress.cancelled) return chances;
  if (Result<ByEntry> before = chances_in(*asked.states.before))
    chances.before = std::move(*before);
  return chances;
}

void EntryOddsColumn::update(Ui& ui, Record list, const SnapshotPtr& tried) {
  const std::string name(list.file->text(list.list().name));
  is_shadowed_ = ui.tree().find(Kind::list, name) != list;
  const bool arrived =
      job_.update(ui, "Working out the odds", {name, ui.difficulty, {ui, tried}}, work_out);
  if (std::exchange(figured_for_, ui.snapshot()) != ui.snapshot() || arrived) figures_.clear();
}

std::string EntryOddsColumn::change_of(const TreasureRow& row, double chance) const {
  if (!job_.value()->before) return "";
  const LootStates& states = job_.outcome()->key.states;
  const Record before = same_entry_in(*states.before, row.entry);
  if (!before) return "new";
  const double was = chance_of_entry(*job_.value()->before, before);
  return Shift{{was}, {chance}}.moved() ? states.before_text(was) : "";
}

std::optional<EntryOddsColumn::Figure> EntryOddsColumn::figure_of(const Ui& ui,
                                                                  const TreasureRow& row) const {
  const Snapshot& solved = job_.outcome()->key.states.after(*job_.outcome()->tree);
  const Record entry = &solved == &ui.tree() ? row.entry : same_entry_in(solved, row.entry);
  if (!entry) return std::nullopt;
  const double chance = chance_of_entry(job_.value()->after, entry);
  return Figure{chance, change_of(row, chance)};
}

void EntryOddsColumn::paint(Ui& ui, const TreasureRow& row, bool is_gods) {
  if (is_shadowed_) return;
  const auto [min, max] = item_box();
  if (is_gods) {
    if (row.borrowed) return;
    const std::string does = row.depth > 0 ? "nothing: a god ignores branches"
                                           : god_entry_text(read_god_entry(ui.tree(), row.entry));
    if (paint_text(min, max, does, colours().dim, Font::caption)) tooltip(does);
    return;
  }
  if (job_.outcome() == nullptr) return;
  if (job_.value() == nullptr) {
    paint_text_right(min, max, "?", colours().dim, Font::mono);
    return tooltip(job_.outcome()->value.error().message);
  }
  // Until the new figures are there, those before the edit stay, dimmed.
  const auto [figure, is_new] = figures_.try_emplace(row.path);
  if (is_new) figure->second = figure_of(ui, row);
  if (!figure->second) return;
  const auto& [chance, change] = *figure->second;
  const float split = change.empty() ? max.y : min.y + px(20);
  paint_text_right(min, {max.x, split}, chance_text(chance),
                   chance > 0 && !row.borrowed && !job_.is_stale() ? 0 : colours().dim, Font::mono);
  paint_text_right({min.x, split - px(2)}, max, change, colours().accent, Font::caption);
  if (ImGui::IsItemHovered())
    tooltip(entry_chance_text(row.entry, chance, ui.difficulty, row.borrowed));
  const ImVec2 start{min.x, (min.y + max.y - px(6)) / 2};
  const float length = max.x - min.x - px(96);
  if (length <= 0) return;
  canvas().AddRectFilled(start, start + ImVec2(length, px(6)), colours().control, px(3));
  if (chance > 0) {
    canvas().AddRectFilled(
        start, start + ImVec2(std::max(length * static_cast<float>(chance), px(2)), px(6)),
        row.borrowed ? colours().dim : colours().accent, px(3));
  }
}

}  // namespace arcsmith
