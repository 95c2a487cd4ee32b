#include "formats/labels.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <tuple>

#include "formats/arc/arc.hpp"
#include "formats/script/python.hpp"

namespace arcsmith {

namespace {

using LabelKey = ObjectLabel::Key;

constexpr std::array<std::string_view, 4> kLabelKeys = {"name", "slaying", "race", "title"};

ObjectLabel::Of bearer_of(const Object& object) {
  if (object.role == Role::head) return ObjectLabel::Of::archetype;
  return object.role == Role::artifact ? ObjectLabel::Of::artifact : ObjectLabel::Of::copy;
}

void add_labels_of_object(std::string_view bytes, const Object& object,
                          std::vector<ObjectLabel>& labels) {
  static const std::array fields = {&schema().field(kLabelKeys[0]), &schema().field(kLabelKeys[1]),
                                    &schema().field(kLabelKeys[2]), &schema().field(kLabelKeys[3])};
  const auto add = [&](LabelKey key, Span text) {
    labels.push_back({0, text, object.name, key, bearer_of(object),
                      static_cast<uint8_t>(own_number(bytes, object, "type"))});
  };
  bool has_name = false;
  for (const Line& line : object.lines) {
    if (line.field == nullptr || !line.field->is_text() || line.value.empty()) continue;
    const auto* field = std::ranges::find(fields, line.field);
    if (field == fields.end()) continue;
    add(static_cast<LabelKey>(field - fields.begin()), line.value);
    has_name = has_name || field == fields.begin();
  }
  if (object.role == Role::head && !has_name) add(LabelKey::name, object.name);
}

void add_labels_of_entry(std::string_view bytes, const TreasureEntry& entry,
                         std::vector<ObjectLabel>& labels) {
  constexpr std::string_view kChange = "change_";
  for (const Line& line : entry.lines) {
    const std::string_view key = line.key.in(bytes);
    if (!key.starts_with(kChange)) continue;
    const auto* known = std::ranges::find(kLabelKeys, key.substr(kChange.size()));
    if (known != kLabelKeys.end())
      labels.push_back({0,
                        line.value,
                        {},
                        static_cast<LabelKey>(known - kLabelKeys.begin()),
                        ObjectLabel::Of::unknown});
  }
}

}  // namespace

uint32_t hash_name(Kind kind, std::string_view name) {
  return static_cast<uint32_t>(std::hash<std::string_view>{}(name)) + static_cast<uint32_t>(kind);
}

std::vector<ObjectLabel> labels_in(std::string_view bytes, Format format, const Parsed& parsed) {
  std::vector<ObjectLabel> labels;
  for (const Object& object : parsed.objects) add_labels_of_object(bytes, object, labels);
  for (const TreasureEntry& entry : parsed.entries) add_labels_of_entry(bytes, entry, labels);
  if (format == Format::script) {
    for (const std::string_view literal : read_python(bytes).literals) {
      for (const LabelKey key : {LabelKey::name, LabelKey::slaying})
        labels.push_back(
            {0, LineReader(bytes).span_of(literal), {}, key, ObjectLabel::Of::unknown});
    }
  }
  for (ObjectLabel& each : labels) each.hash = hash_name(Kind::label, each.text.in(bytes));
  const auto identity = [&](const ObjectLabel& each) {
    return std::tuple(each.hash, each.key, each.of, each.own_type, each.object.in(bytes),
                      each.text.in(bytes));
  };
  std::ranges::stable_sort(labels, {}, &ObjectLabel::hash);
  std::vector<ObjectLabel> distinct;
  for (const ObjectLabel& each : labels) {
    if (distinct.empty() || identity(distinct.back()) != identity(each)) distinct.push_back(each);
  }
  distinct.shrink_to_fit();
  return distinct;
}

}  // namespace arcsmith
