#include "train/course.hpp"

#include "rules/per_rule_set.hpp"

namespace damas::train {
namespace {

constexpr std::size_t k = 1000;

Course with(Course course, std::size_t count, const Generation& generation) {
  course.generations.insert(course.generations.end(), count, generation);
  return course;
}

Course from_nothing() {
  // While the network knows little, many short rounds carry knowledge back from the endings.
  Course course = with({}, 4, {100 * k, 200, 2, {1000 * k, 0.003F, piece_planes}});
  course = with(course, 8, {300 * k, 300, 4, {4000 * k, 0.003F, piece_planes}});
  course = with(course, 4, {1000 * k, 500, 4, {16'000 * k, 0.003F, piece_planes}});
  // From here on it is held back by the labels, so they come from longer searches.
  return with(course, 8, {1000 * k, 1500, 6, {40'000 * k, 0.002F, piece_planes}});
}

/// After `from_nothing` it is held back by its inputs, and by seeing little of the middle game.
Course for_the_middle_game() {
  Course course = with(from_nothing(), 1, {4500 * k, 1500, 5, {60'000 * k, 0.002F}, true});
  course = with(course, 4, {2000 * k, 2000, 5, {40'000 * k, 0.0015F}, true});
  course = with(course, 1, {1200 * k, 6000, 6, {150'000 * k, 0.0015F}, true});
  course = with(course, 1, {2500 * k, 2000, 1, {12'000 * k, 0.0004F}, true});
  return with(course, 1, {2500 * k, 2000, 2, {40'000 * k, 0.0006F}, true});
}

/// The later rounds leave out the games of the networks that saw only the pieces.
Course for_the_house_rule() {
  Course course = with(from_nothing(), 2, {1000 * k, 1500, 8, {40'000 * k, 0.002F}, true});
  course = with(course, 1, {2500 * k, 1500, 1, {20'000 * k, 0.001F}, true});
  for (std::size_t remembered = 2; remembered <= 6; ++remembered) {
    course = with(course, 1, {1500 * k, 1500, remembered, {25'000 * k, 0.001F}, true});
  }
  return with(course, 1, {700 * k, 4000, 7, {120'000 * k, 0.0012F}, true});
}

/// For a game whose endings or whose men are new to the parent's weights.
Course relearnt_from(Rules parent) {
  Course course = with({parent}, 3, {60 * k, 200, 2, {600 * k, 0.0015F}});
  course = with(course, 4, {150 * k, 300, 4, {2000 * k, 0.001F}});
  return with(course, 4, {300 * k, 500, 7, {5000 * k, 0.0008F}, true});
}

/// For a game that differs from the parent's only in some captures.
Course adapted_from(Rules parent) {
  return with({parent}, 2, {300 * k, 500, 2, {2000 * k, 0.0004F}, true});
}

}  // namespace

Course course_for(Rules rules) {
  return PerRuleSet<Course>{under<Rules::damas>(for_the_house_rule()),
                            under<Rules::english>(for_the_middle_game()),
                            under<Rules::spanish>(relearnt_from(Rules::english)),
                            under<Rules::portuguese>(Course{Rules::spanish}),
                            under<Rules::italian>(adapted_from(Rules::english)),
                            under<Rules::russian>(relearnt_from(Rules::spanish)),
                            under<Rules::brazilian>(adapted_from(Rules::russian)),
                            under<Rules::pool>(adapted_from(Rules::russian))}[rules];
}

}  // namespace damas::train
