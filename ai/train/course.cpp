#include "course.hpp"

namespace damas::train {

std::vector<Generation> course_for(Rules rules) {
  constexpr std::size_t k = 1000;
  std::vector<Generation> course;
  const auto add = [&course](std::size_t count, const Generation& generation) {
    course.insert(course.end(), count, generation);
  };
  // While the network knows little, many short rounds carry knowledge back from the endings.
  add(4, {100 * k, 200, 2, {1000 * k, 0.003F}});
  add(8, {300 * k, 300, 4, {4000 * k, 0.003F}});
  const Generation broad{1000 * k, 500, 4, {16'000 * k, 0.003F}};
  add(2, broad);
  // English draughts has strong engines to beat, so it goes on, and ends with better labels.
  if (rules == Rules::english) {
    add(2, broad);
    add(1, {700 * k, 1500, 5, {40'000 * k, 0.002F}});
  }
  return course;
}

}  // namespace damas::train
