#pragma once

#include <array>
#include <cstddef>
#include <utility>

#include "rules/rule_book.hpp"

namespace damas {

template <Rules R, class T>
struct RuleSetEntry {
  T value;
};

template <Rules R, class T>
constexpr RuleSetEntry<R, T> under(T value) {
  return {std::move(value)};
}

/// A value for each rule set. A list that leaves one out does not compile:
///
///     constexpr PerRuleSet<int> sizes{under<Rules::damas>(3), under<Rules::english>(4), ...};
template <class T>
class PerRuleSet {
 public:
  template <Rules... Listed, class... Values>
  constexpr explicit PerRuleSet(RuleSetEntry<Listed, Values>... entries)
      : values_{T(std::move(entries.value))...} {
    static_assert(sizeof...(Listed) == all_rules.size(), "a rule set is missing from this list");
    static_assert(std::array{Listed...} == all_rules, "list the rule sets in the order of `Rules`");
  }

  constexpr const T& operator[](Rules rules) const {
    return values_[static_cast<std::size_t>(rules)];
  }

 private:
  std::array<T, all_rules.size()> values_;
};

}  // namespace damas
