#include "world/names/uses.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include "base/text.hpp"
#include "world/objects/artifacts.hpp"
#include "world/objects/load_object.hpp"
#include "world/objects/object_types.hpp"
#include "world/pictures/face_facts.hpp"

namespace arcsmith {
namespace {

// Another archetype that answers to a name by its shown name or race.
struct Namesake {
  std::string_view archetype;
  int64_t type = 0;
  bool by_shown_name = false;
};

std::vector<Namesake> namesakes_of(const Snapshot& tree, std::string_view name) {
  std::vector<Namesake> found;
  for (const auto& [other, record] : tree.winners(Kind::archetype)) {
    const bool may_answer =
        record.file->text(record.object().whole()).find(name) != std::string_view::npos;
    if (other == name || !may_answer || record.object().role != Role::head) continue;
    const ObjectValues values = load_without_inventory(tree, record);
    const bool is_creature = values.flag("alive") || values.flag("monster");
    if (values.text("name") == name || (is_creature && values.text("race") == name))
      found.push_back({other, values.number("type"), values.text("name") == name});
  }
  return found;
}

bool stands_alone(std::string_view bytes, size_t begin, size_t end) {
  if (begin > 0 && is_name_letter(bytes[begin - 1])) return false;
  // A full stop ends a sentence, but "orc.111" is another name than "orc".
  if (bytes.substr(end).starts_with('.')) ++end;
  return end >= bytes.size() || !is_name_letter(bytes[end]);
}

bool holds_word(std::string_view text, std::string_view name) {
  for (size_t at = text.find(name); at != std::string_view::npos; at = text.find(name, at + 1)) {
    if (stands_alone(text, at, at + name.size())) return true;
  }
  return false;
}

class UseFinder {
 public:
  UseFinder(const Snapshot& tree, const Named& named) : tree_(tree), named_(named) {
    const Record archetype =
        named.kind == Kind::archetype ? tree.find(named.kind, named.name) : Record();
    if (!archetype || archetype.object().role != Role::head) return;
    const ObjectValues values = load_without_inventory(tree, archetype);
    shown_name_ = values.text("name");
    is_skill_ = values.number("type") == object_type::kSkill;
  }

  // In load order.
  std::vector<const File*> files_to_read() const {
    std::vector<const File*> files;
    for (const std::string_view name : std::set<std::string_view>{named_.name, shown_name_, "*"})
      std::ranges::copy(tree_.files_naming(named_.kind, name), std::back_inserter(files));
    std::ranges::sort(files, loads_before, &File::origin);
    files.erase(std::unique(files.begin(), files.end()), files.end());
    return files;
  }

  void add_uses_in(const File& file, std::vector<Use>& uses) {
    const auto may_name_it = [&](const Reference& each) {
      if (each.match == Reference::Match::shown)
        return each.name == shown_name_ && (is_skill_ || each.key != "skill");
      return each.kind == named_.kind &&
             (each.name == named_.name || each.name.find('*') != std::string_view::npos);
    };
    for (const Reference& reference : references_in(tree_, file, may_name_it)) {
      const bool fits =
          reference.match == Reference::Match::pattern
              ? fits_pattern(named_.name, reference.name)
              : reference.name == named_.name || reference.match == Reference::Match::shown;
      if (!fits) continue;
      Use use{reference, file.line_number(reference.span)};
      if (counts(use)) uses.push_back(use);
    }
  }

 private:
  // It also notes the namesake.
  bool counts(Use& use) {
    const Reference::Match reads = use.reference.match;
    if (named_.kind == Kind::artifact) return !named_.only || comes_to_the_artifact(use);
    if (reads == Reference::Match::shown) {
      if (!shown_alike_) shown_alike_ = namesakes_of(tree_, shown_name_);
      for (const Namesake& each : *shown_alike_) {
        if (each.archetype != named_.name && each.by_shown_name &&
            (!is_skill_ || each.type == object_type::kSkill))
          use.namesake = each.archetype;
      }
      return true;
    }
    if (reads != Reference::Match::allowed && reads != Reference::Match::loose) return true;
    if (!namesakes_) namesakes_ = namesakes_of(tree_, named_.name);
    const bool is_allowed = reads == Reference::Match::allowed;
    const int64_t type = is_allowed ? type_of({use.reference.file, use.reference.holder}) : 0;
    const auto namesake = std::ranges::find_if(*namesakes_, [&](const Namesake& each) {
      return !is_allowed || (each.by_shown_name && each.type == type);
    });
    if (namesake == namesakes_->end()) return true;
    use.namesake = namesake->archetype;
    const Record own = tree_.find(Kind::archetype, named_.name);
    return own && (!is_allowed || type_of(own) == type);
  }

  bool comes_to_the_artifact(Use& use) const {
    // Without an item, the title stands for each artifact that has it.
    bool comes = use.reference.items.empty();
    if (comes && tree_.definitions(Kind::artifact, named_.name).size() > 1)
      use.namesake = named_.name;
    for (const std::string_view listed : words_of(use.reference.items, ",")) {
      const std::string_view archetype = trim(listed);
      const Record item = tree_.find(Kind::archetype, archetype);
      Record artifact =
          item ? find_artifact(tree_, named_.name, load_without_inventory(tree_, item), archetype)
               : Record();
      if (!artifact) artifact = tree_.find(Kind::artifact, named_.name);
      comes = comes || artifact == named_.only;
      if (artifact != named_.only) use.namesake = archetype;
    }
    return comes;
  }

  int64_t type_of(Record object) const {
    return load_without_inventory(tree_, object).number("type");
  }

  const Snapshot& tree_;
  const Named& named_;
  std::string shown_name_;  // Of an archetype.
  bool is_skill_ = false;
  std::optional<std::vector<Namesake>> namesakes_;  // Seldom needed.
  std::optional<std::vector<Namesake>> shown_alike_;
};

}  // namespace

Record definition_of(const Snapshot& tree, const Named& named) {
  return named.only ? named.only : tree.find(named.kind, named.name);
}

bool is_defined(const Snapshot& tree, Kind kind, std::string_view name) {
  return tree.find(kind, name) || (kind == Kind::face && !image_files_of(tree, name).empty());
}

std::vector<Kind> kinds_named(const Snapshot& tree, std::string_view name) {
  std::vector<Kind> kinds(kUsedKinds.begin(), kUsedKinds.end());
  std::erase_if(kinds, [&](Kind kind) { return !is_defined(tree, kind, name); });
  return kinds;
}

std::vector<Use> find_uses(const Snapshot& tree, const Named& named) {
  std::vector<Use> uses;
  UseFinder finder(tree, named);
  for (const File* file : finder.files_to_read()) finder.add_uses_in(*file, uses);
  return uses;
}

std::vector<CommentLine> find_comments(const Snapshot& tree, std::string_view name) {
  std::vector<CommentLine> comments;
  for (const FilePtr& file : tree.files()) {
    if (file->format() == Format::image || name.empty()) continue;
    const std::string_view bytes = file->bytes();
    // Comments are far rarer than most names.
    for (size_t at = bytes.find('#'); at != std::string_view::npos; at = bytes.find('#', at)) {
      const TextLine line = line_at(bytes, static_cast<uint32_t>(at));
      at = line.whole.end;
      if (trim_left(line.text).starts_with('#') && holds_word(line.text, name))
        comments.push_back({file.get(), file->line_number(line.whole), trim(line.text)});
    }
  }
  return comments;
}

bool has_maps(const Snapshot& tree) {
  return std::ranges::any_of(tree.layers(), &Layer::holds_maps);
}

bool is_name_letter(char c) {
  return is_digit(c) || c == '_' || c == '-' || (to_lower(c) >= 'a' && to_lower(c) <= 'z');
}

}  // namespace arcsmith
