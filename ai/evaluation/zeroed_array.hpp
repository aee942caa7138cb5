#pragma once

#include <cstddef>
#include <type_traits>

namespace damas {

/// Memory that reads as zero and costs nothing, in time or in space, until it is touched.
class ZeroedPages {
 public:
  /// Throws `Error` if the machine will not give that much.
  explicit ZeroedPages(std::size_t bytes);
  ZeroedPages(const ZeroedPages&) = delete;
  ZeroedPages& operator=(const ZeroedPages&) = delete;
  ~ZeroedPages();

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
  explicit ZeroedArray(std::size_t size) : pages_(size * sizeof(T)), size_(size) {}

  std::size_t size() const { return size_; }
  T& operator[](std::size_t index) const { return static_cast<T*>(pages_.data())[index]; }

 private:
  ZeroedPages pages_;
  std::size_t size_;
};

}  // namespace damas
