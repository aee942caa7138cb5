// Reading and writing PDN. Reading includes replaying every move.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <istream>

#include "damas/pdn.hpp"
#include "tournament.hpp"

namespace damas::bench {
namespace {

/// A long file that takes no memory.
class RepeatedText : public std::streambuf {
 public:
  RepeatedText(std::string text, std::int64_t times) : text_(std::move(text)), left_(times) {}

 private:
  int_type underflow() override {
    if (left_ == 0) {
      return traits_type::eof();
    }
    --left_;
    setg(text_.data(), text_.data(), text_.data() + text_.size());
    return traits_type::to_int_type(text_.front());
  }

  std::string text_;
  std::int64_t left_;
};

/// The argument is the file's length in thousands of games. `heap` should not depend on it.
void read_pdn(benchmark::State& state) {
  tournament();
  std::size_t games = 0;
  double most_heap = 0;
  for ([[maybe_unused]] const auto iteration : state) {
    RepeatedText file(tournament(), state.range(0));
    std::istream input(&file);
    const double heap_before = heap_bytes_in_use();
    PdnReader reader(input);
    while (const std::optional<PdnGame> game = reader.next()) {
      if (game->error) {
        state.SkipWithError(game->error->message.c_str());
        return;
      }
      if (++games % 500 == 0) {
        most_heap = std::max(most_heap, heap_bytes_in_use() - heap_before);
      }
    }
  }
  state.counters["games"] = {static_cast<double>(games), benchmark::Counter::kIsRate};
  state.counters["heap"] = most_heap;
  state.SetBytesProcessed(state.iterations() * state.range(0) * std::ssize(tournament()));
}

void write_pdn(benchmark::State& state) {
  RepeatedText file(tournament(), 1);
  std::istream input(&file);
  PdnReader reader(input);
  std::vector<PdnGame> games;
  while (std::optional<PdnGame> game = reader.next()) {
    games.push_back(std::move(*game));
  }
  for ([[maybe_unused]] const auto iteration : state) {
    for (const PdnGame& game : games) {
      benchmark::DoNotOptimize(to_pdn(game));
    }
  }
  state.counters["games"] = {static_cast<double>(games.size()),
                             benchmark::Counter::kIsIterationInvariantRate};
}

BENCHMARK(read_pdn)->Name("pdn/read")->Arg(1)->Arg(100)->Unit(benchmark::kMillisecond);
BENCHMARK(write_pdn)->Name("pdn/write")->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace damas::bench
