#pragma once

#include <array>
#include <atomic>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <thread>

#include "damas/endgames.hpp"
#include "endgames/material_table.hpp"
#include "endgames/shared_endgames.hpp"

namespace damas {

/// How many pieces the tables can take on request: six, or five where kings fly.
int most_solvable_pieces(Rules rules);

/// Where kings are short, Hard and the analysis build tables of this size without being asked.
inline constexpr int unasked_pieces = 5;
bool solves_five_unasked(Rules rules);

/// The tables of more than four pieces under one rule set. Each material is solved when a position
/// can reach it, and all of them are freed with the last holder. Any thread may use it.
class LargeEndgames {
 public:
  /// Is told the share that is done, on the thread that waits. It may throw, to end the work.
  using Progress = std::function<void(double share)>;

  /// The one that others hold, or else a new one.
  static std::shared_ptr<LargeEndgames> of(Rules rules);
  /// Null if nobody holds one.
  static std::shared_ptr<LargeEndgames> held(Rules rules);

  explicit LargeEndgames(Rules rules);

  Rules rules() const { return rules_; }

  /// For `side`, who is to move. Empty unless its table is ready.
  std::optional<int> score(Boards boards, Side side) const;
  /// The size of the largest table that is ready, or zero.
  int most_pieces() const { return most_pieces_.load(std::memory_order_relaxed); }

  /// What `solve` would still take.
  std::size_t megabytes_to_solve(Material start) const;
  /// Solves all that `start` can turn into, on every core. False if `stop` came first. Throws
  /// `Error`, before any work, if the machine lacks the memory.
  bool solve(Material start, const std::stop_token& stop = {}, const Progress& progress = {});

  /// Whether the rules and the memory allow the five-piece tables that `start` can reach.
  bool may_solve_unasked(Material start) const;
  /// Starts on the five-piece tables that `start` can reach, and returns at once. A machine that
  /// is short of memory goes without.
  void prepare_for(Material start);

 private:
  static constexpr std::size_t army_slots = (largest_army + 1) * (largest_army + 1);
  static std::size_t slot_of(Material material);

  std::vector<Material> missing(Material start, int most) const;
  bool build(std::span<const Material> materials, const std::stop_token& stop,
             const Progress& progress);
  bool build_together(std::span<const Material> materials, const std::stop_token& stop,
                      const std::function<void(std::size_t bytes_done)>& progress);
  void serve(const std::stop_token& quit);

  Rules rules_;
  std::shared_ptr<SharedEndgames> small_;
  std::array<std::atomic<const MaterialTable*>, army_slots * army_slots> ready_{};
  std::atomic<int> most_pieces_ = 0;

  std::mutex building_;
  std::vector<std::unique_ptr<MaterialTable>> tables_;

  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::optional<Material> wanted_;
  std::jthread preparer_;  // Last, so that it stops before the rest is destroyed.
};

/// As `probe_endgame`, and also from the larger tables where they are ready.
std::optional<EndgameValue> exact_value(const Position& position, Rules rules,
                                        const std::stop_token& stop = {});

}  // namespace damas
