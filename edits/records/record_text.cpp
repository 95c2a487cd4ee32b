#include "edits/records/record_text.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "edits/records/face_files.hpp"
#include "edits/records/new_record.hpp"
#include "formats/syntax/file_limits.hpp"
#include "workspace/snapshot.hpp"

namespace arcsmith {
namespace {

const SyntaxProblem* unclosed_within(const File& file, Span span) {
  for (const SyntaxProblem& problem : file.problems()) {
    if (problem.rule.starts_with("unclosed-") && span.contains(problem.span.begin)) return &problem;
  }
  return nullptr;
}

Error mend_first(const Snapshot& tree, const File& file, const SyntaxProblem& problem) {
  return Error{fmt::format("{}:{}: {}; mend that first", tree.shown_path(file.origin()),
                           file.line_number(problem.span), problem.message)};
}

bool is_blank_line_at(std::string_view bytes, uint32_t offset) {
  return offset < bytes.size() && line_at(bytes, offset).is_empty();
}

bool follows_blank_line(std::string_view bytes, uint32_t offset) {
  return bytes.substr(0, offset).ends_with('\n') && is_blank_line_at(bytes, offset - 1);
}

// Whether the file puts a blank line between records, judging by its last record.
bool sets_records_apart(const File& file) {
  for (auto each = file.definitions().rbegin(); each != file.definitions().rend(); ++each) {
    const Record record{&file, each->record};
    if (each->kind == Kind::archetype && record.object().role != Role::head) continue;
    if (each->kind == Kind::animation && file.format() != Format::faces) continue;
    const Span span = with_comments_above(file, extent_of(each->kind, record));
    return follows_blank_line(file.bytes(), span.begin) && file.definitions().size() > 1;
  }
  return false;
}

}  // namespace

std::string as_lf_lines(std::string_view text) {
  return replace_all(text, "\r\n", "\n").append(text.ends_with('\n') ? "" : "\n");
}

Result<Span> whole_record(const Snapshot& tree, Kind kind, Record record) {
  const File& file = *record.file;
  if (kind == Kind::animation && file.format() != Format::faces)
    return Error{"an inline animation is part of its archetype"};
  if (kind == Kind::archetype && record.object().role == Role::part) {
    return Error{fmt::format("'{}' is a part of '{}'", record.object_name(),
                             record.with(record.object().owner).object_name())};
  }
  const Span span = extent_of(kind, record);
  if (const SyntaxProblem* problem = unclosed_within(file, span))
    return mend_first(tree, file, *problem);
  return span;
}

Span with_comments_above(const File& file, Span span) {
  const std::string_view bytes = file.bytes();
  for (uint32_t begin = span.begin; bytes.substr(0, begin).ends_with('\n');) {
    const TextLine above = line_at(bytes, begin - 1);
    if (!above.is_comment()) return {begin, span.end};
    begin = above.whole.begin;
  }
  return span;
}

void cut_out(const File& file, const std::vector<Span>& spans, Change& change) {
  const std::string_view bytes = file.bytes();
  const uint32_t top = LineReader(bytes).offset();
  Splices splices;
  for (Span span : spans) {
    const uint32_t cut = splices.empty() ? 0 : splices.back().span.end;
    const bool after_blank = follows_blank_line(bytes, span.begin);
    if ((after_blank || span.begin == top) && is_blank_line_at(bytes, span.end)) {
      span.end = line_at(bytes, span.end).whole.end;
    } else if (after_blank && span.end == bytes.size() && span.begin > cut) {
      span.begin = line_at(bytes, span.begin - 1).whole.begin;
    }
    splices.push_back({span, ""});
  }
  const Result<std::string> rest = apply_splices(bytes, splices);
  if (rest && trim(std::string_view(*rest).substr(top)).empty()) {
    change.remove(file);
  } else {
    change.edit(file, std::move(splices));
  }
}

Splice insert_record(const File& file, uint32_t offset, std::string_view text) {
  const bool needs_gap = sets_records_apart(file) && !follows_blank_line(file.bytes(), offset);
  Splice splice = insert_lines(file.bytes(), offset, (needs_gap ? "\n" : "") + as_lf_lines(text));
  // An object's last "end" needs its line break; other files keep their habit.
  const bool is_open = offset > 0 && offset == file.bytes().size() && !file.bytes().ends_with('\n');
  if (is_open && file.parsed().objects.empty())
    splice.bytes.resize(trim_right(splice.bytes, "\r\n").size());
  return splice;
}

Result<> check_is_read_as_text(const Snapshot& tree, const File& file) {
  if (file.bytes().find('\0') != std::string::npos || looks_like_utf16(file.bytes()))
    return Error{tree.shown_path(file.origin()) +
                 " is UTF-16 or no text; save it as plain text first"};
  const std::vector<SyntaxProblem>& problems = file.problems();
  if (!problems.empty() && problems.front().rule == "unreadable-file")
    return mend_first(tree, file, problems.front());
  return {};
}

Result<> add_to_file(const Snapshot& tree, const Origin& origin, Format format,
                     std::string_view text, Change& change) {
  const FilePtr file = tree.file(origin);
  if (!file) {
    const std::string_view ending = text.ends_with('\n') ? "" : line_ending_at(text, 0);
    change.create(origin, format, std::string(text).append(ending));
    return {};
  }
  if (Result<> open = check_unlocked(tree, *file); !open) return open;
  const auto size = static_cast<uint32_t>(file->bytes().size());
  if (Result<> text_file = check_is_read_as_text(tree, *file); !text_file) return text_file;
  if (const SyntaxProblem* problem = unclosed_within(*file, {0, size}))
    return mend_first(tree, *file, *problem);
  change.edit(*file, {insert_record(*file, size, text)});
  return {};
}

Result<std::string> folder_meant_by(std::string_view typed) {
  std::string_view path = trim(typed);
  if (path.empty()) return Error{"the path is empty; '.' is the top of the folder"};
  path.remove_prefix(path.starts_with("./") ? 2 : 0);
  return checked_content_path(path);
}

Result<std::string> file_meant_by(const Snapshot& tree, int layer, std::string_view typed,
                                  Format format, std::string_view file_name) {
  Result<std::string> path = folder_meant_by(typed);
  if (!path) return path;
  const bool is_file = tree.file({layer, *path}) || file_name_of(*path) == "artifacts" ||
                       file_name_of(*path).find('.') != std::string_view::npos;
  if (!is_file || trim(typed).ends_with('/')) return join_path(*path, file_name);
  if (format_of(*path) == format) return path;
  return Error{fmt::format("the file's name must end in {}; a folder's may end in '/'",
                           extension_for(format))};
}

std::string_view extension_for(Format format) {
  if (format == Format::treasures) return ".trs";
  if (format == Format::faces) return ".face";
  return format == Format::artifacts ? ".artifacts" : ".arc";
}

std::string file_name_for(Format format, std::string_view name) {
  const std::string stem = replace_all(replace_all(trim_left(name, "."), " ", "_"), "/", "_");
  return stem + std::string(extension_for(format));
}

}  // namespace arcsmith
