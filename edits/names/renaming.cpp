#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "edits/names/use_edits.hpp"
#include "edits/records/new_record.hpp"
#include "formats/splices/arc_edit.hpp"
#include "world/objects/glance.hpp"

namespace arcsmith {
namespace {

bool needs_name_line(Record object) {
  return object.object().role == Role::head &&
         find_line(*object.file, object.object(), "name") == nullptr;
}

class Renamer {
 public:
  Renamer(const Snapshot& tree, const Named& named, std::string_view new_name)
      : tree_(tree),
        named_(named),
        new_name_(new_name),
        definitions_(named.kind == Kind::artifact && named.only
                         ? std::vector{named.only}
                         : tree.definitions(named.kind, named.name)),
        edit_{Change(fmt::format("Rename {} to {}", named.name, new_name))} {}

  Result<RecordEdit> run(bool keeps_shown_name, const ReadImage& read) && {
    if (const Result<> allowed = check_names(); !allowed) return allowed.error();
    keeps_shown_name_ = keeps_shown_name;
    if (const Result<> done = rename_uses(named_, new_name_); !done) return done.error();
    for (const Record record : definitions_) rename_definition(record);
    if (renames_inline_animation()) {
      if (const Result<> free = check_new_name(tree_, Kind::animation, new_name_); !free)
        return free.error();
      if (const Result<> done = rename_uses({Kind::animation, named_.name}, new_name_); !done)
        return done.error();
    }
    if (named_.kind == Kind::animation) {
      if (const Result<> done = rename_animations_with_suffixes(); !done) return done.error();
    }
    if (named_.kind == Kind::face) {
      const Result<> moved = carry_images(tree_, named_.name, {new_name_}, read, edit_.change);
      if (!moved) return moved.error();
    }
    if (const Result<> done = gather_splices(); !done) return done.error();
    for (const CommentLine& comment : find_comments(tree_, named_.name)) {
      edit_.left.push_back(
          {comment.file->origin(), comment.line, std::string(comment.text), "a comment"});
    }
    add_notes();
    if (!definitions_.empty()) edit_.home = definitions_.front().file->origin();
    return std::move(edit_);
  }

 private:
  Result<> check_names() const {
    if (new_name_ == named_.name) return Error{"that is the name that it has"};
    if (named_.kind == Kind::face && named_.name == schema().field("face").default_text)
      return Error{fmt::format("the server gives '{}' to all that has no face", named_.name)};
    if (named_.kind == Kind::animation && std::ranges::any_of(definitions_, [](Record each) {
          return each.file->format() != Format::faces;
        })) {
      return Error{"an inline animation has the name of its archetype; rename that"};
    }
    if (!is_defined(tree_, named_.kind, named_.name))
      return check_name_form(named_.kind, new_name_);
    return named_.kind == Kind::artifact ? check_artifact_name(tree_, definitions_, new_name_)
                                         : check_new_name(tree_, named_.kind, new_name_);
  }

  bool renames_inline_animation() const {
    return named_.kind == Kind::archetype && std::ranges::any_of(definitions_, [](Record each) {
             return each.object().inline_animation != kNoRecord;
           });
  }

  void rename_definition(Record record) {
    const File& file = *record.file;
    // The name on a line of its own, "smoothface A B", is among the uses.
    if (named_.kind == Kind::face && file.parsed().faces[record.index].is_smoothface_line()) return;
    Splices& splices = splices_[&file];
    splices.push_back({span_of_name(named_.kind, record), new_name_});
    if (named_.kind != Kind::archetype || !keeps_shown_name_ || !needs_name_line(record)) return;
    for (Splice& each : put_line(file, record.object(), "name", named_.name))
      splices.push_back(std::move(each));
  }

  // The server finds "orc_bow" from "orc", so the one must follow the other.
  Result<> rename_animations_with_suffixes() {
    std::set<std::string_view> suffixes;
    for (const auto& [suffix, count] : tree_.reference_counts(Kind::suffix))
      suffixes.insert(suffix);
    for (const std::string_view suffix : suffixes) {
      const Named old{Kind::animation, fmt::format("{}_{}", named_.name, suffix)};
      const std::vector<Record> records = tree_.definitions(old.kind, old.name);
      if (records.empty() || records.front().file->format() != Format::faces) continue;
      const std::string name = fmt::format("{}_{}", new_name_, suffix);
      if (Result<> free = check_new_name(tree_, old.kind, name); !free) return free;
      follows_suffix_ = true;
      if (Result<> done = rename_uses(old, name); !done) return done;
      for (const Record record : records) {
        if (record.file->format() == Format::faces)
          splices_[record.file].push_back({record.animation().name, name});
      }
      edit_.notes.push_back(fmt::format("'{}' becomes '{}', for 'anim_suffix {}' to find it.",
                                        old.name, name, suffix));
    }
    return {};
  }

  Result<> rename_uses(const Named& named, const std::string& name) {
    Result<> done;
    visit_uses(tree_, named, [&](const std::vector<Use>& uses) {
      for (const Use& use : uses) {
        if (done) done = rename_use(use, name);
      }
    });
    return done;
  }

  Result<> rename_use(const Use& use, const std::string& name) {
    const Reference& reference = use.reference;
    if (reference.match == Reference::Match::shown) {
      keeps_shown_name_ = keeps_shown_name_ || reference.kind == Kind::archetype;
    } else if (reference.match == Reference::Match::pattern) {
      if (!fits_pattern(name, reference.name))
        leave_use(edit_, use, "the pattern no longer fits it");
    } else if (certainty_of(use) == Certainty::computed) {
      if (!follows_suffix_ || reference.kind != Kind::suffix)
        leave_use(edit_, use, doubt_about(use));
    } else if (reference.match != Reference::Match::loose || decides_to_change(use)) {
      return change_use(use, name);
    }
    return {};
  }

  // Free text is changed only if it would otherwise come to nothing, and is listed either way.
  bool decides_to_change(const Use& use) {
    // Without the archetype, such a word may stand for anything.
    if (definitions_.empty()) return false;
    const Record winner = definitions_.front();
    const bool is_still_shown = needs_name_line(winner)
                                    ? keeps_shown_name_
                                    : Glance(tree_, winner).shown_name() == named_.name;
    if (!use.namesake.empty()) {
      leave_use(edit_, use, fmt::format("it also applies to '{}'", use.namesake));
    } else if (is_still_shown) {
      leave_use(edit_, use, "it still fits the name that players see");
    } else {
      loose_places_.push_back(
          fmt::format("{}:{}", tree_.shown_path(use.reference.file->origin()), use.line));
      return true;
    }
    return false;
  }

  Result<> change_use(const Use& use, const std::string& name) {
    const Reference& reference = use.reference;
    const File& file = *reference.file;
    if (Result<> fits = check_fits_line(tree_, use, name); !fits) return fits;
    if (use.namesake.empty()) {
      splices_[&file].push_back({reference.span, name});
    } else if (reference.match == Reference::Match::allowed) {
      // The old word still has to admit the others that players know by it.
      const bool excludes = file.bytes()[reference.span.begin - 1] == '!';
      splices_[&file].push_back(
          {reference.span.finish(), fmt::format(",{}{}", excludes ? "!" : "", name)});
    } else {
      leave_use(edit_, use, fmt::format("it also applies to '{}'", use.namesake));
    }
    return {};
  }

  Result<> gather_splices() {
    for (const FilePtr& file : tree_.files()) {
      const auto found = splices_.find(file.get());
      if (found == splices_.end()) continue;
      if (Result<> open = check_unlocked(tree_, *file); !open) return open;
      edit_.change.edit(*file, std::move(found->second));
    }
    return {};
  }

  void add_notes() {
    if (!keeps_shown_name_ && lacks_shown_name(tree_, named_)) {
      edit_.notes.push_back(
          fmt::format("It has no name line, so players will read '{}'.", new_name_));
    }
    if (named_.kind == Kind::artifact)
      edit_.notes.push_back(fmt::format("Players will read 'of {}' on its items.", new_name_));
    if (named_.kind == Kind::quest)
      edit_.notes.emplace_back("On a running server, players' progress stays under the old code.");
    if (!loose_places_.empty()) {
      edit_.notes.push_back(fmt::format(
          "These lines match loosely, and change because nothing else answers to '{}': {}.",
          named_.name, join(loose_places_, ", ")));
    }
    add_notes_on_unseen_uses(tree_, named_, edit_);
  }

  const Snapshot& tree_;
  const Named& named_;
  std::string new_name_;
  std::vector<Record> definitions_;
  bool keeps_shown_name_ = false;
  bool follows_suffix_ = false;
  std::vector<std::string> loose_places_;
  RecordEdit edit_;
  std::map<const File*, Splices> splices_;
};

}  // namespace

bool lacks_shown_name(const Snapshot& tree, const Named& named) {
  const Record record = tree.find(named.kind, named.name);
  return record && named.kind == Kind::archetype && needs_name_line(record);
}

Result<RecordEdit> rename_record(const Snapshot& tree, const Named& named,
                                 std::string_view new_name, bool keeps_shown_name,
                                 const ReadImage& read) {
  if (is_file_kind(named.kind)) return rename_file(tree, named, new_name);
  return Renamer(tree, named, new_name).run(keeps_shown_name, read);
}

}  // namespace arcsmith
