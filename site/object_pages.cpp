#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "report/loot/chances.hpp"
#include "report/loot/odds_report.hpp"
#include "report/records/item_words.hpp"
#include "report/records/value_words.hpp"
#include "report/words/even_fight_words.hpp"
#include "report/words/figures.hpp"
#include "site/pages.hpp"
#include "world/objects/artifacts.hpp"
#include "world/objects/load_object.hpp"

namespace arcsmith {

namespace {

// The cell at one difficulty, which also knows what it says at all others.
PageCell stepped_cell(const DropLine& line, int difficulty,
                      const std::function<PageCell(const DropLine::Step&)>& cell_at) {
  std::vector<std::string> steps;
  std::string last;
  for (const DropLine::Step& step : line.steps) {
    const PageCell cell = cell_at(step);
    if (!steps.empty() && cell.text == last) continue;
    last = cell.text;
    steps.push_back(
        fmt::format("{}|{:.4g}|{}|{}", step.from, cell.order.value_or(0), cell.tone, last));
  }
  PageCell cell = cell_at(line.at(difficulty));
  if (steps.size() > 1) cell.steps = join(steps, ";");
  return cell;
}

PageCell amount_cell(const DropLine& line, const DropLine::Step& step) {
  if (line.kept != Kept::no) return {};
  return line.counted_by_finishing && step.chance > 0 ? PageCell{.text = "varies", .order = 1}
                                                      : quantity_cell(step.units);
}

// Its loot, or else what it keeps, of which only spells and skills are of interest.
PageSection drops_section(const WikiNotes& notes, const Article& holder, std::string heading,
                          bool of_abilities) {
  const Snapshot& tree = notes.wiki.tree();
  const DropTable& table = notes.of(holder).drops;
  const int difficulty = notes.of(holder).difficulty;
  PageSection section{.heading = std::move(heading), .columns = {"Item", "Quantity", "Rarity"}};
  if (of_abilities) section.columns = {"Name", "Chance"};
  std::multimap<double, const DropLine*> sorted;
  for (const DropLine& line : table.lines) sorted.emplace(-line.at(difficulty).chance, &line);
  for (const auto& entry : sorted) {
    const DropLine& line = *entry.second;
    const Record item = tree.find(Kind::archetype, line.archetype);
    const bool is_ability = line.kept == Kept::spell || line.kept == Kept::skill;
    if (notes.wiki.is_left_out(item) || (of_abilities ? !is_ability : line.kept != Kept::no))
      continue;
    const Article* page = notes.wiki.of(item);
    std::vector<PageCell>& row = section.rows.emplace_back();
    row.push_back(link_cell(page, page != nullptr ? "" : spoken(Glance(tree, item).shown_name())));
    if (!of_abilities)
      row.push_back(
          stepped_cell(line, difficulty, [&](auto& step) { return amount_cell(line, step); }));
    row.push_back(stepped_cell(line, difficulty, [&](const DropLine::Step& step) {
      PageCell cell = rarity_cell(step.chance, table.is_sampled);
      if (step.chance == 0 && &step != &line.steps.back())
        cell.text = fmt::format("from difficulty {}", line.nearest_to(step.from).from);
      return cell;
    }));
    if (!row[1].steps.empty() || !row.back().steps.empty()) section.difficulty = difficulty;
  }
  if (section.difficulty == 0 && !section.rows.empty() && !of_abilities)
    section.paragraphs.push_back({.note = "These odds are the same at every difficulty."});
  if (table.fault && !of_abilities)
    section.paragraphs.push_back({"A mistake in the treasure lists leaves these odds incomplete."});
  return section;
}

void add_dropper_sections(const WikiNotes& notes, WikiPage& page) {
  const bool is_spell = page.about->topic == Topic::spell;
  std::vector<std::string_view> columns = {"Source", "Difficulty", "Quantity", "Rarity"};
  if (is_spell) columns.erase(columns.begin() + 2);
  PageSection monsters{.heading = "Dropped by", .columns = columns};
  PageSection others{.heading = "Found in", .columns = columns};
  PageSection casters{.heading = "Cast by", .columns = {"Monster", "Difficulty", "Chance"}};
  for (const auto& [holder, line] : notes.of(*page.about).droppers) {
    if (line->kept != Kept::no && line->kept != Kept::spell) continue;
    const int usual = notes.of(*holder).difficulty;
    const DropLine::Step& step = line->nearest_to(usual);
    const int difficulty = &step == &line->at(usual) ? usual : step.from;
    std::vector<PageCell> row{link_cell(holder, "", difficulty_query(difficulty)),
                              number_cell(difficulty), amount_cell(*line, step),
                              rarity_cell(step.chance, notes.of(*holder).drops.is_sampled)};
    const bool is_cast = holder->topic == Topic::monster && line->kept == Kept::spell;
    if (is_cast || is_spell) row.erase(row.begin() + 2);
    PageSection& of_loot = holder->topic == Topic::monster ? monsters : others;
    (is_cast ? casters : of_loot).rows.push_back(std::move(row));
  }
  for (PageSection* section : {&monsters, &others, &casters})
    page.sections.push_back(std::move(*section));
}

// The other maps of a find, with a paragraph for each chance.
void fold_other_maps(const ItemFind& find, PageCell& cell) {
  if (find.others.empty()) return;
  cell.fold = counted_size(find.others, "more map");
  const ItemFind::Elsewhere* last = nullptr;
  for (const ItemFind::Elsewhere& each : find.others) {
    if (last == nullptr || last->chance != each.chance || last->is_played != each.is_played) {
      const std::string words = rarity_cell(each.chance, find.is_sampled).text +
                                (each.is_played ? ":" : ", but not in play:");
      if (last == nullptr || cell.folded.back().text != words) cell.folded.push_back({words});
    }
    cell.folded.back().links.push_back({.to = each.map, .is_brief = true});
    last = &each;
  }
}

PageSection finds_section(const WikiNotes& notes, const Article& item) {
  PageSection section{.heading = "Where to get it",
                      .columns = {"Map", "How", "Difficulty", "Quantity", "Chance"}};
  for (const ItemFind& find : notes.of(item).finds) {
    PageCell how = find_cell(notes, find);
    if (!find.item_name.empty()) how.note += (how.note.empty() ? "as " : ", as ") + find.item_name;
    PageCell map = map_cell(*find.map);
    fold_other_maps(find, map);
    section.rows.push_back(
        {std::move(map), std::move(how), number_cell(notes.of(*find.map).difficulty),
         quantity_cell(find.units / find.chance), rarity_cell(find.chance, find.is_sampled)});
  }
  if (!section.rows.empty())
    section.paragraphs = {{.note = "The best first. Each chance is for one visit to the map. "
                                   "More maps of a row have the same kind of source."}};
  return section;
}

void add_sightings(const WikiNotes& notes, WikiPage& page, std::string heading) {
  PageSection section{.heading = std::move(heading),
                      .columns = {"Map", "Region", "Difficulty", "Count"}};
  std::set<const Article*> maps;
  for (const Sighting& each : notes.of(*page.about).sightings) {
    const ArticleNotes& map = notes.of(*each.map);
    PageCell where = map_cell(*each.map);
    if (where.note.empty()) maps.insert(each.map);
    if (where.note.empty() && !each.own_name.empty()) where.note = "as " + each.own_name;
    PageCell count = number_cell(each.count);
    if (each.maker != nullptr) count.text = counted(each.count, "generator");
    section.rows.push_back({std::move(where),
                            {map.region != nullptr ? map.region->title : ""},
                            number_cell(map.difficulty),
                            std::move(count)});
  }
  if (!maps.empty()) page.facts.push_back({"Maps", number_cell(std::ssize(maps))});
  page.sections.push_back(std::move(section));
}

// What an artifact adds to an item, and how it scales its damage.
std::string artifact_bonuses(const Snapshot& tree, Record artifact) {
  const ObjectValues values = load_object(tree, artifact);
  ObjectValues added = values;
  for (const std::string_view key : {"dam", "hp", "sp", "grace", "food"}) {
    if (artifact_effect(key, values.number(key)) != ArtifactEffect::adds) added.reset(key);
  }
  std::string text = bonuses_text(stats_of(added));
  if (!values.has("dam") || added.has("dam")) return text;
  return fmt::format("damage: {}{}{}",
                     artifact_effect_text(form_row(values, artifact, "dam")).value_or(""),
                     text.empty() ? "" : ", ", text);
}

PageSection artifacts_section(const WikiNotes& notes, const Article& article) {
  PageSection section{.heading = "Artifacts that it can become",
                      .columns = {"Name", "Condition", "Share"}};
  for (const auto& [other, choice] : notes.of(article).artifacts) {
    PageCell name = link_cell(other, fmt::format("{} of {}", article.title, choice.name));
    name.note = artifact_bonuses(notes.wiki.tree(), other->record);
    section.rows.push_back({name, {artifact_conditions_text(choice)}, rarity_cell(choice.share)});
  }
  if (!section.rows.empty())
    section.paragraphs = {{.note = "Few finds are artifacts. The share is how often one is picked "
                                   "among all those of its type."}};
  return section;
}

// Its items and formulae follow, as sections of their own.
PageSection artifact_finds_section(const WikiNotes& notes, const Article& artifact) {
  PageSection section = finds_section(notes, artifact);
  section.paragraphs = {{"It never comes by chance."}};
  if (const auto& items = notes.of(artifact).artifacts; !items.empty()) {
    const ArtifactChoice& choice = items.front().second;
    section.paragraphs[0].text = fmt::format(
        "By chance, wherever one of the items below is found as random loot{}{}. The page of each "
        "says where that is.",
        choice.least_difficulty > 1
            ? fmt::format(" on a map of difficulty {} or more", choice.least_difficulty)
            : "",
        choice.least_magic > 0 ? fmt::format(", if it is at least +{}", choice.least_magic) : "");
  }
  PageCell lists{"These treasure lists name it:"};
  if (artifact.related.contains(kListedHeading)) {
    for (const Article* list : artifact.related.at(kListedHeading)) lists.links.push_back({list});
    section.paragraphs.push_back(std::move(lists));
  }
  if (!section.rows.empty()) section.paragraphs.push_back({"These maps have it ready made:"});
  return section;
}

void write_monster(const WikiNotes& notes, const FigureWriter& figures, const ObjectValues& values,
                   WikiPage& page) {
  const Article& monster = *page.about;
  page.summary = values.flag("monster")
                     ? fmt::format("A monster of level {}", values.number("level"))
                     : "A generator, which makes monsters until it is destroyed";
  if (const std::optional<int> level = notes.of(monster).even_level) {
    page.summary += ", and in melee " + even_fight_text(*level);
    page.facts.push_back(
        {"Even fight at level", {.text = even_level_text(*level), .order = *level}});
  }
  page.summary += ".";
  figures.add_facts(page, values,
                    {"level", "hp", "exp", "dam", "attacktype", "wc", "ac", "speed", "move_type",
                     "race", "other_arch", "randomitems"});
  page.sections = {resistances_section(values), traits_section(values, "Abilities"),
                   drops_section(notes, monster, "Drops", false),
                   drops_section(notes, monster, "Spells and skills", true)};
  add_sightings(notes, page, "Where it lives");
}

// A cell for an entry of a list, or nothing if what it names is left out.
std::optional<PageCell> entry_cell(const Wiki& wiki, const EntryValues& entry) {
  const Record named = entry.is_list() ? wiki.tree().find(Kind::list, entry.list)
                                       : wiki.tree().find(Kind::archetype, entry.arch);
  if (wiki.is_left_out(named)) return std::nullopt;
  PageCell cell = link_cell(wiki.of(named));
  if (cell.links.empty())
    cell.text =
        named && entry.is_item() ? spoken(Glance(wiki.tree(), named).shown_name()) : "nothing";
  if (const Article* artifact = wiki.artifact_of(entry)) cell.links.push_back({artifact});
  cell.note = entry.is_list() && named ? "a list" : "";
  return cell;
}

void write_god(const WikiNotes& notes, const FigureWriter& figures, const ObjectValues& values,
               WikiPage& page) {
  const Wiki& wiki = notes.wiki;
  for (const Article* other : wiki.about(Topic::god)) {
    if (other->title == values.text("title")) page.facts.push_back({"Enemy", link_cell(other)});
  }
  for (const auto& [label, key] : {std::pair("Friend of", "race"), {"Foe of", "slaying"}}) {
    if (values.has(key))
      page.facts.push_back({label, {spoken(replace_all(values.text(key), ",", ", "))}});
  }
  figures.add_facts(page, values, {"attacktype", "path_attuned", "path_repelled", "path_denied"});
  PageSection gifts{.heading = "Answers to prayers", .columns = {"Gift", "What it does", "Chance"}};
  if (const Record list = wiki.tree().find(Kind::list, values.text("randomitems"))) {
    if (const Article* known = wiki.of(list))
      page.facts.push_back({"Treasure list", link_cell(known)});
    gifts.paragraphs = {{.note = "A prayer that is heard goes down this list, and stops at the "
                                 "first gift that does something."}};
    for (const GodEntry& entry : god_entries(wiki.tree(), list)) {
      const std::optional<PageCell> gift = entry_cell(wiki, entry.values);
      if (!gift || entry.does == GodEntry::Does::nothing) continue;
      const bool comes_first = entry.does == GodEntry::Does::give_on_conversion;
      gifts.rows.push_back({*gift,
                            {comes_first ? "comes with conversion" : god_entry_text(entry)},
                            rarity_cell(comes_first ? 1 : entry.values.probability())});
    }
  }
  page.sections = {resistances_section(values), std::move(gifts)};
  add_sightings(notes, page, "Altars");
}

void add_bonuses(const std::string& bonuses, WikiPage& page) {
  page.facts.push_back({"Bonuses", {bonuses}, true});
  if (!bonuses.empty()) page.summary = capitalised(bonuses) + ".";
}

void write_thing(const WikiNotes& notes, const FigureWriter& figures, const ObjectValues& values,
                 WikiPage& page) {
  const Article& thing = *page.about;
  if (values.number("type") != 0 && thing.topic != Topic::spell)
    page.facts.push_back({"Type", {std::string(what_it_is(values))}});
  if (thing.topic == Topic::item) figures.add_facts(page, values, {"value", "weight"});
  figures.add_all_facts(page, values);
  figures.add_facts(page, values, {"randomitems"});
  if (counts_when_worn(values)) {
    const ItemPower power = item_power_of(values);
    page.facts.push_back({"Item power", number_cell(power.stored)});
    if (power.level_needed > 1)
      page.facts.push_back({"Level needed", number_cell(power.level_needed)});
    add_bonuses(bonuses_text(stats_of(values)), page);
  }
  page.sections = {resistances_section(values),
                   thing.topic == Topic::item ? traits_section(values, "Traits") : PageSection(),
                   drops_section(notes, thing, "What it holds", false),
                   drops_section(notes, thing, "Its spells and skills", true)};
  add_sightings(notes, page, "Where it stands");
}

}  // namespace

void write_archetype_page(const WikiNotes& notes, const FigureWriter& figures, WikiPage& page) {
  const Article& article = *page.about;
  const ObjectValues values = load_object(notes.wiki.tree(), article.record);
  // A monster's message is what it says when it is spoken to.
  const bool speaks = article.topic == Topic::monster || values.text("msg").starts_with('@');
  page.story = fmt::format("{}\n{}", speaks ? "" : values.text("msg"), values.text("lore"));
  if (article.topic == Topic::monster) {
    write_monster(notes, figures, values, page);
  } else if (article.topic == Topic::god) {
    write_god(notes, figures, values, page);
  } else {
    write_thing(notes, figures, values, page);
  }
  page.sections.push_back(finds_section(notes, article));
  add_dropper_sections(notes, page);
  page.sections.push_back(artifacts_section(notes, article));
}

void write_artifact_page(const WikiNotes& notes, const FigureWriter& figures, WikiPage& page) {
  const Article& artifact = *page.about;
  const ObjectValues values = load_object(notes.wiki.tree(), artifact.record);
  page.story = values.text("msg");
  page.facts.push_back({"Type", {std::string(what_it_is(values))}});
  const std::vector<std::pair<const Article*, ArtifactChoice>>& items =
      notes.of(artifact).artifacts;
  if (items.empty()) {
    page.facts.push_back({"Found by chance", {"never"}});
  } else {
    page.facts.push_back(
        {"From difficulty", number_cell(std::max(items[0].second.least_difficulty, 1))});
    page.facts.push_back({"Share of its type", rarity_cell(items[0].second.share)});
  }
  figures.add_facts(page, values, {"value", "weight", "item_power", "slaying"});
  figures.add_all_facts(page, values);
  add_bonuses(artifact_bonuses(notes.wiki.tree(), artifact.record), page);
  page.sections = {resistances_section(values), traits_section(values, "Traits"),
                   artifact_finds_section(notes, artifact)};
}

void write_list_page(const WikiNotes& notes, WikiPage& page) {
  const Record list = page.about->record;
  const bool picks_one = list.list().picks_one;
  const std::vector<Record> entries = numbered_entries(list);
  const auto number_of = [&](Record each) {
    return std::ranges::find(entries, each) - entries.begin() + 1;
  };
  PageSection own{
      .heading = "Entries",
      .columns = {"Number", "Entry", "Condition", "Quantity", picks_one ? "Weight" : "Chance"}};
  int64_t number = 0;
  for (const Record record : entries) {
    ++number;
    const EntryValues entry = read_entry(record);
    const std::optional<PageCell> cell = entry_cell(notes.wiki, entry);
    if (!cell) continue;
    std::vector<std::string> conditions;
    const int chain = record.entry().chain;
    if (const int owner = record.with(chain).chain().owner; owner != kNoRecord) {
      conditions.push_back(
          fmt::format("if entry {} {}", number_of(record.with(owner)),
                      record.with(owner).entry().yes == chain ? "is taken" : "is not taken"));
    }
    if (entry.is_shut_at(1)) conditions.push_back(fmt::format("from difficulty {}", entry.magic));
    own.rows.push_back({number_cell(number),
                        *cell,
                        {join(conditions, ", ")},
                        {entry.is_item() ? count_text(drop_count(notes.wiki.tree(), entry)) : ""},
                        picks_one ? number_cell(entry.chance) : rarity_cell(entry.probability())});
  }
  page.facts = {{"Gives", {picks_one ? "one of its entries" : "each entry by its chance"}},
                {"Entries", number_cell(std::ssize(entries))}};
  page.sections = {drops_section(notes, *page.about, "What it gives", false),
                   drops_section(notes, *page.about, "Spells and skills", true), std::move(own)};
}

}  // namespace arcsmith
