#include "edits/records/new_record.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "edits/records/face_files.hpp"
#include "edits/records/record_text.hpp"
#include "formats/splices/face_edit.hpp"
#include "world/lists/treasure_entry.hpp"
#include "world/names/uses.hpp"
#include "world/objects/load_object.hpp"
#include "world/pictures/face_facts.hpp"

namespace arcsmith {
namespace {

bool is_visible_ascii(char c) { return c >= ' ' && c < 127; }

Format format_for_new(Kind kind) {
  if (kind == Kind::list) return Format::treasures;
  if (kind == Kind::artifact) return Format::artifacts;
  return kind == Kind::archetype ? Format::archetypes : Format::faces;
}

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

std::string_view barred_signs(Kind kind) {
  // Quest codes stand in quotes in dialogs and scripts, and among the arguments of hooks.
  if (kind == Kind::quest) return "\\\"' ";
  if (is_file_kind(kind)) return "\\\"!";
  return kind == Kind::artifact ? "/\\" : "/\\,!*";
}

std::string fault_of_name(Kind kind, std::string_view name) {
  if (name.size() > kMostNameBytes) return fmt::format("it has over {} letters", kMostNameBytes);
  if (!std::ranges::all_of(name, [](char c) { return c >= ' ' && c < 127; }))
    return "the server reads only plain ASCII letters, digits and signs";
  if (name != trim(name)) return "it starts or ends with a space";
  if (name.starts_with('#') || name.starts_with('.'))
    return fmt::format("it starts with '{}'", name.front());
  if (const size_t at = name.find_first_of(barred_signs(kind)); at != std::string_view::npos)
    return fmt::format("it holds '{}'", name[at]);
  if ((kind == Kind::list || kind == Kind::face || kind == Kind::race) &&
      name.find(' ') != std::string_view::npos)
    return "it must be one word";
  const bool is_keyword =
      kind == Kind::archetype && (name == "all" || name == "money" || name == "map" || name == "-");
  if (is_keyword || equal_ignoring_case(name, "none")) return "the word has a meaning of its own";
  return std::string(kind == Kind::face ? fault_of_face_name(name) : "");
}

}  // namespace

int layer_for_new_content(const Snapshot& tree) {
  int layer = last_index(tree.layers());
  while (layer > 0 && tree.layers()[layer].holds_maps) --layer;
  return layer;
}

Result<> check_name_for_new(const Snapshot& tree, Kind kind, std::string_view name) {
  if (name.empty()) return Error{fmt::format("the new {} needs a name", kind_name(kind))};
  if (Result<> form = check_name_form(kind, name); !form || kind == Kind::artifact) return form;
  // The name is also used for files and faces.
  if (!std::ranges::all_of(name, is_name_letter)) {
    return Error{fmt::format("'{}' cannot be a name: use only letters, digits, '_' and '-'", name)};
  }
  if (const Record taken = tree.find(kind, name)) {
    return Error{fmt::format("the {} '{}' exists already, in {}", kind_name(kind), name,
                             tree.shown_path(taken.file->origin()))};
  }
  return {};
}

Result<std::string> checked_content_path(std::string_view path) {
  const std::string_view bare = trim_right(path, "/");
  if (path.empty() || bare == ".") return std::string();
  const auto is_bad = [](std::string_view piece) {
    return piece.empty() || Layer().skips(piece) || trim(piece) != piece ||
           std::ranges::any_of(piece, [](char c) { return (c >= 0 && c < ' ') || c == '\\'; });
  };
  if (std::ranges::none_of(split(bare, '/'), is_bad)) return std::string(bare);
  return Error{fmt::format(
      "'{}' is not a path inside the content folder that the server would read, such as "
      "monster/goblin",
      path)};
}

Result<Change> create_record(const Snapshot& tree, Kind kind, std::string_view name,
                             std::string_view where, std::string_view text) {
  if (const Result<> usable = check_name_for_new(tree, kind, name); !usable) return usable.error();
  const int layer = layer_for_new_content(tree);
  const Format format = format_for_new(kind);
  const Result<std::string> path =
      file_meant_by(tree, layer, where.empty() ? "." : where, format, file_name_for(format, name));
  Change change(fmt::format("New {} {}", kind_name(kind), name));
  const Result<> added =
      path ? add_to_file(tree, {layer, *path}, format, text, change) : path.error();
  if (!added) return added.error();
  return change;
}

std::string list_text(std::string_view name, bool picks_one,
                      const std::vector<FirstEntry>& entries) {
  std::vector<std::string> lines;
  lines.reserve(entries.size());
  for (const auto& [kind, target] : entries)
    lines.push_back(fmt::format("\t{} {}\n", kind == Kind::list ? "list" : "arch", target));
  if (lines.empty()) lines.push_back(fmt::format("\tlist {}\n", kNoList));
  return fmt::format("{} {}\n{}end\n", picks_one ? "treasureone" : "treasure", name,
                     join(lines, "more\n"));
}

Result<std::string> animation_text(std::string_view name, int facings,
                                   const std::vector<std::string>& frames) {
  if (const Result<> usable = check_frames(frames); !usable) return usable.error();
  if (frames.size() % static_cast<size_t>(facings) != 0) {
    return Error{fmt::format("{} frames do not divide among {} facings", frames.size(), facings)};
  }
  return fmt::format("animation {}\n{}{}\nmina\n", name,
                     facings > 1 ? fmt::format("facings {}\n", facings) : "", join(frames, "\n"));
}

Result<std::string> artifact_text(const Snapshot& tree, const NewArtifact& artifact) {
  if (artifact.type == 0 || schema().type(artifact.type) == nullptr)
    return Error{"an artifact needs the type of the items that it changes"};
  const std::string_view allowed = trim(artifact.allowed);
  if (allowed.empty() || !std::ranges::all_of(allowed, is_visible_ascii))
    return Error{"the allowed items are 'all', or names separated by commas"};
  // The value is a factor, so without that line the artifact would make its items worthless.
  const File made(
      {}, Format::artifacts,
      fmt::format(
          "Allowed {}\nchance {}\n{}Object {}\ntype {}\nvalue 1\nend\n", allowed, artifact.chance,
          artifact.difficulty > 0 ? fmt::format("difficulty {}\n", artifact.difficulty) : "",
          artifact.name, artifact.type));
  const Result<> free = made.parsed().objects.empty()
                            ? check_name_form(Kind::artifact, artifact.name)
                            : check_artifact_name(tree, {Record{&made, 0}}, artifact.name);
  if (!free) return free.error();
  return made.bytes();
}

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
