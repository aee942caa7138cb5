#include "evaluation/network.hpp"

#include <mutex>
#include <string>

#include "damas/error.hpp"
#include "evaluation/weight_files.hpp"

namespace damas::network {
namespace {

/// With biases up to this, no total overflows and no score is taken for a forced win.
constexpr std::int32_t largest_bias = 1 << 25;

void check_biases(std::span<const std::int32_t> biases) {
  for (const std::int32_t bias : biases) {
    if (bias < -largest_bias || bias > largest_bias) {
      throw Error("the weights are damaged: a bias is out of range");
    }
  }
}

}  // namespace

std::vector<std::uint8_t> to_bytes(const Weights& weights) {
  std::vector<std::uint8_t> bytes;
  for_each_array(
      [&bytes](const auto& numbers) {
        for (const auto number : numbers) {
          for (std::size_t byte = 0; byte < sizeof number; ++byte) {
            bytes.push_back(static_cast<std::uint8_t>(number >> 8 * byte));
          }
        }
      },
      weights);
  return bytes;
}

std::unique_ptr<Weights> from_bytes(std::span<const std::uint8_t> bytes) {
  auto weights = std::make_unique<Weights>();
  std::size_t size = 0;
  for_each_array([&size](const auto& numbers) { size += sizeof numbers; }, *weights);
  if (bytes.size() != size) {
    throw Error("the weights take " + std::to_string(size) + " bytes, not " +
                std::to_string(bytes.size()));
  }
  for_each_array(
      [&bytes]<class Number, std::size_t Count>(std::array<Number, Count>& numbers) {
        for (std::size_t i = 0; i < Count; ++i) {
          std::uint32_t bits = 0;
          for (std::size_t byte = 0; byte < sizeof(Number); ++byte) {
            bits |= std::uint32_t{bytes[i * sizeof(Number) + byte]} << 8 * byte;
          }
          numbers[i] = static_cast<Number>(bits);
        }
        bytes = bytes.subspan(sizeof numbers);
      },
      *weights);
  for (const Head& head : weights->heads) {
    check_biases(head.second_bias);
    check_biases(head.third_bias);
    check_biases(head.last_bias);
  }
  return weights;
}

const Weights& weights_for(Rules rules) {
  // Never freed, so that a search which outlives `main` can still read them.
  static std::array<const Weights*, all_rules.size()> loaded{};
  static std::array<std::once_flag, all_rules.size()> once;
  const auto row = static_cast<std::size_t>(rules);
  std::call_once(once.at(row), [&] { loaded[row] = from_bytes(weight_files[rules]()).release(); });
  return *loaded[row];
}

}  // namespace damas::network
