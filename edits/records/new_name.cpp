#include "edits/records/new_name.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "edits/records/face_files.hpp"
#include "world/names/uses.hpp"
#include "world/objects/load_object.hpp"
#include "world/pictures/face_facts.hpp"

namespace arcsmith {
namespace {

// With a face set and ".png" it must still be a file name.
constexpr size_t kMostNameBytes = 200;

std::string_view fault_of_face_name(std::string_view name) {
  const size_t dot = name.rfind('.');
  if (dot == std::string_view::npos || dot + 1 == name.size())
    return "it needs a code after a dot, as in 'orc.111'";
  if (name.starts_with("mina") || name.starts_with("facings"))
    return "an animation would take it for its keyword 'mina' or 'facings'";
  return name == "blank.111" ? "it means no picture" : "";
}

std::string fault_of_name(Kind kind, std::string_view name) {
  if (name.size() > kMostNameBytes) return fmt::format("it has over {} letters", kMostNameBytes);
  if (!std::ranges::all_of(name, [](char c) { return c >= ' ' && c < 127; }))
    return "the server reads only plain ASCII letters, digits and signs";
  if (name != trim(name)) return "it starts or ends with a space";
  if (name.starts_with('#') || name.starts_with('.'))
    return fmt::format("it starts with '{}'", name.front());
  const std::string_view barred = kind == Kind::artifact ? "/\\" : "/\\,!*";
  if (const size_t at = name.find_first_of(barred); at != std::string_view::npos)
    return fmt::format("it holds '{}'", name[at]);
  if ((kind == Kind::list || kind == Kind::face) && name.find(' ') != std::string_view::npos)
    return "it must be one word";
  const bool is_keyword =
      kind == Kind::archetype && (name == "all" || name == "money" || name == "map" || name == "-");
  if (is_keyword || equal_ignoring_case(name, "none")) return "the word has a meaning of its own";
  return std::string(kind == Kind::face ? fault_of_face_name(name) : "");
}

}  // namespace

Result<> check_name_form(Kind kind, std::string_view name) {
  if (name.empty()) return Error{"the name is empty"};
  const std::string fault = fault_of_name(kind, name);
  if (fault.empty()) return {};
  return Error{fmt::format("no {} can be named '{}': {}", kind_name(kind), name, fault)};
}

Result<> check_new_name(const Snapshot& tree, Kind kind, std::string_view name) {
  if (Result<> form = check_name_form(kind, name); !form) return form;
  if (kind == Kind::artifact || !is_defined(tree, kind, name)) return {};
  const Record record = tree.find(kind, name);
  const File* file = record ? record.file : image_files_of(tree, name).front();
  return Error{fmt::format("'{}' is taken by the {} in {}", name, kind_name(kind),
                           tree.shown_path(file->origin()))};
}

Result<> check_artifact_name(const Snapshot& tree, const std::vector<Record>& artifacts,
                             std::string_view name) {
  const auto type_of = [&](Record each) { return load_object(tree, each).number("type"); };
  for (const Record other : tree.definitions(Kind::artifact, name)) {
    if (std::ranges::count(artifacts, type_of(other), type_of) == 0) continue;
    return Error{fmt::format("'{}' is taken by an artifact of the same type in {}", name,
                             tree.shown_path(other.file->origin()))};
  }
  return check_name_form(Kind::artifact, name);
}

std::string name_for_copy(const Snapshot& tree, Kind kind, std::string_view name) {
  const size_t code = kind == Kind::face ? std::min(name.rfind('.'), name.size()) : name.size();
  for (int number = 1;; ++number) {
    std::string copy =
        fmt::format("{}{}copy{}{}", name.substr(0, code), kind == Kind::artifact ? ' ' : '_',
                    number == 1 ? "" : std::to_string(number), name.substr(code));
    if (!is_defined(tree, kind, copy)) return copy;
  }
}

}  // namespace arcsmith
