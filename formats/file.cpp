#include "formats/file.hpp"

#include <algorithm>
#include <mutex>

#include "base/input_limits.hpp"
#include "base/text.hpp"
#include "formats/arc/arc.hpp"
#include "formats/formula/formulae.hpp"
#include "formats/syntax/file_limits.hpp"

namespace arcsmith {
namespace {

constexpr uint32_t kLineCountBlock = 4096;

std::vector<int> count_line_breaks(std::string_view bytes) {
  std::vector<int> counts;
  for (int breaks = 0; bytes.size() >= kLineCountBlock; bytes.remove_prefix(kLineCountBlock)) {
    breaks += line_number_at(bytes, kLineCountBlock) - 1;
    counts.push_back(breaks);
  }
  return counts;
}

// What the parsers read past, but the server does not.
void report_encoding(std::string_view bytes, const FileFormat& format, Parsed& parsed) {
  if (bytes.starts_with(kByteOrderMark)) {
    parsed.report("bad-whitespace", {0, 3},
                  "the file starts with a byte order mark, so the server misreads its first line; "
                  "save it without one");
  }
  if (const size_t cr = bytes.find('\r'); cr != std::string_view::npos) {
    const auto at = static_cast<uint32_t>(cr);
    const bool alone = bytes.substr(cr, 2) != "\r\n";
    parsed.report("bad-whitespace", {at, at + 1},
                  std::string(alone ? "a CR stands where a line should end in LF: "
                                    : "the line ends in CRLF: ")
                      .append(format.effect_of_cr)
                      .append("; save the file with LF line ends"));
  }
}

// Whether the parser ends each object where the quick scan did, and so reads each alone as it would
// in its place.
bool agrees_with_groups(const Parsed& samples, const std::vector<AlikeObjects>& groups) {
  auto group = groups.begin();
  size_t objects = 0;
  for (const Object& object : samples.objects) {
    if (object.role == Role::map_object &&
        (group == groups.end() || object.whole() != group++->first))
      return false;
    if (group != groups.begin()) objects += group[-1].count;
  }
  // Past the limit, fall back on the whole parse, which reports it.
  return group == groups.end() && samples.problems.empty() && objects <= kMaxRecordsInFile;
}

std::vector<Span> first_objects_of(const std::vector<AlikeObjects>& groups) {
  std::vector<Span> firsts(groups.size());
  std::ranges::transform(groups, firsts.begin(), &AlikeObjects::first);
  return firsts;
}

}  // namespace

struct File::MapSummary {
  // Without groups a map is irregular, and an excerpt has all its objects.
  std::optional<GroupedMap> grouped;
  TileStacks stacks;
  std::vector<SyntaxProblem> problems;
  std::vector<ReferredName> names;
  std::vector<ObjectLabel> labels;
};

struct File::Deferred {
  size_t size = 0;
  Lazy<std::string> kept;
  // These go once the bytes are kept, so that edit after edit holds no chain of files.
  std::mutex mutex;
  FilePtr base;
  Splices splices;

  std::string bytes() const { return *apply_splices(assembled(base)->bytes(), splices); }
};

File::File(Origin origin, Format format, std::string bytes)
    : origin_(std::move(origin)),
      syntax_(&file_format(format, origin_.path)),
      bytes_(std::move(bytes)) {
  if (format == Format::map) header_ = std::make_unique<MapHeader>(map_header_of(bytes_));
  format == Format::map ? define_whole_file(Kind::map) : collect_definitions();
}

File::File(Private /*unused*/, const File& assembled, FilePtr base, Splices splices)
    : origin_(assembled.origin_),
      syntax_(assembled.syntax_),
      deferred_(new Deferred{
          .size = assembled.size(), .base = std::move(base), .splices = std::move(splices)}),
      header_(std::make_unique<MapHeader>(assembled.map_header())) {
  define_whole_file(Kind::map);
}

File::File(Private /*unused*/, FilePtr whole, Parsed parsed, bool holds_samples)
    : origin_(whole->origin_),
      syntax_(whole->syntax_),
      whole_(std::move(whole)),
      holds_samples_(holds_samples) {
  parsed_.get([&] { return std::move(parsed); });
}

File::~File() = default;

size_t File::size() const { return deferred_ ? deferred_->size : bytes().size(); }

FilePtr File::deferred(FilePtr base, Splices splices) const {
  return std::make_shared<const File>(Private(), *this, std::move(base), std::move(splices));
}

bool File::is_deferred() const { return deferred_ && deferred_->kept.if_made() == nullptr; }

FilePtr File::assembled(FilePtr file) {
  if (!file || !file->deferred_) return file;
  const std::scoped_lock lock(file->deferred_->mutex);
  if (!file->deferred_->base) return file;
  return std::make_shared<const File>(file->origin_, Format::map, file->deferred_->bytes());
}

const std::string& File::assemble() const {
  Deferred& parts = *deferred_;
  if (const std::string* known = parts.kept.if_made()) return *known;
  const std::scoped_lock lock(parts.mutex);
  const std::string& bytes = parts.kept.get([&] { return parts.bytes(); });
  parts.base = nullptr;
  parts.splices = Splices();
  return bytes;
}

Parsed File::parse() const {
  if (const auto reason = reason_not_to_parse(bytes())) return {.problems = {*reason}};
  Parsed parsed = syntax_->parse != nullptr ? syntax_->parse(bytes()) : Parsed();
  if (is_overfull(parsed)) return {.problems = {too_many_records()}};
  if (!syntax_->effect_of_cr.empty()) report_encoding(bytes(), *syntax_, parsed);
  std::ranges::stable_sort(parsed.problems, {},
                           [](const SyntaxProblem& each) { return each.span.begin; });
  return parsed;
}

[[gnu::noinline]] const Parsed& File::parse_and_keep() const {
  static const Parsed nothing;
  return format() != Format::image ? parsed_.get([&] { return parse(); }) : nothing;
}

const File::MapSummary& File::map_summary() const {
  const File& file = whole();
  return file.map_summary_.get([&] {
    return file.is_deferred() ? assembled(file.shared_from_this())->sum_up_map()
                              : file.sum_up_map();
  });
}

File::MapSummary File::sum_up_map() const {
  const MapHeader& header = map_header();
  const bool is_sound = !reason_not_to_parse(bytes()) && !bytes().starts_with(kByteOrderMark) &&
                        bytes().find('\r') == std::string::npos;
  std::optional<GroupedMap> grouped;
  TileStacks stacks(header.width, header.height, bytes().size());
  if (is_sound) grouped = group_alike_objects(bytes(), header.objects, stacks);
  Parsed parsed;
  if (grouped) parsed = parse_objects(bytes(), Format::map, first_objects_of(grouped->groups));
  if (!grouped || !agrees_with_groups(parsed, grouped->groups)) {
    grouped.reset();
    parsed = parse();
    stacks = {header.width, header.height, bytes().size()};
    stacks.add_all(bytes(), parsed);
  }
  stacks.finish();
  References found;
  found.reserve(2 * parsed.objects.size());
  syntax_->add_references(bytes(), parsed, found);
  std::vector<ReferredName> names =
      count_names(bytes(), found, grouped ? grouped->groups : std::span<const AlikeObjects>());
  std::vector<ObjectLabel> labels = labels_in(bytes(), Format::map, parsed);
  return {std::move(grouped), std::move(stacks), std::move(parsed.problems), std::move(names),
          std::move(labels)};
}

const std::vector<SyntaxProblem>& File::problems() const {
  return format() == Format::map ? map_summary().problems : parsed().problems;
}

std::span<const ReferredName> File::referred_names() const {
  if (format() == Format::map) return map_summary().names;
  if (syntax_->add_references == nullptr) return {};
  return names_.get([&] {
    References found;
    syntax_->add_references(bytes(), parsed(), found);
    return count_names(bytes(), found, {});
  });
}

std::span<const ObjectLabel> File::labels() const {
  if (format() == Format::map) return map_summary().labels;
  if (format() == Format::image) return {};
  return labels_.get([&] { return labels_in(bytes(), format(), parsed()); });
}

References File::references() const {
  References found;
  found.reserve(2 * (parsed().objects.size() + parsed().entries.size()));
  if (syntax_->add_references != nullptr) syntax_->add_references(bytes(), parsed(), found);
  for (Reference& each : found) {
    each.file = &whole();
    each.span = span_of(each.name);
    if (each.holder_name.empty() && each.object == kNoRecord) each.holder_name = game_path();
  }
  // Count the names now: a check asks for them too, and need not read the references twice.
  if (syntax_->add_references != nullptr && format() != Format::map)
    names_.get([&] { return count_names(bytes(), found, {}); });
  return found;
}

const GroupedMap* File::grouped() const {
  if (format() != Format::map) return nullptr;
  const std::optional<GroupedMap>& known = map_summary().grouped;
  return known ? &*known : nullptr;
}

FilePtr File::excerpt(std::span<const Span> objects, bool holds_samples) const {
  return std::make_shared<const File>(
      Private(), shared_from_this(),
      grouped() != nullptr ? parse_objects(bytes(), Format::map, objects) : parse(), holds_samples);
}

FilePtr File::all_objects() const {
  if (whole_) return whole_->all_objects();
  return format() != Format::map
             ? shared_from_this()
             : std::make_shared<const File>(Private(), shared_from_this(), parse());
}

FilePtr File::samples() const {
  if (whole_) return whole_->samples();
  if (format() != Format::map) return shared_from_this();
  const GroupedMap* grouped = this->grouped();
  return grouped != nullptr ? excerpt(first_objects_of(grouped->groups), true) : excerpt({});
}

FilePtr File::objects_like(std::span<const uint32_t> offsets) const {
  if (whole_) return whole_->objects_like(offsets);
  if (offsets.empty()) return nullptr;
  const GroupedMap* grouped = this->grouped();
  if (grouped == nullptr) return samples();
  const std::vector<AlikeObjects>& groups = grouped->groups;
  std::vector<bool> is_chosen(groups.size() + 1);
  for (const uint32_t offset : offsets) is_chosen[group_at(groups, offset)] = true;
  std::vector<AlikeObjects> chosen;
  for (size_t group = 0; group < groups.size(); ++group) {
    if (is_chosen[group]) chosen.push_back(groups[group]);
  }
  const bool are_alone = std::ranges::count(chosen, 1U, &AlikeObjects::count) == std::ssize(chosen);
  return excerpt(are_alone ? first_objects_of(chosen) : grouped->objects_of(bytes(), chosen));
}

FilePtr File::objects_where(const std::function<bool(const File&, int object)>& test) const {
  const FilePtr few = samples();
  std::vector<uint32_t> offsets;
  for (int index = 0; index <= last_index(few->parsed().objects); ++index) {
    if (test(*few, index)) offsets.push_back(few->parsed().objects[index].opening.begin);
  }
  return objects_like(offsets);
}

FilePtr File::objects_on(std::span<const TilePlace> tiles) const {
  const GroupedMap* grouped = this->grouped();
  return grouped != nullptr ? excerpt_with(grouped->objects_on(bytes(), tiles)) : samples();
}

FilePtr File::samples_with(std::span<const std::string_view> texts) const {
  const GroupedMap* grouped = this->grouped();
  if (grouped == nullptr) return samples();
  std::vector<Span> firsts;
  for (const AlikeObjects& group : grouped->groups) {
    const auto is_in_it = [&](std::string_view each) {
      return text(group.first).find(each) != std::string_view::npos;
    };
    if (std::ranges::any_of(texts, is_in_it)) firsts.push_back(group.first);
  }
  return whole().excerpt(firsts, true);
}

const TileStacks& File::stacks() const { return map_summary().stacks; }

[[gnu::flatten]] const AlikeObjects* File::group_of(const Object& object) const {
  if (!holds_samples_) return nullptr;
  const GroupedMap* grouped = this->grouped();
  if (grouped == nullptr) return nullptr;
  const size_t group = group_at(grouped->groups, object.opening.begin);
  return group < grouped->groups.size() ? &grouped->groups[group] : nullptr;
}

TileBounds File::bounds_of(const Object& object) const {
  const AlikeObjects* group = group_of(object);
  if (group != nullptr && (group->count > 1 || object.role == Role::map_object))
    return group->bounds;
  const std::array tile{static_cast<int16_t>(own_number(bytes(), object, "x")),
                        static_cast<int16_t>(own_number(bytes(), object, "y"))};
  return {tile, tile};
}

uint32_t File::count_of(const Object& object) const {
  const AlikeObjects* group = group_of(object);
  return group != nullptr ? group->count : 1;
}

uint64_t File::likeness_of(const Object& object) const {
  const AlikeObjects* group = group_of(object);
  return group != nullptr ? group->likeness : 0;
}

const MapHeader& File::map_header() const {
  static const MapHeader none;
  return format() == Format::map ? *whole().header_ : none;
}

int File::line_number(Span span) const {
  const std::string_view all = bytes();
  const uint32_t blocks = std::min(span.begin, static_cast<uint32_t>(all.size())) / kLineCountBlock;
  if (blocks == 0) return line_number_at(all, span.begin);
  const std::vector<int>& breaks = whole().line_breaks_.get([&] { return count_line_breaks(all); });
  const uint32_t counted = blocks * kLineCountBlock;
  return breaks[blocks - 1] + line_number_at(all.substr(counted), span.begin - counted);
}

[[gnu::flatten]] const Line* File::last_line(const std::vector<Line>& lines,
                                             std::string_view key) const {
  const auto found = std::find_if(lines.rbegin(), lines.rend(),
                                  [&](const Line& line) { return text(line.key) == key; });
  return found == lines.rend() ? nullptr : &*found;
}

void File::define(Kind kind, std::string_view name, size_t record) {
  if (!name.empty())
    definitions_.push_back({name, hash_name(kind, name), static_cast<int>(record), kind});
}

void File::define_whole_file(Kind kind) {
  const std::string_view own = game_path_ = "/" + path();
  define(kind, own, 0);
  if (kind != Kind::map) return;
  for (std::string_view folder = folder_of(own); folder.starts_with("/styles/");
       folder = folder_of(folder))
    define(Kind::style, folder, 0);
}

void File::define_blocks(Kind kind) {
  const std::vector<Block>& blocks = parsed().blocks;
  for (size_t i = 0; i < blocks.size(); ++i) {
    if (blocks[i].owner == kNoRecord)
      define(kind,
             kind == Kind::formula ? name_of_formula(bytes_, blocks[i]) : text(blocks[i].name), i);
  }
}

void File::collect_definitions() {
  if (const std::optional<Kind> kind = syntax_->defines)
    return is_file_kind(*kind) ? define_whole_file(*kind) : define_blocks(*kind);
  const auto define_all = [&](Kind kind, const auto& records) {
    for (size_t i = 0; i < records.size(); ++i) define(kind, text(records[i].name), i);
  };
  if (format() == Format::image) {
    const std::string_view name = file_name_of(path());
    define(Kind::image, name.substr(0, name.rfind('.')), 0);
    return;
  }
  const Parsed& found = parsed();
  for (size_t i = 0; i < found.objects.size(); ++i) {
    const Object& object = found.objects[i];
    if (object.role == Role::item || object.name.empty()) continue;
    define(object.role == Role::artifact ? Kind::artifact : Kind::archetype, text(object.name), i);
    definitions_.back().type = static_cast<uint8_t>(own_number(bytes_, object, "type"));
  }
  define_all(Kind::animation, found.animations);
  define_all(Kind::face, found.faces);
  define_all(Kind::list, found.lists);
  define_all(Kind::material, found.materials);
}

}  // namespace arcsmith
