#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/lazy.hpp"
#include "base/splice.hpp"
#include "formats/formats.hpp"
#include "formats/labels.hpp"
#include "formats/map/map.hpp"
#include "formats/referred_names.hpp"

namespace arcsmith {

// Where a file is.
struct Origin {
  int layer = 0;
  std::string path;      // Inside the layer, with '/'. A member continues its archive's path.
  uint32_t archive = 0;  // For a member, the length of the archive's part of `path`.
  uint32_t member = 0;   // For a member, its place in the archive.

  bool operator==(const Origin&) const = default;
};

class File;
using FilePtr = std::shared_ptr<const File>;

// The bytes of one file and a summary: what it defines, what it refers to, its syntax problems.
// Any bytes make a File. An image that is as on disk has no bytes.
class File : public std::enable_shared_from_this<File> {
  struct Private {};

 public:
  File(Origin origin, Format format, std::string bytes);
  File(Private, const File& assembled, FilePtr base, Splices splices);
  File(Private, FilePtr whole, Parsed parsed, bool holds_samples = false);
  File(const File&) = delete;  // Definitions point into the bytes.
  File& operator=(const File&) = delete;
  ~File();

  const Origin& origin() const { return origin_; }
  const std::string& path() const { return origin_.path; }
  int layer() const { return origin_.layer; }
  Format format() const { return syntax_->holds; }
  const FileFormat& syntax() const { return *syntax_; }
  const std::string& bytes() const {
    const File& file = whole();
    return file.deferred_ ? file.assemble() : file.bytes_;
  }
  size_t size() const;

  // The same map, which holds only the splices that make it of `base` until its bytes are first
  // needed. An edit of all maps would otherwise double the memory.
  FilePtr deferred(FilePtr base, Splices splices) const;
  bool is_deferred() const;
  // The file itself or, while it is deferred, a twin that has the bytes and is dropped after use.
  static FilePtr assembled(FilePtr file);

  const std::vector<Definition>& definitions() const { return definitions_; }
  const std::vector<SyntaxProblem>& problems() const;
  // Sorted by hash.
  std::span<const ReferredName> referred_names() const;
  std::span<const ObjectLabel> labels() const;

  // A map is parsed when this is first asked for, and then keeps the parse, which is many times its
  // size. Whatever goes over all maps therefore takes excerpts.
  const Parsed& parsed() const {
    const Parsed* known = parsed_.if_made();
    return known != nullptr ? *known : parse_and_keep();
  }
  bool is_parsed() const { return parsed_.if_made() != nullptr; }
  // In the order of the records. Those that depend on a type come from `references_in`.
  References references() const;

  // An excerpt is the same file with only some of a map's objects in its parse, and is dropped
  // after use. Any other file is its own excerpt. This excerpt has one sample, the first, of each
  // group of alike objects.
  FilePtr samples() const;
  // An excerpt with every object like a sample that holds one of these offsets. Null for none.
  FilePtr objects_like(std::span<const uint32_t> offsets) const;
  // The same for the samples that pass a test, which is given an excerpt and one of its objects.
  FilePtr objects_where(const std::function<bool(const File&, int object)>& test) const;
  // An excerpt with at least these objects, which are in file order and come from `stacks()`.
  FilePtr excerpt_with(std::span<const Span> objects) const { return whole().excerpt(objects); }
  // An excerpt with at least the objects on these tiles, which are sorted.
  FilePtr objects_on(std::span<const TilePlace> tiles) const;
  // An excerpt with at least the samples whose lines contain one of the texts.
  FilePtr samples_with(std::span<const std::string_view> texts) const;
  FilePtr all_objects() const;
  // Only for a map. Each sample in the stacks is an object of `samples()`.
  const TileStacks& stacks() const;
  // Where an object on a map's tile stands; for a sample, where all that are like it do.
  TileBounds bounds_of(const Object& object) const;
  // How many objects of the map `object` stands for.
  uint32_t count_of(const Object& object) const;
  // Of a sample or its items: as AlikeObjects::likeness. Otherwise 0.
  uint64_t likeness_of(const Object& object) const;
  const MapHeader& map_header() const;
  // Of a map, a script or a dialog: "/town/inn". Empty for other files.
  std::string_view game_path() const { return whole().game_path_; }
  // The file that a snapshot holds.
  const File& whole() const { return whole_ ? *whole_ : *this; }

  std::string_view text(Span span) const { return span.in(bytes()); }
  Span span_of(std::string_view part) const { return LineReader(bytes()).span_of(part); }
  // Counts from 1, and is as quick in a large file as in a small one.
  int line_number(Span span) const;
  // The last of `lines` with exactly this key, which is the one that counts.
  const Line* last_line(const std::vector<Line>& lines, std::string_view key) const;

 private:
  struct MapSummary;
  struct Deferred;

  const std::string& assemble() const;
  Parsed parse() const;
  const Parsed& parse_and_keep() const;
  // Covers the whole map, and is made when it is first needed.
  const MapSummary& map_summary() const;
  // Null unless it is a map that the quick pass could follow.
  const GroupedMap* grouped() const;
  // Null unless this is the excerpt of samples and the object is part of a sample.
  const AlikeObjects* group_of(const Object& object) const;
  FilePtr excerpt(std::span<const Span> objects, bool holds_samples = false) const;
  MapSummary sum_up_map() const;
  void collect_definitions();
  void define(Kind kind, std::string_view name, size_t record);
  void define_blocks(Kind kind);
  void define_whole_file(Kind kind);

  Origin origin_;
  const FileFormat* syntax_;
  std::string bytes_;
  std::unique_ptr<Deferred> deferred_;
  FilePtr whole_;  // Of an excerpt.
  bool holds_samples_ = false;
  std::vector<Definition> definitions_;
  std::string game_path_;
  // A map has these two, and any other file the next two.
  std::unique_ptr<const MapHeader> header_;
  Lazy<MapSummary> map_summary_;
  Lazy<std::vector<ReferredName>> names_;
  Lazy<std::vector<ObjectLabel>> labels_;
  Lazy<std::vector<int>> line_breaks_;  // How many there are up to the end of each whole block.
  Lazy<Parsed> parsed_;
};

}  // namespace arcsmith
