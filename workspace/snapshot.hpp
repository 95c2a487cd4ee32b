#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "formats/file.hpp"
#include "workspace/diagnostic.hpp"

namespace arcsmith {

class DefinitionTable;
class LabelIndex;

// A file with content that the server skips, because its name is slightly off.
struct MisnamedFile {
  std::string path;
  std::string meant_path;
};

// A file or folder that is a symbolic link.
struct SymbolicLink {
  std::string path;
  std::string target;  // Absolute, with no link in it.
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

  // What a project file says that no finding should be reported for.
  std::vector<std::string> ignored_rules;
  std::vector<std::string> ignored_paths;  // Of folders or files, inside the layer.

  std::vector<SymbolicLink> links;  // Found while loading. Each comes before those inside it.
  // What stands for the root in paths that are only read, where the root itself is too long.
  std::optional<std::string> short_root;

  // Whether a file or folder of this name goes unread.
  bool skips(std::string_view name) const {
    if (holds_maps) return name.starts_with('.') && name != ".emergency";
    return name.starts_with('.') || is_skipped_folder(name);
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
  const FaceBlock& face() const { return file->parsed().faces[index]; }
  const TreasureList& list() const { return file->parsed().lists[index]; }
  const TreasureChain& chain() const { return file->parsed().chains[index]; }
  const TreasureEntry& entry() const { return file->parsed().entries[index]; }
  const Material& material() const { return file->parsed().materials[index]; }
  const Block& block() const { return file->parsed().blocks[index]; }
  std::string_view object_name() const { return file->text(object().name); }
};

struct LabelInFile {
  const File* file = nullptr;
  const ObjectLabel* label = nullptr;
};

struct NamedRecord {
  std::string_view name;
  Record record;
};

// The server's order: by layer; in a folder its files, then its subfolders, each sorted by bytes.
bool loads_before(const Origin& a, const Origin& b);

// The indices at which the lists hold different File objects, even with equal bytes. Nothing unless
// both lists have the same paths.
std::optional<std::vector<size_t>> replaced_places(const std::vector<FilePtr>& before,
                                                   const std::vector<FilePtr>& after);

// The questions that some work has asked a snapshot. The work's result is valid while their answers
// stay the same.
struct Lookups {
  std::vector<uint32_t> names;  // Hashes of names and paths.
  uint32_t whole_kinds = 0;     // A bit for each Kind of which it took all records.
  bool all_files = false;

  void add_kind(Kind kind) { whole_kinds |= 1U << static_cast<unsigned>(kind); }
  void add_path(const Origin& origin) { names.push_back(hash_name(Kind::material, origin.path)); }
  // Notes a question about all records of one type.
  void add_type(Kind kind, int64_t type) {
    names.push_back(hash_name(kind, "\t") + static_cast<uint32_t>(type) * 0x9E3779B1U);
  }
  // Notes a question about only the type of an archetype.
  void add_type_of(std::string_view archetype) {
    names.push_back(~hash_name(Kind::archetype, archetype));
  }
};

// What is noted in `Lookups` for a question about which names of a kind there are.
inline uint32_t hash_of_all_names(Kind kind) { return hash_name(kind, "\n"); }
// The same for one about how often each name of a kind is referred to.
inline uint32_t hash_of_all_references(Kind kind) { return hash_name(kind, "\r"); }

// Every file of every layer at one moment, and which definition of each name wins.
class Snapshot {
 public:
  // `files` are in load order.
  Snapshot(std::vector<Layer> layers, std::vector<FilePtr> files,
           std::vector<Diagnostic> unreadable);
  // The same folders with other files. Files that `earlier` has too are not examined again.
  Snapshot(const Snapshot& earlier, std::vector<FilePtr> files);

  // The same content, which notes each question in `lookups`. It is for one thread.
  Snapshot watched(Lookups& lookups) const;

  const std::vector<Layer>& layers() const { return layers_; }
  const std::vector<FilePtr>& files() const;
  // False without a folder of maps, and while the editor still loads it.
  bool maps_are_loaded() const;
  // Files and folders that could not be read.
  const std::vector<Diagnostic>& unreadable() const { return unreadable_; }
  // The face sets of image_info or, without that file, the two of the stock game.
  const std::vector<FaceSet>& face_sets() const { return face_sets_; }
  // In load order. Materials never override each other.
  const std::vector<Record>& materials() const;

  FilePtr file(const Origin& origin) const;
  bool is_read_only(const Origin& origin) const;
  std::string disk_path(const Origin& origin) const;
  // The path inside the layer, or from its `seen_from`.
  std::string relative_path(const Origin& origin) const;
  // The same, after the layer's `shown_root`.
  std::string rooted_path(const Origin& origin) const;
  // The relative path if there is one layer, and else after its short root or its root.
  std::string shown_path(const Origin& origin) const;

  // The index of references: the files that may refer to the name, in load order.
  std::vector<const File*> files_naming(Kind kind, std::string_view name) const;
  // How often each name of the kind is referred to. With `among`, it may leave out the others.
  std::unordered_map<std::string_view, int64_t> reference_counts(
      Kind kind, std::span<const std::string_view> among = {}) const;

  // Every `name`, `slaying`, `race` and `title` that is this text, in load order.
  std::vector<LabelInFile> labels(std::string_view text) const;
  bool has_name_that_starts(std::string_view start) const;

  // The definition that was read last.
  Record find(Kind kind, std::string_view name) const;
  // 0 if the archetype is not defined. Unlike `find`, this makes a watched result depend only on
  // the type.
  int64_t type_of_archetype(std::string_view name) const;
  // Every definition of the name, the winner first.
  std::vector<Record> definitions(Kind kind, std::string_view name) const;
  // The winner of each name, in load order.
  std::vector<NamedRecord> winners(Kind kind) const;
  // Every definition, shadowed or not, in load order. Archetypes and artifacts have types.
  std::vector<NamedRecord> all(Kind kind, std::optional<int64_t> type = std::nullopt) const;
  std::vector<std::string_view> names(Kind kind) const;
  // The winning archetypes of one type, parts too, in load order.
  std::vector<NamedRecord> archetypes_of_type(int64_t type) const;
  // The names that have more than one definition.
  std::vector<std::string_view> redefined_names(Kind kind) const;

 private:
  void collect_face_sets();
  void collect_materials();
  int winning_slot(Kind kind, std::string_view name) const;
  std::vector<NamedRecord> collect(Kind kind, bool with_shadowed,
                                   std::optional<int64_t> type) const;

  std::vector<Layer> layers_;
  std::shared_ptr<const std::vector<FilePtr>> files_;
  std::vector<Diagnostic> unreadable_;
  std::vector<FaceSet> face_sets_;
  std::vector<Record> materials_;
  std::shared_ptr<const DefinitionTable> table_;
  std::shared_ptr<LabelIndex> labels_;
  Lookups* lookups_ = nullptr;
};

using SnapshotPtr = std::shared_ptr<const Snapshot>;

// "no archetype is named 'ork'; did you mean 'orc'?"
std::string unknown_name_message(const Snapshot& tree, Kind kind, std::string_view name);

// All the text of a record: an object with its header, parts and items; a list, animation or face
// block with its closing line; the block of a side file. Empty for the other kinds.
Span extent_of(Kind kind, Record record);

// Of a block of a side file: the value of its last line with this key. Empty if it has none.
std::string_view block_value(Record block, std::string_view key);

}  // namespace arcsmith
