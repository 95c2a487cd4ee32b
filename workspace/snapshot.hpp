#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "diagnostic.hpp"
#include "file.hpp"

namespace arcsmith {

class DefinitionTable;

// A file with content that the server skips, because its name is slightly off.
struct MisnamedFile {
  std::string path;
  std::string meant_path;
};

// One opened folder. Later layers win.
struct Layer {
  std::string root;
  bool holds_maps = false;
  bool read_only = false;
  std::vector<MisnamedFile> misnamed;  // Found while loading.
  std::string seen_from;  // The subfolder that the user is in, from which paths are shown.
  std::string real_root;  // Absolute, with no link in it.
  std::vector<std::string> foreign_files;  // Of kinds that only other games have.

  // Whether a file or folder of this name goes unread.
  bool skips(std::string_view name) const {
    return name.starts_with('.') || (!holds_maps && (name == "dev" || name == "trashbin"));
  }
  // A path inside the layer as it is shown, and the folder at which it then starts.
  std::string relative_path(const std::string& path) const;
  std::string shown_root() const { return seen_from.empty() ? root : "."; }
};

// A record in a file. It is valid while a snapshot holds the file, and false if nothing was found.
struct Record {
  const File* file = nullptr;
  int index = 0;

  explicit operator bool() const { return file != nullptr; }
  bool operator==(const Record&) const = default;
  // Another record of the same file.
  Record with(int other) const { return {file, other}; }

  const Object& object() const { return file->parsed().objects[index]; }
  const Animation& animation() const { return file->parsed().animations[index]; }
  const TreasureList& list() const { return file->parsed().lists[index]; }
  const TreasureChain& chain() const { return file->parsed().chains[index]; }
  const TreasureEntry& entry() const { return file->parsed().entries[index]; }
  const Material& material() const { return file->parsed().materials[index]; }
  std::string_view object_name() const { return file->text(object().name); }
};

struct NamedRecord {
  std::string_view name;
  Record record;
};

// The server's order: by layer; in a folder its files, then its subfolders, each sorted by bytes.
bool loads_before(const Origin& a, const Origin& b);

// Where the two lists do not hold one and the same File, even if the bytes are equal. Nothing
// unless both have the same paths.
std::optional<std::vector<size_t>> replaced_places(const std::vector<FilePtr>& before,
                                                   const std::vector<FilePtr>& after);

// Every file of every layer at one moment, and which definition of each name wins.
class Snapshot {
 public:
  // `files` are in load order.
  Snapshot(std::vector<Layer> layers, std::vector<FilePtr> files,
           std::vector<Diagnostic> unreadable);
  // The same folders with other files. It does not look into those that `earlier` has too.
  Snapshot(const Snapshot& earlier, std::vector<FilePtr> files);

  const std::vector<Layer>& layers() const { return layers_; }
  const std::vector<FilePtr>& files() const { return files_; }
  // Files and folders that could not be read.
  const std::vector<Diagnostic>& unreadable() const { return unreadable_; }
  // From image_info. Without one, the two sets of the stock game.
  const std::vector<FaceSet>& face_sets() const { return face_sets_; }
  // In load order. Materials never override each other.
  const std::vector<Record>& materials() const { return materials_; }

  FilePtr file(const Origin& origin) const;
  bool is_read_only(const Origin& origin) const;
  std::string disk_path(const Origin& origin) const;
  // The path inside the layer, or from its `seen_from`.
  std::string relative_path(const Origin& origin) const;
  // The same, after the layer's `shown_root`.
  std::string rooted_path(const Origin& origin) const;
  // The relative path if there is one layer, and the rooted one if there are more.
  std::string shown_path(const Origin& origin) const;

  // The definition that was read last.
  Record find(Kind kind, std::string_view name) const;
  // Every definition of the name, the winner first.
  std::vector<Record> definitions(Kind kind, std::string_view name) const;
  // The winner of each name, in load order.
  std::vector<NamedRecord> winners(Kind kind) const;
  // Every definition, shadowed or not, in load order.
  std::vector<NamedRecord> all(Kind kind) const;
  std::vector<std::string_view> names(Kind kind) const;
  // Those with more than one definition.
  std::vector<std::string_view> redefined_names(Kind kind) const;

 private:
  void collect_face_sets();
  void collect_materials();
  std::vector<NamedRecord> collect(Kind kind, bool with_shadowed) const;

  std::vector<Layer> layers_;
  std::vector<FilePtr> files_;
  std::vector<Diagnostic> unreadable_;
  std::vector<FaceSet> face_sets_;
  std::vector<Record> materials_;
  std::shared_ptr<const DefinitionTable> table_;
};

using SnapshotPtr = std::shared_ptr<const Snapshot>;

// "no archetype is named 'ork'; did you mean 'orc'?"
std::string unknown_name_message(const Snapshot& tree, Kind kind, std::string_view name);

}  // namespace arcsmith
