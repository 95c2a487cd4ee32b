#include "checks/core/guesses.hpp"

#include <utility>
#include <vector>

#include "base/text.hpp"
#include "world/names/targets.hpp"

namespace arcsmith {

namespace {

// There are too many labels to compare a text with all, so its few neighbours are looked up. That
// also ties a finding to just those.
std::vector<std::string> one_slip_from(const std::string& text) {
  constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz_ ";
  std::vector<std::string> near{to_lower(text), capitalised(text), replace_all(text, " ", "_"),
                                replace_all(text, "_", " ")};
  for (size_t at = 0; at <= text.size(); ++at) {
    for (const char letter : kLetters) near.push_back(std::string(text).insert(at, 1, letter));
    if (at == text.size() || is_digit(text[at])) continue;
    near.push_back(std::string(text).erase(at, 1));
    near.push_back(std::string(text).replace(at, 1, capitalised(text.substr(at, 1))));
    for (const char letter : kLetters) near.push_back(std::string(text).replace(at, 1, 1, letter));
    if (at + 1 < text.size())
      near.push_back(std::string(text).erase(at, 1).insert(at + 1, 1, text[at]));
  }
  return near;
}

}  // namespace

std::optional<std::string> label_meant_by(const Survey& survey, const Reference& use) {
  constexpr size_t kFewestBytes = 5;
  constexpr size_t kMostBytes = 40;
  if (use.name.size() < kFewestBytes || use.name.size() > kMostBytes) return std::nullopt;
  const auto [guess, is_new] = survey.guessed_labels().try_emplace({use.name, use.labels});
  if (!is_new) return guess->second;
  for (std::string& each : one_slip_from(std::string(use.name))) {
    if (!survey.tree().labels(each).empty() &&
        !providers_of(survey.tree(), each, use.labels).empty())
      return guess->second = std::move(each);
  }
  return std::nullopt;
}

Finding& add_missing_file(const Survey& survey, const Reference& use, std::string message,
                          Findings& findings) {
  Finding& finding = findings.add(*use.file, use.span, std::move(message));
  for (const std::string& path : paths_named_by(use)) {
    const std::optional<std::string> meant = survey.closest(use.kind, path);
    if (const auto written = meant ? respelled(use, use.file->game_path(), *meant) : std::nullopt)
      return finding.suggest(use.span, written);
  }
  return finding;
}

}  // namespace arcsmith
