#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "base/text.hpp"
#include "edits/names/use_edits.hpp"
#include "edits/records/face_files.hpp"
#include "edits/records/new_record.hpp"
#include "formats/map/map_paths.hpp"
#include "workspace/links.hpp"
#include "world/maps/exits.hpp"
#include "world/names/unread_text.hpp"

namespace arcsmith {
namespace {

std::string path_meant_by(std::string_view old_path, std::string_view typed) {
  if (typed.find('/') == std::string_view::npos) return resolve_map_path(old_path, typed);
  const std::string_view kept_name = typed.ends_with('/') ? file_name_of(old_path) : "";
  return resolve_map_path("/", fmt::format("{}{}", typed, kept_name));
}

Result<> check_new_path(const Snapshot& tree, Kind kind, const File& file,
                        const std::string& path) {
  if (path == file.game_path()) return Error{"that is the path that it has"};
  if (Result<> free = check_new_name(tree, kind, path); !free) return free;
  const std::string inner = path.substr(1);
  const std::string_view start = std::string_view(file.bytes()).substr(0, kMaxBytesInLine);
  if (inner.empty() || inner.starts_with('~') || path.find("/.") != std::string::npos ||
      format_of("/" + inner) || format_among_maps(inner, start) != file.format())
    return Error{fmt::format("the game would not take '{}' for a {}", path, kind_name(kind))};
  for (const FilePtr& other : tree.files()) {
    if (other->layer() != file.layer()) continue;
    if (other->path().starts_with(inner + "/"))
      return Error{fmt::format("'{0}' is a folder; '{0}/' moves it there", path)};
    if (inner.starts_with(other->path() + "/"))
      return Error{fmt::format("'/{}' is a file, and so cannot be a folder", other->path())};
  }
  return {};
}

// A relative path in a file that is linked into another folder may name two files at once.
Result<> check_twins_agree(const Snapshot& tree, const Use& use) {
  const Reference& reference = use.reference;
  if (reference.match != Reference::Match::path) return {};
  for (const FilePtr& twin : twins_of(tree, *reference.file)) {
    const std::string target = resolve_map_path(twin->game_path(), reference.name);
    if (target == name_of_target(reference)) continue;
    return Error{
        fmt::format("{}:{} would change, but through a symbolic link that file is also {}, where "
                    "the line leads to '{}'",
                    tree.shown_path(reference.file->origin()), use.line,
                    tree.shown_path(twin->origin()), target)};
  }
  return {};
}

// Refuses if the file has a relative path that a move to `path` breaks, and that cannot be mended.
Result<> check_can_move(const Snapshot& tree, const File& file, const std::string& path) {
  const std::string shown = tree.shown_path(file.origin());
  if (is_symbolic_link(tree, file))
    return Error{fmt::format(
        "{} is a symbolic link, and would become a copy; move the link itself, as with 'git mv'",
        shown)};
  if (folder_of(path) == folder_of(file.game_path())) return {};
  if (!unread_spans_of(file).empty())
    return Error{fmt::format(
        "{} cannot be read, so the paths in it could not follow; 'arcsmith check' says why",
        shown)};
  if (file.format() != Format::map) return {};
  const ExitsOfMap found = exits_of(tree, file);
  for (const MapExit& exit : found.exits) {
    const Glance object(tree, exit.object);
    if (!exit.has_path || !tree.find(Kind::map, exit.path) ||
        object.own_line("slaying") != nullptr ||
        resolve_map_path(path, object.text("slaying")) == exit.path)
      continue;
    return Error{
        fmt::format("the exit at {}:{} takes a relative path from its archetype, and would no "
                    "longer lead to '{}'; first give it a 'slaying' of its own",
                    shown, file.line_number(exit.object.object().name), exit.path)};
  }
  return {};
}

class FileRenamer {
 public:
  FileRenamer(const Snapshot& tree, const Named& named, std::string path)
      : tree_(tree),
        named_(named),
        path_(std::move(path)),
        files_(tree.definitions(named.kind, named.name)),
        edit_{Change(fmt::format("Rename {} to {}", named.name, path_))} {}

  Result<RecordEdit> run() && {
    for (const Use& use : find_all_uses()) {
      if (const Result<> done = mend_use(use); !done) return done.error();
    }
    for (const Record moved : files_) {
      if (const Result<> done = move(*moved.file); !done) return done.error();
    }
    for (const FilePtr& file : tree_.files()) {
      const auto found = splices_.find(file.get());
      if (found == splices_.end()) continue;
      if (const Result<> open = check_unlocked(tree_, *file); !open) return open.error();
      edit_.change.edit(*file, std::move(found->second));
    }
    if (named_.kind == Kind::map)
      edit_.notes.emplace_back("On a running server, players' saved files keep the old path.");
    add_notes_on_unseen_uses(tree_, named_, edit_);
    edit_.home = {files_.front().file->layer(), path_.substr(1)};
    return std::move(edit_);
  }

 private:
  std::vector<Use> find_all_uses() const {
    std::vector<Use> all;
    visit_uses(tree_, named_, [&](const std::vector<Use>& uses) {
      all.insert(all.end(), uses.begin(), uses.end());
    });
    return all;
  }

  Result<> mend_use(const Use& use) {
    if (certainty_of(use) == Certainty::exact && use.namesake.empty()) return mend(use, path_);
    leave_use(edit_, use, use.namesake.empty() ? doubt_about(use) : "it also takes other styles");
    return {};
  }

  Result<> mend(const Use& use, const std::string& target) {
    const Reference& reference = use.reference;
    const bool moves_too = std::ranges::count(files_, reference.file, &Record::file) > 0;
    const std::optional<std::string> text =
        respelled(reference, moves_too ? path_ : reference.file->game_path(), target);
    if (!text) {
      return Error{fmt::format("the '{}' at {}:{} could not reach '{}'", reference.key,
                               tree_.shown_path(reference.file->origin()), use.line, target)};
    }
    if (Result<> fits = check_fits_line(tree_, use, *text); !fits) return fits;
    if (*text == reference.name) return {};
    splices_[reference.file].push_back({reference.span, *text});
    return check_twins_agree(tree_, use);
  }

  Result<> move(const File& file) {
    if (Result<> open = check_unlocked(tree_, file); !open) return open;
    if (Result<> fine = check_new_path(tree_, named_.kind, file, path_); !fine) return fine;
    if (Result<> can = check_can_move(tree_, file, path_); !can) return can;
    const auto starts_beside_it = [&](const Reference& each) {
      return each.match == Reference::Match::path &&
             (each.kind != named_.kind || name_of_target(each) != named_.name);
    };
    for (const Reference& each : references_in(tree_, file, starts_beside_it)) {
      if (Result<> done = mend({each, file.line_number(each.span)}, name_of_target(each)); !done)
        return done;
    }
    Result<std::string> bytes = apply_splices(file.bytes(), std::move(splices_[&file]));
    if (!bytes) return bytes.error();
    splices_.erase(&file);
    edit_.change.remove(file).create({file.layer(), path_.substr(1)}, file.format(),
                                     std::move(*bytes));
    return {};
  }

  const Snapshot& tree_;
  const Named& named_;
  std::string path_;
  std::vector<Record> files_;  // One for each folder of maps that has it.
  RecordEdit edit_;
  std::map<const File*, Splices> splices_;
};

}  // namespace

Result<RecordEdit> rename_file(const Snapshot& tree, const Named& named, std::string_view typed) {
  if (!tree.find(named.kind, named.name))
    return Error{unknown_name_message(tree, named.kind, named.name)};
  if (trim(typed).empty()) return Error{"the name is empty"};
  return FileRenamer(tree, named, path_meant_by(named.name, typed)).run();
}

}  // namespace arcsmith
