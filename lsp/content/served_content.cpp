#include "lsp/content/served_content.hpp"

#include <iterator>
#include <utility>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "formats/formats.hpp"
#include "lsp/protocol/uri.hpp"
#include "workspace/load.hpp"
#include "workspace/own_files.hpp"
#include "workspace/project/project.hpp"

namespace arcsmith {

namespace {

// Whether the client shows the file with LF where it has CRLF, as Emacs does.
bool hides_crs_of(const FilePtr& saved, std::string_view shown) {
  if (!saved || shown.find('\n') == std::string_view::npos) return false;
  const std::string text = to_utf8(saved->bytes());
  const std::string restored = replace_all(shown, "\n", "\r\n");
  return text == restored || text == std::string(kByteOrderMark) + restored;
}

}  // namespace

ServedContent::ServedContent(Disk& disk, std::vector<Layer> layers, std::function<void()> wake)
    : disk_(disk), layers_(std::move(layers)), wake_(std::move(wake)) {
  check_.marks_hints = true;
  loading_.start(
      [&disk, folders = layers_](Progress&) -> Result<std::shared_ptr<Loaded>> {
        const Result<SnapshotPtr> tree = load_snapshot(disk, folders);
        if (!tree) return tree.error();
        if (const std::string& top = folders.front().root; folders.size() == 1 &&
                                                           (*tree)->all(Kind::archetype).empty() &&
                                                           holds_some_map(disk, top))
          return Error{top +
                       " holds maps and no archetypes; name both folders in an arcsmith.toml"};
        auto loaded = std::make_shared<Loaded>(Loaded{*tree, Scanner(disk, *tree)});
        // The first scan reads every file again, which no question should wait for.
        loaded->meanwhile = loaded->scanner.scan();
        return loaded;
      },
      wake_);
}

Result<> ServedContent::update(const OpenDocuments& documents) {
  if (loading_.poll()) {
    const Result<std::shared_ptr<Loaded>>& outcome = *loading_.result();
    if (!outcome) return outcome.error();
    Loaded loaded = std::move(**outcome);
    tree_ = saved_ = loaded.tree;
    scanner_.emplace(std::move(loaded.scanner));
    take_in(loaded.meanwhile);
  }
  if (!tree_) return {};
  Result<> followed = follow(documents);
  // A running check ends before the next starts, as cancelled ones would pile up under quick edits.
  if (checking() != nullptr) check_.update(checked_, checked_, disk_, wake_);
  if (checking() == nullptr) {
    checked_ = tree_;
    check_.update(checked_, checked_, disk_, wake_);
  }
  return followed;
}

void ServedContent::scan_disk() {
  if (scanner_) take_in(scanner_->scan());
}

void ServedContent::take_in(const Scanner::Found& found) {
  if (found.empty()) return;
  FileDeltas closed = found.files;
  std::erase_if(closed, [&](const FileDelta& each) { return buffer_of(each.origin()) != nullptr; });
  saved_ = with_files(*saved_, found.files);
  if (!closed.empty()) tree_ = with_files(*tree_, closed);
  if (const SnapshotPtr& again = found.reloaded)
    tree_ = std::make_shared<const Snapshot>(again->layers(), tree_->files(), again->unreadable());
  // A file may have been saved in another encoding.
  for (auto& [path, buffer] : buffers_) buffer.serial = 0;
}

Result<> ServedContent::follow(const OpenDocuments& documents) {
  Result<> outcome;
  FileDeltas deltas;
  const auto put = [&](const Origin& origin, FilePtr file) {
    FileDelta delta{tree_->file(origin), std::move(file)};
    if (delta.differs()) deltas.push_back(std::move(delta));
  };
  for (auto each = buffers_.begin(); each != buffers_.end();) {
    const bool stays = documents.all().contains(each->first);
    if (const std::optional<Origin>& origin = each->second.origin; origin && !stays)
      put(*origin, saved_->file(*origin));
    each = stays ? std::next(each) : buffers_.erase(each);
  }
  for (const auto& [path, document] : documents.all()) {
    const auto [place, is_new] = buffers_.try_emplace(path);
    Buffer& buffer = place->second;
    if (is_new && format_of(path) != Format::image) buffer.origin = origin_of(path);
    if (!buffer.origin || buffer.serial == document.serial) continue;
    if (is_new) buffer.habits.hides_crs = hides_crs_of(saved_->file(*buffer.origin), document.text);
    const FilePtr file = file_for(buffer, document);
    if (is_new && file && is_misread(*file)) {
      outcome = Error{
          file->path() +
          " is in Latin-1, and a save would spoil it; reopen it in that encoding (ISO 8859-1)"};
    }
    put(*buffer.origin, file);
  }
  if (!deltas.empty()) tree_ = with_files(*tree_, deltas);
  return outcome;
}

// It has the bytes that a save would write, so that the findings are those of the saved file.
FilePtr ServedContent::file_for(Buffer& buffer, const OpenDocument& document) const {
  const Origin& origin = *buffer.origin;
  const FilePtr saved = saved_->file(origin);
  const std::string_view old = saved ? std::string_view(saved->bytes()) : "";
  std::optional<std::string> latin1 = is_utf8(old) ? std::nullopt : utf8_to_latin1(document.text);
  const TextHabits habits{
      old.starts_with(kByteOrderMark) && !document.text.starts_with(kByteOrderMark),
      buffer.habits.hides_crs && old.find("\r\n") != std::string_view::npos, latin1.has_value()};
  buffer = {origin, document.uri, document.version, document.serial, habits};

  std::string bytes = latin1 ? std::move(*latin1) : std::string(document.text);
  if (habits.hides_crs) bytes = replace_all(bytes, "\n", "\r\n");
  if (habits.hides_mark) bytes.insert(0, kByteOrderMark);
  if (FilePtr known = tree_->file(origin); known && known->bytes() == bytes) return known;
  const std::optional<Format> format = saved ? saved->format() : format_for(origin, bytes);
  return format ? std::make_shared<const File>(origin, *format, std::move(bytes)) : nullptr;
}

// For a file that has not been loaded: what it would be, once it is saved.
std::optional<Format> ServedContent::format_for(const Origin& origin,
                                                std::string_view bytes) const {
  if (layers_[origin.layer].holds_maps)
    return format_among_maps(origin.path, bytes.substr(0, kMaxBytesInLine));
  // The loader leaves out the files of 2005 where others take their place.
  const bool is_left_out = origin.path.find_first_of("./") == std::string::npos &&
                           exists_on_disk(disk_, tree_->disk_path(origin));
  return is_left_out ? std::nullopt : format_of(origin.path);
}

std::optional<Origin> ServedContent::origin_of(const std::string& path) const {
  const auto nearest = [&](const std::string& spelled, std::string Layer::*root) {
    std::optional<Origin> found;
    for (int number = 0; number <= last_index(layers_); ++number) {
      const std::string start = tree_->layers()[number].*root + "/";
      if (spelled.starts_with(start) &&
          (!found || spelled.size() - start.size() < found->path.size()))
        found = Origin{number, spelled.substr(start.size())};
    }
    return found;
  };
  std::optional<Origin> origin = nearest(path, &Layer::root);
  // A link may have led the client to it.
  if (const Result<std::string> real = origin ? path : disk_.resolve(path); !origin && real)
    origin = nearest(*real, &Layer::real_root);
  if (!origin) return origin;
  for (const std::string_view piece : split(origin->path, '/')) {
    if (piece.empty() || layers_[origin->layer].skips(piece)) return std::nullopt;
  }
  return origin;
}

const ServedContent::Buffer* ServedContent::buffer_of(const Origin& origin) const {
  for (const auto& [path, buffer] : buffers_) {
    if (buffer.origin == origin) return &buffer;
  }
  return nullptr;
}

std::vector<const Diagnostic*> ServedContent::findings_in(const File& file, Span span) const {
  return check_.is_current() ? check_.within(file, span) : std::vector<const Diagnostic*>();
}

FilePtr ServedContent::file_at(const std::string& path) const {
  const std::optional<Origin> origin = origin_of(path);
  return origin ? tree_->file(*origin) : nullptr;
}

std::string ServedContent::uri_of(const Origin& origin) const {
  const Buffer* buffer = buffer_of(origin);
  return buffer != nullptr ? buffer->uri : uri_of_path(tree_->disk_path(origin));
}

std::optional<int64_t> ServedContent::version_of(const Origin& origin) const {
  const Buffer* buffer = buffer_of(origin);
  return buffer != nullptr ? std::optional(buffer->version) : std::nullopt;
}

bool ServedContent::is_misread(const File& file) const {
  constexpr std::string_view kReplacementCharacter = "\xEF\xBF\xBD";
  const FilePtr saved = saved_->file(file.origin());
  return saved && file.bytes().find(kReplacementCharacter) != std::string::npos &&
         !is_utf8(saved->bytes());
}

ClientText ServedContent::text_of(const File& file) const {
  const Buffer* buffer = buffer_of(file.origin());
  return {file.bytes(), buffer != nullptr ? buffer->habits : TextHabits()};
}

}  // namespace arcsmith
