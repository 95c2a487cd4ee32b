#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "search/catalog.hpp"

// What a search reads of a row.
namespace arcsmith {

// What can be searched. No kind stands for files.
inline constexpr std::array<std::optional<Kind>, 10> kSearchedKinds = {
    Kind::archetype, Kind::list,  Kind::animation, Kind::face,    Kind::artifact,
    Kind::map,       Kind::quest, Kind::dialog,    Kind::formula, std::nullopt};
// What `find` calls the objects in maps, of which there are too many for a catalog.
inline constexpr std::string_view kPlacedNoun = "object";
// "archetype", or "file" for no kind.
std::string_view searched_noun(std::optional<Kind> kind);
std::string searched_plural(std::optional<Kind> kind);
// The kind of that noun; archetypes for any other word.
std::optional<Kind> searched_kind(std::string_view noun);

// "monster" or a type for an object, "treasure" or "treasureone" for a list, and else its kind.
std::string_view what_row_is(const CatalogRow& row);
std::vector<std::string_view> things_a_row_can_be();

// The line of the row's name; 0 for an image, a map or a file.
int line_of_row(const CatalogRow& row);

// A field's value, whether the server keeps it as a field or as a key/value pair.
double number_in(const CatalogRow& row, const Field& field);
std::string_view text_in(const CatalogRow& row, const Field& field);
// Whether any row has a key/value pair of that key.
bool has_own_key(std::span<const CatalogRow> rows, std::string_view key);

// By layer: its folder's name, or its whole path if another has that name too.
std::vector<std::string_view> searched_layer_names(const Snapshot& tree);

// What rows are grouped and filtered by.
enum class Facet : uint8_t { folder, type, layer, menu };
inline constexpr std::array kFacets = {Facet::folder, Facet::type, Facet::layer, Facet::menu};
inline constexpr std::string_view kNoMenu = "none";

std::string_view facet_name(Facet facet);
// The key of the term that tests it: "in" for a folder.
std::string_view facet_key(Facet facet);

// Tells each row's groups. Only menus give a row more than one.
class FacetReader {
 public:
  FacetReader(const Snapshot& tree, Facet facet)
      : facet_(facet), layers_(searched_layer_names(tree)) {}

  // Valid until the next call.
  std::span<const std::string_view> values_of(const CatalogRow& row);

 private:
  Facet facet_;
  std::vector<std::string_view> layers_;
  std::vector<std::string_view> values_;
};

using RowCounts = std::map<std::string, int64_t, std::less<>>;
// A folder counts what is in its subfolders too. Menus and layers without rows count 0.
RowCounts count_facet(const Snapshot& tree, Facet facet, std::span<const CatalogRow* const> rows);

}  // namespace arcsmith
