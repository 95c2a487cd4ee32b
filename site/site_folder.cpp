#include "site/site_folder.hpp"

#include <fmt/core.h>

#include <optional>
#include <utility>

#include "base/text.hpp"
#include "edits/records/copy_on_edit.hpp"
#include "formats/image/image.hpp"
#include "workspace/own_files.hpp"

namespace arcsmith {

namespace {

constexpr std::string_view kSiteList = ".arcsmith-site";
constexpr std::string_view kSiteListHeader = "arcsmith site 1";
constexpr std::string_view kSiteTemporary = ".arcsmith-site-tmp-";

std::string site_list_line(const std::string& path, std::string_view bytes) {
  return fmt::format("{} {} {:08x}", path, bytes.size(), png_checksum(bytes));
}

// Without links and "..", also where its end does not exist yet.
std::string real_path_of(Disk& disk, const std::string& path) {
  if (const Result<std::string> real = disk.resolve(path.empty() ? "." : path)) return *real;
  const std::string_view whole = trim_right(path, "/");
  const std::string_view name = file_name_of(whole);
  if (name.empty()) return path;
  std::string parent = real_path_of(disk, std::string(whole.substr(0, whole.size() - name.size())));
  if (name == ".") return parent;
  const std::string joined =
      name == ".." ? std::string(folder_of(parent)) : join_path(parent, name);
  const Result<std::string> real = disk.resolve(joined);
  return real ? *real : joined;
}

bool is_site_temporary(std::string_view name) {
  if (!name.starts_with(kSiteTemporary)) return false;
  name.remove_prefix(kSiteTemporary.size());
  return name == "list" || trim(name, "0123456789").empty();
}

Result<> naming(const std::string& path, const Result<>& outcome) {
  if (outcome) return {};
  return Error{fmt::format("cannot write {}: {}", path, outcome.error().message)};
}

}  // namespace

SiteFolder::~SiteFolder() {
  for (const auto& [path, temporary] : waiting_) (void)disk_.remove(temporary);
}

std::string SiteFolder::full(std::string_view path) const { return join_path(root_, path); }

Result<> SiteFolder::open(const Snapshot& content, const std::string& folder,
                          const std::vector<std::string>& subfolders) {
  if (folder.empty()) return Error{"the folder for the site needs a name"};
  root_ = real_path_of(disk_, folder);
  for (const Layer& layer : content.layers()) {
    const std::string real = real_path_of(disk_, layer.root);
    if (lies_within(root_, real))
      return Error{fmt::format("{} is inside the content, {}; choose a folder outside it", folder,
                               layer.root)};
    for (const std::string& subfolder : subfolders) {
      if (lies_within(real, full(subfolder)))
        return Error{
            fmt::format("pages would go into {}, which holds the content; choose another "
                        "folder",
                        full(subfolder))};
    }
  }
  if (const Disk::Is is = what_is_at(disk_, root_); is == Disk::Is::file || is == Disk::Is::other)
    return Error{fmt::format("{} is no folder", folder)};
  if (Result<> made = naming(folder, disk_.make_folders(root_)); !made) return made;
  if (const Result<Disk::Lock> lock = disk_.lock(root_, Disk::Sharing::exclusive)) {
    if (!*lock) return Error{fmt::format("another arcsmith is writing into {}", folder)};
    lock_ = *lock;
  }
  return take_stock(subfolders);
}

void SiteFolder::note_entries(const std::string& folder) {
  const auto entries = disk_.list(folder.empty() ? root_ : full(folder));
  if (!entries) return;
  for (const Disk::Entry& entry : *entries) {
    const bool is_left_over = folder.empty() && is_site_temporary(entry.name);
    if (!is_left_over || !disk_.remove(full(entry.name)))
      present_.emplace(join_path(folder, entry.name), entry);
  }
}

Result<> SiteFolder::take_stock(const std::vector<std::string>& subfolders) {
  note_entries("");
  for (const std::string& subfolder : subfolders) {
    const auto found = present_.find(subfolder);
    if (found == present_.end()) continue;
    if (found->second.is_link || found->second.is != Disk::Is::folder) return in_the_way(subfolder);
    note_entries(subfolder);
  }
  if (const std::string name(kSiteList); present_.contains(name)) {
    const Result<std::string> list = disk_.read(full(name));
    const auto lines = list ? words_of(*list, "\r\n") : std::vector<std::string_view>();
    if (present_.at(name).is_link || lines.empty() || lines.front() != kSiteListHeader)
      return in_the_way(name);
    old_lines_.insert(lines.begin() + 1, lines.end());
    for (const std::string& line : old_lines_) old_paths_.emplace(first_word(line));
  }
  // A folder with another site is the likeliest mistake, so it is refused before the long work.
  const std::string home = "index.html";
  if (present_.contains(home) && !is_ours(home, disk_.read(full(home)))) return in_the_way(home);
  return {};
}

// A power cut can leave one of our files empty.
bool SiteFolder::is_ours(const std::string& path, const Result<std::string>& bytes) const {
  const auto entry = present_.find(path);
  return bytes && entry != present_.end() && !entry->second.is_link &&
         (bytes->empty() ? old_paths_.contains(path)
                         : old_lines_.contains(site_list_line(path, *bytes)));
}

Error SiteFolder::in_the_way(const std::string& path) const {
  return {fmt::format("{} {}, so it is not replaced; move it away, or choose another folder",
                      full(path),
                      old_paths_.contains(path) ? "was changed after arcsmith wrote it"
                                                : "was not written by this version of arcsmith")};
}

Result<> SiteFolder::stage(const std::string& path, std::string_view bytes) {
  // On a file system that ignores case, the listing may have it under another name.
  if (present_.contains(path) || exists_on_disk(disk_, full(path))) {
    const Result<std::string> old = disk_.read(full(path));
    if (!is_ours(path, old)) return in_the_way(path);
    if (*old == bytes) return {};
  }
  const std::string temporary = full(fmt::format("{}{}", kSiteTemporary, waiting_.size()));
  Result<> created = naming(full(path), disk_.create_unsynced(temporary, bytes));
  if (created) waiting_.emplace(path, temporary);
  return created;
}

void SiteFolder::put(const std::string& path, std::string_view bytes) {
  std::string line = site_list_line(path, bytes);
  const std::scoped_lock lock(mutex_);
  if (!outcome_) return;
  outcome_ = stage(path, bytes);
  has_failed_ = !outcome_;
  new_lines_.insert(std::move(line));
  new_paths_.insert(path);
  tally_.pages += path.ends_with(".html") ? 1 : 0;
  tally_.bytes += std::ssize(bytes);
}

Result<> SiteFolder::write_list(const std::set<std::string>& lines) {
  std::string text = std::string(kSiteListHeader) + "\n";
  for (const std::string& line : lines) text += line + "\n";
  const std::string temporary = full(std::string(kSiteTemporary) + "list");
  Result<> done = disk_.create(temporary, text, std::nullopt);
  if (done) done = disk_.rename(temporary, full(kSiteList));
  if (!done) (void)disk_.remove(temporary);
  return naming(full(kSiteList), done ? disk_.sync_folder(root_) : done);
}

Result<> SiteFolder::put_in_place() {
  for (; !waiting_.empty(); waiting_.erase(waiting_.begin())) {
    const std::string& path = waiting_.begin()->first;
    const std::string target = full(path);
    // Someone may have written there since the page was made, which can be a minute ago.
    if (exists_on_disk(disk_, target) && !is_ours(path, disk_.read(target)))
      return in_the_way(path);
    Result<> done = disk_.make_folders(std::string(folder_of(target)));
    if (done) done = disk_.rename(waiting_.begin()->second, target);
    if (!done) return naming(target, done);
    ++tally_.written;
  }
  return {};
}

// Only paths that a listing of the folder gave are looked up in the list, so no line of it can lead
// out of the folder.
Result<> SiteFolder::remove_stale_files() {
  for (const auto& [path, entry] : present_) {
    if (!old_paths_.contains(path) || new_paths_.contains(path)) continue;
    const Result<std::string> bytes = disk_.read(full(path));
    if (!bytes && entry.is == Disk::Is::file) return naming(full(path), bytes.error());
    if (!is_ours(path, bytes)) {
      tally_.warnings.push_back(
          full(path) + " is no longer part of the site, but stays, as someone has changed it");
      continue;
    }
    if (Result<> removed = naming(full(path), disk_.remove(full(path))); !removed) return removed;
    ++tally_.removed;
    if (!folder_of(path).empty()) disk_.remove_empty_folder(full(folder_of(path)));
  }
  return {};
}

Result<SiteTally> SiteFolder::finish() {
  if (!outcome_) return outcome_.error();
  // Until all is in place, each file may be the old or the new one.
  std::set<std::string> both = old_lines_;
  both.insert(new_lines_.begin(), new_lines_.end());
  Result<> done = both == old_lines_ ? Result<>() : write_list(both);
  if (done) done = put_in_place();
  if (done) done = remove_stale_files();
  if (done && both != new_lines_) done = write_list(new_lines_);
  if (!done) return done.error();
  tally_.files = std::ssize(new_lines_);
  return tally_;
}

}  // namespace arcsmith
