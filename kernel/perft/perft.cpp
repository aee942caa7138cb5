#include "perft/perft.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <string>
#include <system_error>

#include "damas/error.hpp"
#include "perft/tasks.hpp"
#include "perft/tree_walker.hpp"
#include "platform/available_memory.hpp"

namespace damas::perft {
namespace {

/// Threads that each take the next task until none is left.
class Workers {
 public:
  Workers(Tasks& tasks, Rules rules, Path path, CountTable* table)
      : tasks_(&tasks), rules_(rules), path_(path), table_(table) {}
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  /// The futures then wait for their threads.
  ~Workers() { stopped_ = true; }

  void start(std::size_t threads, std::launch how) {
    threads_.reserve(threads);
    try {
      while (threads_.size() < threads) {
        threads_.push_back(std::async(how, [this] { work(); }));
      }
    } catch (const std::system_error& error) {
      throw Error("cannot start " + std::to_string(threads) + " threads: " + error.what());
    }
  }

  /// False if `progress` gave up. Throws what a worker threw.
  bool finish(const std::function<bool(double)>& progress) {
    for (std::future<void>& worker : threads_) {
      while (worker.wait_for(std::chrono::milliseconds(50)) == std::future_status::timeout) {
        if (progress &&
            !progress(static_cast<double>(done_) / static_cast<double>(tasks_->list.size()))) {
          return false;
        }
      }
      worker.get();
    }
    return true;
  }

 private:
  void work() {
    try {
      TreeWalker walker(rules_, path_, table_, stopped_);
      for (std::size_t i = next_++; i < tasks_->list.size() && !stopped_; i = next_++) {
        Task& task = tasks_->list[i];
        task.leaves = walker.count(task.boards, tasks_->to_move, tasks_->depth);
        ++done_;
      }
    } catch (...) {
      stopped_ = true;
      throw;
    }
  }

  Tasks* tasks_;
  Rules rules_;
  Path path_;
  CountTable* table_;
  std::atomic<bool> stopped_ = false;
  // On a cache line apart from `stopped_`, which every thread reads all the time.
  alignas(64) std::atomic<std::size_t> next_ = 0;
  std::atomic<std::size_t> done_ = 0;
  std::vector<std::future<void>> threads_;  // Last, so that the threads end before the rest goes.
};

void check_request(int depth, const Settings& settings) {
  if (depth < 0 || depth > max_depth) {
    throw Error("the depth must be from 0 to " + std::to_string(max_depth));
  }
  if (settings.threads < 1 || settings.threads > max_threads) {
    throw Error("the number of threads must be from 1 to " + std::to_string(max_threads));
  }
  if (!is_supported(settings.path)) {
    throw Error("this processor cannot run the " + std::string(to_string(settings.path)) + " path");
  }
  if (settings.table_megabytes > 0 && settings.table_megabytes > available_megabytes()) {
    throw Error("cannot have a table of " + std::to_string(settings.table_megabytes) +
                " MB: only " + std::to_string(available_megabytes()) +
                " MB of memory are available");
  }
}

/// Entries land all over a table, so a shallow count would spend its time clearing a large one.
std::size_t useful_megabytes(int depth) {
  return std::size_t{1} << 2 * std::clamp(depth - 8, 0, 15);
}

Result add_up(const Moves& moves, const Tasks& tasks) {
  Result result;
  for (const Move& move : moves) {
    result.by_move.push_back({move});
  }
  for (const Task& task : tasks.list) {
    result.leaves = checked_sum(result.leaves, task.leaves);
    result.by_move[task.first_move].leaves += task.leaves;
  }
  return result;
}

}  // namespace

std::optional<Result> count(const Position& position, Rules rules, int depth,
                            const Settings& settings) {
  check_request(depth, settings);
  std::optional<CountTable> table;
  if (settings.table_megabytes > 0) {
    table.emplace(std::min(settings.table_megabytes, useful_megabytes(depth)));
  }
  if (depth == 0) {
    return Result{1, {}};
  }
  const int least_depth = TreeWalker::counter_depth(rules, settings.path, table.has_value());
  Tasks tasks = split(position, rules, depth, settings.threads, least_depth);
  Workers workers(tasks, rules, settings.path, table ? &*table : nullptr);
  // With nobody to report to, a lone worker can be the calling thread.
  workers.start(
      std::min(static_cast<std::size_t>(settings.threads), tasks.list.size()),
      settings.threads == 1 && !settings.progress ? std::launch::deferred : std::launch::async);
  if (!workers.finish(settings.progress)) {
    return std::nullopt;
  }
  return add_up(legal_moves(position, rules), tasks);
}

}  // namespace damas::perft
