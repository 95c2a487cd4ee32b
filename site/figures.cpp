#include "site/figures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "report/records/item_words.hpp"
#include "report/records/value_words.hpp"
#include "report/story/crafting_report.hpp"
#include "report/words/figures.hpp"
#include "world/objects/artifacts.hpp"
#include "world/objects/glance.hpp"
#include "world/objects/object_types.hpp"
#include "world/pictures/appearance.hpp"

namespace arcsmith {

namespace {

bool is_among(std::string_view word, std::string_view words) {
  return std::ranges::count(split(words, ','), word) > 0;
}

// Other fields are the server's own, or mean nothing without a label that says what they do here.
bool tells_a_player(const Field& plain, const Field& here) {
  if (plain.kind == ValueKind::flag || here.kind == ValueKind::block || here.names == Kind::script)
    return false;
  if (is_among(here.group, "Resistances,Other") ||
      is_among(plain.key, "name,name_pl,title,type,value,weight,item_power,face,randomitems"))
    return false;
  return here.help != plain.help || is_among(plain.group, "Attributes,Magic") ||
         is_among(plain.key, "dam,wc,ac,attacktype,magic,material,skill,glow_radius");
}

// "3.3 moves a second", "once in 20 s"
std::string rate_in_words(double per_tick, std::string_view unit) {
  const double rate = std::abs(per_tick) / kSecondsPerTick;
  if (rate > 0 && rate < 0.25)
    return fmt::format("once in {} s", with_thousands(std::llround(1 / rate)));
  return fmt::format("{:.{}g} {}", rate, rate < 10 ? 2 : 4, replace_all(unit, "tick", "second"));
}

}  // namespace

FigureWriter::FigureWriter(const Wiki& wiki) : wiki_(wiki) {
  for (const NamedRecord& each : wiki.tree().archetypes_of_type(object_type::kMoney)) {
    const Glance coin(wiki.tree(), each.record);
    const std::string_view name = coin.shown_name();
    if (coin.number("value") > 1 && name.ends_with(" coin") && !wiki.is_left_out(each.record))
      coins_.emplace(coin.number("value"), name.substr(0, name.rfind(' ')));
  }
}

PageCell FigureWriter::money_cell(int64_t silver) const {
  PageCell cell = number_cell(silver);
  cell.text += " silver";
  if (auto coin = coins_.upper_bound(silver); coin != coins_.begin()) {
    --coin;
    const double count = static_cast<double>(silver) / static_cast<double>(coin->first);
    cell.note = fmt::format("{} {}", mean_in_figures(count), coin->second);
  }
  return cell;
}

PageCell FigureWriter::integer_cell(const FormRow& row) const {
  const std::string_view unit = row.field.unit;
  if (unit == "silver") return money_cell(row.number);
  PageCell cell = number_cell(row.number);
  const auto number = static_cast<double>(row.number);
  if (unit == "g") {
    cell.text = number < 100'000 ? fmt::format("{:g} kg", number / 1000)
                                 : mean_in_figures(number / 1000) + " kg";
  } else if (unit == "ticks") {
    cell.text = fmt::format("{:.3g} s", number * kSecondsPerTick);
  } else if (unit == "levels") {
    cell.text = "every " + counted(row.number, "level");
  } else if (unit == "tenths") {
    cell.text = fmt::format("{:g}", number / 10);
  } else if (unit == "tiles" || unit == "moves") {
    cell.text = counted(row.number, unit.substr(0, unit.size() - 1));
  } else if (row.field.label.ends_with("bonus")) {
    cell.text = with_sign(row.number);
  } else if (!unit.empty() && !unit.starts_with("items") && unit != "times") {
    cell.text += (unit == "%" ? "" : " ") + std::string(unit);
  }
  return cell;
}

void FigureWriter::add_fact(WikiPage& page, const ObjectValues& values,
                            std::string_view key) const {
  if (!values.has(key)) return;
  FormRow row = form_row(values, page.about->record, key);
  const Field& field = row.field;
  PageCell cell;
  if (const std::optional<std::string> effect = artifact_effect_text(row)) {
    const ArtifactEffect how = artifact_effect(key, row.number);
    if (how == ArtifactEffect::none) return;
    // What is added means what it does on that type: a ring's "sp" is its mana recovery.
    if (how == ArtifactEffect::adds) row.field.label = field_for_key(values, key).label;
    cell.text = *effect;
  } else if (field.names == Kind::archetype || field.names == Kind::list) {
    cell = link_cell(wiki_.named(*field.names, values.text(key)));
  } else if (field.is_text()) {
    cell.text = spoken(replace_all(values.text(key), ",", ", "));
  } else if (field.kind == ValueKind::real) {
    cell.text = rate_in_words(values.real(key), field.unit);
  } else if (field.kind == ValueKind::integer) {
    cell = integer_cell(row);
  } else {
    row.text.clear();
    cell.text = value_in_words(row);
  }
  if (key == "randomitems") row.field.label = "Treasure list";
  if (!cell.text.empty() || !cell.links.empty()) page.facts.push_back({label_of(row), cell});
}

void FigureWriter::add_facts(WikiPage& page, const ObjectValues& values,
                             std::initializer_list<std::string_view> keys) const {
  for (const std::string_view key : keys) add_fact(page, values, key);
}

void FigureWriter::add_all_facts(WikiPage& page, const ObjectValues& values) const {
  std::vector<std::string> slots;
  for (const ObjectValues::Entry& entry : values.fields()) {
    const Field& field = *entry.field;
    if (tells_a_player(field, field_for_key(values, field.key))) add_fact(page, values, field.key);
    if (field.group != "Body" || values.number(field) >= 0) continue;
    slots.push_back(
        counted(-values.number(field), to_lower(field.label), field.label == "Foot" ? "feet" : ""));
  }
  if (!slots.empty()) page.facts.push_back({"Takes up", {join(slots, ", ")}});
}

PageSection resistances_section(const ObjectValues& values) {
  PageSection section{"Resistances"};
  for (const std::string_view key : kResistanceKeys) {
    const int64_t percent = values.number(key);
    if (percent == 0) continue;
    const FormRow row{.key = std::string(key), .field = schema().field(key), .number = percent};
    section.tiles.push_back({.text = label_of(row),
                             .note = value_in_words(row),
                             .tone = percent > 0 ? "resists" : "suffers"});
  }
  return section;
}

PageSection traits_section(const ObjectValues& values, std::string heading) {
  constexpr std::string_view kTraits =
      "undead,hitback,one_hit,splitting,unaggressive,friendly,stand_still,cursed,damned,blessed,"
      "startequip,is_thrown,is_cauldron";
  PageSection section{std::move(heading)};
  for (const ObjectValues::Entry& entry : values.fields()) {
    if (entry.field->group == "Abilities" || is_among(entry.field->key, kTraits))
      section.tiles.push_back({std::string(entry.field->label)});
  }
  return section;
}

}  // namespace arcsmith
