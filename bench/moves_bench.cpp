// Generating and making moves, through the public interface and through the bitboards beneath it.

#include "positions.hpp"
#include "rules/movegen.hpp"

namespace damas::bench {
namespace {

/// The sample and all that lies within three plies: too many positions for the processor to learn
/// their branches by heart, and with captures among them.
std::vector<Position> neighbourhood(const Sample& sample) {
  std::vector<Position> positions = sample.positions;
  std::size_t next = 0;
  for (int ply = 0; ply < 3; ++ply) {
    for (const std::size_t end = positions.size(); next < end; ++next) {
      for (const Move& move : legal_moves(positions[next], sample.rules)) {
        positions.push_back(after(positions[next], move));
      }
    }
  }
  return positions;
}

void report_moves(benchmark::State& state, std::size_t moves) {
  state.counters["moves"] = {static_cast<double>(moves), benchmark::Counter::kIsRate};
}

/// `legal_moves`: a sorted list of whole routes.
void list_moves(benchmark::State& state, const Sample& sample) {
  const std::vector<Position> positions = neighbourhood(sample);
  std::size_t moves = 0;
  for ([[maybe_unused]] const auto iteration : state) {
    for (const Position& position : positions) {
      moves += legal_moves(position, sample.rules).size();
    }
  }
  report_moves(state, moves);
}

/// The generator of the hot loops, which makes each move as it finds it.
void visit_moves(benchmark::State& state, const Sample& sample) {
  const std::vector<Position> positions = neighbourhood(sample);
  std::size_t moves = 0;
  const auto visit = [&moves](Boards next, NoTrail) {
    benchmark::DoNotOptimize(next.own);
    benchmark::DoNotOptimize(next.enemy);
    benchmark::DoNotOptimize(next.kings);
    ++moves;
  };
  with_move_rules(sample.rules, [&]<MoveRules R>() {
    for ([[maybe_unused]] const auto iteration : state) {
      for (const Position& position : positions) {
        if (position.side_to_move() == Side::light) {
          for_each_move<R, Side::light>(boards_of(position), visit);
        } else {
          for_each_move<R, Side::dark>(boards_of(position), visit);
        }
      }
    }
  });
  report_moves(state, moves);
}

/// `after`.
void make_moves(benchmark::State& state, const Sample& sample) {
  std::vector<std::pair<Position, Move>> choices;
  for (const Position& position : neighbourhood(sample)) {
    for (const Move& move : legal_moves(position, sample.rules)) {
      choices.emplace_back(position, move);
    }
  }
  std::size_t moves = 0;
  for ([[maybe_unused]] const auto iteration : state) {
    for (const auto& [position, move] : choices) {
      benchmark::DoNotOptimize(after(position, move));
    }
    moves += choices.size();
  }
  report_moves(state, moves);
}

const bool moves_registered = register_for_samples("moves/list", list_moves) &&
                              register_for_samples("moves/visit", visit_moves) &&
                              register_for_samples("moves/make", make_moves);

}  // namespace
}  // namespace damas::bench
