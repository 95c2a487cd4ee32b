#include "workspace/recovery/recovery_format.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "platform/paths.hpp"

namespace arcsmith {
namespace {

constexpr std::string_view kRecoveryHeading = "arcsmith recovery ";

// FNV-1a, which unlike std::hash is the same in every build.
class Fingerprint {
 public:
  Fingerprint& add(std::string_view bytes) {
    hash_ = std::accumulate(bytes.begin(), bytes.end(), hash_, [](uint64_t hash, char byte) {
      return (hash ^ static_cast<uint8_t>(byte)) * 0x100000001B3U;
    });
    size_ += bytes.size();
    return *this;
  }
  std::string text() const { return fmt::format("{}:{:016x}", size_, hash_); }

 private:
  uint64_t hash_ = 0xCBF29CE484222325U;
  size_t size_ = 0;
};

std::optional<int64_t> recovery_version_of(std::string_view bytes) {
  if (!bytes.starts_with(kRecoveryHeading)) return std::nullopt;
  bytes.remove_prefix(kRecoveryHeading.size());
  return parse_integer(bytes.substr(0, bytes.find('\n')));
}

bool is_path_inside_folder(std::string_view path) {
  return path.find('\0') == std::string_view::npos &&
         std::ranges::none_of(split(path, '/'), [](std::string_view piece) {
           return piece.empty() || piece == "." || piece == "..";
         });
}

// A field is "KEY LENGTH", a line end, that many bytes, and a line end.
class RecoveryFields {
 public:
  explicit RecoveryFields(std::string_view bytes)
      : bytes_(bytes), at_(std::min(bytes.find('\n'), bytes.size() - 1) + 1) {}

  // The value of the next field, if it is whole and has this key.
  std::optional<std::string> take(std::string_view key) {
    std::string_view rest = bytes_.substr(at_);
    const size_t line_end = rest.find('\n');
    if (line_end == std::string_view::npos || !rest.starts_with(std::string(key) + " "))
      return std::nullopt;
    const auto length = parse_integer(rest.substr(key.size() + 1, line_end - key.size() - 1));
    rest.remove_prefix(line_end + 1);
    if (!length || *length < 0 || *length >= std::ssize(rest) || rest[*length] != '\n')
      return std::nullopt;
    at_ += line_end + *length + 2;
    return std::string(rest.substr(0, *length));
  }

  std::string_view taken() const { return bytes_.substr(0, at_); }
  bool at_end() const { return at_ == bytes_.size(); }
  Error damage() const { return {fmt::format("it is cut off or garbled after byte {}", at_)}; }

 private:
  std::string_view bytes_;
  size_t at_;
};

Result<> read_recovery_entries(RecoveryFields& fields, UnsavedWork::Folder& folder) {
  if (!is_absolute_path(folder.root) || folder.root.find('\0') != std::string::npos)
    return Error{fmt::format("'{}' is not an absolute path", folder.root)};
  std::set<std::string> paths;
  while (std::optional<std::string> path = fields.take("file")) {
    if (!is_path_inside_folder(*path))
      return Error{fmt::format("'{}' is not a path inside its folder", *path)};
    if (!paths.insert(*path).second) return Error{fmt::format("it has '{}' twice", *path)};
    std::optional<std::string> was = fields.take("was");
    std::optional<std::string> now = fields.take("now");
    if (!was || (!now && !fields.take("deleted"))) return fields.damage();
    folder.entries.push_back({std::move(*path), std::move(*was), std::move(now)});
  }
  return {};
}

}  // namespace

size_t UnsavedWork::count_files() const {
  size_t count = 0;
  for (const Folder& folder : folders) count += folder.entries.size();
  return count;
}

std::string fingerprint_of(const FilePtr& file) {
  return file ? Fingerprint().add(File::assembled(file)->bytes()).text() : "none";
}

void write_recovery(const UnsavedWork& work, const std::function<void(std::string_view)>& write) {
  Fingerprint check;
  const auto put = [&](std::string_view piece) {
    check.add(piece);
    write(piece);
  };
  const auto add = [&](std::string_view key, std::string_view value) {
    put(fmt::format("{} {}\n", key, value.size()));
    put(value);
    put("\n");
  };
  put(fmt::format("{}{}\n", kRecoveryHeading, UnsavedWork::kVersion));
  add("label", work.label);
  for (const UnsavedWork::Folder& folder : work.folders) {
    add(folder.holds_maps ? "maps" : "assets", folder.root);
    for (const UnsavedWork::Entry& entry : folder.entries) {
      add("file", entry.path);
      add("was", entry.was);
      add(entry.now ? "now" : "deleted", entry.now ? entry.now->bytes() : "");
    }
  }
  add("check", check.text());
}

size_t most_bytes_to_recover(const UnsavedWork& work) {
  constexpr size_t kForKeysAndSizes = 100;
  size_t size = kForKeysAndSizes + work.label.size();
  for (const UnsavedWork::Folder& folder : work.folders) {
    size += kForKeysAndSizes + folder.root.size();
    for (const UnsavedWork::Entry& entry : folder.entries)
      size += kForKeysAndSizes + entry.path.size() + (entry.now ? entry.now->size() : 0);
  }
  return size;
}

Result<UnsavedWork> parse_recovery(std::string_view bytes) {
  if (recovery_version_of(bytes) != UnsavedWork::kVersion)
    return Error{
        fmt::format("it does not start with '{}{}'", kRecoveryHeading, UnsavedWork::kVersion)};
  RecoveryFields fields(bytes);
  std::optional<std::string> label = fields.take("label");
  if (!label) return fields.damage();
  UnsavedWork work{std::move(*label)};
  while (true) {
    const std::optional<std::string> maps = fields.take("maps");
    const std::optional<std::string> root = maps ? maps : fields.take("assets");
    if (!root) break;
    work.folders.push_back({*root, maps.has_value()});
    if (const Result<> read = read_recovery_entries(fields, work.folders.back()); !read)
      return read.error();
  }
  const std::string expected = Fingerprint().add(fields.taken()).text();
  const std::optional<std::string> check = fields.take("check");
  if (!check || !fields.at_end() || work.folders.empty()) return fields.damage();
  if (*check != expected) return Error{"its checksum does not match"};
  return work;
}

bool is_recovery_of_later_version(std::string_view bytes) {
  return recovery_version_of(bytes) > UnsavedWork::kVersion;
}

}  // namespace arcsmith
