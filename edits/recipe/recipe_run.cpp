
#include <fmt/core.h>

#include <algorithm>

#include "base/encoding.hpp"
#include "base/progress.hpp"
#include "base/text.hpp"
#include "edits/fields/bulk_edit.hpp"
#include "edits/fields/set_field.hpp"
#include "edits/names/rearranging.hpp"
#include "edits/recipe/recipe.hpp"
#include "formats/splices/arc_edit.hpp"
#include "search/query.hpp"
#include "search/query_terms.hpp"
#include "workspace/change.hpp"
#include "world/fields/field_value.hpp"
#include "world/names/server_names.hpp"
#include "world/names/uses.hpp"
#include "world/objects/archetypes.hpp"
#include "world/objects/load_object.hpp"
#include "world/other_game.hpp"

namespace arcsmith {
namespace {

struct StepOutcome {
  SnapshotPtr after;
  int64_t places = 0;
  int64_t locked = 0;  // Objects that it would have changed, were their files not read-only.
};

// Setting a field parses the object's file again to try the edit. With the object alone in a file,
// that costs the same in a huge map as anywhere.
class LoneObject {
 public:
  explicit LoneObject(Record object) {
    const Record outer = outermost_object(object);
    const File& file = *object.file;
    const std::string header = file.format() == Format::map ? "arch map\nend\n" : "";
    shift_ = outer.object().opening.begin - static_cast<uint32_t>(header.size());
    file_ = std::make_shared<const File>(file.origin(), file.format(),
                                         header + std::string(file.text(outer.object().whole())));
    index_ = object.index - outer.index;
  }

  Record record() const { return {file_.get(), index_}; }

  Splices in_own_file(Splices splices) const {
    for (Splice& each : splices) each.span = {each.span.begin + shift_, each.span.end + shift_};
    return splices;
  }

 private:
  FilePtr file_;
  int index_ = 0;
  uint32_t shift_ = 0;  // It wraps around for an object that is nearer the top than the header.
};

Result<Splices> splices_to_set(const Snapshot& tree, Record object, const RecipeStep& step) {
  // A value that is not ASCII depends on the encoding of the whole file.
  const bool is_plain = is_ascii(step.value);
  const LoneObject lone(object);
  const bool alone = is_plain && object.file->problems().empty();
  const Result<Change> change =
      edit_cell(tree, {alone ? lone.record() : object, step.subject, step.value});
  if (!change) return change.error();
  if (change->empty()) return Splices();
  const Splices& splices = change->edits().front().splices;
  return alone ? lone.in_own_file(splices) : splices;
}

Result<> check_key_takes(const Snapshot& tree, const Field& field, const std::string& value) {
  if (const auto spelled = spell_value(field, to_utf8(value), value); !spelled)
    return spelled.error();
  if (!field.names || field.names == Kind::material || field.means_no_name(value) ||
      is_defined(tree, *field.names, value))
    return {};
  return Error{fmt::format("no {} is named '{}'", kind_name(*field.names), value)};
}

Result<Splices> splices_to_rename_key(const Snapshot& tree, Record object, const RecipeStep& step) {
  const File& file = *object.file;
  const std::vector<const Line*> lines = lines_with_key(file, object.object(), step.subject);
  const Line* other = find_line(file, object.object(), step.value);
  if (other != nullptr && other != lines.back()) {
    if (written_value(file, *other) == written_value(file, *lines.back()))
      return remove_lines(file, object.object(), step.subject);
    return Error{
        fmt::format("it has both '{}' and '{}', with different values", step.subject, step.value)};
  }
  const Field* field = schema().find(step.value);
  const std::string value = written_value(file, *lines.back());
  if (field != nullptr && !value.empty()) {
    if (const Result<> takes = check_key_takes(tree, *field, value); !takes) return takes.error();
  }
  Splices splices;
  for (const Line* line : lines) {
    if (file.text(line->key) == step.value) continue;
    // A pair may be indented and have a tab before its value; a built-in key may not.
    const bool is_strict = field != nullptr && field->built_in();
    const bool has_tab =
        is_strict && std::string_view(file.bytes()).substr(line->key.end).starts_with('\t');
    splices.push_back(
        {{is_strict ? line->whole.begin : line->key.begin, line->key.end + (has_tab ? 1 : 0)},
         step.value + (has_tab ? " " : "")});
  }
  return splices;
}

class KeyStep {
 public:
  KeyStep(SnapshotPtr tree, const Recipe& recipe, const RecipeStep& step)
      : before_(std::move(tree)), recipe_(recipe), step_(step) {}

  Result<StepOutcome> run(const Progress* progress) && {
    outcome_.after = before_;
    if (const Result<> known = check_new_key(); !known) return known.error();
    if (const Result<> parsed = parse_query(); !parsed) return parsed.error();
    // A copy needs no line for what it has just come to inherit, so archetypes go first.
    for (const bool copies : {false, true}) {
      Change change;
      for (const FilePtr& file : before_->files()) {
        if (progress != nullptr && progress->cancelled)
          return Error{std::string(kCancelledMessage)};
        if (const Result<> done = edit_file(file, copies, change); !done) return done.error();
      }
      const Result<SnapshotPtr> next = apply_change(outcome_.after, change);
      if (!next) return next.error();
      outcome_.after = *next;
    }
    return std::move(outcome_);
  }

 private:
  Result<> check_new_key() const {
    if (step_.is == RecipeStep::Is::unset || recipe_.is_forced) return {};
    const std::string& key = step_.is == RecipeStep::Is::set ? step_.subject : step_.value;
    // Nothing is lost if one key of old content takes the place of another.
    const bool stays_old = step_.is == RecipeStep::Is::rename_key &&
                           schema().describe(key) != nullptr &&
                           schema().describe(step_.subject) != nullptr &&
                           !check_key_is_read(*before_, step_.subject, true);
    return stays_old ? Result<>() : check_key_is_read(*before_, key, true);
  }

  Result<> parse_query() {
    // The query must still parse after an earlier run has removed a key that it names.
    std::vector<CatalogRow> knowing(1);
    for (const std::string_view word : words_of(step_.query, " \t=!<>~:\"-()")) {
      if (!likely_meant_key(word) ||
          std::ranges::count(recipe_.steps, word, &RecipeStep::subject) > 0 ||
          is_key_in_use(*before_, word))
        knowing.front().values.pairs().try_emplace(std::string(word));
    }
    Result<Query> query = Query::parse(query_of_recipe(step_.query), {before_.get(), knowing});
    if (!query) return query.error();
    if (query->has_words())
      return Error{"a bare word matches loosely; write named:WORD for an archetype, or name~WORD"};
    query_ = std::move(*query);
    return {};
  }

  // From a subfolder, a step on keys keeps to that, as `set --where` does.
  bool is_in_reach(const File& file) const {
    const std::string& subfolder = before_->layers()[file.layer()].seen_from;
    return subfolder.empty() || file.path().starts_with(subfolder + "/");
  }

  bool is_meant(Record object) const {
    if (step_.is != RecipeStep::Is::set &&
        find_line(*object.file, object.object(), step_.subject) == nullptr)
      return false;
    if (step_.query.empty()) return true;
    // The fields of an artifact are changes to an item, which a query would misread.
    if (object.object().role == Role::artifact) return false;
    CatalogRow row{object.object_name(), object, load_without_inventory(*before_, object)};
    row.folder = folder_of(object.file->path());
    return query_.holds(row);
  }

  Result<Splices> splices_for(Record object) const {
    if (step_.is == RecipeStep::Is::set) return splices_to_set(*outcome_.after, object, step_);
    if (step_.is == RecipeStep::Is::rename_key)
      return splices_to_rename_key(*before_, object, step_);
    const Result<Change> change = unset_field(object, step_.subject);
    if (!change) return change.error();
    return change->empty() ? Splices() : change->edits().front().splices;
  }

  FilePtr meant_part_of(const File& map) const {
    const std::string words = to_lower(step_.subject + " " + step_.query);
    // A value that is not ASCII is tried on a copy of the file, so its object needs its true index.
    const auto is_high = [](char c) { return static_cast<unsigned char>(c) > 127; };
    if (std::ranges::any_of(words_of(words, " \t=!<>~:\"-()"), is_place_key) ||
        std::ranges::any_of(step_.value, is_high))
      return map.all_objects();
    return map.objects_where([&](const File& samples, int index) {
      return is_meant({&samples, index});
    });
  }

  Result<> edit_file(const FilePtr& file, bool copies, Change& change) {
    if (!is_in_reach(*file)) return {};
    if (file->format() != Format::map) {
      if (file->parsed().objects.empty()) return {};
      return edit_objects(*file, outcome_.after->file(file->origin()), copies, change);
    }
    const FilePtr part = copies ? meant_part_of(*file) : nullptr;
    return part ? edit_objects(*part, part, copies, change) : Result<>();
  }

  Result<> edit_objects(const File& original, const FilePtr& file, bool copies, Change& change) {
    Splices all;
    for (int index = 0; index <= last_index(original.parsed().objects); ++index) {
      const Record object{file.get(), index};
      if (is_copy_of_archetype(object.object()) != copies || !is_meant({&original, index}))
        continue;
      Result<Splices> splices = splices_for(object);
      if (!splices) {
        return Error{fmt::format(
            "'{}' at {}:{}: {}", object.object_name(), before_->shown_path(file->origin()),
            file->line_number(object.object().opening), splices.error().message)};
      }
      if (splices->empty()) continue;
      const bool is_locked = before_->is_read_only(file->origin());
      ++(is_locked ? outcome_.locked : outcome_.places);
      if (!is_locked) std::ranges::move(*splices, std::back_inserter(all));
    }
    change.edit(*file, std::move(all));
    return {};
  }

  SnapshotPtr before_;
  const Recipe& recipe_;
  const RecipeStep& step_;
  Query query_;
  StepOutcome outcome_;
};

// A step that renames, sets or unsets a key.
Result<StepOutcome> run_key_step(const SnapshotPtr& tree, const Recipe& recipe,
                                 const RecipeStep& step, const Progress* progress) {
  return KeyStep(tree, recipe, step).run(progress);
}

class RecipePass {
 public:
  RecipePass(const SnapshotPtr& tree, const Recipe& recipe, const ReadImage& read)
      : start(tree), now(tree), recipe_(recipe), read_(read) {}

  // It takes `progress` through its first half or its second.
  Result<> run(Progress* progress, size_t half) {
    const size_t count = recipe_.steps.size();
    for (const RecipeStep& step : recipe_.steps) {
      if (progress != nullptr && !progress->reach(half * count + result.steps.size(), 2 * count))
        return Error{std::string(kCancelledMessage)};
      const Result<StepOutcome> outcome = step.is == RecipeStep::Is::rename_record
                                              ? rename(step)
                                              : run_key_step(now, recipe_, step, progress);
      if (!outcome) return recipe_.error_at(step.line, prefix + outcome.error().message);
      now = outcome->after;
      result.steps.push_back({step.line, step.text, outcome->places});
      if (outcome->places == 0) note_unknown_names(step);
      if (outcome->locked > 0)
        note(step, fmt::format("It leaves out {} in locked folders.", outcome->locked));
    }
    return {};
  }

  SnapshotPtr start;  // With the bytes of the images that have moved.
  SnapshotPtr now;
  RecipeRun result;
  std::string prefix;  // Of its errors.

 private:
  void note(const RecipeStep& step, std::string_view sentence) {
    result.notes.push_back(fmt::format("Line {}: {}", step.line, sentence));
  }

  // A slip in a name would look like an upgrade that is done.
  void note_unknown_names(const RecipeStep& step) {
    for (const QueryTerm& term : query_terms(step.query)) {
      if (term.key != "named" || term.negated) continue;
      for (const std::string_view name : words_of(term.value, ",")) {
        if (!now->find(Kind::archetype, name) &&
            std::ranges::count(recipe_.steps, name, &RecipeStep::subject) == 0)
          note(step, capitalised(unknown_name_message(*now, Kind::archetype, name)));
      }
    }
  }

  bool is_renamed_later(const RecipeStep& step) const {
    return std::ranges::any_of(recipe_.steps, [&](const RecipeStep& each) {
      return each.line > step.line && each.kind == step.kind && each.subject == step.value;
    });
  }

  Result<StepOutcome> rename(const RecipeStep& step) {
    const Result<RecordEdit> edit =
        rename_record(*now, {step.kind, step.subject}, step.value, step.keeps_shown_name, read_);
    if (!edit) return edit.error();
    const Result<SnapshotPtr> after = apply_change(now, edit->change);
    if (!after) return after.error();
    start = with_loaded_images(start, edit->change);
    if (!is_defined(**after, step.kind, step.value) && !is_renamed_later(step)) {
      note(step, fmt::format("No {} is named '{}' or '{}'.", kind_name(step.kind), step.subject,
                             step.value));
    }
    StepOutcome outcome{*after, std::ssize(edit->change.created())};
    for (const Change::Edit& each : edit->change.edits())
      outcome.places += std::ssize(each.splices);
    if (outcome.places == 0) return outcome;
    for (const std::string& sentence : edit->notes) note(step, sentence);
    for (const RecordEdit::Left& left : edit->left) {
      note(step, fmt::format("{}:{} is left as it is: {}.", now->shown_path(left.origin), left.line,
                             left.why));
    }
    return outcome;
  }

  const Recipe& recipe_;
  const ReadImage& read_;
};

}  // namespace

Result<RecipeRun> plan_recipe(const SnapshotPtr& tree, const Recipe& recipe, const ReadImage& read,
                              Progress* progress) {
  if (std::optional<std::string> why = other_game(*tree)) return Error{std::move(*why)};
  RecipePass first(tree, recipe, read);
  if (const Result<> done = first.run(progress, 0); !done) return done.error();
  RecipeRun run = std::move(first.result);
  run.files = compare_files(*first.start, *first.now);
  run.change = change_of_files(*tree, run.files, "Apply the recipe");
  run.keeps_server_names = check_server_names_stay(*tree, *first.now);
  if (run.files.empty()) return run;

  RecipePass second(first.now, recipe, read);
  second.prefix = "a second run would fail: ";
  if (const Result<> done = second.run(progress, 1); !done) return done.error();
  const FileDeltas again = compare_files(*second.start, *second.now);
  if (again.empty()) return run;
  const auto step = std::ranges::find_if(
      second.result.steps, [](const RecipeRun::Step& each) { return each.places > 0; });
  return recipe.error_at(
      step->line,
      fmt::format("a second run would change {} again, as a later step makes this one apply anew",
                  tree->shown_path(again.front().origin())));
}

}  // namespace arcsmith
