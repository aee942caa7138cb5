#include "endgames/large_endgames.hpp"

#include <algorithm>
#include <chrono>
#include <deque>
#include <future>

#include "endgames/block_solver.hpp"
#include "platform/available_memory.hpp"
#include "platform/thread_priority.hpp"
#include "rules/rule_book.hpp"

namespace damas {
namespace {

constexpr std::chrono::milliseconds report_interval{100};

struct Holdings {
  std::mutex mutex;
  std::array<std::weak_ptr<LargeEndgames>, all_rules.size()> by_rules;
};

Holdings& holdings() {
  static Holdings all;
  return all;
}

std::size_t bytes_of(std::span<const Material> materials) {
  std::size_t bytes = 0;
  for (const Material material : materials) {
    bytes += MaterialTable::bytes_for(material);
  }
  return bytes;
}

/// With room for the solvers' own memory.
std::size_t megabytes_for(std::span<const Material> materials) {
  return materials.empty() ? 0 : (bytes_of(materials) >> 20) * 9 / 8 + 64;
}

/// A table, while it is being built.
struct Site {
  Material material;
  std::unique_ptr<MaterialTable> table;
  std::vector<PlacingSteps> columns{};
  std::atomic<std::size_t> blocks_done = 0;
};

struct BlockTask {
  Site* site;
  Bitboard men;
  /// How far those men have to go. A block needs only those of its table that have less far.
  int rows_to_go = 0;
  std::size_t blocks_needed = 0;
};

/// In an order in which a thread seldom has to wait.
std::vector<BlockTask> tasks_of(std::deque<Site>& sites) {
  std::vector<BlockTask> all;
  for (Site& site : sites) {
    std::vector<BlockTask> tasks;
    for (const Bitboard men : site.table->rows.all_men()) {
      BlockTask& task = tasks.emplace_back(BlockTask{&site, men});
      for (Bitboard left = men; left != 0; left &= left - 1) {
        task.rows_to_go += 8 - square_of(left).row();
      }
    }
    std::ranges::stable_sort(tasks, {}, &BlockTask::rows_to_go);
    for (BlockTask& task : tasks) {
      const auto first_alike =
          std::ranges::lower_bound(tasks, task.rows_to_go, {}, &BlockTask::rows_to_go);
      task.blocks_needed = static_cast<std::size_t>(first_alike - tasks.begin());
      all.push_back(task);
    }
  }
  std::ranges::stable_sort(all, {}, &BlockTask::rows_to_go);
  return all;
}

/// False if `stop` came first.
bool wait_until(const std::function<bool()>& is_ready, const std::stop_token& stop) {
  while (!stop.stop_requested()) {
    if (is_ready()) {
      return true;
    }
    std::this_thread::sleep_for(std::chrono::microseconds(100));
  }
  return false;
}

/// Runs `work` on `count` threads, and `meanwhile` on this one now and then. If either throws,
/// `stop` is requested.
void run_on_threads(std::size_t count, const std::function<void()>& work,
                    const std::function<void()>& meanwhile, std::stop_source& stop) {
  const auto guarded_work = [&] {
    try {
      work();
    } catch (...) {
      stop.request_stop();
      throw;
    }
  };
  std::vector<std::future<void>> threads;
  try {
    while (threads.size() < count) {
      threads.push_back(std::async(std::launch::async, guarded_work));
    }
    for (std::future<void>& thread : threads) {
      while (thread.wait_for(report_interval) == std::future_status::timeout) {
        meanwhile();
      }
      thread.get();
    }
    meanwhile();
  } catch (...) {
    stop.request_stop();
    throw;
  }
}

}  // namespace

int most_solvable_pieces(Rules rules) { return rule_set(rules).moves.kings_fly ? 5 : 6; }

bool solves_five_unasked(Rules rules) { return !rule_set(rules).moves.kings_fly; }

std::shared_ptr<LargeEndgames> LargeEndgames::of(Rules rules) {
  const std::scoped_lock lock(holdings().mutex);
  std::weak_ptr<LargeEndgames>& slot = holdings().by_rules.at(static_cast<std::size_t>(rules));
  std::shared_ptr<LargeEndgames> endgames = slot.lock();
  if (!endgames) {
    slot = endgames = std::make_shared<LargeEndgames>(rules);
  }
  return endgames;
}

std::shared_ptr<LargeEndgames> LargeEndgames::held(Rules rules) {
  const std::scoped_lock lock(holdings().mutex);
  return holdings().by_rules.at(static_cast<std::size_t>(rules)).lock();
}

LargeEndgames::LargeEndgames(Rules rules) : rules_(rules), small_(SharedEndgames::of(rules)) {}

std::size_t LargeEndgames::slot_of(Material material) {
  const auto slot = [](Army army) {
    return static_cast<std::size_t>(army.men) * (largest_army + 1) +
           static_cast<std::size_t>(army.kings);
  };
  return slot(material.light) * army_slots + slot(material.dark);
}

std::optional<int> LargeEndgames::score(Boards boards, Side side) const {
  if (boards.own == 0 || boards.enemy == 0) {
    return move_finder(rules_, side).can_step(boards) ? win_in(1) : loss_in(0);
  }
  if (count_squares(boards.own | boards.enemy) <= max_endgame_pieces) {
    return small_->table().score(boards, side);
  }
  Placing light{boards.own & ~boards.kings, boards.own & boards.kings};
  Placing dark{boards.enemy & ~boards.kings, boards.enemy & boards.kings};
  if (side == Side::dark) {
    std::swap(light, dark);
  }
  Material material{light.army(), dark.army()};
  if (material.dark.outranks(material.light)) {
    const auto turn = [](Placing it) { return Placing{turned(it.men), turned(it.kings)}; };
    dark = turn(std::exchange(light, turn(dark)));
    std::swap(material.light, material.dark);
    side = opponent(side);
  }
  const MaterialTable* table = material.light.size() <= largest_army
                                   ? ready_[slot_of(material)].load(std::memory_order_acquire)
                                   : nullptr;
  if (table == nullptr) {
    return std::nullopt;
  }
  return table->score({table->rows.index_of(light), table->columns.index_of(dark), side});
}

std::vector<Material> LargeEndgames::missing(Material start, int most) const {
  std::vector<Material> materials = reachable_from(start, max_endgame_pieces + 1, most);
  std::erase_if(materials, [this](Material it) { return ready_[slot_of(it)].load() != nullptr; });
  return materials;
}

std::size_t LargeEndgames::megabytes_to_solve(Material start) const {
  return megabytes_for(missing(start, start.size()));
}

bool LargeEndgames::solve(Material start, const std::stop_token& stop, const Progress& progress) {
  const std::vector<Material> materials = missing(start, start.size());
  if (const std::size_t available = available_megabytes(); megabytes_for(materials) > available) {
    throw Error("solving this ending takes " + std::to_string(megabytes_for(materials)) +
                " MB of memory, and only " + std::to_string(available) + " MB are available");
  }
  return build(materials, stop, progress);
}

bool LargeEndgames::build(std::span<const Material> materials, const std::stop_token& stop,
                          const Progress& progress) {
  if (!small_->await_four_pieces(stop)) {
    return false;
  }
  const auto total = static_cast<double>(bytes_of(materials));
  for (std::size_t first = 0, end = 0; first < materials.size(); first = end) {
    const Material leader = materials[first];
    while (end < materials.size() && materials[end].size() == leader.size() &&
           materials[end].men() == leader.men()) {
      ++end;
    }
    const auto report = [&, before = bytes_of(materials.first(first))](std::size_t bytes_done) {
      if (progress) {
        progress(static_cast<double>(before + bytes_done) / total);
      }
    };
    if (!build_together(materials.subspan(first, end - first), stop, report)) {
      return false;
    }
  }
  return true;
}

/// None of `materials` can turn into another of them.
bool LargeEndgames::build_together(std::span<const Material> materials, const std::stop_token& stop,
                                   const std::function<void(std::size_t)>& progress) {
  std::unique_lock building(building_, std::defer_lock);
  if (!wait_until([&] { return building.try_lock(); }, stop)) {
    return false;
  }
  std::deque<Site> sites;

  for (const Material material : materials) {
    if (ready_[slot_of(material)].load() == nullptr) {
      Site& site = sites.emplace_back();
      site.material = material;
      site.table = std::make_unique<MaterialTable>(material);
      site.columns = steps_of_columns(*site.table, rules_);
    }
  }
  std::stop_source ending;
  const std::stop_callback pass_on(stop, [&ending] { ending.request_stop(); });
  const std::vector<BlockTask> tasks = tasks_of(sites);
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> bytes_done = 0;
  const auto work = [&, ended = ending.get_token()] {
    BlockSolver solver(*this, rules_, ended, bytes_done);
    for (std::size_t i = next++; i < tasks.size(); i = next++) {
      Site& site = *tasks[i].site;
      if (!wait_until([&] { return site.blocks_done >= tasks[i].blocks_needed; }, ended)) {
        return;
      }
      solver.solve(*site.table, site.columns, tasks[i].men);
      site.blocks_done += ended.stop_requested() ? 0U : 1U;
    }
  };
  const std::size_t cores = std::max(1U, std::thread::hardware_concurrency());
  run_on_threads(
      std::min(cores, tasks.size()), work, [&] { progress(bytes_done); }, ending);
  if (ending.stop_requested()) {
    return false;
  }
  for (Site& site : sites) {
    ready_[slot_of(site.material)] = tables_.emplace_back(std::move(site.table)).get();
    most_pieces_ = std::max(most_pieces(), site.material.size());
  }
  return true;
}

bool LargeEndgames::may_solve_unasked(Material start) const {
  // Nobody has asked for them, so they must leave the machine at least as much again.
  return solves_five_unasked(rules_) &&
         2 * megabytes_for(missing(start, unasked_pieces)) <= available_megabytes();
}

void LargeEndgames::prepare_for(Material start) {
  const std::scoped_lock lock(mutex_);
  if (std::exchange(wanted_, start) == start) {
    return;
  }
  changed_.notify_all();
  if (!preparer_.joinable()) {
    preparer_ = std::jthread([this](const std::stop_token& quit) { serve(quit); });
  }
}

void LargeEndgames::serve(const std::stop_token& quit) {
  lower_thread_priority();
  std::optional<Material> served;
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, quit, [&] { return wanted_ != served; }) && !quit.stop_requested()) {
    served = wanted_;
    lock.unlock();
    try {
      if (const Material start = served.value_or(Material{}); may_solve_unasked(start)) {
        build(missing(start, unasked_pieces), quit, {});
      }
    } catch (const std::exception&) {
      return;  // The memory or the threads were refused after all, and Hard goes without.
    }
    lock.lock();
  }
}

std::optional<EndgameValue> exact_value(const Position& position, Rules rules,
                                        const std::stop_token& stop) {
  if (const std::optional<EndgameValue> value = probe_endgame(position, rules, stop)) {
    return value;
  }
  const std::shared_ptr<LargeEndgames> large = LargeEndgames::held(rules);
  const std::optional<int> score =
      large ? large->score(boards_of(position), position.side_to_move()) : std::nullopt;
  return score ? std::optional(value_of_score(*score)) : std::nullopt;
}

}  // namespace damas
