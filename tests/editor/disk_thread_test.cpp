#include "editor/safekeeping/disk_thread.hpp"

#include <gmock/gmock.h>

#include <atomic>
#include <future>
#include <stdexcept>

#include "tests/editor/support/gui.hpp"

namespace arcsmith {
namespace {

TEST(DiskThreads, TasksRunInOrderAndEvenAtTheEnd) {
  std::vector<int> order;
  {
    DiskThread thread(
        true, [] {}, [] { return nullptr; });
    for (int task = 0; task < 4; ++task) {
      thread.post([&order, task] {
        order.push_back(task);
        return nullptr;
      });
    }
  }
  EXPECT_THAT(order, testing::ElementsAre(0, 1, 2, 3));
}

TEST(DiskThreads, OnlyAReplyWakesTheWindowAndAFaultIsOne) {
  std::promise<void> has_run;
  std::once_flag once;
  std::atomic<int> wakes = 0;
  DiskThread thread(
      true, [&] { ++wakes; },
      [&] {
        std::call_once(once, [&] { has_run.set_value(); });
        return nullptr;
      });
  has_run.get_future().wait();
  thread.post([]() -> DiskThread::Reply { throw std::runtime_error("fault"); });
  thread.wait();
  EXPECT_EQ(wakes, 1);
  EXPECT_THROW(thread.run_replies(), std::runtime_error);
}

// A save of the eel's hit points is under way, and their field has the keyboard.
class SlowSave : public testing::Test {
 protected:
  SlowSave() {
    tree.disk.should_fail = [signal = may_go_on.get_future().share()](auto call, const auto& path) {
      if (call == "rename" && path == "/tree/eel.arc") signal.wait();
      return false;
    };
    gui = std::make_unique<Gui>(tree.disk, Folders{Fixture::kRoot}, Fixture::kStateFolder);
    gui->go_to("eel");
    gui->click("Hit points");
    gui->write("2");
    gui->settle();
    gui->press(ImGuiMod_Ctrl | ImGuiKey_S);
  }

  void finish_the_save() {
    may_go_on.set_value();
    gui->settle();
    gui->frames(8);
  }

  Fixture tree{{"eel.arc", "Object eel\nhp 1\nend\n"}};
  std::promise<void> may_go_on;
  std::unique_ptr<Gui> gui;
};

TEST_F(SlowSave, TheWindowGoesOnDrawing) {
  EXPECT_TRUE(gui->shows("Saving 1 file..."));
  finish_the_save();
  EXPECT_EQ(*tree.disk.read("/tree/eel.arc"), "Object eel\nhp 2\nend\n");
}

TEST_F(SlowSave, WhatIsTypedMeanwhileFollowsAfterIt) {
  gui->write("45");
  gui->press(ImGuiKey_Backspace);
  EXPECT_EQ(gui->text_of("eel.arc"), "Object eel\nhp 2\nend\n");
  finish_the_save();
  EXPECT_FALSE(ImGui::IsKeyDown(ImGuiKey_Backspace));
  EXPECT_EQ(gui->text_of("eel.arc"), "Object eel\nhp 24\nend\n");
}

}  // namespace
}  // namespace arcsmith
