#pragma once

#include <string>
#include <string_view>

#include "lsp/content/served_content.hpp"
#include "lsp/protocol/client_wishes.hpp"

namespace arcsmith {

// The words of a hover, in Markdown or plain. Whatever it is given is shown as it is, and never as
// markup.
class HoverText {
 public:
  HoverText(const ServedContent& content, const ClientWishes& client)
      : content_(content), client_(client) {}

  void heading(std::string_view name, std::string_view what);
  // These add nothing for an empty text.
  void paragraph(std::string_view text);
  void fact(std::string_view label, std::string_view text);
  // Nothing if the face has no sound image.
  void picture(std::string_view face);

  bool empty() const { return text_.empty(); }
  // A MarkupContent.
  Json json() const;

 private:
  std::string escaped(std::string_view text) const;
  void add(const std::string& markup, bool is_fact);

  const ServedContent& content_;
  const ClientWishes& client_;
  std::string text_;
  bool ends_in_fact_ = false;
};

}  // namespace arcsmith
