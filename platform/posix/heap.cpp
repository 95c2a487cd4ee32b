#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <cstdlib>

#include "platform/process.hpp"

namespace arcsmith {

// A load allocates a hundred thousand small objects. With pages of 2 MB in place of 4 KB they cause
// far fewer page faults, which saves a sixth of the time of a check.
void prefer_huge_pages() {
#if defined(__GLIBC__) && defined(MADV_HUGEPAGE)
  const auto is_unlimited = [](auto resource) {
    rlimit limit{};
    return getrlimit(resource, &limit) == 0 && limit.rlim_cur == RLIM_INFINITY;
  };
  constexpr int kStep = 32 << 20;
  constexpr size_t kMoreThanIsFree = 1 << 20;
  // The heap is grown once by this many bytes, and only that part gets huge pages. It costs address
  // space, but no memory until it is used.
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

}  // namespace arcsmith
