#include "edits/layers/record_fields.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "formats/splices/arc_edit.hpp"
#include "formats/splices/trs_indentation.hpp"

namespace arcsmith {
namespace {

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

}  // namespace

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

}  // namespace arcsmith
