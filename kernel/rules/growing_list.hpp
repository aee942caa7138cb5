#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <type_traits>
#include <vector>

namespace damas {

/// A list of moves for a hot loop. It lives on the stack, and goes to the heap in the rare position
/// that has more than `Usual` moves: flying kings have no small bound.
template <class T, std::size_t Usual = 64>
class GrowingList {
  static_assert(std::is_trivial_v<T>);

 public:
  // Not `= default`, with which `GrowingList{}` would clear the whole array.
  GrowingList() {}  // NOLINT(modernize-use-equals-default)
  GrowingList(const GrowingList&) = delete;
  GrowingList& operator=(const GrowingList&) = delete;

  [[gnu::always_inline]] void push_back(const T& item) {
    if (size_ == capacity_) [[unlikely]] {
      grow();
    }
    items_[size_++] = item;
  }

  void clear() { size_ = 0; }
  bool empty() const { return size_ == 0; }
  std::size_t size() const { return size_; }
  T* begin() const { return items_; }
  T* end() const { return items_ + size_; }

  T& operator[](std::size_t index) const {
    assert(index < size_);
    return items_[index];
  }

 private:
  [[gnu::noinline]] void grow() {
    std::vector<T> larger(2 * capacity_);
    std::copy(begin(), end(), larger.begin());
    on_heap_.swap(larger);
    items_ = on_heap_.data();
    capacity_ = on_heap_.size();
  }

  std::array<T, Usual> on_stack_;
  std::vector<T> on_heap_;
  T* items_ = on_stack_.data();
  std::size_t size_ = 0;
  std::size_t capacity_ = Usual;
};

}  // namespace damas
