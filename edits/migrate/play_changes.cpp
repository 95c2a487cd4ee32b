#include <algorithm>

#include "base/text.hpp"
#include "edits/migrate/conversions.hpp"
#include "edits/migrate/migration.hpp"
#include "world/objects/load_object.hpp"
#include "world/pictures/face_facts.hpp"

namespace arcsmith {
namespace {

using Differences = std::vector<PlayChange::Difference>;

ObjectValues::Value held_value(const ObjectValues& values, const Field& field) {
  if (field.is_text()) return std::string(values.text(field.key));
  if (field.kind == ValueKind::real) return values.real(field.key);
  return values.number(field);
}

// Of its masks, an artifact passes only move_type to the item.
bool matters_in_play(Role role, const Field& field) {
  return role != Role::artifact || !field.key.starts_with("move_") || field.key == "move_type";
}

std::vector<int> outer_objects_of(const File& file) {
  std::vector<int> outer;
  for (int index = 0; index <= last_index(file.parsed().objects); ++index) {
    if (file.parsed().objects[index].role != Role::item) outer.push_back(index);
  }
  return outer;
}

class PlayComparison {
 public:
  PlayComparison(const Snapshot& before, const Snapshot& after) : before_(before), after_(after) {}

  std::vector<PlayChange> run() && {
    for (const FileDelta& delta : compare_files(before_, after_)) {
      if (!delta.before || !delta.after) continue;
      const FilePtr was = delta.before->all_objects();
      const FilePtr is = delta.after->all_objects();
      compare_objects(*was, outer_objects_of(*was), *is, outer_objects_of(*is));
      for (const FaceBlock& block : was->parsed().faces) {
        if (!convert_block_colours(*was, block).empty())
          add(*was, block.name, face_differences(was->text(block.name)));
      }
    }
    return std::move(changes_);
  }

 private:
  void add(const File& file, Span name, Differences differences) {
    if (differences.empty()) return;
    changes_.push_back({std::string(file.text(name)), file.origin(), file.line_number(name),
                        std::move(differences)});
  }

  void compare_objects(const File& old_file, const std::vector<int>& old_objects,
                       const File& new_file, const std::vector<int>& new_objects) {
    for (size_t i = 0; i < std::min(old_objects.size(), new_objects.size()); ++i) {
      const Record was{&old_file, old_objects[i]};
      const Record is{&new_file, new_objects[i]};
      if (old_file.text(was.object().whole()) == new_file.text(is.object().whole())) continue;
      add(old_file, was.object().name, object_differences(was, is));
      compare_objects(old_file, was.object().items, new_file, is.object().items);
    }
  }

  Differences object_differences(Record was, Record is) const {
    const ObjectValues old_values = load_without_inventory(before_, was);
    const ObjectValues new_values = load_without_inventory(after_, is);
    Differences differences;
    for (const ObjectValues* values : {&old_values, &new_values}) {
      for (const ObjectValues::Entry& entry : values->fields()) {
        const Field& field = *entry.field;
        if (values == &new_values && old_values.find(field) != nullptr) continue;
        PlayChange::Difference each{field.key, &field, held_value(old_values, field),
                                    held_value(new_values, field)};
        if (each.before != each.after && matters_in_play(was.object().role, field))
          differences.push_back(std::move(each));
      }
    }
    for (size_t i = was.object().items.size(); i < is.object().items.size(); ++i) {
      const Record item = is.with(is.object().items[i]);
      differences.push_back({"inventory", nullptr, std::string(), std::string(item.object_name())});
    }
    if (old_values.pairs() != new_values.pairs())
      std::ranges::move(face_differences(new_values.text("face")), std::back_inserter(differences));
    return differences;
  }

  Differences face_differences(std::string_view face) const {
    Differences differences;
    for (const FaceProperty& property : kFaceProperties) {
      // Skipped, as a smoothface line already worked inside an object.
      if (property.holds == FaceProperty::Holds::face) continue;
      const auto value_in = [&](const Snapshot& tree) {
        const std::string_view value = face_property(tree, face, property.key);
        return to_lower(value.empty() ? property.default_text : value);
      };
      if (value_in(before_) != value_in(after_))
        differences.push_back({property.key, nullptr, value_in(before_), value_in(after_)});
    }
    return differences;
  }

  const Snapshot& before_;
  const Snapshot& after_;
  std::vector<PlayChange> changes_;
};

}  // namespace

std::vector<PlayChange> play_changes(const Snapshot& before, const Snapshot& after) {
  return PlayComparison(before, after).run();
}

std::vector<PlayChange> files_brought_to_life(const Change& change) {
  std::vector<PlayChange> changes;
  const auto add = [&](const File& file, const char* before) {
    changes.push_back({std::string(file_name_of(file.path())),
                       file.origin(),
                       0,
                       {{"file", nullptr, std::string(before), std::string("read as meant")}}});
  };
  for (const Change::Edit& edit : change.edits()) add(*edit.file, "misread");
  for (const FilePtr& file : change.removed()) add(*file, "skipped");
  return changes;
}

}  // namespace arcsmith
