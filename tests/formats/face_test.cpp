#include <gtest/gtest.h>

#include "tests/support/parsing.hpp"

namespace arcsmith {
namespace {

// "face(key=value); animation/facings: frames", and after " ! " the problems.
std::string face_outline(std::string_view bytes) {
  const FilePtr file = parse_as(Format::faces, bytes);
  std::string text;
  for (const FaceBlock& face : file->parsed().faces) {
    text.append(text.empty() ? "" : "; ").append(file->text(face.name));
    text += "(" + keys_and_values(*file, face.lines) + ")";
  }
  for (const Animation& animation : file->parsed().animations) {
    text.append(text.empty() ? "" : "; ").append(file->text(animation.name));
    text += "/" + std::to_string(animation.facings) + ":";
    for (const Span frame : animation.frames) text.append(" ").append(file->text(frame));
  }
  return file->problems().empty() ? text : text + " ! " + syntax_problems_of(*file);
}

TEST(FaceSyntax, ABlockHoldsProperties) {
  EXPECT_CASES(
      face_outline,
      {"face a.111\n# note\n\nmagicmap green\nvisibility 50\nis_floor 1\nsmoothface s.111\nend",
       "a.111(magicmap=green, visibility=50, is_floor=1, smoothface=s.111)"},
      {"face a.111\nending\n", "a.111()"}, {"smoothface a.111 s.111\n", "a.111(smoothface=s.111)"});
}

TEST(FaceSyntax, AnAnimationHoldsFramesAndFacings) {
  EXPECT_CASES(face_outline, {"animation a\na.111\n# note\n\na.112\nmina", "a/1: a.111 a.112"},
               {"animation a\na.111\nfacings 2\na.112\nmina\n", "a/2: a.111 a.112"},
               {"animation a\nfacings 0\na.111\nmina\n", "a/1: a.111"},
               {"animation a\na.111\nminaret.111\n", "a/1: a.111"});
}

TEST(FaceSyntax, ReadsTheFormsOf2005) {
  EXPECT_CASES(
      face_outline, {"anim a\na.111\nmina\n", "a/1: a.111"},
      {"face a.111\ncolor_fg red\ncolor_bg grey\nend\n", "a.111(color_fg=red, color_bg=grey)"});
}

TEST(FaceSyntax, MistakesAreReportedAndReadAsMeant) {
  EXPECT_CASES(face_outline, {"face a\nface b\nend\n", "a(); b() ! unclosed-block:1"},
               {"face a\n", "a() ! unclosed-block:1"},
               {"animation a\na.111\nanimation b\nb.111\nmina\n",
                "a/1: a.111; b/1: b.111 ! unclosed-block:1"},
               {"face a \nend\n", "a() ! bad-whitespace:1"},
               {"animation a\na.111 \nmina\n", "a/1: a.111 ! bad-whitespace:2"},
               {"face a\r\nend\r\n", "a() ! bad-whitespace:1"},
               {"face a\n magicmap red\nend\n", "a() ! stray-line:2"},
               {"Face a\nmagicmap red\nend\n", " ! stray-line:1"});
}

}  // namespace
}  // namespace arcsmith
