#include "perft/path.hpp"

#include "perft/leaf_counter.hpp"

namespace damas::perft {

std::string_view to_string(Path path) {
  constexpr std::array<std::string_view, all_paths.size()> names = {"scalar", "portable", "avx2",
                                                                    "avx512"};
  return names[static_cast<std::size_t>(path)];
}

std::optional<Path> path_named(std::string_view name) {
  for (const Path path : all_paths) {
    if (name == to_string(path)) {
      return path;
    }
  }
  return std::nullopt;
}

bool is_supported(Path path) {
#ifdef __x86_64__
  __builtin_cpu_init();  // We may be called before `main`.
  if (path == Path::avx2) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt");
  }
  if (path == Path::avx512) {
    return __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
           __builtin_cpu_supports("popcnt");
  }
#endif
  return path != Path::avx2 && path != Path::avx512;
}

Path fastest_path() {
  for (const Path path : {Path::avx512, Path::avx2}) {
    if (is_supported(path)) {
      return path;
    }
  }
  return Path::scalar;
}

std::unique_ptr<LeafCounter> make_counter(Path path, Rules rules) {
  assert(is_supported(path));
  switch (path) {
#ifdef __x86_64__
    case Path::avx512:
      return make_avx512_counter(rules);
    case Path::avx2:
      return make_avx2_counter(rules);
#endif
    case Path::portable:
      return make_portable_counter(rules);
    default:
      return make_scalar_counter(rules);
  }
}

}  // namespace damas::perft
