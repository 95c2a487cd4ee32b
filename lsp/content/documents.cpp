#include "lsp/content/documents.hpp"

#include <optional>
#include <utility>

#include "lsp/protocol/client_text.hpp"
#include "lsp/protocol/uri.hpp"

namespace arcsmith {

std::string path_of_document(const Json& params) {
  return path_of_uri(params.get("textDocument").get("uri").text().value_or("")).value_or("");
}

Result<> OpenDocuments::open(const Json& params) {
  const Json document = params.get("textDocument");
  std::optional<std::string> uri = document.get("uri").text();
  std::optional<std::string> text = document.get("text").text();
  if (!uri || !text) return Error{"the document needs a uri and a text"};
  if (const std::optional<std::string> path = path_of_uri(*uri)) {
    open_[*path] = {std::move(*uri), document.get("version").integer().value_or(0),
                    std::move(*text), ++serial_};
  }
  return {};
}

OpenDocument* OpenDocuments::to_change(const Json& params) {
  const auto found = open_.find(path_of_document(params));
  if (found == open_.end()) return nullptr;
  found->second.serial = ++serial_;
  return &found->second;
}

Result<> OpenDocuments::change(const Json& params) {
  OpenDocument* document = to_change(params);
  if (document == nullptr) return {};
  std::string text = document->text;
  for (const Json& change : params.get("contentChanges").elements()) {
    const Json range = change.get("range");
    const std::optional<std::string> typed = change.get("text").text();
    if (!typed || (!range.is_null() && !is_range(range)))
      return Error{"a change needs a text, and a whole range or none"};
    const Span span =
        range.is_null()
            ? Span{0, static_cast<uint32_t>(text.size())}
            : ClientText(text, {.hides_mark = false, .is_latin1 = false}).span_of(range);
    text.replace(span.begin, span.size(), *typed);
  }
  document->text = std::move(text);
  document->version = params.get("textDocument").get("version").integer().value_or(0);
  return {};
}

void OpenDocuments::save(const Json& params) {
  std::optional<std::string> text = params.get("text").text();
  if (OpenDocument* document = text ? to_change(params) : nullptr)
    document->text = std::move(*text);
}

void OpenDocuments::close(const Json& params) { open_.erase(path_of_document(params)); }

}  // namespace arcsmith
