#include "memory.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <limits>
#include <string>

#include "damas/error.hpp"

namespace damas::perft {
namespace {

constexpr std::size_t megabyte = std::size_t{1} << 20;
constexpr std::uint64_t unlimited = std::numeric_limits<std::size_t>::max();

std::uint64_t free_bytes() {
  std::ifstream meminfo("/proc/meminfo");
  for (std::string word; meminfo >> word;) {
    if (std::uint64_t kilobytes = 0; word == "MemAvailable:" && meminfo >> kilobytes) {
      return kilobytes * 1024;
    }
  }
  return static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) *
         static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
}

/// The lowest limit of our control group and those above it, as in a container.
std::uint64_t control_group_bytes() {
  std::string folder;
  std::ifstream groups("/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    if (line.starts_with("0::/")) {
      folder = "/sys/fs/cgroup" + line.substr(3);
    }
  }
  std::uint64_t least = unlimited;
  for (; folder.starts_with("/sys/fs/cgroup"); folder.resize(folder.rfind('/'))) {
    if (std::uint64_t limit = 0; std::ifstream(folder + "/memory.max") >> limit) {
      least = std::min(least, limit);
    }
  }
  return least;
}

}  // namespace

std::size_t available_megabytes() {
  return static_cast<std::size_t>(std::min(free_bytes(), control_group_bytes()) / megabyte);
}

ZeroedMemory::ZeroedMemory(std::size_t megabytes) : size_(megabytes * megabyte) {
  const std::string refusal = "cannot have a table of " + std::to_string(megabytes) + " MB: ";
  if (const std::size_t available = available_megabytes(); megabytes > available) {
    throw Error(refusal + "only " + std::to_string(available) + " MB of memory are available");
  }
  data_ = mmap(nullptr, size_, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (data_ == MAP_FAILED) {  // NOLINT(performance-no-int-to-ptr): the system's own constant.
    throw Error(refusal + "the system refuses that much memory");
  }
#ifdef MADV_HUGEPAGE
  madvise(data_, size_, MADV_HUGEPAGE);  // With small pages every probe would also miss the TLB.
#endif
}

ZeroedMemory::~ZeroedMemory() { munmap(data_, size_); }

}  // namespace damas::perft
