#pragma once

// The network in floating point, as it is trained.

#include <memory>

#include "damas/levels.hpp"
#include "evaluation/network.hpp"
#include "train/sample.hpp"

namespace damas::train {

/// Unlike `network::Head`, each head keeps `third` as one row to a unit of the second layer.
using Model = network::LayersOf<float, float, float>;

/// The planes that only say where the pieces stand.
inline constexpr std::size_t piece_planes = network::plane::kings + 1;

/// Random but for the other planes and the last layer, which are 0: it scores by material alone.
std::unique_ptr<Model> untaught_model(Random& random);

/// Brings each weight within what `quantised` can hold.
void clip(Model& model);
/// Sets the weights of all later planes to 0.
void keep_planes(Model& model, std::size_t planes);
/// Rounds the second layer as `quantised` will. The other layers lose too little to matter.
void round_second_layer(Model& model);
std::unique_ptr<network::Weights> quantised(const Model& model);
/// A model that is quantised to `weights`.
std::unique_ptr<Model> dequantised(const network::Weights& weights);

/// What the network makes of an upright position, in the units of a score.
float score_of(const Model& model, Boards boards, const MoveRules& rules);

/// Adds the sample's gradient to `gradient`, as if there were only the first `planes`.
void add_gradient(const Model& model, const Sample& sample, const MoveRules& rules,
                  std::size_t planes, Model& gradient);

}  // namespace damas::train
