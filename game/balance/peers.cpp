#include "game/balance/peers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <initializer_list>
#include <iterator>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "base/numbers.hpp"
#include "world/objects/glance.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {

namespace {

// A value is far outside if it is `factor` times off the usual range. A class has no factor, as it
// runs through 0.
struct JudgedKey {
  std::string_view key;
  double factor = 0;
  bool of_monsters = false;
  bool of_items = false;
};
constexpr std::array<JudgedKey, 9> kJudgedKeys = {{{"hp", 6, true},
                                                   {"maxhp", 6, true},
                                                   {"dam", 3, true, true},
                                                   {"exp", 10, true},
                                                   {"speed", 3, true},
                                                   {"wc", 0, true},
                                                   {"ac", 0, true, true},
                                                   {"weight", 16, false, true},
                                                   {"value", 16, false, true}}};

constexpr size_t kFewestToJudge = 10;

bool is_item_type(int64_t number) {
  const ObjectType* type = schema().type(number);
  return type != nullptr && type->is_item();
}

Standing standing_among(int64_t type, const Glance& object) {
  const int64_t rank = object.number(type == Standing::kMonster ? "level" : "item_power");
  return {type, static_cast<int>(std::max<int64_t>(rank, 0))};
}

// Townsfolk, pets and the furniture that looks like an item set no standard, and are held to none.
bool sets_standard(int64_t type, const Glance& object) {
  if (object.flag("monster") != (type == Standing::kMonster)) return false;
  if (type != Standing::kMonster) return !object.flag("no_pick") && !object.flag("invisible");
  return object.flag("alive") && !object.flag("unaggressive") && !object.flag("friendly") &&
         !object.flag("no_attack");
}

double compared_value(const Glance& object, const Field& field) {
  return field.kind == ValueKind::real ? std::abs(read_real(object.text(field.key)))
                                       : static_cast<double>(object.number(field.key));
}

// The game's way to say that a monster, such as a summoned one, is worth nothing.
bool is_token_reward(const Field& field, double value) { return value == 1 && field.key == "exp"; }

bool is_quantity(const Field& field) {
  const auto is_in = [](std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, word) > 0;
  };
  return (field.kind == ValueKind::integer || field.kind == ValueKind::real) &&
         field.storage == Storage::field && !field.is_switch &&
         !is_in(field.group, {"Identity", "Body", "Looks"}) &&
         !is_in(field.key, {"x", "y", "nrof", "item_power"});
}

bool lies_far_outside(const TypicalValue& typical, double value, const JudgedKey& judged) {
  const bool is_monster = typical.standing.is_monster();
  if (typical.peers.size() < kFewestToJudge || !(is_monster ? judged.of_monsters : judged.of_items))
    return false;
  const double low = typical.low();
  const double high = typical.high();
  if (judged.factor == 0) {
    const double margin = std::max(2 * (high - low), is_monster ? 15.0 : 5.0);
    return value < low - margin || value > high + margin;
  }
  if (value <= 0 && !(is_monster && typical.is_common())) return false;
  const double least_gap = typical.field->kind == ValueKind::real ? 0 : 10;
  // A few weak monsters among the peers must not excuse the next.
  const double least = is_monster ? std::max(low, typical.median() / 2) : low;
  return (value < low && value * judged.factor < least &&
          !is_token_reward(*typical.field, value)) ||
         value > std::max(high * judged.factor, high + least_gap);
}

// All monsters, or all items of one type.
class PeerCensus {
 public:
  struct Member {
    Glance object;
    int rank = 0;
  };

  PeerCensus(const Snapshot& tree, int64_t type) : type_(type) {
    if (type != Standing::kMonster) {
      add(tree, type);
    } else {
      add(tree, 0);
      add(tree, object_type::kOldMonster);
    }
    std::ranges::stable_sort(members_, {}, &Member::rank);
  }

  // By rank.
  const std::vector<Member>& members() const { return members_; }

  // The members within a fifth of the rank, and more until there are twenty, but none beyond twice
  // or half of it. The offset brings the lowest ranks closer to each other.
  std::span<const Member> like(int rank) const {
    constexpr double kOffset = 3;
    constexpr ptrdiff_t kEnough = 20;
    const auto distance = [&](const Member& other) {
      return (std::max(rank, other.rank) + kOffset) / (std::min(rank, other.rank) + kOffset);
    };
    auto first = std::ranges::lower_bound(members_, rank, {}, &Member::rank);
    auto end = first;
    for (double reach = 1.2;;) {
      const double below = first == members_.begin() ? HUGE_VAL : distance(*(first - 1));
      const double above = end == members_.end() ? HUGE_VAL : distance(*end);
      const double next = std::min(below, above);
      if (next > 2 || (next > reach && end - first >= kEnough)) return {first, end};
      reach = std::max(reach, next);
      below < above ? --first : ++end;
    }
  }

  static std::vector<PeerValue> values_of(std::span<const Member> some, const Field& field) {
    std::vector<PeerValue> values;
    values.reserve(some.size());
    for (const Member& each : some)
      values.push_back({each.object.record(), each.rank, compared_value(each.object, field)});
    return values;
  }

  // Those that have the field, the least first.
  std::vector<PeerValue> column(std::vector<PeerValue> values, const Field& field) const {
    const bool counts_zero =
        type_ == Standing::kMonster && (field.key == "wc" || field.key == "ac");
    std::erase_if(values, [&](const PeerValue& each) {
      return (each.value == 0 && !counts_zero) || is_token_reward(field, each.value);
    });
    std::ranges::stable_sort(values, {}, &PeerValue::value);
    return values;
  }

  // `column` must cover at least the members of `like(rank)`.
  std::optional<TypicalValue> typical(int rank, const Field& field,
                                      std::span<const PeerValue> column) const {
    const std::span<const Member> alike = like(rank);
    if (alike.empty()) return std::nullopt;
    TypicalValue found{&field, {type_, rank}, alike.front().rank, alike.back().rank, alike.size()};
    found.peers.reserve(alike.size());
    for (const PeerValue& each : column) {
      if (each.rank >= found.least_rank && each.rank <= found.most_rank)
        found.peers.push_back(each);
    }
    if (found.peers.size() < 3) return std::nullopt;
    return found;
  }

 private:
  void add(const Snapshot& tree, int64_t type) {
    const Field* const monster = &schema().field("monster");
    for (const NamedRecord& each : tree.archetypes_of_type(type)) {
      const Object& head = each.record.object();
      // Thousands of walls and floors share the monsters' type, and this passes them quickly.
      if (head.role != Role::head ||
          (type == 0 && std::ranges::count(head.lines, monster, &Line::field) == 0))
        continue;
      const Glance object(tree, each.record);
      if (sets_standard(type_, object))
        members_.push_back({object, standing_among(type_, object).rank});
    }
  }

  int64_t type_;
  std::vector<Member> members_;
};

// A small project has too few peers, and a high item power has wild ones. So an item's damage is
// also held against all others of its type, in `column`, with more leeway.
std::optional<TypicalValue> towering_damage(int64_t type, std::span<const PeerValue> column,
                                            const PeerValue& own) {
  constexpr double kFactor = 6;
  constexpr double kLeastDamage = 30;
  if (type == Standing::kMonster || own.value < kLeastDamage) return std::nullopt;
  TypicalValue typical{.field = &schema().field("dam"), .standing = {type, own.rank}};
  std::ranges::remove_copy(column, std::back_inserter(typical.peers), own.record,
                           &PeerValue::record);
  if (typical.peers.size() < 2 || own.value <= kFactor * typical.high()) return std::nullopt;
  const auto [least, most] = std::ranges::minmax(typical.peers, {}, &PeerValue::rank);
  typical.least_rank = least.rank;
  typical.most_rank = most.rank;
  typical.alike = typical.peers.size();
  typical.value = own.value;
  typical.is_far_outside = true;
  return typical;
}

void note_towering_damage(const Snapshot& tree, const Glance& item,
                          std::vector<TypicalValue>& all) {
  const Field& field = schema().field("dam");
  const auto known = std::ranges::find(all, &field, &TypicalValue::field);
  if (known != all.end() && known->is_far_outside) return;
  const PeerCensus census(tree, item.type());
  std::optional<TypicalValue> towering = towering_damage(
      item.type(), census.column(PeerCensus::values_of(census.members(), field), field),
      {item.record(), standing_among(item.type(), item).rank, compared_value(item, field)});
  if (!towering) return;
  (known != all.end() ? *known : *all.emplace(all.begin())) = std::move(*towering);
}

void add_odd_values(const Snapshot& tree, int64_t type, std::vector<OddValue>& found) {
  const PeerCensus census(tree, type);
  for (const JudgedKey& judged : kJudgedKeys) {
    if (!(type == Standing::kMonster ? judged.of_monsters : judged.of_items)) continue;
    const Field& field = schema().field(judged.key);
    const std::vector<PeerValue> values = PeerCensus::values_of(census.members(), field);
    const std::vector<PeerValue> column = census.column(values, field);
    if (column.size() < (judged.key == "dam" ? 3 : kFewestToJudge)) continue;
    std::optional<TypicalValue> typical;
    int rank = -1;
    for (const PeerValue& each : values) {
      if (std::exchange(rank, each.rank) != each.rank)
        typical = census.typical(rank, field, column);
      if (typical && lies_far_outside(*typical, each.value, judged)) {
        found.push_back({each.record, *typical});
        found.back().typical.value = each.value;
        found.back().typical.is_far_outside = true;
      } else if (auto towering =
                     judged.key == "dam" ? towering_damage(type, column, each) : std::nullopt) {
        found.push_back({each.record, std::move(*towering)});
      }
    }
  }
}

}  // namespace

std::string typical_text(double value) {
  return value == std::floor(value) ? fmt::format("{:.0f}", value) : format_real(value);
}

std::string TypicalValue::peers_in_words() const {
  const std::string ranks = least_rank == most_rank
                                ? std::to_string(least_rank)
                                : fmt::format("{} to {}", least_rank, most_rank);
  if (standing.is_monster()) return "monsters of level " + ranks;
  return fmt::format(
      "{} items{}", schema().type(standing.type)->name,
      most_rank > 0 || schema().type(standing.type)->powered ? " of power " + ranks : "");
}

std::string TypicalValue::in_words() const {
  const std::string who = fmt::format("most {}{}", peers_in_words(), is_common() ? "" : " with it");
  if (low() == high()) return fmt::format("{} have {}", who, typical_text(low()));
  return fmt::format("{} have {} to {}, and the median is {}", who, typical_text(low()),
                     typical_text(high()), typical_text(median()));
}

std::string TypicalValue::verdict() const {
  return fmt::format("{} {} is far {} its peers: {}", field->key, typical_text(value),
                     value < median() ? "below" : "above", in_words());
}

std::vector<TypicalValue> typical_values(const Snapshot& tree, Standing standing) {
  const PeerCensus census(tree, standing.type);
  const std::span<const PeerCensus::Member> alike = census.like(standing.rank);
  std::vector<bool> is_written(schema().fields().size());
  for (const PeerCensus::Member& each : alike) {
    for (const Line& line : each.object.record().object().lines) {
      if (line.field != nullptr) is_written[line.field->index] = true;
    }
  }
  std::vector<TypicalValue> all;
  for (const Field& field : schema().fields()) {
    if (!is_written[field.index] || !is_quantity(field)) continue;
    const std::vector<PeerValue> column = census.column(PeerCensus::values_of(alike, field), field);
    if (auto typical = census.typical(standing.rank, field, column))
      all.push_back(std::move(*typical));
  }
  return all;
}

std::vector<TypicalValue> typical_values(const Snapshot& tree, Record object) {
  const Glance own(tree, object);
  const int64_t type = own.flag("monster") ? Standing::kMonster : own.type();
  const Role role = object.object().role;
  if (role == Role::part || role == Role::artifact ||
      (type != Standing::kMonster && !is_item_type(type)))
    return {};
  std::vector<TypicalValue> all = typical_values(tree, standing_among(type, own));
  for (TypicalValue& each : all) {
    each.value = compared_value(own, *each.field);
    const auto* const judged = std::ranges::find(kJudgedKeys, each.field->key, &JudgedKey::key);
    each.is_far_outside = judged != kJudgedKeys.end() && sets_standard(type, own) &&
                          lies_far_outside(each, each.value, *judged);
  }
  if (type != Standing::kMonster && sets_standard(type, own)) note_towering_damage(tree, own, all);
  std::erase_if(all, [](const TypicalValue& each) { return each.value == 0 && !each.is_common(); });
  return all;
}

std::vector<OddValue> odd_values(const Snapshot& tree) {
  std::vector<OddValue> found;
  add_odd_values(tree, Standing::kMonster, found);
  for (const ObjectType& type : schema().types()) {
    if (type.is_item()) add_odd_values(tree, type.number, found);
  }
  return found;
}

}  // namespace arcsmith
