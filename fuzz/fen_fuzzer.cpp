#include "checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  damas::oracle::check_fen({reinterpret_cast<const char*>(data), size});
  return 0;
}
