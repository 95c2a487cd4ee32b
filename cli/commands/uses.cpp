#include <fmt/core.h>

#include <utility>

#include "cli/core/content.hpp"
#include "cli/core/printing.hpp"
#include "cli/options/name_options.hpp"
#include "report/names_report.hpp"

namespace arcsmith {
namespace {

// A kind of ground has a million uses, which at once would take more memory than the maps. So they
// are printed as they are found, and only their sums are kept.
class UsesPrinter {
 public:
  UsesPrinter(const Arguments& arguments, const Console& console, const NamedInTree& opened)
      : arguments_(arguments), console_(console), tree_(*opened.tree), named_(opened.named) {}

  void run() {
    if (is_json_) {
      const std::string head =
          Json::object().set("kind", kind_name(named_.kind)).set("name", named_.name).dump();
      console_.out.write(head.substr(0, head.size() - 1) + R"(,"uses":[)");
    }
    visit_uses(tree_, named_, [&](const std::vector<Use>& uses) { add(uses); });
    if (!arguments_.has("--by-map") || is_json_) print_lines();
    if (is_json_) return finish_json();
    print_maps();
    print_notes();
  }

 private:
  void add(const std::vector<Use>& uses) {
    constexpr size_t kRowsAtOnce = 10'000;
    for (const Use& use : uses) count_ += use.count;
    ++files_;
    const bool is_map = uses.front().reference.file->format() == Format::map;
    if (is_map) maps_.push_back(sum_up_uses(uses));
    if (!is_json_ && (arguments_.has("--by-map") || (is_map && groups_maps()))) return;
    waiting_.insert(waiting_.end(), uses.begin(), uses.end());
    if (waiting_.size() >= kRowsAtOnce) print_lines();
  }

  bool groups_maps() const {
    return arguments_.has("--by-map") || (!wants_rows(arguments_) && !arguments_.has("--all"));
  }

  void print_lines() {
    print(uses_table(tree_, has_begun_ ? Named() : named_, waiting_));
    waiting_.clear();
  }

  void print(const Table& table) {
    if (is_json_ && !table.empty()) {
      const std::string rows = table.json().dump();
      console_.out.write((has_begun_ ? "," : "") + rows.substr(1, rows.size() - 2));
    } else if (!is_json_ && wants_rows(arguments_)) {
      print_rows(arguments_, console_, table, !has_begun_);
    } else if (!table.empty()) {
      console_.out.write(table.text(console_.out.style, "", !has_begun_));
    }
    has_begun_ = has_begun_ || !table.empty();
  }

  void print_maps() {
    if (!is_json_ && !groups_maps()) return;
    const bool is_for_people = !is_json_ && !wants_rows(arguments_);
    if (std::exchange(has_begun_, false) && is_for_people && !maps_.empty()) console_.out.line("");
    if (is_for_people || maps_.empty()) return print(uses_by_map_table(maps_, false));
    for (const UsesInMap& map : maps_) print(uses_by_map_table({&map, 1}, true));
  }

  Table computed_calls() const {
    return uses_table(tree_, Named(), find_computed_calls(tree_, named_.kind));
  }

  Table comments() const { return comments_table(tree_, find_comments(tree_, named_.name)); }

  void finish_json() {
    console_.out.write(R"(],"maps":[)");
    print_maps();
    console_.out.line("]," + Json::object()
                                 .set("computed", computed_calls().json())
                                 .set("comments", comments().json())
                                 .set("maps_searched", has_maps(tree_))
                                 .dump()
                                 .substr(1));
  }

  void print_notes() const {
    const auto note_table = [&](std::string_view heading, const Table& table) {
      if (table.empty()) return;
      console_.note(heading);
      console_.err.write(table.text(console_.err.style, "  ", false));
    };
    const std::string count = uses_in_words(named_, count_, files_);
    console_.note(fmt::format("The {} '{}' has {}.", kind_name(named_.kind), named_.name,
                              count.empty() ? "no use" : count));
    note_table("Comments that have the name:", comments());
    const bool lists_calls = arguments_.has("--all");
    if (lists_calls) note_table("Scripts that compute what they ask for:", computed_calls());
    for (const std::string& sentence :
         {lists_calls ? "" : computed_calls_sentence(tree_, named_.kind),
          not_searched_sentence(tree_)}) {
      if (!sentence.empty()) console_.note(sentence);
    }
  }

  const Arguments& arguments_;
  const Console& console_;
  const Snapshot& tree_;
  const Named& named_;
  bool is_json_ = arguments_.wants("json");
  bool has_begun_ = false;  // Whether a row of the current table has been printed.
  std::vector<Use> waiting_;
  std::vector<UsesInMap> maps_;
  int64_t count_ = 0;
  int64_t files_ = 0;
};

Result<Exit> run_uses(const Arguments& arguments, const Console& console) {
  if (const Result<> one = arguments.at_most_one({"--all", "--by-map"}); !one) return one.error();
  const auto opened =
      open_named(arguments, console, layers_with_maps(arguments), NameNeed::any_name);
  if (!opened) return opened.error();
  UsesPrinter(arguments, console, *opened).run();
  return Exit::fine;
}

}  // namespace

Command uses_command() {
  Command command{
      "uses",
      "List the uses of an archetype, list, face, map, quest or other record",
      name_options(
          {{"--all", "List each line in the maps too, and each name that a script computes"},
           {"--by-map", "Print only the table of maps, also as CSV or TSV"},
           table_format_option()},
          true),
      {"arcsmith uses -C samples/world amber",
       "arcsmith uses -C samples/world bogling --kind list --format json",
       "arcsmith uses -C samples/legacy/arch --maps samples/legacy/maps mill_rat"},
      run_uses};
  command.follows_names = true;
  return command;
}

}  // namespace arcsmith
