#include <fmt/core.h>

#include <utility>

#include "base/text.hpp"
#include "edits/names/rearranging.hpp"
#include "formats/quest/quests.hpp"
#include "lsp/features/features.hpp"
#include "lsp/features/workspace_edit.hpp"
#include "report/records/diagnostic_report.hpp"
#include "report/words/figures.hpp"
#include "search/text_place.hpp"
#include "world/names/references.hpp"
#include "world/names/server_names.hpp"
#include "world/pictures/face_facts.hpp"
#include "world/quests/quests.hpp"

namespace arcsmith {
namespace {

struct NameUnderCursor {
  Named named;
  Span span;
  bool is_step = false;  // The span is that of steps of the quest.
};

// A map's own name stands nowhere, so its first line counts as that.
std::optional<NameUnderCursor> name_under_cursor(const FileRequest& request) {
  const File& file = request.file;
  const uint32_t offset = request.offset();
  if (file.format() == Format::map && file.map_header().opening.contains(offset)) {
    return NameUnderCursor{{Kind::map, std::string(file.game_path())},
                           file.span_of(line_at(file.bytes(), offset).text)};
  }
  const std::optional<NameAt> found =
      name_at(request.tree, *excerpt_around(file, {offset, offset}), offset);
  if (!found) return std::nullopt;
  NameUnderCursor name{{found->kind, found->name}, found->span};
  // Artifacts share names.
  if (found->defines && found->kind == Kind::artifact)
    name.named.only = object_around(file, offset);
  name.is_step = found->kind == Kind::quest && file.text(found->span) != found->name;
  return name;
}

Json location_of(const ServedContent& content, const File& file, const ClientText& text,
                 Span span) {
  return Json::object().set("uri", content.uri_of(file.origin())).set("range", text.range_of(span));
}

// The first of the steps that the text stands for, or else the quest itself.
Record step_named(Record quest, std::string_view steps) {
  const std::optional<StepRange> range = read_steps(steps);
  for (const QuestStep& step : quest_of(quest).steps) {
    if (range && range->holds(step.number)) return step.record;
  }
  return quest;
}

// The winner first. The members of archives have no location.
Json definitions_of(const FileRequest& request, const NameUnderCursor& name) {
  Json locations = Json::array();
  const auto add = [&](const File& file, Span span) {
    if (file.origin().archive == 0)
      locations.push(location_of(request.content, file, request.content.text_of(file), span));
  };
  const auto& [kind, text, only] = name.named;
  for (const Record record : only ? std::vector{only} : request.tree.definitions(kind, text)) {
    const Record exact = name.is_step ? step_named(record, request.file.text(name.span)) : record;
    add(*record.file, span_of_name(kind, exact));
  }
  if (kind == Kind::face) {
    for (const File* image : image_files_of(request.tree, text)) add(*image, {});
  }
  return locations;
}

std::string aftermath_in_words(const Snapshot& tree, const RecordEdit& edit) {
  constexpr size_t kMostPlaces = 5;
  std::vector<std::string> sentences = edit.notes;
  std::vector<std::string> places;
  for (const RecordEdit::Left& each : edit.left) {
    if (places.size() < kMostPlaces)
      places.push_back(fmt::format("{} ({})", place_text(tree, each.origin, each.line), each.why));
  }
  if (edit.left.size() > kMostPlaces)
    places.push_back(fmt::format("and {} more", edit.left.size() - kMostPlaces));
  if (!places.empty()) sentences.push_back(fmt::format("Left as it is: {}.", join(places, ", ")));
  return join(sentences, " ");
}

Result<NameUnderCursor> name_to_rename(const FileRequest& request) {
  const std::optional<NameUnderCursor> name = name_under_cursor(request);
  if (!name || name->is_step) return Error{"there is no name here that can be renamed"};
  if (const ServerName* needed = find_server_name(name->named.kind, name->named.name))
    return Error{why_server_needs(*needed)};
  return *name;
}

}  // namespace

Result<Json> answer_definition(const FileRequest& request) {
  const std::optional<NameUnderCursor> name = name_under_cursor(request);
  return name ? definitions_of(request, *name) : Json();
}

Result<Json> answer_references(const FileRequest& request) {
  const std::optional<NameUnderCursor> name = name_under_cursor(request);
  if (!name) return Json();
  Json locations = request.params.get("context").get("includeDeclaration").is_true()
                       ? definitions_of(request, *name)
                       : Json::array();
  const File* file = nullptr;
  std::optional<ClientText> text;
  int64_t folded = 0;
  for (const Use& use : find_uses(request.tree, name->named)) {
    folded += int64_t{use.count} - 1;
    if (use.reference.file->origin().archive > 0) continue;
    if (std::exchange(file, use.reference.file) != use.reference.file)
      text = request.content.text_of(*file);
    locations.push(location_of(request.content, *file, *text, use.reference.span));
  }
  if (folded > 0) {
    request.tell(fmt::format(
        "The list leaves out {} further uses, each just like one that it has of the same map.",
        with_thousands(folded)));
  }
  return locations;
}

Result<Json> answer_prepare_rename(const FileRequest& request) {
  const Result<NameUnderCursor> name = name_to_rename(request);
  if (!name) return name.error();
  return Json::object()
      .set("range", request.text.range_of(name->span))
      .set("placeholder", name->named.name);
}

Result<Json> answer_rename(const FileRequest& request) {
  const Result<NameUnderCursor> name = name_to_rename(request);
  if (!name) return name.error();
  const Result<RecordEdit> edit =
      rename_record(request.tree, name->named, request.params.get("newName").text().value_or(""),
                    false, images_from(request.content.disk(), request.tree));
  if (!edit) return edit.error();
  if (edit->change.empty()) {
    return Error{fmt::format("no {} is named '{}', so nothing would change",
                             kind_name(name->named.kind), name->named.name)};
  }
  Result<Json> written = workspace_edit(request.content, request.client, edit->change);
  if (!written) return written;
  // It refuses what is read-only.
  if (const auto after = apply_change(request.content.tree(), edit->change); !after)
    return after.error();
  if (const std::string words = aftermath_in_words(request.tree, *edit); !words.empty())
    request.tell(words);
  return written;
}

}  // namespace arcsmith
