#pragma once

#include <cstddef>

namespace damas::perft {

/// A large block of zeros, whose pages cost nothing until they are touched.
class ZeroedMemory {
 public:
  /// Throws `Error` if the system refuses.
  explicit ZeroedMemory(std::size_t megabytes);
  ZeroedMemory(const ZeroedMemory&) = delete;
  ZeroedMemory& operator=(const ZeroedMemory&) = delete;
  ~ZeroedMemory();

  void* data() const { return data_; }
  std::size_t size() const { return size_; }

 private:
  std::size_t size_;
  void* data_ = nullptr;
};

/// What can be had without swapping, within the limits of this process's control groups.
std::size_t available_megabytes();

/// Throws `Error` if less is available. The system itself would promise the memory, and kill the
/// process hours later.
void require_megabytes(std::size_t megabytes);

}  // namespace damas::perft
