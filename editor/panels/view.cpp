#include "view.hpp"

#include "file_view.hpp"
#include "icons.hpp"
#include "lab_view.hpp"
#include "migration_view.hpp"
#include "object_view.hpp"
#include "outfit_view.hpp"
#include "treasure_view.hpp"

namespace arcsmith {

std::unique_ptr<View> make_view(const Place& place) {
  switch (place.is) {
    case Place::Is::archetype:
    case Place::Is::artifact:
      return std::make_unique<ObjectView>();
    case Place::Is::list:
      return std::make_unique<TreasureView>();
    case Place::Is::migration:
      return std::make_unique<MigrationView>();
    case Place::Is::lab:
      return std::make_unique<LabView>(place);
    case Place::Is::outfit:
      return std::make_unique<OutfitView>();
    case Place::Is::file:
      break;
  }
  return std::make_unique<FileView>();
}

const char* icon_of(const Place& place) {
  switch (place.is) {
    case Place::Is::archetype:
      return icon::kArchetype;
    case Place::Is::artifact:
      return icon::kArtifact;
    case Place::Is::list:
      return icon::kList;
    case Place::Is::migration:
      return icon::kMigrate;
    case Place::Is::lab:
      return icon::kLab;
    case Place::Is::outfit:
      return icon::kOutfit;
    case Place::Is::file:
      break;
  }
  return icon::kFile;
}

}  // namespace arcsmith
