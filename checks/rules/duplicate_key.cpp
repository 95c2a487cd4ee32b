#include <fmt/core.h>

#include <map>
#include <set>
#include <utility>

#include "checks/rules/rules.hpp"
#include "world/objects/load_object.hpp"

namespace arcsmith {
namespace {

// Whether the line does more than set its own field, so that a later one does not undo it.
bool has_side_effect(const Setting& setting) {
  if (setting.is("weight")) return number_of(setting) == 0;
  if (setting.is("identified") || setting.is("wiz")) return number_of(setting) != 0;
  return setting.is("animation") || setting.is("artifact") || setting.is("smoothface") ||
         setting.is("slow_move") || setting.is("perm_exp");
}

bool is_readable(const Setting& setting) {
  if (setting.is("map_layer")) return read_number(*setting.field, setting.value).has_value();
  return setting.field->is_text() || setting.field->table != nullptr || parse_real(setting.value);
}

void report_repeated_line(Findings& findings, const File& file, const Line& earlier,
                          const Line& later, bool is_safe) {
  const bool same = file.text(earlier.value) == file.text(later.value);
  findings
      .add(file, later.key,
           fmt::format("'{}' is already set on line {}{}", file.text(later.key),
                       file.line_number(earlier.key),
                       same ? ", to the same value" : "; the server keeps only this later value"))
      .as(same ? Severity::hint : Severity::warning)
      .offer({Change("Delete the earlier line").replace(file, earlier.whole, ""), is_safe});
}

void check_repeated_settings(const Survey& /*survey*/, const Subject& object, Findings& findings) {
  if (!object.may_repeat_keys()) return;
  std::map<std::string_view, const Setting*> last_of_key;
  // A line that means nothing may be a mistyped "arch" or "Object", and then nothing is repeated.
  // An "artifact" line acts on the values that stand before it.
  uint32_t last_odd_line = 0;
  for (const Setting& setting : object.settings()) {
    if (setting.field == nullptr || setting.misread || setting.is("artifact"))
      last_odd_line = setting.whole().begin;
    if (!setting.is_known() || setting.misread || setting.value.empty()) continue;
    // Each "connected" line joins one more group.
    if (setting.is("connected") && object.is_in_map()) continue;
    const std::string_view key = setting.field->built_in() ? setting.field->key : setting.key;
    if (const Setting* earlier = std::exchange(last_of_key[key], &setting)) {
      report_repeated_line(findings, object.file(), *earlier->line, *setting.line,
                           !has_side_effect(*earlier) && is_readable(setting) &&
                               last_odd_line < earlier->whole().end);
    }
  }
}

void check_repeated_lines(const File& file, std::span<const Line> lines, Findings& findings) {
  for (size_t later = 1; later < lines.size(); ++later) {
    for (size_t earlier = later; earlier-- > 0;) {
      if (file.text(lines[earlier].key) != file.text(lines[later].key)) continue;
      report_repeated_line(
          findings, file, lines[earlier], lines[later],
          !has_misread_line(file, {lines[earlier].whole.end, lines[later].whole.begin}));
      break;
    }
  }
}

void check_repeats_in_entry(const Survey& /*survey*/, const ListEntry& entry, Findings& findings) {
  check_repeated_lines(entry.file(), entry.lines, findings);
  std::set<std::string_view> seen;
  for (const Span word : entry.branches) {
    if (seen.insert(entry.file().text(word)).second) continue;
    findings.add(
        entry.file(), word,
        fmt::format("the entry already has a '{}' branch; the server keeps only this later one",
                    entry.file().text(word)));
  }
}

void check_repeats_in_faces(const Survey& /*survey*/, const File& file, Findings& findings) {
  for (const FaceBlock& block : file.parsed().faces)
    check_repeated_lines(file, block.lines, findings);
}

}  // namespace

Rule duplicate_key_rule() {
  return {
      .name = "duplicate-key",
      .severity = Severity::warning,
      .fires_when =
          "A known key, `msg` or `lore` comes twice in one object, treasure entry or `face` block, "
          "or `yes` or `no` twice in one entry. It is a hint if the values are equal.",
      .in_game = "The last one wins.",
      .fix =
          "Deletes the earlier line (safe, unless that line has a side effect, as `weight 0` has, "
          "or another mistake lies in between).",
      .check_file = check_repeats_in_faces,
      .check_object = check_repeated_settings,
      .check_entry = check_repeats_in_entry};
}

}  // namespace arcsmith
