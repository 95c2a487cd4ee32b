#include "world/names/use_finder.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include "base/text.hpp"
#include "formats/arc/arc.hpp"
#include "formats/map/map_paths.hpp"
#include "formats/script/python.hpp"
#include "world/names/unread_text.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/artifacts.hpp"
#include "world/objects/glance.hpp"
#include "world/objects/load_object.hpp"
#include "world/objects/object_types.hpp"

namespace arcsmith {

namespace {

using UseMatch = Reference::Match;

bool has_part(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

// Of "'/town/%s_inn'" or "wall + '_2_1'": whether each piece of text is in the name.
bool can_be_made_of(std::string_view name, const std::vector<std::string_view>& literals) {
  constexpr size_t kEnoughLetters = 3;
  size_t letters = 0;
  for (std::string_view rest : literals) {
    while (!rest.empty()) {
      const std::string_view piece = rest.substr(0, rest.find_first_of("%{"));
      if (!has_part(name, piece)) return false;
      letters += piece.size();
      rest.remove_prefix(piece.size());
      const size_t last = rest.starts_with('{') ? rest.find('}') : rest.find_first_of("sdi");
      rest.remove_prefix(last == std::string_view::npos ? rest.size() : last + 1);
    }
  }
  return letters >= kEnoughLetters;
}

void add_place_in_map(const File& excerpt, Use& use) {
  if (excerpt.format() != Format::map || use.reference.object == kNoRecord) return;
  const Record object{&excerpt, use.reference.object};
  const Object& on_tile = outermost_object(object).object();
  use.count = excerpt.count_of(on_tile);
  use.tile = {static_cast<int16_t>(own_number(excerpt.bytes(), on_tile, "x")),
              static_cast<int16_t>(own_number(excerpt.bytes(), on_tile, "y"))};
  // The name of a hook is its arguments, so it goes by that of its holder.
  const Object& named = use.reference.key == "arch" ? object.object() : on_tile;
  if (const Line* name = excerpt.last_line(named.lines, "name"))
    use.custom_name = excerpt.text(name->value);
}

}  // namespace

UseFinder::UseFinder(const Snapshot& tree, const Named& named)
    : tree_(tree),
      named_(named),
      hash_(hash_name(named.kind, named.name)),
      label_hash_(hash_name(Kind::label, named.name)),
      word_(named.name) {
  if (is_file_kind(named.kind)) word_ = file_name_of(word_);
  if (named.kind == Kind::script) word_ = word_.substr(0, word_.rfind(".py"));
  const Record archetype =
      named.kind == Kind::archetype ? tree.find(named.kind, named.name) : Record();
  if (!archetype || archetype.object().role != Role::head) return;
  const Glance own(tree, archetype);
  shown_name_ = own.shown_name();
  type_ = own.type();
  for (const std::string_view key : {"slaying", "race", "title"}) {
    const auto is_of_another = [&](const LabelInFile& each) {
      return each.label->of == ObjectLabel::Of::archetype && each.label->own_type == type_ &&
             each.file->text(each.label->object) != named.name;
    };
    if (const std::string_view text = own.text(key);
        !text.empty() && std::ranges::none_of(tree.labels(text), is_of_another))
      own_labels_.push_back(text);
  }
  if (type_ == object_type::kSkill && !own.text("skill").empty())
    own_labels_.push_back(own.text("skill"));
}

bool UseFinder::may_mean_archetype(std::string_view text) const {
  if (text == named_.name) return true;
  if (shown_name_.empty()) return false;
  if (text.starts_with(shown_name_))
    return text.size() == shown_name_.size() || text[shown_name_.size()] == ' ' ||
           type_ == object_type::kSpell;
  const auto fits_label = [&](std::string_view label) {
    const std::string_view start = text;
    return type_ == object_type::kSkill ? starts_ignoring_case(label, start)
                                        : has_part(text, label);
  };
  return (text.ends_with(shown_name_) && has_part(text, "'s ")) ||
         (type_ == object_type::kSkill && fits_label(shown_name_)) ||
         std::ranges::any_of(own_labels_, fits_label);
}

bool UseFinder::may_mean_it(Kind kind, std::string_view text) const {
  if (named_.kind == Kind::archetype)
    return (kind == Kind::archetype || kind == Kind::label) && may_mean_archetype(text);
  if (named_.kind == Kind::animation && kind == Kind::suffix) return is_built_with(text);
  if (kind != named_.kind) return false;
  if (!is_file_kind(kind)) return text == named_.name;
  return has_part(text, word_) ||
         (named_.name.starts_with("/styles/") && has_part(named_.name, text));
}

bool UseFinder::label_may_mean_it(const File& file, const ObjectLabel& label) const {
  const bool is_name = label.key == ObjectLabel::Key::name;
  // A hook has its arguments as its name.
  const bool is_in_names = named_.kind == Kind::quest || named_.kind == Kind::dialog;
  if (is_name != is_in_names || label.of == ObjectLabel::Of::unknown) return false;
  const std::string_view text = file.text(label.text);
  if (named_.kind != Kind::archetype) return has_part(text, word_);
  return has_part(text, "*") || may_mean_archetype(trim(text));
}

std::vector<std::string_view> UseFinder::telling_words() const {
  if (type_ == object_type::kSkill || named_.kind == Kind::animation ||
      named_.name.starts_with("/styles/"))
    return {};
  std::vector<std::string_view> words = own_labels_;
  words.push_back(word_);
  if (named_.kind == Kind::archetype) words.emplace_back("*");
  if (!shown_name_.empty() && shown_name_ != word_) words.push_back(shown_name_);
  return words;
}

[[gnu::flatten]] bool UseFinder::may_be_in(const File& file) const {
  const auto names_it = [&](const ReferredName& each) {
    // Reading a name is what takes the time, as it lies anywhere in a map's bytes.
    if (each.kind == Kind::archetype && !each.is_loose && each.hash != hash_) return false;
    return may_mean_it(each.kind, file.text(each.name));
  };
  const bool has_typed_uses = named_.kind == Kind::archetype || named_.kind > Kind::material;
  return file.format() == Format::script || std::ranges::any_of(file.referred_names(), names_it) ||
         (has_typed_uses && std::ranges::any_of(file.labels(), [&](const ObjectLabel& label) {
            return label_may_mean_it(file, label);
          }));
}

std::vector<Use> UseFinder::uses_in(const File& file, Alike alike) {
  // A use points into the bytes, but a map without one need not keep them.
  if (file.is_deferred() &&
      uses_in(*File::assembled(file.shared_from_this()), Alike::folded).empty())
    return {};
  std::vector<Use> uses = parsed_uses_in(file, alike);
  add_arguments_of_hooks(file, uses);
  add_unread_use(file, uses);
  return uses;
}

// The `name` of a hook is for its script, which may look up anything by it.
void UseFinder::add_arguments_of_hooks(const File& file, std::vector<Use>& uses) const {
  const auto is_of_hook = [&](const ObjectLabel& label) {
    return label.key == ObjectLabel::Key::name && file.text(label.object) != named_.name &&
           (label.own_type != 0
                ? label.own_type
                : tree_.type_of_archetype(file.text(label.object))) == object_type::kEventHook;
  };
  if (std::ranges::none_of(
          std::ranges::equal_range(file.labels(), label_hash_, {}, &ObjectLabel::hash), is_of_hook))
    return;
  const auto argument_of = [&](const File& excerpt, int index) {
    const Glance hook(tree_, {&excerpt, index});
    const Line* name = hook.own_line("name");
    const bool is_it = name != nullptr && hook.type() == object_type::kEventHook &&
                       hook.record().object_name() != named_.name &&
                       file.text(name->value) == named_.name;
    return is_it ? name : nullptr;
  };
  const FilePtr hooks = file.objects_where(
      [&](const File& samples, int index) { return argument_of(samples, index) != nullptr; });
  std::set<uint32_t> known;
  for (const Use& use : uses) known.insert(use.reference.span.begin);
  for (int index = 0; hooks && index <= last_index(hooks->parsed().objects); ++index) {
    const Line* name = argument_of(*hooks, index);
    if (name == nullptr || known.contains(name->value.begin)) continue;
    Reference& argument = uses.emplace_back(use_in_script(file, named_.kind, file.text(name->value),
                                                          kArgumentKey, UseMatch::possible))
                              .reference;
    argument.holder_noun = "object";
    argument.holder_name = outermost_object({hooks.get(), index}).object_name();
    argument.object = index;
    add_place_in_map(*hooks, uses.back());
    forget_excerpt(argument);
  }
}

// One use stands for all in the file, as the cure for each is to mend the file.
void UseFinder::add_unread_use(const File& file, std::vector<Use>& uses) const {
  std::vector<Span> found;
  for (const Span unread : unread_spans_of(file)) {
    const std::string_view word = is_file_kind(named_.kind) ? file_name_of(named_.name) : word_;
    std::ranges::copy(spans_of_word(file, unread, word), std::back_inserter(found));
  }
  std::erase_if(found, [&](Span span) {
    const auto is_used = [&](const Use& use) { return use.reference.span.contains(span.begin); };
    const auto is_defined_here = [&](const Definition& each) {
      return each.name == named_.name && each.name.data() == file.text(span).data();
    };
    return std::ranges::any_of(uses, is_used) ||
           std::ranges::any_of(file.definitions(), is_defined_here);
  });
  if (found.empty()) return;
  Use& use = uses.emplace_back(
      use_in_script(file, named_.kind, file.text(found.front()), kUnreadKey, UseMatch::possible));
  use.reference.holder_noun = "unreadable file";
  use.reference.holder_name = file_name_of(file.path());
  use.count = static_cast<uint32_t>(found.size());
}

std::vector<Use> UseFinder::parsed_uses_in(const File& file, Alike alike) {
  std::vector<Use> uses;
  if (!may_be_in(file)) return uses;
  const auto is_use = [&](const Reference& reference) {
    if (reference.match != UseMatch::pattern && !may_mean_it(reference.kind, reference.name))
      return false;
    Use trial{reference};
    return fits(trial);
  };
  const auto [excerpt, references] =
      references_with_objects(tree_, file, is_use, alike, telling_words());
  uses.reserve(references.size());
  for (const Reference& reference : references) {
    uses.push_back({reference, file.line_number(reference.span)});
    fits(uses.back());
    add_place_in_map(*excerpt, uses.back());
    if (excerpt.get() != &file) forget_excerpt(uses.back().reference);
  }
  if (file.format() == Format::script) add_uses_in_script(file, uses);
  return uses;
}

bool UseFinder::fits(Use& use) {
  if (named_.kind == Kind::archetype) return fits_archetype(use);
  if (use.reference.match == UseMatch::pattern) return false;
  if (use.reference.is_path()) return fits_path(use);
  return named_.kind != Kind::artifact || !named_.only || fits_artifact(use);
}

bool UseFinder::fits_path(Use& use) const {
  const std::vector<std::string> paths = paths_named_by(use.reference);
  const auto is_another = [&](const std::string& path) {
    return path != named_.name && (tree_.find(Kind::map, path) || tree_.find(Kind::style, path));
  };
  if (use.reference.key == "slaying" && use.reference.kind == Kind::map &&
      use.reference.need == Reference::Need::none)
    return fits_where_placed(use);
  if (use.reference.match != UseMatch::style) return paths.front() == named_.name;
  if (std::ranges::any_of(paths, is_another)) use.namesake = use.reference.name;
  return std::ranges::any_of(paths, [&](const std::string& path) {
    return path == named_.name || path == folder_of(named_.name);
  });
}

// A relative path in an archetype starts at each map that has a copy of it.
bool UseFinder::fits_where_placed(Use& use) const {
  Reference& path = use.reference;
  path.match = UseMatch::possible;
  return std::ranges::any_of(tree_.files_naming(Kind::archetype, path.holder_name),
                             [&](const File* map) {
                               return map->format() == Format::map &&
                                      resolve_map_path(map->game_path(), path.name) == named_.name;
                             });
}

const std::vector<Provider>& UseFinder::providers(const Reference& reference) {
  const auto [known, is_new] =
      providers_.try_emplace({std::string(reference.name), reference.labels});
  if (is_new) known->second = providers_of(tree_, reference.name, reference.labels);
  return known->second;
}

bool UseFinder::fits_archetype(Use& use) {
  const Reference& reference = use.reference;
  if (reference.match == UseMatch::pattern) return fits_pattern(named_.name, reference.name);
  if (reference.match == UseMatch::shown || reference.name != named_.name)
    return fits_by_label(use);
  if (reference.match != UseMatch::allowed && reference.match != UseMatch::loose) return true;
  const bool is_allowed = reference.match == UseMatch::allowed;
  const int64_t type = is_allowed ? Glance(tree_, holder_of(reference)).type() : 0;
  for (const Provider& each : providers(reference)) {
    if (each.object == named_.name || each.object.empty()) continue;
    if (is_allowed && (each.of != ObjectLabel::Of::archetype || each.type != type)) continue;
    use.namesake = each.object;
    return tree_.find(Kind::archetype, named_.name) && (!is_allowed || type_ == type);
  }
  return true;
}

bool UseFinder::fits_by_label(Use& use) {
  Reference& reference = use.reference;
  if (reference.labels == 0 || reference.match == UseMatch::allowed) return false;
  // A script that makes an object takes the archetype of that name, if there is one.
  if (reference.match == UseMatch::name && tree_.find(Kind::archetype, reference.name))
    return false;
  bool is_provider = false;
  for (const Provider& each : providers(reference)) {
    is_provider =
        is_provider || (each.object == named_.name && each.of == ObjectLabel::Of::archetype);
    if (each.object != named_.name && use.namesake.empty()) use.namesake = each.object;
  }
  reference.match = UseMatch::shown;
  // A weapon that slays goblins does not count as a use of each kind of goblin.
  return is_provider && (reference.kind != Kind::label || use.namesake.empty());
}

bool UseFinder::fits_artifact(Use& use) const {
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

// The server plays "orc_bow" if something that is animated as "orc" uses what has the suffix "bow".
bool UseFinder::is_built_with(std::string_view suffix) const {
  const std::string_view name = named_.name;
  if (name.size() <= suffix.size() + 1 || !name.ends_with(suffix)) return false;
  const size_t joint = name.size() - suffix.size() - 1;
  return name[joint] == '_' && tree_.find(Kind::animation, name.substr(0, joint));
}

void UseFinder::add_uses_in_script(const File& script, std::vector<Use>& uses) const {
  const PythonScript read = read_python(script.bytes());
  // A literal that is the argument of such a call is certain, whatever it names.
  std::set<const char*> settled;
  for (const NamingCall& call : read.calls) {
    if (!call.is_computed) settled.insert(call.literals.front().data());
    if (call.is_computed && call.kind == named_.kind &&
        can_be_made_of(named_.name, call.literals)) {
      uses.push_back(
          use_in_script(script, named_.kind, call.argument, call.function, UseMatch::computed));
      for (const std::string_view literal : call.literals) settled.insert(literal.data());
    }
  }
  for (const std::string_view literal : read.literals) {
    const bool is_equal =
        literal == named_.name || (is_file_kind(named_.kind) && has_part(literal, "/") &&
                                   resolve_map_path("/", literal) == named_.name);
    if (is_equal && !settled.contains(literal.data()))
      uses.push_back(use_in_script(script, named_.kind, literal, "text", UseMatch::possible));
  }
  std::ranges::stable_sort(uses, {}, [](const Use& use) { return use.reference.span.begin; });
}

Use use_in_script(const File& script, Kind kind, std::string_view text, std::string_view key,
                  Reference::Match match) {
  const Reference here{.holder_noun = "script",
                       .holder_name = script.game_path(),
                       .file = &script,
                       .span = script.span_of(text)};
  return {here.to(kind, text, key, Reference::Need::none, match), script.line_number(here.span)};
}

}  // namespace arcsmith
