#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "base/encoding.hpp"
#include "base/numbers.hpp"
#include "game/items/item_power.hpp"
#include "game/loot/god_list.hpp"
#include "game/loot/odds.hpp"
#include "lsp/features/features.hpp"
#include "report/loot/chances.hpp"
#include "report/loot/odds_report.hpp"
#include "report/records/value_words.hpp"
#include "search/text_place.hpp"
#include "world/fields/form.hpp"
#include "world/objects/load_object.hpp"

namespace arcsmith {
namespace {

class HintWriter {
 public:
  explicit HintWriter(const FileRequest& request) : request_(request), span_(request.span()) {}

  Json run() && {
    const FilePtr excerpt = excerpt_around(request_.file, span_);
    const Parsed& parsed = excerpt->parsed();
    for (int index = 0; index <= last_index(parsed.objects); ++index) {
      if (touches(parsed.objects[index].whole())) add_for_object({excerpt.get(), index});
    }
    if (parsed.lists.empty()) return std::move(hints_);
    const GodsByList gods = gods_by_list(request_.tree);
    LootCalculator calculator(request_.tree);
    for (int index = 0; index <= last_index(parsed.lists); ++index) {
      const Record list{excerpt.get(), index};
      const std::string name(excerpt->text(list.list().name));
      if (!touches(list.list().whole) || request_.tree.find(Kind::list, name) != list) continue;
      gods.contains(name) ? add_for_god(list) : add_odds(list, name, calculator);
    }
    return std::move(hints_);
  }

 private:
  bool touches(Span other) const { return other.begin <= span_.end && other.end >= span_.begin; }

  // At the end of the line that holds the offset.
  void add(uint32_t offset, const std::string& label, const std::string& tooltip = "") {
    const Span line = request_.file.span_of(line_at(request_.file.bytes(), offset).text);
    if (label.empty() || !touches(line.finish())) return;
    Json hint = Json::object();
    hint.set("position", request_.text.position_of(line.end))
        .set("label", printable(label))
        .set("paddingLeft", true);
    if (!tooltip.empty()) hint.set("tooltip", printable(tooltip, "\n"));
    hints_.push(std::move(hint));
  }

  void add_for_object(Record record) {
    const Object& object = record.object();
    const auto says_where = [&](const Line& line) {
      return is_place_key(record.file->text(line.key));
    };
    if (std::ranges::all_of(object.lines, says_where)) return;
    const ObjectValues values = load_without_inventory(request_.tree, record);
    uint32_t place_of_power = object.opening.begin;
    for (const Line& line : object.lines) {
      if (line.field == nullptr) continue;
      if (line.field->key == ItemPower::kStoredKey) place_of_power = line.key.begin;
      if (field_for_key(values, line.field->key).table == nullptr) continue;
      const FormRow row = form_row(values, record, line.field->key);
      const std::string words = value_in_words(row);
      // Words need no hint, and of two lines only the later counts.
      if (row.line == &line && parse_integer(row.text)) add(line.key.begin, words);
    }
    if (object.role == Role::artifact || !counts_when_worn(values)) return;
    const ItemPower power = item_power_of(values);
    if (power.computed != 0 || power.stored != 0)
      add(place_of_power, fmt::format("computed item power {}", power.computed));
  }

  static uint32_t place_of_entry(Record entry) {
    const std::vector<Line>& lines = entry.entry().lines;
    for (const std::string_view key : {"list", "arch"}) {
      if (const Line* line = entry.file->last_line(lines, key)) return line->key.begin;
    }
    return lines.empty() ? entry.entry().opening.begin : lines.front().key.begin;
  }

  void add_for_god(Record list) {
    for (const GodEntry& entry : god_entries(request_.tree, list))
      add(place_of_entry(entry.record), god_entry_text(entry));
  }

  void add_odds(Record list, const std::string& name, LootCalculator& calculator) {
    const int difficulty = request_.client.difficulty;
    const auto odds = calculator.entry_odds({CaseKind::list, name, difficulty});
    if (!odds) return add(list.list().name.begin, "no odds", odds.error().message);
    add(list.list().name.begin, fmt::format("odds at difficulty {}", difficulty));
    std::map<int, double> chances;
    for (const EntryOdds& each : *odds) {
      if (each.list == list) chances[each.entry.index] = each.chance;
    }
    for (const Record entry : numbered_entries(list)) {
      const EntryValues values = read_entry(entry);
      const double chance = chances[entry.index];
      add(place_of_entry(entry),
          values.is_shut_at(difficulty) ? fmt::format("from difficulty {}", values.magic)
                                        : chance_text(chance),
          entry_chance_text(entry, chance, difficulty, false));
    }
  }

  const FileRequest& request_;
  Span span_;
  Json hints_ = Json::array();
};

}  // namespace

Result<Json> answer_inlay_hints(const FileRequest& request) { return HintWriter(request).run(); }

}  // namespace arcsmith
