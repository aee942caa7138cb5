#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace damas {

/// With small pages every probe of a large table also misses the TLB. But taking a huge page into
/// use can hold a thread for milliseconds, past a deadline.
enum class Pages : std::uint8_t { huge, huge_if_large };

/// Mapped memory that reads as zero and costs nothing, in time or in space, until it is touched.
class ZeroedMemory {
 public:
  /// Throws `Error` if the system refuses.
  ZeroedMemory(std::size_t bytes, Pages pages);
  ZeroedMemory(const ZeroedMemory&) = delete;
  ZeroedMemory& operator=(const ZeroedMemory&) = delete;
  ~ZeroedMemory();

  void* data() const { return data_; }

 private:
  std::size_t mapped_bytes_;
  void* mapping_;
  void* data_;
};

template <class T>
class ZeroedArray {
  static_assert(std::is_trivial_v<T>);

 public:
  explicit ZeroedArray(std::size_t size, Pages pages = Pages::huge_if_large)
      : memory_(size * sizeof(T), pages), size_(size) {}

  std::size_t size() const { return size_; }

  T& operator[](std::size_t index) const {
    assert(index < size_);
    return static_cast<T*>(memory_.data())[index];
  }

 private:
  ZeroedMemory memory_;
  std::size_t size_;
};

}  // namespace damas
