#pragma once

#include <string_view>

#include "formats/syntax/records.hpp"

namespace arcsmith {

class File;
class Finding;
class Findings;
class Subject;
class Survey;
class SurveyedMap;
struct ListEntry;
struct NumberUse;
struct Reference;
struct SurveyedExit;

// One kind of mistake. The texts are its help, in plain sentences with `code` marked.
struct Rule {
  std::string_view name;
  Severity severity = Severity::error;  // The usual one; a finding may differ.
  std::string_view fires_when;
  std::string_view in_game;
  std::string_view in_map;   // The effect there, if it is another.
  std::string_view on_1_75;  // The effect on a 1.75 server, if it differs.
  std::string_view fix;      // Empty if the rule offers none.
  // Each of these looks for the mistake in one thing. What they find in a file stands until the
  // file changes, or something that they have asked the survey about.
  void (*check_file)(const Survey& survey, const File& file, Findings& findings) = nullptr;
  // If these find nothing on an object in a map, alike objects in other maps may be skipped.
  void (*check_object)(const Survey& survey, const Subject& object, Findings& findings) = nullptr;
  // Checks that depend on the object's tile or map therefore belong here.
  void (*check_placed)(const Survey& survey, const Subject& object, Findings& findings) = nullptr;
  void (*check_entry)(const Survey& survey, const ListEntry& entry, Findings& findings) = nullptr;
  void (*check_reference)(const Survey& survey, const Reference& use, Findings& findings) = nullptr;
  // For a reference that is free text, or that the server can do without.
  void (*check_loose)(const Survey& survey, const Reference& use, Findings& findings) = nullptr;
  void (*check_exit)(const Survey& survey, const SurveyedExit& way, Findings& findings) = nullptr;
  // For its header, and for what takes several of its objects. Unlike the others, a finding on a
  // sample is not repeated for those that are like it.
  void (*check_map)(const Survey& survey, const SurveyedMap& map, Findings& findings) = nullptr;
  void (*check_number)(const NumberUse& number, Findings& findings) = nullptr;
  // This one runs after most edits, so it keeps to summaries and parses no map.
  void (*check_tree)(const Survey& survey, Findings& findings) = nullptr;
  // Whether that depends only on what the survey notes, and so need not run again after each edit.
  bool asks_only_survey = false;
  // Adds a suggestion or a fix to what a parser has reported under this rule's name.
  void (*complete)(Finding& finding) = nullptr;
};

}  // namespace arcsmith
