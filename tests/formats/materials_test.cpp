#include <gtest/gtest.h>

#include "tests/support/parsing.hpp"

namespace arcsmith {
namespace {

std::string materials_outline(std::string_view bytes) {
  const FilePtr file = parse_as(Format::materials, bytes);
  std::string text;
  for (const Material& material : file->parsed().materials) {
    text.append(file->text(material.name)).append("=" + std::to_string(material.bits) + " ");
  }
  return text + syntax_problems_of(*file);
}

TEST(MaterialSyntax, NameStartsAMaterialAndUnknownLinesAreIgnored) {
  EXPECT_CASES(materials_outline,
               {"# note\nname bog iron\n  material 2\nsaves 1,2\nmaterials 9\n\n name peat\n",
                "bog iron=2 peat=0 "},
               {"\nmaterial 4\nname iron\n", "iron=0 stray-line:1"});
}

}  // namespace
}  // namespace arcsmith
