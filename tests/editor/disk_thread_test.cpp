#include "disk_thread.hpp"

#include <gmock/gmock.h>

#include <atomic>
#include <future>
#include <stdexcept>

#include "gui.hpp"
#include "input_pause.hpp"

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

TEST(SlowSave, TheWindowGoesOnDrawing) {
  Fixture tree{{"eel.arc", "Object eel\nhp 1\nend\n"}};
  std::promise<void> may_go_on;
  tree.disk.should_fail = [signal = may_go_on.get_future().share()](auto call, const auto& path) {
    if (call == "rename" && path == "/tree/eel.arc") signal.wait();
    return false;
  };
  Gui gui(tree.disk, {Fixture::kRoot}, Fixture::kStateFolder);
  gui.go_to("eel");
  gui.type("Hit points", "2");
  gui.settle();
  gui.press(ImGuiMod_Ctrl | ImGuiKey_S);
  EXPECT_TRUE(gui.shows("Saving 1 file..."));
  may_go_on.set_value();
  gui.settle();
  EXPECT_EQ(*tree.disk.read("/tree/eel.arc"), "Object eel\nhp 2\nend\n");
}

TEST(SlowSave, WhatIsTypedMeanwhileFollowsAfterIt) {
  Fixture tree{{"eel.arc", "Object eel\nhp 1\nend\n"}};
  Gui gui(tree);
  gui.go_to("eel");
  gui.click("Hit points");
  gui.press(ImGuiMod_Ctrl | ImGuiKey_A);
  InputPause pause;
  for (const char digit : {'4', '2'}) {
    ImGui::GetIO().AddInputCharacter(digit);
    pause.hold_if(true);
    gui.frames();
  }
  EXPECT_EQ(gui.text_of("eel.arc"), "Object eel\nhp 1\nend\n");
  pause.hold_if(false);
  gui.frames(3);
  EXPECT_EQ(gui.text_of("eel.arc"), "Object eel\nhp 42\nend\n");
}

}  // namespace
}  // namespace arcsmith
