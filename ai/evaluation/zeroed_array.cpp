#include "evaluation/zeroed_array.hpp"

#include <sys/mman.h>

#include <memory>
#include <string>

#include "damas/error.hpp"

namespace damas {
namespace {

constexpr std::size_t huge_page_bytes = std::size_t{2} << 20;

}  // namespace

// Not calloc: once a large block has been freed, glibc serves the next from its heap and clears
// all of it on the spot, which takes longer than a short search.
ZeroedPages::ZeroedPages(std::size_t bytes)
    : mapped_bytes_(bytes + huge_page_bytes),
      mapping_(
          mmap(nullptr, mapped_bytes_, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)),
      data_(mapping_) {
  if (mapping_ == MAP_FAILED) {
    throw Error("the machine cannot give " + std::to_string(bytes >> 20) + " MB for a table");
  }
  std::size_t space = mapped_bytes_;
  std::align(huge_page_bytes, bytes, data_, space);
#ifdef MADV_HUGEPAGE
  // Taking a huge page into use can hold a thread for milliseconds, past a deadline or a stop. Only
  // a large table, which is meant for long searches, gains enough to be worth that.
  constexpr std::size_t large_table_bytes = std::size_t{128} << 20;
  madvise(data_, bytes, bytes >= large_table_bytes ? MADV_HUGEPAGE : MADV_NOHUGEPAGE);
#endif
}

ZeroedPages::~ZeroedPages() { munmap(mapping_, mapped_bytes_); }

}  // namespace damas
