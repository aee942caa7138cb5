// The evaluation, and searches to a fixed depth. Their node counts are the same on every machine.

#include <chrono>
#include <cmath>
#include <string>

#include "damas/levels.hpp"
#include "evaluation/evaluation.hpp"
#include "positions.hpp"
#include "search/searcher.hpp"

namespace damas::bench {
namespace {

/// Short random walks from the sample, since a search meets more than tidy positions.
std::vector<Position> walks_from(const Sample& sample) {
  constexpr std::size_t count = 4096;
  constexpr std::size_t plies = 8;
  Random random;
  std::vector<Position> positions;
  for (std::size_t walk = 0; positions.size() < count; ++walk) {
    Game game(sample.rules, sample.positions[walk % sample.positions.size()]);
    while (game.moves().size() < plies && !game.outcome()) {
      game.play(easy_move(game, random));
      positions.push_back(game.position());
    }
  }
  return positions;
}

void evaluate_with(network::Inference inference, benchmark::State& state, const Sample& sample) {
  const std::vector<Position> positions = walks_from(sample);
  Evaluator evaluate(rule_set(sample.rules).moves, network::weights_for(sample.rules), inference);
  for ([[maybe_unused]] const auto iteration : state) {
    for (const Position& position : positions) {
      benchmark::DoNotOptimize(evaluate(boards_of(position), position.side_to_move()));
    }
  }
  state.counters["positions"] = {static_cast<double>(positions.size()),
                                 benchmark::Counter::kIsIterationInvariantRate};
}

void evaluate_positions(benchmark::State& state, const Sample& sample) {
  evaluate_with(network::fastest_inference(), state, sample);
}

void evaluate_portably(benchmark::State& state, const Sample& sample) {
  evaluate_with(network::infer_portably, state, sample);
}

constexpr int search_depth = 16;

double ratio(std::uint64_t part, std::uint64_t whole) {
  return static_cast<double>(part) / static_cast<double>(whole);
}

/// Sums over searches. The arrays hold what had been spent when each depth was complete.
struct SearchTotals {
  std::array<std::uint64_t, search_depth + 1> nodes{};
  std::array<std::chrono::microseconds, search_depth + 1> time{};
  SearchStatistics statistics;
  int searches = 0;

  void add_search(const Game& game) {
    Searcher searcher;
    // The table is set up beforehand, as it is in a game. The budget benchmarks count that cost.
    searcher.search(Game(), {.depth = 1});
    std::size_t depth = 0;
    const auto note = [&](const SearchResult& result) {
      ++depth;
      nodes[depth] += result.nodes;
      time[depth] += result.elapsed;
    };
    const SearchResult last = searcher.search(game, {.depth = search_depth}, note);
    while (depth < search_depth) {
      note(last);  // It saw the end, and stopped early.
    }
    statistics += searcher.statistics();
    ++searches;
  }
};

void search_to_depth(benchmark::State& state, const Sample& sample) {
  SearchTotals totals;
  for ([[maybe_unused]] const auto iteration : state) {
    for (const Position& position : sample.positions) {
      totals.add_search(Game(sample.rules, position));
    }
  }
  constexpr std::size_t span = 4;
  const SearchStatistics& statistics = totals.statistics;
  state.counters["nodes_per_second"] = static_cast<double>(totals.nodes.back()) /
                                       std::chrono::duration<double>(totals.time.back()).count();
  state.counters["branching"] =
      std::pow(ratio(totals.nodes.back(), totals.nodes[search_depth - span]), 1.0 / span);
  state.counters["table_hits"] = ratio(statistics.table_hits, statistics.table_probes);
  state.counters["first_move_cutoffs"] = ratio(statistics.first_move_cutoffs, statistics.cutoffs);
  for (std::size_t depth = 1; depth <= search_depth; ++depth) {
    state.counters[(depth < 10 ? "ms_to_0" : "ms_to_") + std::to_string(depth)] =
        std::chrono::duration<double, std::milli>(totals.time[depth]).count() / totals.searches;
  }
}

/// A change that is meant only for speed leaves this number as it was.
void node_signature(benchmark::State& state) {
  constexpr int depth = 12;
  std::uint64_t nodes = 0;
  for ([[maybe_unused]] const auto iteration : state) {
    for (const Sample& sample : samples()) {
      if (!has_all_phases(sample.rules)) {
        continue;
      }
      Engine engine;
      for (const Position& position : sample.positions) {
        nodes += engine.search(Game(sample.rules, position), {.depth = depth}).nodes;
      }
    }
  }
  state.SetLabel("signature " + std::to_string(nodes));
}

void in_milliseconds(benchmark::internal::Benchmark& registered) {
  registered.Unit(benchmark::kMillisecond);
}

const bool search_registered = register_for_samples("evaluate", evaluate_positions) &&
                               register_for_samples("evaluate_portable", evaluate_portably) &&
                               register_for_samples("search", search_to_depth, in_milliseconds);
BENCHMARK(node_signature)->Name("signature")->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace damas::bench
