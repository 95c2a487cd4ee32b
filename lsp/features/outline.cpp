#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <tuple>
#include <utility>

#include "base/closest.hpp"
#include "base/encoding.hpp"
#include "base/text.hpp"
#include "formats/dialog/json_dialog.hpp"
#include "lsp/features/features.hpp"
#include "world/names/references.hpp"
#include "world/objects/glance.hpp"

namespace arcsmith {
namespace {

struct OutlineItem {
  std::string name;
  std::string detail;
  Kind kind = Kind::archetype;
  Span whole;
  Span heading;
  std::vector<OutlineItem> children;
};
using Outline = std::vector<OutlineItem>;

// A SymbolKind: file, array, constant, class or module.
int symbol_kind_of(Kind kind) {
  if (is_file_kind(kind)) return 1;
  if (kind == Kind::list || kind == Kind::animation) return 18;
  if (kind == Kind::face) return 14;
  return kind == Kind::archetype || kind == Kind::artifact ? 5 : 2;
}

OutlineItem outline_item(const File& file, Kind kind, Span name, Span whole) {
  return {printable(trim(file.text(name))),
          std::string(kind_name(kind)),
          kind,
          {std::min(whole.begin, name.begin), std::max(whole.end, name.end)},
          name};
}

OutlineItem outline_of_object(const Snapshot& tree, Record record) {
  const Object& object = record.object();
  const Kind kind = object.role == Role::artifact ? Kind::artifact : Kind::archetype;
  OutlineItem item = outline_item(*record.file, kind, object.name, extent_of(kind, record));
  const Glance glance(tree, record);
  if (record.file->format() == Format::map) {
    item.detail = printable(glance.shown_name());
    if (object.role != Role::item)
      item.detail += fmt::format(" at {}, {}", glance.number("x"), glance.number("y"));
  }
  for (const std::vector<int>* members : {&object.items, &object.parts}) {
    for (const int index : *members)
      item.children.push_back(outline_of_object(tree, record.with(index)));
  }
  return item;
}

OutlineItem outline_of_block(Record record) {
  const Block& block = record.block();
  OutlineItem item = outline_item(*record.file, Kind::quest, block.name, block.whole());
  item.detail = printable(record.file->text(block.keyword));
  for (const int index : block.children)
    item.children.push_back(outline_of_block(record.with(index)));
  return item;
}

Outline outline_of(const Snapshot& tree, const File& file) {
  const Parsed& parsed = file.parsed();
  Outline items;
  for (int index = 0; index <= last_index(parsed.objects); ++index) {
    if (parsed.objects[index].owner == kNoRecord)
      items.push_back(outline_of_object(tree, {&file, index}));
  }
  for (int index = 0; index <= last_index(parsed.blocks); ++index) {
    if (parsed.blocks[index].owner == kNoRecord) items.push_back(outline_of_block({&file, index}));
  }
  for (const Definition& each : file.definitions()) {
    const Record record{&file, each.record};
    // An inline animation is part of its object.
    if (parsed.objects.empty() && each.kind < Kind::quest) {
      const Span name = span_of_name(each.kind, record);
      items.push_back(
          outline_item(file, each.kind, name,
                       each.kind == Kind::material ? name : extent_of(each.kind, record)));
    }
  }
  const JsonDialog dialog =
      file.format() == Format::dialog ? read_json_dialog(file.bytes()) : JsonDialog();
  for (const JsonPiece& rule : dialog.rules()) {
    const JsonPiece& match = rule.member("match");
    const Span name = match.is == JsonPiece::Is::missing ? rule.whole.start() : match.whole;
    items.push_back(outline_item(file, Kind::quest, name, rule.whole));
    items.back().detail = "rule";
  }
  std::ranges::stable_sort(items, {}, [](const OutlineItem& each) { return each.whole.begin; });
  return items;
}

// Of a map's thousands of objects, only those with a name, a text, a path or an inventory.
FilePtr notable_part_of(const File& file) {
  if (file.format() != Format::map) return file.shared_from_this();
  const FilePtr part = file.objects_where([](const File& samples, int index) {
    const Object& object = samples.parsed().objects[index];
    return !object.items.empty() || std::ranges::any_of(object.lines, [&](const Line& line) {
      const std::string_view key = samples.text(line.key);
      return key == "name" || key == "msg" || key == "slaying";
    });
  });
  return part ? part : file.excerpt_with({});
}

void add_symbols(const FileRequest& request, const Outline& items, Json& symbols) {
  for (const OutlineItem& item : items) {
    Json symbol = Json::object();
    symbol.set("name", item.name.empty() ? "(" + item.detail + ")" : item.name)
        .set("kind", symbol_kind_of(item.kind));
    const Json range = request.text.range_of(item.whole);
    if (!request.client.nests_symbols) {
      const std::string uri = request.content.uri_of(request.file.origin());
      symbols.push(symbol.set("location", Json::object().set("uri", uri).set("range", range)));
      add_symbols(request, item.children, symbols);
      continue;
    }
    Json children = Json::array();
    add_symbols(request, item.children, children);
    symbols.push(std::move(symbol.set("detail", item.detail)
                               .set("range", range)
                               .set("selectionRange", request.text.range_of(item.heading))
                               .set("children", std::move(children))));
  }
}

void add_folds(const Outline& items, std::vector<Span>& folds) {
  for (const OutlineItem& item : items) {
    folds.push_back(item.whole);
    add_folds(item.children, folds);
  }
}

}  // namespace

Result<Json> answer_document_symbols(const FileRequest& request) {
  Json symbols = Json::array();
  add_symbols(request, outline_of(request.tree, *notable_part_of(request.file)), symbols);
  return symbols;
}

Result<Json> answer_folding(const FileRequest& request) {
  const FilePtr part = notable_part_of(request.file);
  const Parsed& parsed = part->parsed();
  std::vector<Span> folds;
  add_folds(outline_of(request.tree, *part), folds);
  if (part->format() == Format::map)
    folds.push_back({part->map_header().opening.begin, part->map_header().closing.end});
  for (const Object& object : parsed.objects) {
    for (const Line& line : object.lines) {
      if (line.field && line.field->kind == ValueKind::block) folds.push_back(line.whole);
    }
  }
  for (const TreasureChain& chain : parsed.chains) {
    if (chain.owner != kNoRecord)
      folds.push_back({parsed.entries[chain.entries.front()].opening.begin, chain.closing.end});
  }
  std::ranges::stable_sort(folds, {}, &Span::begin);
  Json ranges = Json::array();
  for (const Span fold : folds) {
    const uint32_t first = request.text.place_of(fold.begin).line;
    const uint32_t last = request.text.place_of(std::max(fold.end, 1U) - 1).line;
    if (last > first) ranges.push(Json::object().set("startLine", first).set("endLine", last));
  }
  // With nothing, the client's own folding stays, as it should for Python.
  return folds.empty() ? Json() : std::move(ranges);
}

std::vector<Json> workspace_symbols(const ServedContent& content, std::string_view query) {
  constexpr size_t kMostSymbols = 200;
  std::vector<std::tuple<FuzzyMatch::Rank, Kind, NamedRecord>> matches;
  for (const auto& kinds :
       {std::span<const Kind>(kUsedKinds), std::span<const Kind>(kWorldKinds)}) {
    for (const Kind kind : kinds) {
      for (const NamedRecord& each : content.tree()->winners(kind)) {
        const auto match = query.empty() ? FuzzyMatch() : fuzzy_match(query, each.name);
        if (match && each.record.file->origin().archive == 0)
          matches.emplace_back(match->rank, kind, each);
      }
    }
  }
  std::ranges::stable_sort(matches, {}, [](const auto& each) { return std::get<0>(each); });
  matches.resize(std::min(matches.size(), kMostSymbols));
  std::vector<Json> symbols;
  for (const auto& [rank, kind, named] : matches) {
    const File& file = *named.record.file;
    const ClientText text = is_file_kind(kind) ? ClientText("", {}) : content.text_of(file);
    symbols.push_back(
        Json::object()
            .set("name", printable(named.name))
            .set("kind", symbol_kind_of(kind))
            .set("containerName", kind_name(kind))
            .set("location", Json::object()
                                 .set("uri", content.uri_of(file.origin()))
                                 .set("range", text.range_of(span_of_name(kind, named.record)))));
  }
  return symbols;
}

}  // namespace arcsmith
