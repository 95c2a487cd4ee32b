#include "tests/support/fixture.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <sstream>
#include <stdexcept>

#include "base/text.hpp"
#include "cli/commands/commands.hpp"
#include "formats/image/image.hpp"
#include "platform/system_disk.hpp"
#include "workspace/load.hpp"

namespace arcsmith {
namespace {

std::string in_fixture(const std::string& path) {
  return path.starts_with('/') ? path : join_path(Fixture::kRoot, path);
}

std::vector<std::string> shell_words(std::string_view command_line) {
  std::vector<std::string> words;
  bool quoted = false;
  for (const std::string_view piece : split(command_line, '\'')) {
    if (quoted) words.emplace_back(piece);
    for (const std::string_view word : words_of(quoted ? "" : piece, " ")) words.emplace_back(word);
    quoted = !quoted;
  }
  return words;
}

}  // namespace

Fixture::Fixture(std::initializer_list<std::pair<std::string, std::string>> files) {
  for (const auto& [path, bytes] : files) write(path, bytes);
}

void Fixture::write(const std::string& path, std::string bytes) {
  disk.put(in_fixture(path), std::move(bytes));
}

void Fixture::copy_in(const std::string& real_folder, const std::string& path) {
  const auto system = make_system_disk();
  for (const auto& entry : std::filesystem::recursive_directory_iterator(real_folder)) {
    if (!entry.is_regular_file()) continue;
    const std::string file = entry.path().generic_string();
    write(path + file.substr(real_folder.size()), *system->read(file));
  }
}

const std::string& Fixture::on_disk(const std::string& path) const {
  return disk.files.at(in_fixture(path)).bytes;
}

SnapshotPtr Fixture::load(const std::vector<std::string>& folders) {
  std::vector<Layer> layers;
  layers.reserve(folders.size());
  for (const std::string& folder : folders) layers.push_back({in_fixture(folder)});
  const auto tree = load_snapshot(disk, layers);
  if (!tree) throw std::runtime_error(tree.error().message);
  return *tree;
}

Fixture::Output Fixture::run(std::string_view command_line, bool on_terminal) {
  std::vector<std::string> words = shell_words(command_line);
  if (std::ranges::count(words, "-C") == 0) words.insert(words.begin(), {"-C", kRoot});
  std::ostringstream out;
  std::ostringstream err;
  const Console console{{out, on_terminal, Style(on_terminal)},
                        {err, on_terminal, Style(on_terminal)},
                        disk,
                        kStateFolder};
  const Exit exit = run_command_line(words, console);
  return {static_cast<int>(exit), out.str(), err.str()};
}

std::string text_after(const SnapshotPtr& tree, const Result<Change>& change,
                       const std::string& path) {
  const Result<SnapshotPtr> after = change ? apply_change(tree, *change) : change.error();
  return after ? (*after)->file({0, path})->bytes() : "refused: " + after.error().message;
}

std::string png_frame_of(int64_t width, int64_t height) {
  const auto four_bytes = [](uint64_t number) {
    std::string bytes;
    for (const unsigned shift : {24U, 16U, 8U, 0U}) bytes += static_cast<char>(number >> shift);
    return bytes;
  };
  const auto chunk = [&](const std::string& name, const std::string& data) {
    return four_bytes(data.size()) + name + data + four_bytes(png_checksum(name + data));
  };
  return "\x89PNG\r\n\x1A\n" +
         chunk("IHDR", four_bytes(width) + four_bytes(height) + std::string("\x08\x06\0\0\0", 5)) +
         chunk("IDAT", "pixels") + chunk("IEND", "");
}

std::string samples_folder() { return ARCSMITH_SOURCE_DIR "/samples"; }

std::string real_content(std::string_view tree) {
  const char* folder = std::getenv("ARCSMITH_CONTENT");
  return folder == nullptr || *folder == '\0' ? "" : join_path(folder, tree);
}

int number_from_environment(const char* name, int otherwise) {
  const char* value = std::getenv(name);
  return value != nullptr ? std::stoi(value) : otherwise;
}

}  // namespace arcsmith
