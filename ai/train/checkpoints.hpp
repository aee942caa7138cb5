#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "train/model.hpp"

namespace damas::train {

/// One rule set's files in a training folder. A file appears only once it is whole, so training can
/// be cut off at any time. Each call throws `Error`, naming the file, if it fails.
class Checkpoints {
 public:
  /// Makes the folder if need be. Refuses one that was begun with other `settings`.
  Checkpoints(const std::filesystem::path& folder, Rules rules, const std::string& settings);

  bool has_samples(std::size_t generation) const;
  void save_samples(std::size_t generation, std::span<const Sample> samples) const;
  void append_samples(std::size_t generation, std::vector<Sample>& samples) const;

  bool has_model(std::size_t generation) const;
  /// Saves the generation's weights beside it.
  void save_model(std::size_t generation, const Model& model) const;
  std::unique_ptr<Model> load_model(std::size_t generation) const;

 private:
  std::filesystem::path path_of(std::size_t generation, const char* extension) const;

  /// The folder and the rule set's name.
  std::string stem_;
};

/// Throws `Error` unless it is there afterwards.
void make_folder(const std::filesystem::path& folder);

// A weights file, as in `ai/weights/`. Both throw `Error`.
void save_weights(const std::filesystem::path& path, const Model& model);
std::unique_ptr<network::Weights> load_weights(const std::filesystem::path& path);

}  // namespace damas::train
