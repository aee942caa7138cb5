#pragma once

#include <cstdint>
#include <span>

#include "rules/per_rule_set.hpp"

namespace damas::network {

using WeightFile = std::span<const std::uint8_t>;

// The bytes of the files in `ai/weights/`. The build writes these functions.
WeightFile damas_file();
WeightFile english_file();
WeightFile spanish_file();
WeightFile italian_file();
WeightFile russian_file();
WeightFile brazilian_file();
WeightFile pool_file();

/// The file that each rule set is played with.
inline constexpr PerRuleSet<WeightFile (*)()> weight_files{
    under<Rules::damas>(damas_file),         under<Rules::english>(english_file),
    under<Rules::spanish>(spanish_file),     under<Rules::portuguese>(spanish_file),
    under<Rules::italian>(italian_file),     under<Rules::russian>(russian_file),
    under<Rules::brazilian>(brazilian_file), under<Rules::pool>(pool_file)};

}  // namespace damas::network
