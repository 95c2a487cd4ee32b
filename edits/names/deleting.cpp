#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "edits/names/use_edits.hpp"
#include "edits/records/record_text.hpp"

namespace arcsmith {
namespace {

class Deleter {
 public:
  Deleter(const Snapshot& tree, const Named& named)
      : tree_(tree), named_(named), edit_{Change("Delete " + named.name)} {}

  Result<RecordEdit> run(const ReadImage& read) && {
    if (named_.kind == Kind::face) {
      const Result<> done = carry_images(tree_, named_.name, {}, read, edit_.change);
      if (!done) return done.error();
    }
    if (const Result<> found = find_spans(); !found) return found.error();
    for (const auto& [file, spans] : spans_) {
      if (is_file_kind(named_.kind)) {
        edit_.change.remove(*file);
      } else {
        cut_out(*file, spans, edit_.change);
      }
    }
    for (const Named& each : names_that_go()) list_uses_of(each);
    return std::move(edit_);
  }

 private:
  Result<> find_spans() {
    std::vector<Record> records{definition_of(tree_, named_)};
    if (named_.kind == Kind::face) records = tree_.definitions(Kind::face, named_.name);
    std::ranges::reverse(records);
    for (const Record record : records) {
      if (!record) return Error{unknown_name_message(tree_, named_.kind, named_.name)};
      if (Result<> open = check_unlocked(tree_, *record.file); !open) return open;
      const Result<Span> span = whole_record(tree_, named_.kind, record);
      if (!span) return span.error();
      spans_[record.file].push_back(*span);
      if (with_comments_above(*record.file, *span) != *span)
        edit_.notes.emplace_back("The comment above it stays.");
    }
    return {};
  }

  bool goes(const File* file, Span span) const {
    const auto found = spans_.find(file);
    if (is_file_kind(named_.kind)) return found != spans_.end();
    return found != spans_.end() &&
           std::ranges::any_of(found->second, [&](Span each) { return each.contains(span.begin); });
  }

  // Those of its parts and inline animations too, but none that another definition takes over.
  std::vector<Named> names_that_go() {
    if (named_.kind == Kind::face) return {named_};
    const Record record = definition_of(tree_, named_);
    if (named_.kind == Kind::artifact) return {{Kind::artifact, named_.name, record}};
    std::vector<Named> names;
    for (const Definition& each : record.file->definitions()) {
      const auto is_deleted = [&](Record one) {
        return goes(one.file, span_of_name(each.kind, one));
      };
      if (each.kind == Kind::style || !is_deleted(record.with(each.record))) continue;
      std::vector<Record> others = tree_.definitions(each.kind, each.name);
      std::erase_if(others, is_deleted);
      if (others.empty()) {
        names.push_back({each.kind, std::string(each.name)});
      } else {
        edit_.notes.push_back(fmt::format("'{}' is then the one in {}.", each.name,
                                          tree_.shown_path(others.front().file->origin())));
      }
    }
    return names;
  }

  void list_uses_of(const Named& named) {
    add_notes_on_unseen_uses(tree_, named, edit_);
    for (const Use& use : find_uses(tree_, named)) {
      const Reference& reference = use.reference;
      const bool still_means_others = reference.match == Reference::Match::pattern ||
                                      (named.kind != Kind::artifact && !use.namesake.empty());
      if (goes(reference.file, reference.span) || still_means_others) continue;
      const bool is_computed = certainty_of(use) == Certainty::computed;
      leave_use(edit_, use, is_computed ? doubt_about(use) : "in " + holder_in_words(reference));
    }
  }

  const Snapshot& tree_;
  const Named& named_;
  RecordEdit edit_;
  std::map<const File*, std::vector<Span>> spans_;
};

}  // namespace

Result<RecordEdit> delete_record(const Snapshot& tree, const Named& named, const ReadImage& read) {
  return Deleter(tree, named).run(read);
}

}  // namespace arcsmith
