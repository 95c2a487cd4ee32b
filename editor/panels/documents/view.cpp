#include "editor/panels/documents/view.hpp"

#include "editor/panels/documents/file_view.hpp"
#include "editor/panels/documents/views.hpp"
#include "editor/panels/inspector/object_view.hpp"
#include "editor/panels/lab/lab_view.hpp"
#include "editor/panels/migration/migration_view.hpp"
#include "editor/panels/outfit/outfit_view.hpp"
#include "editor/panels/treasure/treasure_view.hpp"
#include "editor/widgets/icons.hpp"

namespace arcsmith {

std::unique_ptr<View> make_view(Editor& editor, const Place& place) {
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
    case Place::Is::animation:
      return make_animation_view();
    case Place::Is::face:
      return make_face_view();
    case Place::Is::table:
      return make_table_view();
    case Place::Is::creation:
      return make_creation_view();
    case Place::Is::layers:
      return make_layers_view(editor);
    case Place::Is::balance:
      return make_balance_view();
    case Place::Is::budget:
      return make_budget_view();
    case Place::Is::recipe:
      return make_recipe_view();
    case Place::Is::keys:
      return make_keys_view(editor);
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
    case Place::Is::animation:
      return icon::kAnimation;
    case Place::Is::face:
      return icon::kFace;
    case Place::Is::table:
      return icon::kTable;
    case Place::Is::creation:
      return icon::kAdd;
    case Place::Is::layers:
      return icon::kLayers;
    case Place::Is::balance:
      return icon::kBalance;
    case Place::Is::budget:
      return icon::kBudget;
    case Place::Is::recipe:
      return icon::kRecipe;
    case Place::Is::keys:
      return icon::kKeys;
    case Place::Is::file:
      break;
  }
  return icon::kFile;
}

}  // namespace arcsmith
