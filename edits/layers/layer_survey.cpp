#include "edits/layers/layer_survey.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "edits/layers/record_fields.hpp"

namespace arcsmith {
namespace {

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
    const auto is_record = [](const Definition& each) { return each.kind != Kind::material; };
    survey.layers[file->layer()].defines +=
        file->format() == Format::map ? 1 : std::ranges::count_if(file->definitions(), is_record);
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
