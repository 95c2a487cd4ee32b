#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "edits/names/rearranging.hpp"
#include "edits/records/new_record.hpp"
#include "formats/splices/arc_edit.hpp"
#include "world/names/server_names.hpp"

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
    if (const Result<> done = rename_uses(named_); !done) return done.error();
    keeps_shown_name = keeps_shown_name || is_shown_name_used_;
    for (const Record record : definitions_) rename_definition(record, keeps_shown_name);
    if (renames_inline_animation()) {
      if (const Result<> free = check_new_name(tree_, Kind::animation, new_name_); !free)
        return free.error();
      if (const Result<> done = rename_uses({Kind::animation, named_.name}); !done)
        return done.error();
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
    add_notes(keeps_shown_name);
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

  void rename_definition(Record record, bool keeps_shown_name) {
    const File& file = *record.file;
    // The name on a line of its own, "smoothface A B", is among the uses.
    if (named_.kind == Kind::face && file.parsed().faces[record.index].is_smoothface_line()) return;
    Splices& splices = splices_[&file];
    splices.push_back({span_of_name(named_.kind, record), new_name_});
    if (named_.kind != Kind::archetype || !keeps_shown_name || !needs_name_line(record)) return;
    for (Splice& each : put_line(file, record.object(), "name", named_.name))
      splices.push_back(std::move(each));
  }

  Result<> rename_uses(const Named& named) {
    for (const Use& use : find_uses(tree_, named)) {
      const Reference& reference = use.reference;
      if (reference.match == Reference::Match::word && first_word(new_name_) != new_name_) {
        return Error{fmt::format("the name must be one word, as {}:{} takes no more",
                                 tree_.shown_path(reference.file->origin()), use.line)};
      }
      rename_use(use);
    }
    return {};
  }

  void rename_use(const Use& use) {
    const Reference& reference = use.reference;
    const File& file = *reference.file;
    if (reference.match == Reference::Match::shown) {
      is_shown_name_used_ = true;
      return;
    }
    // Without the archetype, such a word may stand for anything.
    if (reference.match == Reference::Match::loose && definitions_.empty()) return;
    if (reference.match == Reference::Match::pattern) {
      if (!fits_pattern(new_name_, reference.name)) leave(use, "the pattern no longer fits it");
    } else if (use.namesake.empty()) {
      splices_[&file].push_back({reference.span, new_name_});
    } else if (reference.match == Reference::Match::allowed) {
      // The old word still has to admit the others that players know by it.
      const bool excludes = file.bytes()[reference.span.begin - 1] == '!';
      splices_[&file].push_back(
          {reference.span.finish(), fmt::format(",{}{}", excludes ? "!" : "", new_name_)});
    } else {
      leave(use, fmt::format("it also applies to '{}'", use.namesake));
    }
  }

  void leave(const Use& use, std::string why) {
    const File& file = *use.reference.file;
    edit_.left.push_back(
        {file.origin(), use.line, std::string(line_of(use.reference)), std::move(why)});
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

  void add_notes(bool keeps_shown_name) {
    if (!keeps_shown_name && lacks_shown_name(tree_, named_)) {
      edit_.notes.push_back(
          fmt::format("It has no name line, so players will read '{}'.", new_name_));
    }
    if (named_.kind == Kind::artifact)
      edit_.notes.push_back(fmt::format("Players will read 'of {}' on its items.", new_name_));
    const ServerName* needed = find_server_name(named_.kind, named_.name);
    if (needed != nullptr && is_defined(tree_, named_.kind, named_.name))
      edit_.notes.push_back(capitalised(why_server_needs(*needed)) + ".");
  }

  const Snapshot& tree_;
  const Named& named_;
  std::string new_name_;
  std::vector<Record> definitions_;
  bool is_shown_name_used_ = false;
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
  return Renamer(tree, named, new_name).run(keeps_shown_name, read);
}

}  // namespace arcsmith
