#include "perft/memory.hpp"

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

/// The lowest limit that `file` sets in `group` or a group above it.
std::uint64_t lowest_limit(const std::string& root, const std::string& group, const char* file) {
  std::uint64_t least = unlimited;
  for (std::string folder = root + group; folder.starts_with(root);
       folder.resize(folder.rfind('/'))) {
    if (std::uint64_t limit = 0; std::ifstream(folder + file) >> limit) {
      least = std::min(least, limit);
    }
  }
  return least;
}

/// A container's limit, under either version of control groups.
std::uint64_t control_group_bytes() {
  std::uint64_t least = unlimited;
  std::ifstream groups("/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const std::string group = line.substr(line.find(':', line.find(':') + 1) + 1);
    if (line.starts_with("0::")) {
      least = std::min(least, lowest_limit("/sys/fs/cgroup", group, "/memory.max"));
    } else if (line.find(":memory:") != std::string::npos) {
      least =
          std::min(least, lowest_limit("/sys/fs/cgroup/memory", group, "/memory.limit_in_bytes"));
    }
  }
  return least;
}

std::string table_refusal(std::size_t megabytes) {
  return "cannot have a table of " + std::to_string(megabytes) + " MB: ";
}

}  // namespace

std::size_t available_megabytes() {
  return static_cast<std::size_t>(std::min(free_bytes(), control_group_bytes()) / megabyte);
}

void require_megabytes(std::size_t megabytes) {
  if (const std::size_t available = available_megabytes(); megabytes > available) {
    throw Error(table_refusal(megabytes) + "only " + std::to_string(available) +
                " MB of memory are available");
  }
}

ZeroedMemory::ZeroedMemory(std::size_t megabytes) : size_(megabytes * megabyte) {
  data_ = mmap(nullptr, size_, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (data_ == MAP_FAILED) {  // NOLINT(performance-no-int-to-ptr): the system's own constant.
    throw Error(table_refusal(megabytes) + "the system refuses that much memory");
  }
#ifdef MADV_HUGEPAGE
  madvise(data_, size_, MADV_HUGEPAGE);  // With small pages every probe would also miss the TLB.
#endif
}

ZeroedMemory::~ZeroedMemory() { munmap(data_, size_); }

}  // namespace damas::perft
