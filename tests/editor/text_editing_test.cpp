#include <gmock/gmock.h>

#include <random>

#include "base/encoding.hpp"
#include "editor/shared/text/text_buffer.hpp"
#include "tests/editor/support/gui.hpp"

namespace arcsmith {
namespace {

// One file alone in its tab, with the keyboard at its start.
class TextEditing : public testing::Test {
 protected:
  void open(const std::string& file, const std::string& bytes) {
    path = file;
    tree.write(path, bytes);
    gui = std::make_unique<Gui>(tree);
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) {
      *static_cast<std::string*>(ImGui::GetPlatformIO().Platform_ClipboardUserData) = text;
    };
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = [](ImGuiContext*) {
      return static_cast<std::string*>(ImGui::GetPlatformIO().Platform_ClipboardUserData)->c_str();
    };
    ImGui::GetPlatformIO().Platform_ClipboardUserData = &clipboard;
    gui->ui().open(place_of_file(*gui->ui().tree().file({0, path})));
    gui->frames(3);
    gui->click("File text");
    control(ImGuiKey_Home);
  }
  void control(ImGuiKeyChord key) { gui->press(ImGuiMod_Ctrl | key); }
  void press(std::initializer_list<ImGuiKeyChord> keys) {
    for (const ImGuiKeyChord key : keys) gui->press(key);
  }
  std::string text() const { return gui->text_of(path); }

  Fixture tree{{"pond.arc", "Object heron\nend\nObject herring\nend\n"},
               {"pond.trs", "treasure shallows\n  arch herring\nend\n"}};
  std::unique_ptr<Gui> gui;
  std::string path;
  std::string clipboard;
};

TEST_F(TextEditing, EachLineKeepsItsEndingAndANewOneCopiesIt) {
  open("a.arc", "#a\r\n#b\n#c");
  press({ImGuiKey_End, ImGuiKey_Enter});
  gui->write("#1");
  press({ImGuiKey_DownArrow, ImGuiKey_End, ImGuiKey_Enter});
  gui->write("#2");
  control(ImGuiKey_End);
  gui->write("3");
  EXPECT_EQ(text(), "#a\r\n#1\r\n#b\n#2\n#c3");
}

TEST_F(TextEditing, ALineEndingAndALetterAreDeletedWhole) {
  open("a.arc", "#caf\xC3\xA9\r\n#b\r\n");
  press({ImGuiKey_DownArrow, ImGuiKey_Backspace, ImGuiKey_Backspace});
  EXPECT_EQ(text(), "#caf#b\r\n");
}

TEST_F(TextEditing, TheClipboardIsInUtf8AndTheFileStaysInLatin1) {
  open("a.arc", "#caf\xE9\r\n#b\r\n");
  control(ImGuiKey_X);
  EXPECT_EQ(clipboard, "#caf\u00e9\r\n");
  clipboard = "#th\u00e9\n";
  gui->press(ImGuiMod_Ctrl | ImGuiKey_Z);
  control(ImGuiKey_End);
  control(ImGuiKey_V);
  EXPECT_EQ(text(), "#caf\xE9\r\n#b\r\n#th\xE9\r\n");
}

TEST_F(TextEditing, AnEmptyClipboardPastesNothing) {
  open("a.arc", "#a\n");
  control(ImGuiKey_A);
  control(ImGuiKey_V);
  EXPECT_EQ(text(), "#a\n");
}

TEST_F(TextEditing, Utf16IsNotTypedIn) {
  const std::string bytes("\xFF\xFE#\0\n\0", 6);
  open("a.arc", bytes);
  gui->write("x");
  gui->press(ImGuiKey_Delete);
  EXPECT_EQ(text(), bytes);
  EXPECT_TRUE(gui->shows("cannot be typed in"));
}

TEST_F(TextEditing, EnterKeepsTheIndent) {
  open("a.trs", "treasure deeps\n\tarch heron\nend\n");
  press({ImGuiKey_DownArrow, ImGuiKey_End, ImGuiKey_Enter});
  gui->write("chance 5");
  EXPECT_EQ(text(), "treasure deeps\n\tarch heron\n\tchance 5\nend\n");
}

TEST_F(TextEditing, TypingElsewhereIsAnotherUndoStepAndUndoKeepsTheKeyboard) {
  open("a.arc", "#a\n#b\n");
  press({ImGuiKey_End});
  gui->write("12");
  press({ImGuiKey_DownArrow});
  gui->write("34");
  control(ImGuiKey_Z);
  EXPECT_EQ(text(), "#a12\n#b\n");
  gui->write("5");
  EXPECT_EQ(text(), "#a12\n#b5\n");
}

TEST_F(TextEditing, KeysChoicesAndNamesComplete) {
  open("a.arc", "Object newt\nend\n");
  press({ImGuiKey_End, ImGuiKey_Enter});
  gui->write("other_a");
  EXPECT_TRUE(gui->shows("Other archetype"));
  press({ImGuiKey_Tab});
  gui->write("her");
  press({ImGuiKey_DownArrow, ImGuiKey_Enter, ImGuiKey_Enter});
  gui->write("type weap");
  press({ImGuiKey_Tab});
  EXPECT_EQ(text(), "Object newt\nother_arch herring\ntype 15\nend\n");
}

TEST_F(TextEditing, EnterDoesNotTakeACompletionThatNobodyChose) {
  open("a.arc", "Object newt\nend\n");
  press({ImGuiKey_End, ImGuiKey_Enter});
  gui->write("other_arch her");
  press({ImGuiKey_Enter});
  EXPECT_EQ(text(), "Object newt\nother_arch her\n\nend\n");
}

TEST_F(TextEditing, FindGoesRoundAndLeavesTheMatchSelected) {
  open("formulae", "one Frog\ntwo frog\nthree frog\n");
  control(ImGuiKey_F);
  gui->write("frog");
  EXPECT_TRUE(gui->shows("1 of 3"));
  press({ImGuiKey_Enter});
  EXPECT_TRUE(gui->shows("2 of 3"));
  press({ImGuiMod_Shift | ImGuiKey_F3, ImGuiKey_UpArrow});
  EXPECT_TRUE(gui->shows("3 of 3"));
  press({ImGuiKey_Escape});
  gui->write("toad");
  EXPECT_EQ(text(), "one Frog\ntwo frog\nthree toad\n");
}

TEST_F(TextEditing, ReplacesOneOrAll) {
  open("formulae", "frog\r\nfrog\nfrog Frog");
  control(ImGuiKey_F);
  gui->write("frog");
  gui->click("Find and replace");
  gui->type("Replace with", "toad");
  gui->click("Replace");
  EXPECT_EQ(text(), "toad\r\nfrog\nfrog Frog");
  gui->click("Replace all");
  EXPECT_EQ(text(), "toad\r\ntoad\ntoad Frog");
}

TEST_F(TextEditing, F12AndCtrlClickGoToTheDefinition) {
  open("a.arc", "Object newt\nrandomitems shallows\nend\n");
  press({ImGuiKey_DownArrow, ImGuiKey_End, ImGuiKey_F12});
  EXPECT_EQ(gui->ui().active_place()->name, "shallows");
  gui->go_to("newt");
  gui->click("Text");
  const ImVec2 name = gui->point_on({"shallows", "randomitems"}) + ImVec2(20, 0);
  ImGui::GetIO().AddKeyEvent(ImGuiMod_Ctrl, true);
  gui->click_at(name);
  EXPECT_EQ(gui->ui().active_place()->name, "shallows");
}

TEST_F(TextEditing, ShiftF12OpensTheUsesOfAName) {
  open("a.arc", "Object newt\nother_arch heron\nend\n");
  press({ImGuiKey_DownArrow, ImGuiKey_End, ImGuiMod_Shift | ImGuiKey_F12});
  EXPECT_EQ(gui->ui().active_place()->name, "heron");
}

TEST_F(TextEditing, OnlyTheLinesInViewAreDrawn) {
  std::string many;
  for (int line = 1; line <= 20000; ++line) many += "word" + std::to_string(line) + "\n";
  open("formulae", many);
  control(ImGuiKey_End);
  EXPECT_TRUE(gui->shows("word20000"));
  EXPECT_LT(gui->screen().texts.size(), 300);
  gui->scroll("File text", -20);
  EXPECT_FALSE(gui->shows("word20000"));
}

TEST(TextBuffer, ColumnsCountCellsAndNotBytes) {
  EXPECT_EQ(cells_of("a\t\xE9\xC3\xA9\x1b", 99), "a   \u00e9\u00e9\\x1b");
  EXPECT_EQ(column_of("a\t\xE9\xC3\xA9x", 5), 6);
  EXPECT_EQ(offset_of_column("a\t\xE9\xC3\xA9x", 6), 5);
  EXPECT_EQ(offset_of_column("a\tb", 2), 1);
}

TEST(TextBuffer, TheCaretStaysWithItsTextWhenTheFormEditsAbove) {
  TextBuffer buffer;
  buffer.follow("hp 1\nname x\n", false);
  buffer.move_to(10);
  buffer.follow("hp 100\nname x\n", false);
  EXPECT_EQ(buffer.caret(), 12);
}

TEST(TextBuffer, NoRunOfEditsSplitsALetterOrALineEndingOrMovesTheMark) {
  std::mt19937 random(3);
  TextBuffer buffer;
  buffer.follow(
      "\xEF\xBB\xBF"
      "a \u00e9\r\n\u20ac\tb\r\n\r\n\U0001F438",
      false);
  for (int step = 0; step < 2000; ++step) {
    buffer.move_to(static_cast<uint32_t>(random() % (buffer.bytes().size() + 2)));
    const bool forward = random() % 2 == 0;
    if (random() % 3 == 0) buffer.move_to(buffer.beside_caret(forward, random() % 2 == 0), true);
    const bool has_ending = buffer.line_count() > 2;
    if (has_ending || buffer.selection().empty())
      buffer.write(std::array{"", "\u00e9", "\n", " "}[random() % 4]);
    const std::string& bytes = buffer.bytes();
    ASSERT_TRUE(is_utf8(bytes) && bytes.starts_with(kByteOrderMark)) << step;
    ASSERT_EQ(std::ranges::count(bytes, '\r'), std::ranges::count(bytes, '\n')) << step;
    LineReader reader(bytes);
    for (int line = 0; const auto read = reader.next(); ++line)
      ASSERT_EQ(buffer.whole_line(line), read->whole) << step;
  }
}

}  // namespace
}  // namespace arcsmith
