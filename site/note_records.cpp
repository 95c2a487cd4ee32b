#include <algorithm>
#include <map>

#include "game/combat/even_fight.hpp"
#include "report/records/value_words.hpp"
#include "site/notes.hpp"
#include "world/objects/artifacts.hpp"

namespace arcsmith {

namespace {

constexpr std::string_view kTakingHeading = "What can be made from it";

void relate_archetype(Wiki& wiki, const Article& article) {
  const Glance object(wiki.tree(), article.record);
  const Record list = wiki.tree().find(Kind::list, object.text("randomitems"));
  wiki.relate(wiki.of(list), "Used by", &article);
  wiki.relate(wiki.named(Kind::archetype, object.text("other_arch")), "Comes from", &article);
  if (article.topic != Topic::god || !list) return;
  for (const GodEntry& entry : god_entries(wiki.tree(), list)) {
    if (entry.does != GodEntry::Does::nothing)
      wiki.relate(wiki.named(Kind::archetype, entry.values.arch), "Granted by", &article);
  }
}

void relate_artifact(Wiki& wiki, const Article& artifact) {
  const int64_t type = Glance(wiki.tree(), artifact.record).type();
  for (const NamedRecord& each : wiki.tree().archetypes_of_type(type)) {
    if (artifact_allows(artifact.record, each.name, Glance(wiki.tree(), each.record).shown_name()))
      wiki.relate(&artifact, kSuitedHeading, wiki.of(each.record));
  }
}

void relate_list(Wiki& wiki, const Article& list) {
  for (const Record record : numbered_entries(list.record)) {
    const EntryValues entry = read_entry(record);
    wiki.relate(wiki.named(Kind::list, entry.list), kListedHeading, &list);
    wiki.relate(wiki.named(Kind::archetype, entry.arch), kListedHeading, &list);
    wiki.relate(wiki.artifact_of(entry), kListedHeading, &list);
  }
}

void relate_formula(Wiki& wiki, const Article& article) {
  const Crafting& crafting = wiki.crafting(article);
  const auto relate_item = [&](const CraftedItem& item, std::string_view heading) {
    wiki.relate(wiki.of(item.archetype), heading, &article);
    wiki.relate(wiki.of(item.artifact), heading, &article);
  };
  for (const CraftedItem& product : crafting.products) relate_item(product, kMakingHeading);
  for (const Crafting::Input& input : crafting.inputs) {
    if (input.item) relate_item(*input.item, kTakingHeading);
  }
  for (const std::string_view tool : crafting.formula.tools_or_cauldron())
    wiki.relate(wiki.named(Kind::archetype, tool), "What can be made with it", &article);
}

// A formula takes any item of the ingredient's name, and a crafting names only the cheapest.
void relate_namesakes_of_ingredients(Wiki& wiki) {
  std::map<std::string, std::vector<const Article*>> by_name;
  for (const Article* item : wiki.about(Topic::item))
    by_name[name_as_ingredient(wiki.tree(), item->record)].push_back(item);
  for (const Article* formula : wiki.about(Topic::formula)) {
    for (const Crafting::Input& input : wiki.crafting(*formula).inputs) {
      if (!input.item) continue;
      for (const Article* item : by_name[name_as_ingredient(wiki.tree(), input.item->archetype)])
        wiki.relate(item, kTakingHeading, formula);
    }
  }
}

// A use in a map is itself. For one in a dialog or a script, it gives the objects that have that
// file.
std::vector<Use> uses_in_maps(const Snapshot& tree, const Use& use,
                              std::map<const File*, std::vector<Use>>& known) {
  const File& file = *use.reference.file;
  if (file.format() != Format::dialog && file.format() != Format::script) return {use};
  const Kind kind = file.format() == Format::dialog ? Kind::dialog : Kind::script;
  const auto [users, is_new] = known.try_emplace(&file);
  if (!is_new) return users->second;
  std::vector<Use> found;
  // One dialog may include another.
  for (const Use& user : find_uses(tree, {kind, std::string(file.game_path())})) {
    if (user.tile) found.push_back(user);
    if (user.reference.file->format() != Format::dialog) continue;
    for (const Use& each : uses_in_maps(tree, user, known)) found.push_back(each);
  }
  return users->second = std::move(found);
}

void note_artifacts(WikiNotes& notes, LootCompiler& compiler) {
  for (const Article* item : notes.wiki.about(Topic::item)) {
    for (const ArtifactChoice& choice : artifacts_for(compiler, item->record)) {
      const Article* artifact = notes.wiki.of(choice.record);
      if (artifact == nullptr) continue;
      notes.of(*item).artifacts.emplace_back(artifact, choice);
      notes.of(*artifact).artifacts.emplace_back(item, choice);
    }
  }
  for (const Article* artifact : notes.wiki.about(Topic::artifact)) {
    const auto suited = artifact->related.find(kSuitedHeading);
    if (suited == artifact->related.end() || !notes.of(*artifact).artifacts.empty()) continue;
    for (const Article* item : suited->second)
      notes.wiki.relate(item, "Artifacts that it can be, but never by chance", artifact);
  }
}

}  // namespace

void note_relations(WikiNotes& notes) {
  Wiki& wiki = notes.wiki;
  for (const Article& article : wiki.articles()) {
    if (article.is_archetype()) relate_archetype(wiki, article);
    if (article.topic == Topic::artifact) relate_artifact(wiki, article);
    if (article.topic == Topic::list) relate_list(wiki, article);
    if (article.topic == Topic::formula) relate_formula(wiki, article);
    if (article.topic == Topic::quest)
      wiki.relate(wiki.named(Kind::quest, quest_of(article.record).parent), "Its parts", &article);
  }
  relate_namesakes_of_ingredients(wiki);
}

void note_quests(WikiNotes& notes) {
  Wiki& wiki = notes.wiki;
  std::map<const File*, std::vector<Use>> users;
  for (const Article* quest : wiki.about(Topic::quest)) {
    for (const StepUse& step : step_uses_of(wiki.tree(), quest_of(quest->record))) {
      for (const Use& use : uses_in_maps(wiki.tree(), step.use, users)) {
        const Article* map = use.tile ? wiki.of_map(*use.reference.file) : nullptr;
        if (map == nullptr) continue;
        const std::string_view name =
            use.custom_name.empty() ? use.reference.holder_name : use.custom_name;
        notes.of(*quest).actors.push_back(
            {step, map, spoken(name), {(*use.tile)[0], (*use.tile)[1]}});
        wiki.relate(map, "Quests", quest);
        wiki.relate(quest, "Where it takes place", map);
      }
    }
  }
}

void note_fights(WikiNotes& notes, const Effort& effort) {
  const Result<StandardPlayer> player = StandardPlayer::of(notes.wiki.tree());
  if (!player) return;
  std::vector<std::string> names;
  for (const Article* each : notes.wiki.about(Topic::monster)) {
    if (Glance(notes.wiki.tree(), each->record).flag("monster")) names.push_back(each->key);
  }
  const auto fights = even_fights(notes.wiki.tree(), names, *player, {}, effort);
  for (size_t i = 0; i < names.size(); ++i) {
    if (fights[i])
      notes.of(*notes.wiki.named(Kind::archetype, names[i])).even_level = fights[i]->level;
  }
}

void note_drops(WikiNotes& notes, const Effort& effort) {
  const Wiki& wiki = notes.wiki;
  int hardest = 200;
  for (const Article* map : wiki.about(Topic::map))
    hardest = std::max(hardest, notes.of(*map).difficulty);
  LootCalculator calculator(wiki.tree());
  const std::vector<LootCase> cases = all_cases(wiki.tree(), {}, true);
  for (size_t i = 0; i < cases.size() && !effort.cancelled(); ++i) {
    effort.part(i, cases.size()).report(0);
    const Article* holder =
        wiki.named(cases[i].kind == CaseKind::list ? Kind::list : Kind::archetype, cases[i].name);
    if (holder == nullptr) continue;
    DropTable& table = notes.of(*holder).drops = drop_table_of(calculator, cases[i], hardest);
    if (table.fault) notes.faults.insert(table.fault->message);
    for (const DropLine& line : table.lines) {
      const Article* item = wiki.named(Kind::archetype, line.archetype);
      if (item != nullptr && holder->topic != Topic::list)
        notes.of(*item).droppers.push_back({holder, &line});
    }
  }
  for (ArticleNotes& each : notes.all) {
    std::ranges::stable_sort(each.droppers, std::greater(), [&](const Dropper& dropper) {
      return dropper.line->nearest_to(notes.of(*dropper.holder).difficulty).chance;
    });
  }
  note_artifacts(notes, calculator.compiler());
}

}  // namespace arcsmith
