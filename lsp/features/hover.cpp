#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>
#include <span>

#include "base/text.hpp"
#include "checks/rule_table.hpp"
#include "edits/blocks/edit_block.hpp"
#include "formats/quest/quests.hpp"
#include "formats/trs/trs.hpp"
#include "game/balance/peers.hpp"
#include "game/loot/entry_context.hpp"
#include "game/loot/god_list.hpp"
#include "game/loot/odds.hpp"
#include "lsp/features/features.hpp"
#include "lsp/features/hover_text.hpp"
#include "report/loot/chances.hpp"
#include "report/loot/odds_report.hpp"
#include "report/records/map_words.hpp"
#include "report/records/value_words.hpp"
#include "report/words/figures.hpp"
#include "search/text_place.hpp"
#include "world/names/references.hpp"
#include "world/names/targets.hpp"
#include "world/objects/artifacts.hpp"
#include "world/objects/load_object.hpp"
#include "world/pictures/appearance.hpp"
#include "world/pictures/face_facts.hpp"
#include "world/quests/quests.hpp"

namespace arcsmith {
namespace {

// A key that no form has a row for.
struct KeyHelp {
  Format format;
  std::string_view key;
  std::string_view label;
  std::string_view help;
};

// clang-format off
constexpr auto kOtherKeyHelp = std::to_array<KeyHelp>({
    {Format::regions, "region", "Region", "Starts a region. Maps name it in their header."},
    {Format::regions, "parent", "Part of", "The region that supplies a missing longname, msg or jail."},
    {Format::regions, "longname", "Name", "What players see as the region's name."},
    {Format::regions, "jail", "Jail", "Where players who are arrested here go: a map's path, x and y."},
    {Format::regions, "fallback", "Fallback", "The first region where this is not 0 stands in for any that is missing or unknown."},
    {Format::regions, "msg", "Description", "The region's story, up to endmsg."},
    {Format::regions, "nomore", "End of the regions", "The server stops reading here."},
    {Format::materials, "name", "Material", "Starts a material. Objects name it in materialname."},
    {Format::materials, "description", "Description", "How it reads in an item's name. Without it, the name is used."},
    {Format::materials, "material", "Material bits", "The bits of an object's material that it stands for."},
    {Format::materials, "saves", "Saving throws", "A number for each attack type, in their order and with commas."},
    {Format::materials, "mods", "Changes to resistances", "A number for each attack type, in their order and with commas."},
    {Format::artifacts, "Allowed", "Found on", "The items that can become the next artifact, with commas, by archetype or by the name that players see, or all. A ! forbids one, and then all that are not listed are allowed."},
    {Format::faces, "facings", "Facings", "How many directions share the frames, in equal parts: 1, 2, 4, 8 or 9. Without it, 1."}});
// clang-format on

// Our own help marks code with '`'.
std::string plain_help(std::string_view help) { return replace_all(help, "`", "'"); }

std::string value_with_unit(const FormRow& row) {
  if (row.field.table != nullptr) return value_in_words(row);
  return row.field.unit.empty() ? row.text : fmt::format("{} {}", row.text, row.field.unit);
}

class HoverWriter {
 public:
  explicit HoverWriter(const FileRequest& request)
      : request_(request),
        tree_(request.tree),
        offset_(request.offset()),
        excerpt_(excerpt_around(request.file, {offset_, offset_})),
        object_(object_around(*excerpt_, offset_)),
        line_(line_at(request.file.bytes(), offset_)),
        text_(request.content, request.client) {}

  Json run() && {
    Span span = request_.file.span_of(trim(line_.text));
    if (const std::optional<NameAt> name = name_at(tree_, *excerpt_, offset_)) {
      span = name->span;
      describe_name(*name);
    } else if (!line_.is_comment() && !line_.is_empty() && !is_in_prose(*excerpt_, offset_)) {
      describe_key(first_word(line_.text));
    }
    describe_exit();
    describe_rules();
    if (text_.empty()) return {};
    Json hover = Json::object().set("contents", text_.json());
    if (span.begin <= offset_ && offset_ <= span.end)
      hover.set("range", request_.text.range_of(span));
    return hover;
  }

 private:
  void describe_name(const NameAt& name) {
    const bool is_object = name.kind == Kind::archetype || name.kind == Kind::artifact;
    const Record record =
        is_object && name.defines && object_ ? object_ : tree_.find(name.kind, name.name);
    if (!record && !is_defined(tree_, name.kind, name.name)) return;
    if (is_object) return describe_object(record);
    text_.heading(name.name, kind_name(name.kind));
    text_.picture(face_for_name(tree_, name.kind, name.name));
    if (name.kind == Kind::list) describe_list(name.name);
    if (name.kind == Kind::map) describe_map(*record.file);
    if (name.kind == Kind::quest) describe_quest(quest_of(record), request_.file.text(name.span));
    if (name.kind == Kind::region) text_.fact("Name", block_value(record, "longname"));
    if (name.kind == Kind::animation)
      text_.paragraph(counted_size(record.animation().frames, "frame"));
  }

  void describe_object(Record record) {
    const ObjectValues values = load_object(tree_, record);
    const bool is_artifact = record.object().role == Role::artifact;
    text_.heading(record.object_name(),
                  fmt::format("{}{}", what_it_is(values), is_artifact ? " artifact" : ""));
    // An artifact's numbers are changes to an item, which the hovers of its lines explain.
    if (is_artifact) return;
    text_.picture(face_of(tree_, record, values));
    std::vector<std::string> figures;
    for (const std::string_view key : {"level", "maxhp", "ac", "wc", "dam", "attacktype", "exp",
                                       "magic", "item_power", "value", "weight"}) {
      if (!values.has(key)) continue;
      const FormRow row = form_row(values, record, key);
      figures.push_back(fmt::format("{} {}", label_of(row), value_with_unit(row)));
    }
    text_.paragraph(join(figures, " \u00b7 "));
    const std::optional<CaseKind> rolls = case_kind_for(tree_, record, values);
    if (rolls && tree_.find(Kind::archetype, record.object_name()) == record)
      describe_drops(*rolls, std::string(record.object_name()));
  }

  void describe_list(const std::string& name) {
    const GodsByList gods = gods_by_list(tree_);
    gods.contains(name) ? text_.paragraph(god_list_note(gods.at(name)))
                        : describe_drops(CaseKind::list, name);
  }

  void describe_drops(CaseKind kind, const std::string& name) {
    constexpr size_t kMostDrops = 8;
    const int difficulty = request_.client.difficulty;
    const Result<LootOdds> odds = LootCalculator(tree_).odds({kind, name, difficulty});
    if (!odds) return text_.fact("No odds", odds.error().message);
    if (odds->rows.empty() && kind != CaseKind::list) return;
    text_.paragraph(odds->nothing > 0
                        ? fmt::format("At difficulty {}, it drops nothing in {} of all rolls.",
                                      difficulty, percent_text(odds->nothing))
                        : fmt::format("At difficulty {}, it always drops something.", difficulty));
    for (const DropRow& row : std::span(odds->rows).first(std::min(odds->rows.size(), kMostDrops)))
      text_.fact(row.archetype, chance_text(row.chance.value));
    if (odds->rows.size() > kMostDrops)
      text_.paragraph(fmt::format("And {} more.", odds->rows.size() - kMostDrops));
    if (!odds->needs_sampling.empty())
      text_.paragraph(fmt::format("These leave out that {}.", odds->needs_sampling));
  }

  void describe_map(const File& map) {
    const MapHeader& header = map.map_header();
    text_.fact("Name", header.text(map.bytes(), "name"));
    text_.fact("Size", fmt::format("{} \u00d7 {}", header.width, header.height));
    text_.fact("Region", header.text(map.bytes(), "region"));
    text_.fact("Difficulty", header.text(map.bytes(), "difficulty"));
  }

  // `written` is its code, or some of its steps.
  void describe_quest(const Quest& quest, std::string_view written) {
    text_.fact("Title", quest.title);
    const std::optional<StepRange> range = read_steps(written);
    if (!range) return text_.fact("Description", quest.description);
    for (const QuestStep& step : quest.steps) {
      if (range->holds(step.number))
        text_.fact(fmt::format("Step {}", step.number), step.description);
    }
  }

  void describe_key(std::string_view key) {
    const Format format = excerpt_->format();
    if (object_) return describe_field(key);
    if (format == Format::treasures) return describe_entry_key(key);
    if (is_in_map_header(*excerpt_, offset_))
      describe_from(header_rows(), key == "height" ? "width" : key, key);
    if (format == Format::faces) describe_from(kFaceProperties, key, key);
    if (format == Format::artifacts) describe_artifact_key(key);
    for (const KeyHelp& each : kOtherKeyHelp) {
      if (each.format == format) describe_from(std::array{each}, key, key);
    }
    if (format != Format::quests && format != Format::formulae) return;
    // A step comes after its quest, so the last that holds the line is the innermost.
    const std::vector<Block>& blocks = excerpt_->parsed().blocks;
    for (int index = last_index(blocks); index >= 0; --index) {
      if (blocks[index].whole().contains(line_.whole.begin))
        return describe_from(fields_of_block({excerpt_.get(), index}), key, key);
    }
  }

  template <typename Rows>
  void describe_from(const Rows& rows, std::string_view wanted, std::string_view key) {
    for (const auto& row : rows) {
      if (row.key != wanted) continue;
      text_.heading(row.label, key);
      text_.paragraph(row.help);
    }
  }

  void describe_field(std::string_view key) {
    constexpr size_t kMostValues = 32;
    const Field* known = schema().describe(key);
    if (known == nullptr || known->storage == Storage::syntax) return;
    const ObjectValues values = load_object(tree_, object_);
    const FormRow row = form_row(values, object_, known->built_in() ? known->key : key);
    const Field& field = row.field;
    text_.heading(label_of(row), key);
    text_.paragraph(plain_help(field.help));
    if (row.line != nullptr && row.line->whole.contains(line_.whole.begin) && !field.is_text())
      text_.fact("Here", value_in_words(row));
    for (const TypicalValue& typical :
         field.is_text() ? std::vector<TypicalValue>() : typical_values(tree_, object_)) {
      if (typical.field->key == known->key) text_.fact("Typical", typical.in_words());
    }
    text_.fact("Takes", what_a_field_takes(field));
    text_.fact("If not set", field.default_text);
    text_.fact("Replaced by", field.successor);
    if (field.table == nullptr || (field.table->words.size() > kMostValues && !field.is_mask()))
      return;
    std::vector<std::string> words;
    words.reserve(field.table->words.size());
    for (const WordTable::Word& each : field.table->words)
      words.push_back(fmt::format("{} {}", each.value, spoken(each.word)));
    text_.fact("Values", join(words, ", "));
  }

  void describe_artifact_key(std::string_view key) {
    for (const ArtifactNumber& each : {kArtifactChance, kArtifactDifficulty}) {
      if (each.key != key) continue;
      text_.heading(key, "artifact");
      text_.paragraph(each.help);
      text_.fact("Takes", what_a_field_takes({.kind = ValueKind::integer, .width = each.width}));
    }
  }

  void describe_entry_key(std::string_view key) {
    const EntryKey* known = find_entry_key(key);
    const std::vector<TreasureEntry>& entries = excerpt_->parsed().entries;
    for (int index = 0; known != nullptr && index <= last_index(entries); ++index) {
      const auto is_here = [&](const Line& line) { return line.whole.contains(line_.whole.begin); };
      if (std::ranges::none_of(entries[index].lines, is_here)) continue;
      const Record entry{excerpt_.get(), index};
      const std::string_view help =
          help_on_entry_key(read_entry(entry), is_picked_by_weight(entry), key);
      if (help.empty()) return;
      text_.heading(key, plain_help(help));
      if (known->takes == EntryKey::Takes::number)
        text_.fact("Takes",
                   what_a_field_takes({.kind = ValueKind::integer, .width = known->width}));
    }
  }

  void describe_exit() {
    if (!object_ || excerpt_->format() != Format::map) return;
    if (const std::optional<MapExit> exit = exit_of(Glance(tree_, object_)))
      text_.paragraph(
          fmt::format("It leads to {}.", destination_in_words(*exit, arrival_of(tree_, *exit))));
  }

  // The client shows the findings themselves beside the hover.
  void describe_rules() {
    std::set<std::string_view> described;
    for (const Diagnostic* each : request_.content.findings_in(request_.file, line_.whole)) {
      const Rule* rule = find_rule(each->rule);
      if (rule == nullptr || !described.insert(rule->name).second) continue;
      text_.heading(rule->name, "rule");
      text_.fact("When it fires", plain_help(rule->fires_when));
      text_.fact("Fix", plain_help(rule->fix));
    }
  }

  const FileRequest& request_;
  const Snapshot& tree_;
  uint32_t offset_;
  FilePtr excerpt_;
  Record object_;
  TextLine line_;
  HoverText text_;
};

}  // namespace

Result<Json> answer_hover(const FileRequest& request) { return HoverWriter(request).run(); }

}  // namespace arcsmith
