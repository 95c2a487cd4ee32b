#include "edits/layers/layer_survey.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

#include "base/text.hpp"
#include "formats/splices/arc_edit.hpp"
#include "formats/splices/trs_indentation.hpp"

namespace arcsmith {
namespace {

struct RecordField {
  std::string name;
  std::string value;
};

class FieldCollector {
 public:
  explicit FieldCollector(const File& file) : file_(file) {}

  // The last line of a key is the one that counts.
  void set(std::string name, std::string value) {
    const auto [known, is_new] = places_.try_emplace(name, fields.size());
    if (is_new) fields.push_back({std::move(name), ""});
    fields[known->second].value = std::move(value);
  }

  void add_object(const Object& object) {
    for (const Line& line : object.lines)
      set(std::string(line.field != nullptr ? line.field->key : file_.text(line.key)),
          std::string(trim(written_value(file_, line))));
    for (const int index : object.items) {
      const Object& item = file_.parsed().objects[index];
      const std::string inside = join_words({item.opening.end, item.closing.begin});
      set(numbered(fmt::format("holds {}", file_.text(item.name))),
          inside.empty() ? "yes" : inside);
    }
    std::vector<std::string> parts;
    parts.reserve(object.parts.size());
    for (const int part : object.parts)
      parts.emplace_back(file_.text(file_.parsed().objects[part].name));
    if (!parts.empty()) set("parts", join(parts, ", "));
  }

  void add_chain(int chain, const std::string& prefix) {
    for (const int index : file_.parsed().chains[chain].entries) {
      const TreasureEntry& entry = file_.parsed().entries[index];
      const Line* target = target_line(file_, entry);
      if (target == nullptr) continue;
      std::map<std::string_view, std::string_view> values;
      for (const Line& line : entry.lines) {
        if (&line != target) values[file_.text(line.key)] = file_.text(line.value);
      }
      std::vector<std::string> words;
      words.reserve(values.size());
      for (const auto& [key, value] : values) words.push_back(fmt::format("{} {}", key, value));
      const std::string name = numbered(
          fmt::format("{}{} {}", prefix, file_.text(target->key), file_.text(target->value)));
      set(name, words.empty() ? "chance 100" : join(words, ", "));
      if (entry.yes != kNoRecord) add_chain(entry.yes, name + " > yes > ");
      if (entry.no != kNoRecord) add_chain(entry.no, name + " > no > ");
    }
  }

  std::vector<RecordField> fields;

 private:
  // "arch topaz", and for the next of that name "arch topaz (2)".
  std::string numbered(const std::string& name) {
    const int seen = ++seen_[name];
    return seen == 1 ? name : fmt::format("{} ({})", name, seen);
  }

  std::string join_words(Span span) const {
    std::vector<std::string> lines;
    LineReader reader(file_.text(span));
    while (const auto line = reader.next_significant()) lines.emplace_back(trim(line->text));
    return join(lines, ", ");
  }

  const File& file_;
  std::map<std::string, size_t> places_;
  std::map<std::string, int> seen_;
};

// A record as named values that can be compared one by one: an object's keys and items, a list's
// entries, an animation's frames. Names are unique, and in file order.
std::vector<RecordField> fields_of_record(const Snapshot& tree, Kind kind, Record record) {
  const File& file = *record.file;
  FieldCollector collector(file);
  if (kind == Kind::archetype || kind == Kind::artifact) collector.add_object(record.object());
  if (kind == Kind::image) collector.set("picture", tree.shown_path(file.origin()));
  if (kind == Kind::list) {
    collector.set("kind", std::string(file.text(record.list().keyword)));
    collector.add_chain(record.list().chain, "");
  }
  if (kind == Kind::animation) {
    std::vector<std::string> frames;
    frames.reserve(record.animation().frames.size());
    for (const Span frame : record.animation().frames) frames.emplace_back(file.text(frame));
    collector.set("facings", std::to_string(record.animation().facings));
    collector.set("frames", join(frames, ", "));
  }
  if (kind == Kind::face) {
    for (const Line& line : file.parsed().faces[record.index].lines)
      collector.set(std::string(file.text(line.key)), std::string(file.text(line.value)));
  }
  return std::move(collector.fields);
}

// Artifacts and materials only ever add to those beneath.
constexpr std::array kKindsThatOverride = {Kind::archetype, Kind::list, Kind::animation, Kind::face,
                                           Kind::image};

struct LayeredRecord {
  Record record;
  std::vector<RecordField> fields;

  FieldText value_of(const std::string& field) const {
    const auto found = std::ranges::find(fields, field, &RecordField::name);
    return found == fields.end() ? FieldText() : found->value;
  }
};

// The definition that each layer ends with, the lowest layer first.
std::vector<LayeredRecord> records_by_layer(const Snapshot& tree, Kind kind,
                                            std::string_view name) {
  std::vector<Record> records = tree.definitions(kind, name);
  const auto repeats =
      std::ranges::unique(records, {}, [](Record record) { return record.file->layer(); });
  records.erase(repeats.begin(), repeats.end());
  std::vector<LayeredRecord> layered;
  if (records.size() < 2) return layered;
  for (auto record = records.rbegin(); record != records.rend(); ++record)
    layered.push_back({*record, fields_of_record(tree, kind, *record)});
  return layered;
}

std::vector<Override::Difference> differences_between(const LayeredRecord& lower,
                                                      const LayeredRecord& upper) {
  std::vector<Override::Difference> differences;
  for (const auto& [field, value] : upper.fields) {
    if (FieldText beneath = lower.value_of(field); beneath != value)
      differences.push_back({field, std::move(beneath), value});
  }
  for (const auto& [field, value] : lower.fields) {
    if (!upper.value_of(field)) differences.push_back({field, value, std::nullopt});
  }
  return differences;
}

void add_collisions(Kind kind, std::string_view name, const std::vector<LayeredRecord>& layered,
                    LayerSurvey& survey) {
  const bool has_base = layered.front().record.file->layer() == 0;
  const LayeredRecord base = has_base ? layered.front() : LayeredRecord();
  for (size_t loser = has_base ? 1 : 0; loser + 1 < layered.size(); ++loser) {
    Collision collision{kind, name, layered[loser].record, layered.back().record};
    for (auto& [field, lost, kept] : differences_between(layered[loser], layered.back())) {
      if (FieldText original = base.value_of(field); original != lost)
        collision.losses.push_back(
            {std::move(field), std::move(original), std::move(lost), std::move(kept)});
    }
    if (!collision.losses.empty()) survey.collisions.push_back(std::move(collision));
  }
}

}  // namespace

LayerSurvey survey_layers(const Snapshot& tree) {
  LayerSurvey survey;
  survey.layers.resize(tree.layers().size());
  for (const FilePtr& file : tree.files()) {
    const bool counts_maps = tree.layers()[file->layer()].holds_maps;
    survey.layers[file->layer()].defines +=
        std::ranges::count_if(file->definitions(), [&](const Definition& each) {
          return counts_maps ? each.kind == Kind::map : each.kind < Kind::material;
        });
  }
  for (const Kind kind : kKindsThatOverride) {
    std::vector<std::string_view> names = tree.redefined_names(kind);
    std::ranges::sort(names);
    for (const std::string_view name : names) {
      const std::vector<LayeredRecord> layered = records_by_layer(tree, kind, name);
      for (size_t upper = 1; upper < layered.size(); ++upper) {
        survey.overrides.push_back({kind, name, layered[upper].record, layered[upper - 1].record,
                                    differences_between(layered[upper - 1], layered[upper])});
        ++survey.layers[layered[upper].record.file->layer()].overrides;
      }
      if (!layered.empty()) add_collisions(kind, name, layered, survey);
    }
  }
  std::ranges::stable_sort(survey.overrides, {},
                           [](const Override& each) { return each.record.file->layer(); });
  return survey;
}

SnapshotPtr without_layer(const Snapshot& tree, int layer) {
  std::vector<FilePtr> files = tree.files();
  std::erase_if(files, [layer](const FilePtr& file) { return file->layer() == layer; });
  return std::make_shared<const Snapshot>(tree.layers(), std::move(files), tree.unreadable());
}

}  // namespace arcsmith
