#include "lsp/features/diagnostics.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/encoding.hpp"
#include "report/records/diagnostic_report.hpp"

namespace arcsmith {

namespace {

using FindingsOfFile = std::vector<const Diagnostic*>;

std::vector<FindingsOfFile> findings_to_publish(const ServedContent& content) {
  std::vector<FindingsOfFile> files;
  const Origin* origin = nullptr;
  bool is_open = false;
  for (const Diagnostic& each : content.check().all()) {
    if (origin == nullptr || *origin != each.origin) {
      origin = &each.origin;
      is_open = content.version_of(*origin).has_value();
      if (files.empty() || !files.back().empty()) files.emplace_back();
    }
    // No client can open the member of an archive.
    if (each.origin.archive == 0 && (is_open || each.severity != Severity::hint))
      files.back().push_back(&each);
  }
  if (!files.empty() && files.back().empty()) files.pop_back();
  return files;
}

size_t fingerprint_of(const FindingsOfFile& findings, std::optional<int64_t> version) {
  auto sum = static_cast<size_t>(version.value_or(-1));
  for (const Diagnostic* each : findings) {
    for (const size_t part :
         {std::hash<std::string>()(each->message), static_cast<size_t>(each->severity),
          static_cast<size_t>(each->line), size_t{each->span.begin}, size_t{each->span.end}})
      sum = sum * 1'000'003 + part;
  }
  return sum;
}

Json published_findings(const ServedContent& content, const FindingsOfFile& findings) {
  const Origin& origin = findings.front()->origin;
  const FilePtr file = content.tree()->file(origin);
  const ClientText text = file ? content.text_of(*file) : ClientText("", {});
  Json all = Json::array();
  for (const Diagnostic* each : findings)
    all.push(protocol_diagnostic(text, file ? std::string_view(file->bytes()) : "", *each));
  Json params = Json::object().set("uri", content.uri_of(origin));
  if (const std::optional<int64_t> version = content.version_of(origin))
    params.set("version", *version);
  params.set("diagnostics", std::move(all));
  return params;
}

}  // namespace

Json protocol_diagnostic(const ClientText& text, std::string_view bytes,
                         const Diagnostic& finding) {
  constexpr std::array kSeverities = {1, 2, 4};
  // As in the editor, only its first line is marked.
  const auto line_end =
      static_cast<uint32_t>(std::min(bytes.find('\n', finding.span.begin), bytes.size()));
  return Json::object()
      .set("range", text.range_of({finding.span.begin, std::min(finding.span.end, line_end)}))
      .set("severity", kSeverities.at(static_cast<size_t>(finding.severity)))
      .set("code", finding.rule)
      .set("source", "arcsmith")
      .set("message", printable(problem_in_words(finding), "\n"));
}

std::vector<Json> PublishedFindings::news(const std::vector<const ServedContent*>& contents) {
  std::map<std::string, size_t> older = std::exchange(fingerprints_, {});
  std::vector<Json> news;
  for (const ServedContent* content : contents) {
    for (const FindingsOfFile& findings : findings_to_publish(*content)) {
      const Origin& origin = findings.front()->origin;
      const std::string uri = content->uri_of(origin);
      const size_t fingerprint = fingerprint_of(findings, content->version_of(origin));
      if (!fingerprints_.emplace(uri, fingerprint).second) continue;
      const auto known = older.extract(uri);
      if (known.empty() || known.mapped() != fingerprint)
        news.push_back(published_findings(*content, findings));
    }
  }
  for (const auto& [uri, fingerprint] : older)
    news.push_back(Json::object().set("uri", uri).set("diagnostics", Json::array()));
  // What is cleared comes first, as two URIs may be spellings of one file.
  std::ranges::reverse(news);
  return news;
}

}  // namespace arcsmith
