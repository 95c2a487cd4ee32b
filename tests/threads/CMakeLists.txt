# The code that starts threads, and the layers that they run. It needs no graphics library.
find_package(GTest REQUIRED)
set(editor "${PROJECT_SOURCE_DIR}/editor")
add_executable(arcsmith-thread-tests shared_snapshot_test.cpp ../editor/job_test.cpp
               ../support/memory_disk.cpp "${editor}/safekeeping/disk_thread.cpp")
target_compile_definitions(arcsmith-thread-tests PRIVATE ARCSMITH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(arcsmith-thread-tests PRIVATE arcsmith_checks GTest::gtest_main)
arcsmith_strict(arcsmith-thread-tests)
