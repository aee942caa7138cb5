#include "checkpoints.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <fstream>
#include <system_error>

#include "damas/error.hpp"

namespace damas::train {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const char* action, const fs::path& path, const std::string& cause) {
  throw Error(fmt::format("cannot {} {}: {}", action, path.string(), cause));
}

template <class Item>
void write_file(const fs::path& path, std::span<const Item> items) {
  const fs::path part = path.string() + ".part";
  std::ofstream file(part, std::ios::binary);
  file.write(reinterpret_cast<const char*>(items.data()),
             static_cast<std::streamsize>(items.size_bytes()));
  file.close();
  if (!file) {
    fail("write", part, std::generic_category().message(errno));
  }
  fs::rename(part, path);
}

template <class Item>
void append_file(const fs::path& path, std::vector<Item>& items) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path, error);
  if (error) {
    fail("read", path, error.message());
  }
  if (size == 0 || size % sizeof(Item) != 0) {
    fail("read", path, "it is cut short, or was made by another version");
  }
  const std::size_t before = items.size();
  items.resize(before + size / sizeof(Item));
  std::ifstream file(path, std::ios::binary);
  if (!file.read(reinterpret_cast<char*>(&items[before]), static_cast<std::streamsize>(size))) {
    fail("read", path, std::generic_category().message(errno));
  }
}

}  // namespace

Checkpoints::Checkpoints(const fs::path& folder, Rules rules, const std::string& settings)
    : stem_((folder / to_string(rules)).string()) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) {
    fail("make", folder, error.message());
  }
  const fs::path path = stem_ + ".settings";
  if (!fs::exists(path)) {
    write_file<char>(path, settings);
  }
  std::vector<char> text;
  append_file(path, text);
  if (const std::string earlier(text.begin(), text.end()); earlier != settings) {
    fail("go on in", folder, "it was begun with " + earlier);
  }
}

bool Checkpoints::has_samples(std::size_t generation) const {
  return fs::exists(path_of(generation, "samples"));
}

void Checkpoints::save_samples(std::size_t generation, std::span<const Sample> samples) const {
  write_file(path_of(generation, "samples"), samples);
}

void Checkpoints::append_samples(std::size_t generation, std::vector<Sample>& samples) const {
  append_file(path_of(generation, "samples"), samples);
}

bool Checkpoints::has_model(std::size_t generation) const {
  return fs::exists(path_of(generation, "model"));
}

void Checkpoints::save_model(std::size_t generation, const Model& model) const {
  save_weights(path_of(generation, "bin"), model);
  write_file(path_of(generation, "model"), std::span(&model, 1));
}

std::unique_ptr<Model> Checkpoints::load_model(std::size_t generation) const {
  std::vector<Model> models;
  append_file(path_of(generation, "model"), models);
  return std::make_unique<Model>(models.front());
}

fs::path Checkpoints::path_of(std::size_t generation, const char* extension) const {
  return fmt::format("{}-{:02}.{}", stem_, generation, extension);
}

void save_weights(const fs::path& path, const Model& model) {
  write_file<std::uint8_t>(path, network::to_bytes(*quantised(model)));
}

std::unique_ptr<network::Weights> load_weights(const fs::path& path) {
  std::vector<std::uint8_t> bytes;
  append_file(path, bytes);
  auto weights = std::make_unique<network::Weights>();
  try {
    network::read_bytes(bytes, *weights);
  } catch (const Error& error) {
    fail("read", path, error.what());
  }
  return weights;
}

}  // namespace damas::train
