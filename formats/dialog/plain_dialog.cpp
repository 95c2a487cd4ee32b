#include "formats/dialog/plain_dialog.hpp"

#include <algorithm>

namespace arcsmith {

PlainLine kind_of_plain_line(std::string_view text) {
  if (text.starts_with("@reply ")) return PlainLine::reply;
  if (text.starts_with("@question ")) return PlainLine::question;
  return text.starts_with("@identify") ? PlainLine::identify : PlainLine::text;
}

PlainDialog read_plain_dialog(std::string_view bytes, Span msg) {
  PlainDialog dialog;
  LineReader reader(bytes.substr(0, msg.end));
  reader.seek(msg.begin);
  while (const auto read = reader.next()) {
    const std::string_view text = read->text;
    if (text.empty()) continue;
    const size_t key = text.starts_with('@') ? std::min(text.find(' '), text.size()) : 0;
    const Line line{read->whole, reader.span_of(text.substr(0, key)),
                    reader.span_of(text.substr(key == 0 ? 0 : std::min(key + 1, text.size())))};
    if (text.starts_with("@match ")) {
      dialog.answers.push_back({line.whole, line});
    } else if (dialog.answers.empty()) {
      dialog.before.push_back(line);
    } else {
      dialog.answers.back().lines.push_back(line);
      dialog.answers.back().whole.end = line.whole.end;
    }
  }
  return dialog;
}

}  // namespace arcsmith
