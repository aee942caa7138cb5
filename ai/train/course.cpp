#include "course.hpp"

namespace damas::train {

std::vector<Generation> course() {
  constexpr std::size_t k = 1000;
  std::vector<Generation> generations;
  const auto add = [&generations](std::size_t count, const Generation& generation) {
    generations.insert(generations.end(), count, generation);
  };
  // While the network knows little, many short rounds carry knowledge back from the endings.
  add(4, {100 * k, 200, 2, {1000 * k, 0.003F}});
  add(8, {300 * k, 300, 4, {4000 * k, 0.003F}});
  add(4, {1000 * k, 500, 4, {16'000 * k, 0.003F}});
  // From here on it is held back by the labels, so they come from longer searches.
  add(8, {1000 * k, 1500, 6, {40'000 * k, 0.002F}});
  return generations;
}

}  // namespace damas::train
