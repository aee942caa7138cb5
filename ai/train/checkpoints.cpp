#include "train/checkpoints.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <system_error>

#include "damas/error.hpp"

namespace damas::train {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const char* action, const fs::path& path, const std::string& cause) {
  throw Error(fmt::format("cannot {} {}: {}", action, path.string(), cause));
}

using Bytes = std::vector<std::uint8_t>;

void write_file(const fs::path& path, const Bytes& bytes) {
  const fs::path part = path.string() + ".part";
  std::ofstream file(part, std::ios::binary);
  file.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
  file.close();
  if (!file) {
    fail("write", part, std::generic_category().message(errno));
  }
  fs::rename(part, path);
}

Bytes read_file(const fs::path& path) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path, error);
  if (error) {
    fail("read", path, error.message());
  }
  Bytes bytes(size);
  std::ifstream file(path, std::ios::binary);
  if (!file.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes))) {
    fail("read", path, std::generic_category().message(errno));
  }
  return bytes;
}

/// FNV-1a.
std::uint64_t checksum_of(std::span<const std::uint8_t> bytes) {
  std::uint64_t sum = 0xCBF29CE484222325;
  for (const std::uint8_t byte : bytes) {
    sum = (sum ^ byte) * 0x100000001B3;
  }
  return sum;
}

/// A checkpoint is its items as they lie in memory, and then their checksum.
template <class Item>
void write_checkpoint(const fs::path& path, std::span<const Item> items) {
  const std::size_t size = items.size_bytes();
  Bytes bytes(size + sizeof(std::uint64_t));
  std::memcpy(bytes.data(), items.data(), size);
  const std::uint64_t sum = checksum_of(std::span(bytes).first(size));
  std::memcpy(&bytes[size], &sum, sizeof sum);
  write_file(path, bytes);
}

template <class Item>
void append_checkpoint(const fs::path& path, std::vector<Item>& items) {
  const Bytes bytes = read_file(path);
  std::uint64_t sum = 0;
  const std::size_t size = std::max(bytes.size(), sizeof sum) - sizeof sum;
  if (size == 0 || size % sizeof(Item) != 0) {
    fail("read", path, "it is cut short, or was made by another version");
  }
  std::memcpy(&sum, &bytes[size], sizeof sum);
  if (sum != checksum_of(std::span(bytes).first(size))) {
    fail("read", path, "it is damaged; remove it to have it made again");
  }
  const std::size_t before = items.size();
  items.resize(before + size / sizeof(Item));
  std::memcpy(static_cast<void*>(&items[before]), bytes.data(), size);
}

}  // namespace

Checkpoints::Checkpoints(const fs::path& folder, Rules rules, const std::string& settings)
    : stem_((folder / to_string(rules)).string()) {
  make_folder(folder);
  const fs::path path = stem_ + ".settings";
  if (!fs::exists(path)) {
    write_file(path, {settings.begin(), settings.end()});
  }
  const Bytes text = read_file(path);
  if (const std::string earlier(text.begin(), text.end()); earlier != settings) {
    fail("go on in", folder, "it was begun with " + earlier);
  }
}

bool Checkpoints::has_samples(std::size_t generation) const {
  return fs::exists(path_of(generation, "samples"));
}

void Checkpoints::save_samples(std::size_t generation, std::span<const Sample> samples) const {
  write_checkpoint(path_of(generation, "samples"), samples);
}

void Checkpoints::append_samples(std::size_t generation, std::vector<Sample>& samples) const {
  append_checkpoint(path_of(generation, "samples"), samples);
}

bool Checkpoints::has_model(std::size_t generation) const {
  return fs::exists(path_of(generation, "model"));
}

void Checkpoints::save_model(std::size_t generation, const Model& model) const {
  save_weights(path_of(generation, "bin"), model);
  write_checkpoint(path_of(generation, "model"), std::span(&model, 1));
}

std::unique_ptr<Model> Checkpoints::load_model(std::size_t generation) const {
  std::vector<Model> models;
  append_checkpoint(path_of(generation, "model"), models);
  return std::make_unique<Model>(models.front());
}

fs::path Checkpoints::path_of(std::size_t generation, const char* extension) const {
  return fmt::format("{}-{:02}.{}", stem_, generation, extension);
}

void make_folder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) {
    fail("make", folder, error.message());
  }
}

void save_weights(const fs::path& path, const Model& model) {
  write_file(path, network::to_bytes(*quantised(model)));
}

std::unique_ptr<network::Weights> load_weights(const fs::path& path) {
  const Bytes bytes = read_file(path);
  try {
    return network::from_bytes(bytes);
  } catch (const Error& error) {
    fail("read", path, error.what());
  }
}

}  // namespace damas::train
