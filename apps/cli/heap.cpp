#include "cli/heap.h"

#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <cstdlib>

#include "genelace/common.h"

namespace genelace {

void keep_freed_memory() {
#ifdef __GLIBC__
  // NOLINTBEGIN(concurrency-mt-unsafe,cppcoreguidelines-no-malloc): no other thread is at work yet
  constexpr size_t kHugePage = size_t{2} << 20U;
  constexpr size_t kReserved = size_t{2} << 30U;
  // An arena's free memory is lost to the others, but its lock is shared.
  constexpr size_t kThreadsInArena = 4;
  mallopt(M_ARENA_MAX, static_cast<int>((thread_count() + kThreadsInArena - 1) / kThreadsInArena));
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, -1);
  // This only reserves addresses, which later allocations then use; but a cluster may limit even those.
  if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur != RLIM_INFINITY) return;
  void* heap = std::aligned_alloc(kHugePage, kReserved);
  if (heap != nullptr) madvise(heap, kReserved, MADV_HUGEPAGE);
  std::free(heap);
  // NOLINTEND(concurrency-mt-unsafe,cppcoreguidelines-no-malloc)
#endif
}

}  // namespace genelace
