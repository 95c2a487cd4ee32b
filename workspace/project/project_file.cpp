#include "workspace/project/project_file.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <filesystem>
#include <utility>
#include <vector>

#include "base/closest.hpp"
#include "base/encoding.hpp"
#include "base/text.hpp"
#include "formats/syntax/file_limits.hpp"

namespace arcsmith {

namespace {

constexpr size_t kMostProjectBytes = 16'384;

class ProjectReader {
 public:
  explicit ProjectReader(const std::string& file) : project_{file} {}

  Result<Project> run(const toml::table& top) && {
    const toml::node* version = top.get("version");
    if (version == nullptr) return mistake(top, "it needs the line 'version = 1'");
    if (version->value_exact<int64_t>() != Project::kVersion) {
      return mistake(*version, version->value_exact<int64_t>() > Project::kVersion
                                   ? "it is for a later arcsmith; this one reads version 1"
                                   : "write 'version = 1'");
    }
    for (const auto& [key, value] : top) {
      if (const Result<> read = read_member(key.str(), value); !read) return read.error();
    }
    const std::string own(folder_of(project_.file));
    if (project_.archetypes.empty()) project_.archetypes = {own};
    for (const std::string& maps : project_.maps.value_or(std::vector<std::string>())) {
      if (std::ranges::count(project_.archetypes, maps) > 0)
        return mistake(*top.get("maps"),
                       R"(the maps need archetypes in another folder: archetypes = ["../arch"])");
    }
    return std::move(project_);
  }

 private:
  Error mistake(const toml::node& node, std::string_view cause) const {
    return {fmt::format("{}:{}: {}", project_.file, node.source().begin.line, cause)};
  }

  Error unknown_key(std::string_view key, const toml::node& value,
                    const std::vector<std::string_view>& known) const {
    return mistake(
        value, fmt::format("'{}' is no key here{}", key, did_you_mean(closest_word(key, known))));
  }

  Result<> read_member(std::string_view key, const toml::node& value) {
    if (key == "version") return {};
    if (key == "archetypes") return read_paths(key, value, project_.archetypes);
    if (key == "maps") return read_paths(key, value, project_.maps.emplace());
    if (key != "ignore") return unknown_key(key, value, {"archetypes", "maps", "ignore"});
    const toml::table* ignore = value.as_table();
    if (ignore == nullptr)
      return mistake(value, "write [ignore], and under it 'rules' or 'folders'");
    for (const auto& [inner, list] : *ignore) {
      if (inner.str() == "archetypes" || inner.str() == "maps")
        return mistake(list,
                       fmt::format("'{}' is no key here; put it above [ignore]", inner.str()));
      Result<> read = unknown_key(inner.str(), list, {"rules", "folders"});
      if (inner.str() == "rules") read = read_texts(inner.str(), list, project_.ignored_rules);
      if (inner.str() == "folders") read = read_paths(inner.str(), list, project_.ignored_paths);
      if (!read) return read;
    }
    return {};
  }

  // One text stands for a list of one.
  Result<> read_texts(std::string_view key, const toml::node& value,
                      std::vector<std::string>& texts) const {
    if (const toml::array* list = value.as_array()) {
      for (const toml::node& each : *list) texts.push_back(each.value_or(std::string()));
    } else {
      texts.push_back(value.value_or(std::string()));
    }
    if (std::ranges::count(texts, "") == 0) return {};
    return mistake(value, fmt::format(R"('{}' takes names in quotes: ["one", "two"])", key));
  }

  Result<> read_paths(std::string_view key, const toml::node& value,
                      std::vector<std::string>& paths) const {
    if (Result<> read = read_texts(key, value, paths); !read) return read;
    for (std::string& path : paths) {
      if (std::ranges::any_of(
              path, [](char c) { return c == '\\' || static_cast<unsigned char>(c) < ' '; }))
        return mistake(value, "write paths with '/'");
      path = (std::filesystem::path(folder_of(project_.file)) / path).lexically_normal().string();
      if (path.size() > 1 && path.ends_with('/')) path.pop_back();
    }
    return {};
  }

  Project project_;
};

// The library's words do not name the commonest slips: no quotes, curly ones, and a Windows path.
std::string_view advice_on_line(std::string_view bytes, size_t number) {
  const std::vector<std::string_view> lines = split(bytes, '\n');
  if (number == 0 || number > lines.size()) return "";
  const std::string_view line = lines[number - 1];
  const std::string_view key = trim(line.substr(0, line.find('=')));
  if (key != "archetypes" && key != "maps" && key != "rules" && key != "folders") return "";
  if (line.find_first_of("\"'") == std::string_view::npos)
    return R"(; put each name in straight quotes: ["one", "two"])";
  return line.find('\\') == std::string_view::npos ? "" : "; write paths with '/'";
}

}  // namespace

Result<Project> parse_project(std::string_view bytes, const std::string& file) {
  if (looks_like_utf16(bytes)) return Error{file + ":1: the file is UTF-16; save it as UTF-8"};
  if (bytes.size() > kMostProjectBytes)
    return Error{fmt::format("{}: the file is larger than {} bytes, which is arcsmith's limit",
                             file, kMostProjectBytes)};
  try {
    return ProjectReader(file).run(toml::parse(to_utf8(bytes)));
  } catch (const toml::parse_error& error) {
    const size_t line = error.source().begin.line;
    return Error{fmt::format("{}:{}: this is no TOML: {}{}", file, line, error.description(),
                             advice_on_line(bytes, line))};
  }
}

}  // namespace arcsmith
