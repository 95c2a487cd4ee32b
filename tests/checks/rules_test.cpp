#include <fmt/core.h>
#include <gmock/gmock.h>

#include <array>
#include <cstdlib>
#include <fstream>
#include <random>
#include <regex>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "checks/check_tree.hpp"
#include "checks/core/rule.hpp"
#include "checks/rule_table.hpp"
#include "platform/system_disk.hpp"
#include "report/check/rule_report.hpp"
#include "report/records/diagnostic_report.hpp"
#include "report/records/diff_report.hpp"
#include "tests/checks/fix_harness.hpp"
#include "tests/support/fixture.hpp"
#include "workspace/load.hpp"
#include "world/names/server_names.hpp"

namespace arcsmith {
namespace {

// tests/golden/rules/README.md describes the files that these read.
constexpr std::string_view kCaseStart = "=== ";
constexpr std::string_view kFileStart = "--- ";
constexpr std::string_view kFindingsStart = ">>> findings";
constexpr std::array<std::pair<std::string_view, std::string_view>, 5> kUnseenBytes = {
    {{"<NO-LF>\n", ""},
     {"<CR>", "\r"},
     {"<TAB>", "\t"},
     {"<SPACE>", " "},
     {"<BOM>", kByteOrderMark}}};

// All that the server needs to start, but for the last.
std::string start_names_but_one() {
  std::vector<std::string> archetypes;
  for (const ServerName& each : server_names()) {
    if (each.needed_to_start) archetypes.push_back(fmt::format("Object {}\nend\n", each.name));
  }
  archetypes.pop_back();
  return join(archetypes, "");
}

void write_case_file(Fixture& folder, std::string_view heading, std::string bytes) {
  const std::vector<std::string_view> words = words_of(heading);
  for (const auto& [spelling, unseen] : kUnseenBytes) bytes = replace_all(bytes, spelling, unseen);
  bytes = replace_all(bytes, "<START-NAMES-BUT-ONE>\n", start_names_but_one());
  folder.write(
      std::string(words[0]),
      words.size() == 4 ? png_frame_of(read_integer(words[1]), read_integer(words[3])) : bytes);
}

SnapshotPtr load_case(Fixture& folder, std::string_view layer_names) {
  std::vector<Layer> layers;
  for (const std::string_view name : words_of(layer_names))
    layers.push_back({.root = join_path(Fixture::kRoot, name), .holds_maps = name == "maps"});
  return layers.empty() ? folder.load() : *load_snapshot(folder.disk, layers);
}

std::string changed_lines_of(const FileDelta& delta) {
  std::string text;
  for (const Hunk& hunk : hunks_of(delta)) {
    for (const DiffLine& line : hunk) {
      if (line.is == DiffLine::Is::kept) continue;
      const bool added = line.is == DiffLine::Is::added;
      text +=
          fmt::format("  {}{} |{}|\n", added ? '+' : '-', added ? line.new_number : line.old_number,
                      replace_all(trim_right(line.text, "\n"), "\r", "<CR>"));
    }
  }
  return text;
}

std::string findings_and_fixes(const SnapshotPtr& tree, const ImageHeaders& headers) {
  std::string text;
  for (const Diagnostic& finding : check_tree(*tree, headers)) {
    text += diagnostic_text(*tree, finding, Style()) + "\n";
    if (finding.effect != find_rule(finding.rule)->in_game)
      text += fmt::format("= {}\n", finding.effect);
    if (!finding.fix) continue;
    text += fmt::format("  {}: {}\n", finding.fix->safe ? "safe" : "unsafe",
                        finding.fix->change.label());
    for (const FileDelta& delta : compare_files(*tree, **apply_change(tree, finding.fix->change))) {
      text += finding.line > 0
                  ? changed_lines_of(delta)
                  : fmt::format("  {}{}\n", delta.after ? '+' : '-', delta.origin().path);
    }
  }
  return text;
}

// The golden file with the findings that each of its cases has today.
std::string with_actual_findings(std::string_view golden) {
  std::string actual;
  std::vector<std::pair<std::string_view, std::string>> files;
  bool in_findings = false;
  LineReader reader(golden);
  while (const auto line = reader.next()) {
    if (line->text.starts_with(kCaseStart)) in_findings = false;
    if (in_findings) continue;
    actual.append(line->text).push_back('\n');
    if (line->text.starts_with(kFileStart)) {
      files.emplace_back(line->text.substr(kFileStart.size()), "");
    } else if (line->text.starts_with(kFindingsStart)) {
      Fixture folder;
      for (const auto& [heading, bytes] : std::exchange(files, {}))
        write_case_file(folder, heading, bytes);
      const SnapshotPtr tree = load_case(folder, line->text.substr(kFindingsStart.size()));
      const ImageHeaders headers = ImageHeaders::read(folder.disk, *tree);
      EXPECT_THAT(faults_in_fixes(tree, headers), testing::IsEmpty());
      actual += findings_and_fixes(tree, headers);
      in_findings = true;
    } else if (!files.empty()) {
      files.back().second.append(line->text).push_back('\n');
    }
  }
  return actual;
}

std::vector<std::string> all_rule_names() {
  std::vector<std::string> names;
  for (const RuleGroup& group : rule_groups()) {
    for (const Rule& rule : group.rules) names.emplace_back(rule.name);
  }
  return names;
}

class GoldenRule : public testing::TestWithParam<std::string> {};

TEST_P(GoldenRule, FindsAndFixesItsCases) {
  const std::string path =
      fmt::format("{}/tests/golden/rules/{}.txt", ARCSMITH_SOURCE_DIR, GetParam());
  const Result<std::string> golden = make_system_disk()->read(path);
  ASSERT_TRUE(golden) << path;
  const std::string actual = with_actual_findings(*golden);
  if (std::getenv("ARCSMITH_UPDATE_GOLDEN") != nullptr)
    std::ofstream(path, std::ios::binary) << actual;
  EXPECT_EQ(actual, *golden);
  EXPECT_THAT(actual, testing::HasSubstr("[" + GetParam() + "]\n"));
  const bool shows_fix =
      std::regex_search(actual, std::regex("\\[" + GetParam() + "\\]\n(= .*\n)?  "));
  EXPECT_EQ(shows_fix, !find_rule(GetParam())->fix.empty());
}

INSTANTIATE_TEST_SUITE_P(Rules, GoldenRule, testing::ValuesIn(all_rule_names()),
                         [](const auto& each) { return replace_all(each.param, "-", "_"); });

TEST(Rules, PageIsCurrent) {
  EXPECT_EQ(*make_system_disk()->read(ARCSMITH_SOURCE_DIR "/docs/rules.md"), rules_markdown())
      << "run: arcsmith check --list --format markdown > docs/rules.md";
}

TEST(Rules, OverridingALowerLayerIsFineAndReadOnlyFilesGetNoFix) {
  Fixture folder{{"/base/crossfire.arc", "Object ox\nhp 1.5\nend\n"},
                 {"ox.arc", "Object ox\nhp 2.5\nend\n"}};
  const std::vector<Diagnostic> found = check_tree(*folder.load({"/base", Fixture::kRoot}), {});
  ASSERT_EQ(found.size(), 2U);
  EXPECT_EQ(found[0].fix, nullptr);
  EXPECT_NE(found[1].fix, nullptr);
}

// One slip of the hand in one line.
void damage_a_line(std::string& bytes, std::mt19937& random) {
  const auto at = static_cast<uint32_t>(random() % bytes.size());
  const TextLine line = line_at(bytes, at);
  constexpr std::string_view kSlips = " \t\n\rx9.-#";
  switch (random() % 5) {
    case 0:
      bytes.erase(line.whole.begin, line.whole.size());
      break;
    case 1:
      bytes.insert(line.whole.begin, bytes.substr(line.whole.begin, line.whole.size()));
      break;
    case 2:
      bytes.erase(at, 1);
      break;
    case 3:
      bytes.insert(random() % 2 == 0 ? line.whole.begin : line.whole.end - 1, 1,
                   kSlips[random() % kSlips.size()]);
      break;
    default:
      bytes.insert(at, 1, kSlips[random() % kSlips.size()]);
  }
}

TEST(Fixes, HoldOnDamagedSamples) {
  Fixture folder;
  folder.copy_in(samples_folder() + "/world");
  const SnapshotPtr whole = folder.load();
  const ImageHeaders headers = ImageHeaders::read(folder.disk, *whole);
  std::vector<FilePtr> texts = whole->files();
  std::erase_if(texts, [](const FilePtr& file) { return file->bytes().empty(); });
  std::mt19937 random(4);
  for (int round = number_from_environment("ARCSMITH_DAMAGE_ROUNDS", 150); round > 0; --round) {
    const File& file = *texts[random() % texts.size()];
    std::string bytes = file.bytes();
    damage_a_line(bytes, random);
    const SnapshotPtr tree =
        *apply_change(whole, Change().edit(file, {splice_between(file.bytes(), bytes)}));
    std::string damage;
    write_diff(compare_files(*whole, *tree), Style(), true, {},
               [&](std::string_view piece) { damage += piece; });
    EXPECT_THAT(faults_in_fixes(tree, headers), testing::IsEmpty()) << damage;
  }
}

TEST(Fixes, HoldOnTheLegacySample) {
  Fixture folder;
  folder.copy_in(samples_folder() + "/legacy/arch");
  EXPECT_THAT(faults_in_fixes(folder.load(), {}), testing::IsEmpty());
}

TEST(Fixes, TheFirstOfEachRuleHoldsOnTheStockTree) {
  SKIP_WITHOUT_REAL_CONTENT();
  const auto disk = make_system_disk();
  const SnapshotPtr tree = *load_snapshot(*disk, {{real_content("arch-2026")}});
  const ImageHeaders headers = ImageHeaders::read(*disk, *tree);
  const std::vector<Diagnostic> findings = check_tree(*tree, headers);
  std::set<std::string_view> tried;
  for (const Diagnostic& finding : findings) {
    EXPECT_NE(finding.severity, Severity::error) << finding.message;
    if (!finding.fix || !tried.insert(finding.rule).second) continue;
    EXPECT_EQ(fault_in_fix(tree, headers, findings, finding), "");
  }
  EXPECT_GT(tried.size(), 10U);
}

}  // namespace

}  // namespace arcsmith
