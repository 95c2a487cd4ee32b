#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <iostream>

#include "cli/commands/commands.hpp"
#include "platform/system_disk.hpp"
#include "platform/user_folders.hpp"

namespace {

arcsmith::Console::Stream stream_of(std::ostream& sink, int descriptor) {
  const bool is_terminal = isatty(descriptor) != 0;
  const char* no_colour = std::getenv("NO_COLOR");
  return {sink, is_terminal,
          arcsmith::Style(is_terminal && (no_colour == nullptr || *no_colour == '\0'))};
}

// A load makes a hundred thousand small objects. Faulting their memory in by 2 MB and not by 4 KB
// saves a sixth of a check.
void prefer_huge_pages() {
#if defined(__GLIBC__) && defined(MADV_HUGEPAGE)
  const auto is_unlimited = [](auto resource) {
    rlimit limit{};
    return getrlimit(resource, &limit) == 0 && limit.rlim_cur == RLIM_INFINITY;
  };
  constexpr int kStep = 32 << 20;
  constexpr size_t kMoreThanIsFree = 1 << 20;
  // Only this first stretch gets them. It is address space; only what is touched counts as memory.
  const int reserve = is_unlimited(RLIMIT_AS) && is_unlimited(RLIMIT_DATA) ? 16 * kStep : kStep;
  mallopt(M_MMAP_THRESHOLD, kStep);
  mallopt(M_TRIM_THRESHOLD, 2 * reserve);
  mallopt(M_TOP_PAD, reserve);
  char* const before = static_cast<char*>(sbrk(0));
  void* volatile grows_the_heap = std::malloc(kMoreThanIsFree);
  std::free(grows_the_heap);
  mallopt(M_TOP_PAD, kStep);
  madvise(before, static_cast<size_t>(static_cast<char*>(sbrk(0)) - before), MADV_HUGEPAGE);
#endif
}

}  // namespace

int main(int argc, char** argv) {
  prefer_huge_pages();
  // A limit on file size is then an error that a save reports, and not the end of the program.
  (void)std::signal(SIGXFSZ, SIG_IGN);
  const auto disk = arcsmith::make_system_disk();
  const arcsmith::Console console{stream_of(std::cout, STDOUT_FILENO),
                                  stream_of(std::cerr, STDERR_FILENO), *disk,
                                  arcsmith::state_folder_of_user(), std::chrono::minutes(1)};
  const arcsmith::Exit exit = arcsmith::run_command_line({argv + 1, argv + argc}, console);
  // Unlike a return, this destroys no local, and so not the content.
  if (std::cout.flush()) std::exit(static_cast<int>(exit));
  console.error("the output could not be written");
  return static_cast<int>(arcsmith::Exit::could_not_run);
}
