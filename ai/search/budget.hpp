#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>

#include "damas/engine.hpp"

namespace damas {

/// The time, the nodes and the stop signal of one search, shared by its threads.
class Budget {
 public:
  /// Threads report in after this many nodes: a few microseconds of work.
  static constexpr int nodes_per_report = 64;

  /// Starts the clock.
  explicit Budget(const SearchRequest& request) : request_(request), start_(now()) {}

  /// Only the thread that made the budget may read the clock, which is the caller's.
  std::chrono::microseconds elapsed() const {
    return std::chrono::duration_cast<std::chrono::microseconds>(now() - start_);
  }

  std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }
  void add_nodes(std::uint64_t nodes) { nodes_.fetch_add(nodes, std::memory_order_relaxed); }

  /// Ends the search if it has met a limit. Reads the clock.
  void check() {
    if (request_.stop.stop_requested() || (request_.nodes && nodes() >= *request_.nodes) ||
        (request_.time && elapsed() + time_to_answer >= *request_.time)) {
      end();
    }
  }

  void end() { over_.store(true, std::memory_order_relaxed); }
  bool is_over() const { return over_.load(std::memory_order_relaxed); }

 private:
  /// Kept back for unwinding the search and writing out its line.
  static constexpr std::chrono::microseconds time_to_answer{50};

  std::chrono::steady_clock::time_point now() const {
    return request_.clock ? request_.clock() : std::chrono::steady_clock::now();
  }

  const SearchRequest& request_;
  std::chrono::steady_clock::time_point start_;
  std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<bool> over_ = false;
};

}  // namespace damas
