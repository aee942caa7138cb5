#pragma once

#include <array>
#include <atomic>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "platform/zeroed_memory.hpp"
#include "rules/bitboard.hpp"

namespace damas::perft {

/// Counts already made under one rule set, shared by all threads. An entry holds its whole
/// position, so a hash only says where to look and a collision costs time, never exactness.
class CountTable {
 public:
  struct Key {
    Boards boards;
    Side to_move;
    int depth;  ///< 1 to 127.
  };

  /// Throws `Error` if the system refuses the memory.
  explicit CountTable(std::size_t megabytes)
      : buckets_((megabytes << 20) / sizeof(Bucket), Pages::huge) {}

  void prefetch(const Key& key) const { __builtin_prefetch(&bucket_of(key), 1); }

  std::optional<std::uint64_t> find(const Key& key) {
    Bucket& bucket = bucket_of(key);
    if (const Lock lock(bucket); lock.held()) {
      for (std::size_t slot = 0; slot < slots; ++slot) {
        if (bucket.boards[slot] == key.boards && bucket.tags[slot] == tag_of(key)) {
          return bucket.leaves[slot];
        }
      }
    }
    return std::nullopt;
  }

  /// Takes an empty slot, or else that of the count that is cheapest to make again.
  void store(const Key& key, std::uint64_t leaves) {
    Bucket& bucket = bucket_of(key);
    if (const Lock lock(bucket); lock.held()) {
      std::size_t victim = 0;
      for (std::size_t slot = 1; slot < slots; ++slot) {
        if (bucket.leaves[slot] < bucket.leaves[victim] || bucket.tags[slot] == 0) {
          victim = slot;
        }
      }
      bucket.leaves[victim] = leaves;
      bucket.boards[victim] = key.boards;
      bucket.tags[victim] = tag_of(key);
    }
  }

 private:
  static constexpr std::size_t slots = 3;

  /// One cache line. All zeros is empty and unlocked.
  struct alignas(64) Bucket {
    std::array<std::uint64_t, slots> leaves;
    std::array<Boards, slots> boards;
    std::array<std::uint8_t, slots> tags;
    bool locked;
  };
  static_assert(sizeof(Bucket) == 64);

  /// Never waits: a thread that finds the bucket busy does without it.
  class Lock {
   public:
    explicit Lock(Bucket& bucket)
        : locked_(bucket.locked), held_(!locked_.exchange(true, std::memory_order_acquire)) {}
    Lock(const Lock&) = delete;
    Lock& operator=(const Lock&) = delete;
    ~Lock() {
      if (held_) {
        locked_.store(false, std::memory_order_release);
      }
    }

    bool held() const { return held_; }

   private:
    std::atomic_ref<bool> locked_;
    bool held_;
  };

  static std::uint8_t tag_of(const Key& key) {
    assert(key.depth >= 1 && key.depth <= 127);
    return static_cast<std::uint8_t>(key.depth * 2 + (key.to_move == Side::light ? 0 : 1));
  }

  Bucket& bucket_of(const Key& key) const {
    std::uint64_t hash =
        (std::uint64_t{key.boards.own} << 32 | key.boards.enemy) * 0x9E3779B97F4A7C15;
    hash ^= hash >> 32 ^ (std::uint64_t{key.boards.kings} << 8 | tag_of(key));
    hash *= 0xD6E8FEB86659FD93;
    // The hash as a fraction of the size, which need not be a power of two.
    return buckets_[static_cast<std::size_t>(static_cast<double>(hash >> 12) * 0x1p-52 *
                                             static_cast<double>(buckets_.size()))];
  }

  ZeroedArray<Bucket> buckets_;
};

}  // namespace damas::perft
