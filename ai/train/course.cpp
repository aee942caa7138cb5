#include "train/course.hpp"

namespace damas::train {

std::vector<Generation> course(Rules rules) {
  constexpr std::size_t k = 1000;
  std::vector<Generation> generations;
  const auto add = [&generations](std::size_t count, const Generation& generation) {
    generations.insert(generations.end(), count, generation);
  };
  // While the network knows little, many short rounds carry knowledge back from the endings.
  add(4, {100 * k, 200, 2, {1000 * k, 0.003F, piece_planes}});
  add(8, {300 * k, 300, 4, {4000 * k, 0.003F, piece_planes}});
  add(4, {1000 * k, 500, 4, {16'000 * k, 0.003F, piece_planes}});
  // From here on it is held back by the labels, so they come from longer searches.
  add(8, {1000 * k, 1500, 6, {40'000 * k, 0.002F, piece_planes}});
  // Then by its inputs, and by how little it has seen of the middle game.
  if (rules == Rules::english) {
    add(1, {4500 * k, 1500, 5, {60'000 * k, 0.002F}, true});
    add(4, {2000 * k, 2000, 5, {40'000 * k, 0.0015F}, true});
    add(1, {1200 * k, 6000, 6, {150'000 * k, 0.0015F}, true});
  } else {
    add(2, {1000 * k, 1500, 8, {40'000 * k, 0.002F}, true});
  }
  return generations;
}

}  // namespace damas::train
