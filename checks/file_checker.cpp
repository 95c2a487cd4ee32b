#include "checks/file_checker.hpp"

#include <algorithm>
#include <iterator>

#include "checks/core/landing.hpp"
#include "checks/core/list_entry.hpp"
#include "checks/core/number_uses.hpp"
#include "checks/core/surveyed_map.hpp"
#include "checks/rule_table.hpp"
#include "world/names/references.hpp"
#include "world/objects/archetypes.hpp"

namespace arcsmith {
namespace {

// Trying a fix means parsing its file again. This bounds the work on a file full of mistakes.
constexpr size_t kMostBytesToTry = size_t{4} << 20U;

bool lessens_syntax_problems(const File& file, const Fix& fix) {
  Result<std::string> bytes = apply_splices(file.bytes(), fix.change.edits().front().splices);
  return bytes && File(file.origin(), file.format(), std::move(*bytes)).problems().size() <
                      file.problems().size();
}

bool can_apply(const Snapshot& tree, const Fix& fix) {
  const auto is_locked = [&](const FilePtr& file) { return tree.is_read_only(file->origin()); };
  return std::ranges::none_of(fix.change.edits(), is_locked, &Change::Edit::file) &&
         std::ranges::none_of(fix.change.removed(), is_locked) &&
         std::ranges::none_of(fix.change.created(), is_locked);
}

std::string_view usual_effect(const Survey& survey, const Diagnostic& finding) {
  const Rule& rule = *find_rule(finding.rule);
  const FilePtr file = rule.in_map.empty() ? nullptr : survey.tree().file(finding.origin);
  if (file && file->format() == Format::map) return rule.in_map;
  return survey.is_for_1_75() && !rule.on_1_75.empty() ? rule.on_1_75 : rule.in_game;
}

}  // namespace

FileChecker::FileChecker(const Snapshot& tree, const ImageHeaders& headers, const TreeFacts& facts,
                         bool notes_questions, SoundObjects sound)
    : survey_(tree, headers, facts, notes_questions),
      sound_(notes_questions ? SoundObjects() : sound) {}

template <auto Hook, typename... Things>
void FileChecker::run(const Things&... things) {
  for (const Rule* rule : rules_with<Hook>()) {
    if (!only_rules_.empty() && !only_rules_.contains(rule)) continue;
    findings_.begin(*rule);
    (rule->*Hook)(things..., findings_);
  }
}

template <auto... Hooks>
bool FileChecker::runs_any() const {
  return only_rules_.empty() || std::ranges::any_of(only_rules_, [](const Rule* rule) {
           return ((rule->*Hooks != nullptr) || ...);
         });
}

void FileChecker::check_object(const Subject& object, uint64_t likeness) {
  if (likeness == 0 || sound_.empty()) return run<&Rule::check_object>(survey_, object);
  std::atomic<uint64_t>& known = sound_[likeness % sound_.size()];
  if (known.load(std::memory_order_relaxed) == likeness) return;
  const size_t before = findings_.size();
  run<&Rule::check_object>(survey_, object);
  if (findings_.size() == before) known.store(likeness, std::memory_order_relaxed);
}

void FileChecker::check_syntax(const File& file) {
  const std::vector<SyntaxProblem>& problems = file.problems();
  const bool can_try = problems.size() * file.bytes().size() <= kMostBytesToTry;
  for (const SyntaxProblem& problem : problems) {
    Finding& finding = findings_.add(file, problem);
    const Rule* rule = find_rule(problem.rule);
    if (rule != nullptr && rule->complete != nullptr) rule->complete(finding);
    // A guess at broken syntax can change how the rest of the file reads.
    std::shared_ptr<const Fix>& fix = finding.diagnostic().fix;
    if (fix && !fix->safe && !(can_try && lessens_syntax_problems(file, *fix))) fix = nullptr;
  }
}

std::vector<Subject> FileChecker::copies_in(const File& file) const {
  std::vector<Subject> objects;
  if (file.format() == Format::map) objects.reserve(file.parsed().objects.size());
  for (int index = 0; index <= last_index(file.parsed().objects); ++index) {
    if (!is_copy_of_archetype(file.parsed().objects[index]) && file.format() != Format::map)
      continue;
    Subject& object = objects.emplace_back(Record{&file, index});
    if (is_copy_of_archetype(object.object()))
      object.inherit_from(survey_.archetype(object.name()));
  }
  return objects;
}

void FileChecker::check_records(const File& file, const std::vector<Subject>& copies) {
  UnusualNumbers numbers;
  run<&Rule::check_file>(survey_, file);
  numbers.read(file);
  const bool checks_exits = runs_any<&Rule::check_exit>();
  uint64_t likeness = 0;
  auto copy = copies.begin();
  for (int index = 0; index <= last_index(file.parsed().objects); ++index) {
    const bool is_copy = copy != copies.end() && copy->record().index == index;
    // The survey needs most archetypes too, and keeps them.
    const Subject& object = is_copy ? *copy++ : survey_.subject({&file, index});
    const bool is_on_tile = object.object().role == Role::map_object;
    // Each item takes the next number after its holder's.
    likeness = is_on_tile ? file.likeness_of(object.object()) : likeness + (likeness != 0 ? 1 : 0);
    check_object(object, likeness);
    if (is_on_tile) run<&Rule::check_placed>(survey_, object);
    if (const std::optional<SurveyedExit> way =
            checks_exits ? survey_exit(survey_, object) : std::nullopt)
      run<&Rule::check_exit>(survey_, *way);
    numbers.read(object);
  }
  for (const ListEntry& entry : list_entries_of(file)) {
    run<&Rule::check_entry>(survey_, entry);
    numbers.read(entry);
  }
  const bool checks_uses = runs_any<&Rule::check_reference, &Rule::check_loose>();
  for (const Reference& use :
       checks_uses ? settled_references(survey_.tree(), file) : References()) {
    if (use.need == Reference::Need::none) {
      run<&Rule::check_loose>(survey_, use);
    } else {
      run<&Rule::check_reference>(survey_, use);
    }
  }
  for (const NumberUse& number : numbers.all()) run<&Rule::check_number>(number);
}

// What is wrong with a sample is wrong with all that are like it.
std::vector<Diagnostic> FileChecker::spread_to_those_alike(const File& samples,
                                                           std::vector<Diagnostic> found) {
  std::set<const Rule*> rules;
  for (const Diagnostic& each : found) {
    if (samples.count_of({.opening = each.span}) > 1) rules.insert(find_rule(each.rule));
  }
  if (rules.empty()) return found;
  std::vector<uint32_t> offsets;
  std::erase_if(found, [&](const Diagnostic& each) {
    const bool is_redone = rules.contains(find_rule(each.rule));
    if (is_redone) offsets.push_back(each.span.begin);
    return is_redone;
  });
  const FilePtr faulty = samples.objects_like(offsets);
  only_rules_ = std::move(rules);
  check_records(*faulty, copies_in(*faulty));
  only_rules_.clear();
  return found;
}

FileChecker::Result FileChecker::check(const File& file) {
  std::vector<Diagnostic> found;
  const FilePtr samples = file.samples();
  const std::vector<Subject> objects = copies_in(*samples);
  check_records(*samples, objects);
  if (file.format() == Format::map) {
    found = spread_to_those_alike(*samples, findings_.take());
    run<&Rule::check_map>(survey_, SurveyedMap(*samples, objects));
  }
  check_syntax(file.problems().empty() ? file : *samples);
  return {finish(std::move(found)), survey_.take_lookups()};
}

FileChecker::Result FileChecker::check_tree(const Rule& rule) {
  findings_.begin(rule);
  rule.check_tree(survey_, findings_);
  Result result{finish({}), survey_.take_lookups()};
  // Any edit of its file moves a finding.
  for (const Diagnostic& each : result.findings) result.lookups.add_path(each.origin);
  return result;
}

std::vector<Diagnostic> FileChecker::finish(std::vector<Diagnostic> found) {
  std::ranges::move(findings_.take(), std::back_inserter(found));
  for (Diagnostic& each : found) {
    if (each.fix && !can_apply(survey_.tree(), *each.fix)) each.fix = nullptr;
    if (each.effect.empty()) each.effect = usual_effect(survey_, each);
  }
  return found;
}

}  // namespace arcsmith
