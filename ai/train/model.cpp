#include "train/model.hpp"

#include <algorithm>
#include <limits>

namespace damas::train {
namespace {

using network::products;
using network::second_width;
using network::sums;
using network::third_width;
using ModelHead = network::HeadOf<float, float, float>;

// What each layer's weights are multiplied by to make whole numbers, and what its totals then are.
constexpr float second_total = network::hidden_one << network::second_shift;
constexpr float second_scale = second_total / network::product_one;
constexpr float third_scale = 1 << network::third_shift;
constexpr float third_total = third_scale * network::hidden_one;
constexpr float last_total = score_per_logit * (1 << network::last_shift);
constexpr float last_scale = last_total / network::hidden_one;

/// Where the game is as good as won, the shares say almost nothing. This slight pull on the
/// correction then leaves the count of material in charge.
constexpr float pull_to_material = 0.001F;

float unit(float total) { return std::min(std::max(total, 0.0F), 1.0F); }
/// A clamped unit passes no error back.
float through(float value, float error) { return ((value > 0) & (value < 1)) != 0 ? error : 0; }

template <std::size_t Count>
float dot(const float* left, const float* right) {
  float total = 0;
#pragma omp simd reduction(+ : total)
  for (std::size_t i = 0; i < Count; ++i) {
    total += left[i] * right[i];
  }
  return total;
}

template <std::size_t Count>
void add_scaled(float* __restrict total, const float* __restrict part, float factor) {
#pragma omp simd
  for (std::size_t i = 0; i < Count; ++i) {
    total[i] += factor * part[i];
  }
}

/// Most of the trainer's work. Unrolled, it can keep one of the rows in registers.
[[gnu::always_inline]] inline void add_row(Model::Row& total, const Model::Row& part) {
  using Lanes [[gnu::vector_size(64), gnu::may_alias, gnu::aligned(4)]] = float;
#pragma GCC unroll 16
  for (std::size_t i = 0; i < sums; i += sizeof(Lanes) / sizeof(float)) {
    reinterpret_cast<Lanes&>(total[i]) += reinterpret_cast<const Lanes&>(part[i]);
  }
}

/// The first layer's rows for the inputs of one position, in its first `planes`.
class Rows {
 public:
  Rows(Boards boards, const MoveRules& rules, std::size_t planes) {
    network::Inputs inputs = network::inputs_of(boards, rules);
    std::ranges::fill(std::span(inputs).subspan(planes), 0);
    network::for_each_input(
        inputs, [this](std::size_t input) { used_[count_++] = static_cast<std::uint16_t>(input); });
  }

  void sum_into(const Model& model, Model::Row& total) const {
    Model::Row row = total;
    for (const std::size_t input : std::span(used_).first(count_)) {
      add_row(row, model.first[input]);
    }
    total = row;
  }

  void add_to_each(Model& model, const Model::Row& part) const {
    const Model::Row row = part;
    for (const std::size_t input : std::span(used_).first(count_)) {
      add_row(model.first[input], row);
    }
  }

 private:
  std::array<std::uint16_t, network::inputs> used_;
  std::size_t count_ = 0;
};

/// Every unit's value for one position.
struct Activity {
  alignas(64) std::array<float, sums> first;
  std::array<float, products> product;
  std::array<float, second_width> second;
  std::array<float, third_width> third;
  float correction;

  Activity(const Model& model, Boards boards, const Rows& rows) : first(model.first_bias) {
    rows.sum_into(model, first);
    std::ranges::transform(first, first.begin(), [](float total) { return unit(total); });
    for (std::size_t i = 0; i < products; ++i) {
      product[i] = first[i] * first[products + i];
    }
    const ModelHead& head = model.heads[network::head_for(boards)];
    third = head.third_bias;
    for (std::size_t i = 0; i < second_width; ++i) {
      second[i] =
          unit(head.second_bias[i] + dot<products>(product.data(), &head.second[i * products]));
      add_scaled<third_width>(third.data(), &head.third[i * third_width], second[i]);
    }
    std::ranges::transform(third, third.begin(), [](float total) { return unit(total); });
    correction = head.last_bias[0] + dot<third_width>(third.data(), head.last.data());
  }

  float logit(Boards boards, const MoveRules& rules) const {
    return static_cast<float>(material(boards, rules)) / score_per_logit + correction;
  }
};

/// Returns the error at the products.
std::array<float, products> add_head_gradient(const ModelHead& head, const Activity& activity,
                                              float error, ModelHead& gradient) {
  gradient.last_bias[0] += error;
  add_scaled<third_width>(gradient.last.data(), activity.third.data(), error);
  std::array<float, third_width> at_third;
  for (std::size_t i = 0; i < third_width; ++i) {
    at_third[i] = through(activity.third[i], error * head.last[i]);
  }
  add_scaled<third_width>(gradient.third_bias.data(), at_third.data(), 1);
  std::array<float, products> at_products{};
  for (std::size_t i = 0; i < second_width; ++i) {
    const float value = activity.second[i];
    add_scaled<third_width>(&gradient.third[i * third_width], at_third.data(), value);
    const float at_unit =
        through(value, dot<third_width>(at_third.data(), &head.third[i * third_width]));
    gradient.second_bias[i] += at_unit;
    add_scaled<products>(&gradient.second[i * products], activity.product.data(), at_unit);
    add_scaled<products>(at_products.data(), &head.second[i * products], at_unit);
  }
  return at_products;
}

template <std::size_t Count>
void fill_randomly(std::array<float, Count>& weights, float reach, Random& random) {
  constexpr int steps = 1 << 20;
  for (float& weight : weights) {
    weight = reach * (2 * static_cast<float>(random() % steps) / steps - 1);
  }
}

template <std::size_t Count>
void clip_to(std::array<float, Count>& weights, float limit) {
  for (float& weight : weights) {
    weight = std::min(std::max(weight, -limit), limit);
  }
}

/// Added to a bias, it makes the shift that follows round to the nearest.
constexpr int half_of(int shift) { return 1 << (shift - 1); }

/// Calls `visit(real, whole, factor, offset)` for each weight, where `whole` stands for
/// `real * factor + offset`.
template <class Reals, class Wholes, class Visit>
void for_each_scaled(Reals& model, Wholes& weights, Visit visit) {
  const auto each = [&visit](auto& reals, auto& wholes, float factor, int offset = 0) {
    for (std::size_t i = 0; i < reals.size(); ++i) {
      visit(reals[i], wholes[i], factor, offset);
    }
  };
  for (std::size_t input = 0; input < network::inputs; ++input) {
    each(model.first[input], weights.first[input], network::sum_one);
  }
  each(model.first_bias, weights.first_bias, network::sum_one);
  for (std::size_t head = 0; head < network::head_count; ++head) {
    auto& real = model.heads[head];
    auto& whole = weights.heads[head];
    each(real.second, whole.second, second_scale);
    each(real.second_bias, whole.second_bias, second_total, half_of(network::second_shift));
    for (std::size_t i = 0; i < real.third.size(); ++i) {
      const std::size_t paired = network::third_index(i / third_width, i % third_width);
      visit(real.third[i], whole.third[paired], third_scale, 0);
    }
    each(real.third_bias, whole.third_bias, third_total, half_of(network::third_shift));
    each(real.last, whole.last, last_scale);
    each(real.last_bias, whole.last_bias, last_total, half_of(network::last_shift));
  }
}

}  // namespace

std::unique_ptr<Model> untaught_model(Random& random) {
  auto model = std::make_unique<Model>();
  for (Model::Row& row : std::span(model->first).first(piece_planes * network::inputs_per_plane)) {
    fill_randomly(row, 0.15F, random);
  }
  // Each unit starts away from its clamps, where it can learn.
  model->first_bias.fill(0.3F);
  for (ModelHead& head : model->heads) {
    fill_randomly(head.second, 0.15F, random);
    head.second_bias.fill(0.4F);
    fill_randomly(head.third, 0.3F, random);
    head.third_bias.fill(0.4F);
  }
  return model;
}

void clip(Model& model) {
  constexpr float first_limit = 4;
  // No correction can then come near a decisive score.
  constexpr float later_limit = 8;
  static_assert(later_limit * last_scale <= std::numeric_limits<std::int16_t>::max());
  static_assert(later_limit * (third_width + 1) * score_per_logit < decisive_score * 0.5);
  network::for_each_array([](auto& weights) { clip_to(weights, later_limit); }, model);
  for (Model::Row& row : model.first) {
    clip_to(row, first_limit);
  }
  clip_to(model.first_bias, first_limit);
  for (ModelHead& head : model.heads) {
    clip_to(head.second, std::numeric_limits<std::int8_t>::max() / second_scale);
  }
}

void keep_planes(Model& model, std::size_t planes) {
  std::ranges::fill(std::span(model.first).subspan(planes * network::inputs_per_plane),
                    Model::Row{});
}

void round_second_layer(Model& model) {
  for (ModelHead& head : model.heads) {
    for (float& weight : head.second) {
      weight = std::nearbyint(weight * second_scale) / second_scale;
    }
  }
}

std::unique_ptr<network::Weights> quantised(const Model& model) {
  auto weights = std::make_unique<network::Weights>();
  for_each_scaled(model, *weights,
                  []<class Whole>(float real, Whole& whole, float factor, int offset) {
                    whole = static_cast<Whole>(std::lround(real * factor) + offset);
                  });
  return weights;
}

std::unique_ptr<Model> dequantised(const network::Weights& weights) {
  auto model = std::make_unique<Model>();
  for_each_scaled(*model, weights, [](float& real, int whole, float factor, int offset) {
    real = static_cast<float>(whole - offset) / factor;
  });
  return model;
}

float score_of(const Model& model, Boards boards, const MoveRules& rules) {
  return score_per_logit *
         Activity(model, boards, Rows(boards, rules, network::plane::count)).logit(boards, rules);
}

void add_gradient(const Model& model, const Sample& sample, const MoveRules& rules,
                  std::size_t planes, Model& gradient) {
  const Rows rows(sample.boards, rules, planes);
  const Activity activity(model, sample.boards, rows);
  // The slope of the cross-entropy against the logit.
  const float miss = logistic(activity.logit(sample.boards, rules)) - sample.share;
  const std::size_t head = network::head_for(sample.boards);
  const std::array<float, products> at_products =
      add_head_gradient(model.heads[head], activity, miss + pull_to_material * activity.correction,
                        gradient.heads[head]);
  alignas(64) std::array<float, sums> at_sums;
  for (std::size_t i = 0; i < products; ++i) {
    const float left = activity.first[i];
    const float right = activity.first[products + i];
    at_sums[i] = through(left, at_products[i] * right);
    at_sums[products + i] = through(right, at_products[i] * left);
  }
  add_scaled<sums>(gradient.first_bias.data(), at_sums.data(), 1);
  rows.add_to_each(gradient, at_sums);
}

}  // namespace damas::train
