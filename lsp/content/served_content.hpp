#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "checks/live_check.hpp"
#include "lsp/content/documents.hpp"
#include "lsp/protocol/client_text.hpp"
#include "workspace/scanner.hpp"

namespace arcsmith {

// The folders of one project as they are on disk, with the client's open documents in the place of
// their files, and what the rules find in them. It only reads the disk.
class ServedContent {
 public:
  // It loads on another thread, which then calls `wake`, as each check does. The roots of the
  // layers are absolute, and spelled as the client does.
  ServedContent(Disk& disk, std::vector<Layer> layers, std::function<void()> wake);

  // Takes in what has been loaded, typed or checked since. It fails once if the loading has,
  // and once for each file that the client has misread.
  Result<> update(const OpenDocuments& documents);
  // The next `update` has what other programs have changed.
  void scan_disk();

  // As they were given.
  const std::vector<Layer>& layers() const { return layers_; }
  Disk& disk() const { return disk_; }
  bool is_loading() { return loading_.progress() != nullptr; }
  // The progress of the check that is under way, or null.
  const Progress* checking() { return check_.progress(); }
  // Null until it is loaded. The functions below need it.
  const SnapshotPtr& tree() const { return tree_; }
  const LiveCheck& check() const { return check_; }
  // The findings that start in the span. None while an edit is still being checked.
  std::vector<const Diagnostic*> findings_in(const File& file, Span span) const;

  // Null if the path is not one of its content.
  FilePtr file_at(const std::string& path) const;
  std::string uri_of(const Origin& origin) const;
  // Nothing unless the client has it open.
  std::optional<int64_t> version_of(const Origin& origin) const;
  ClientText text_of(const File& file) const;
  // Whether the client has taken a file in Latin-1 for UTF-8, and lost its accented letters.
  bool is_misread(const File& file) const;

 private:
  struct Loaded {
    SnapshotPtr tree;
    Scanner scanner;
    Scanner::Found meanwhile;
  };
  struct Buffer {
    std::optional<Origin> origin;  // Nothing if the document lies elsewhere.
    std::string uri;
    int64_t version = 0;
    uint64_t serial = 0;
    TextHabits habits;
  };

  std::optional<Origin> origin_of(const std::string& path) const;
  const Buffer* buffer_of(const Origin& origin) const;
  std::optional<Format> format_for(const Origin& origin, std::string_view bytes) const;
  FilePtr file_for(Buffer& buffer, const OpenDocument& document) const;
  Result<> follow(const OpenDocuments& documents);
  void take_in(const Scanner::Found& found);

  Disk& disk_;
  std::vector<Layer> layers_;
  std::function<void()> wake_;
  std::optional<Scanner> scanner_;
  SnapshotPtr saved_;
  SnapshotPtr tree_;
  SnapshotPtr checked_;                    // That of the latest check, which may still run.
  std::map<std::string, Buffer> buffers_;  // As the documents, by path.
  LiveCheck check_;
  Job<Result<std::shared_ptr<Loaded>>> loading_;
};

}  // namespace arcsmith
