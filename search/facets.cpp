#include "search/facets.hpp"

#include <algorithm>
#include <unordered_map>

#include "base/text.hpp"
#include "world/fields/form.hpp"

namespace arcsmith {

std::string_view searched_noun(std::optional<Kind> kind) {
  return kind ? kind_name(*kind) : "file";
}

std::string searched_plural(std::optional<Kind> kind) {
  return std::string(searched_noun(kind)) + (kind == Kind::formula ? "e" : "s");
}

std::optional<Kind> searched_kind(std::string_view noun) {
  const auto* found = std::ranges::find(kSearchedKinds, noun, searched_noun);
  return found != kSearchedKinds.end() ? *found : Kind::archetype;
}

std::string_view what_row_is(const CatalogRow& row) {
  if (is_object_row(row)) return what_it_is(row.values);
  if (kind_of_row(row) == Kind::list) return row.record.file->text(row.record.list().keyword);
  return searched_noun(kind_of_row(row) == Kind::image ? Kind::face : kind_of_row(row));
}

std::vector<std::string_view> things_a_row_can_be() {
  std::vector<std::string_view> names{"monster",     "generator", "treasure",
                                      "treasureone", "animation", "face",
                                      "file",        "quest",     "formula"};
  for (const ObjectType& type : schema().types()) names.push_back(type.name);
  return names;
}

int line_of_row(const CatalogRow& row) {
  const Record record = row.record;
  if (is_object_row(row)) return record.file->line_number(record.object().name);
  if (kind_of_row(row) == Kind::list) return record.file->line_number(record.list().name);
  if (kind_of_row(row) == Kind::animation)
    return record.file->line_number(record.animation().whole);
  if (kind_of_row(row) == Kind::quest || kind_of_row(row) == Kind::formula)
    return record.file->line_number(record.block().opening);
  if (kind_of_row(row) != Kind::face) return 0;
  return record.file->line_number(record.face().whole);
}

double number_in(const CatalogRow& row, const Field& field) {
  if (field.storage != Storage::field) return read_real(row.values.pair(field.key));
  return field.kind == ValueKind::real ? row.values.real(field.key)
                                       : static_cast<double>(row.values.number(field));
}

std::string_view text_in(const CatalogRow& row, const Field& field) {
  return field.storage == Storage::field ? row.values.text(field.key) : row.values.pair(field.key);
}

bool has_own_key(std::span<const CatalogRow> rows, std::string_view key) {
  return std::ranges::any_of(
      rows, [&](const CatalogRow& row) { return row.values.pairs().contains(key); });
}

std::vector<std::string_view> searched_layer_names(const Snapshot& tree) {
  const auto last_piece = [](const Layer& layer) {
    return file_name_of(trim_right(layer.root, "/"));
  };
  std::vector<std::string_view> names;
  for (const Layer& layer : tree.layers()) {
    const bool is_unique = std::ranges::count(tree.layers(), last_piece(layer), last_piece) == 1;
    names.push_back(is_unique ? last_piece(layer) : std::string_view(layer.root));
  }
  return names;
}

std::string_view facet_name(Facet facet) {
  constexpr std::array<std::string_view, kFacets.size()> kNames = {"folder", "type", "layer",
                                                                   "menu"};
  return kNames.at(static_cast<size_t>(facet));
}

std::string_view facet_key(Facet facet) {
  constexpr std::array<std::string_view, kFacets.size()> kKeys = {"in", "is", "layer", "menu"};
  return kKeys.at(static_cast<size_t>(facet));
}

std::span<const std::string_view> FacetReader::values_of(const CatalogRow& row) {
  values_.clear();
  if (facet_ == Facet::folder) values_.emplace_back(row.folder);
  if (facet_ == Facet::type) values_.push_back(what_row_is(row));
  if (facet_ == Facet::layer) values_.push_back(layers_[row.record.file->layer()]);
  if (facet_ != Facet::menu) return values_;
  const int64_t menus = editor_menus(row.values);
  for (const WordTable::Word& menu : schema().table("editable").words) {
    if ((menus & menu.value) != 0) values_.push_back(menu.word);
  }
  if (values_.empty()) values_.push_back(kNoMenu);
  return values_;
}

RowCounts count_facet(const Snapshot& tree, Facet facet, std::span<const CatalogRow* const> rows) {
  FacetReader reader(tree, facet);
  std::unordered_map<std::string_view, int64_t> own;
  for (const CatalogRow* row : rows) {
    for (const std::string_view value : reader.values_of(*row)) ++own[value];
  }
  RowCounts counts;
  for (const auto& [value, count] : own) {
    for (std::string_view name = value; !name.empty() && name != "/";
         name = facet == Facet::folder ? folder_of(name) : "") {
      counts[std::string(name)] += count;
    }
  }
  if (facet == Facet::menu) {
    for (const WordTable::Word& menu : schema().table("editable").words)
      counts.emplace(menu.word, 0);
  }
  const std::vector<std::string_view> layers = searched_layer_names(tree);
  for (size_t layer = 0; facet == Facet::layer && layer < layers.size(); ++layer) {
    if (!tree.layers()[layer].holds_maps) counts.emplace(layers[layer], 0);
  }
  return counts;
}

}  // namespace arcsmith
