#include "files/disk.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <random>

#include "files/folding.hpp"
#include "words/translation.hpp"

namespace damas::play {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_with(std::errc code) { throw std::system_error(std::make_error_code(code)); }

void check_call(long outcome) {
  if (outcome < 0) {
    throw std::system_error(errno, std::generic_category());
  }
}

void require_plain_file(const fs::path& path) {
  if (!fs::is_regular_file(path)) {
    fail_with(fs::is_directory(path) ? std::errc::is_a_directory : std::errc::no_such_device);
  }
}

/// A new file beside the target, which is removed again unless it takes the target's place.
class Draft {
 public:
  explicit Draft(const fs::path& target)
      : path_(target.parent_path() / (".damas-" + std::to_string(std::random_device()()))),
        descriptor_(open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)) {
    check_call(descriptor_);
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    close(descriptor_);
    unlink(path_.c_str());
  }

  void fill(std::string_view bytes) const {
    while (!bytes.empty()) {
      const ssize_t written = write(descriptor_, bytes.data(), bytes.size());
      check_call(written);
      bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    check_call(fsync(descriptor_));
  }

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
  int descriptor_;
};

}  // namespace

std::ifstream open_to_read(const fs::path& path) {
  check_call(access(path.c_str(), R_OK));
  require_plain_file(path);
  if (fs::file_size(path) > largest_file) {
    fail_with(std::errc::value_too_large);
  }
  std::ifstream file(path, std::ios::binary);
  check_call(file ? 0 : -1);
  return file;
}

void write_atomically(const fs::path& path, std::string_view bytes) {
  const bool exists = fs::exists(path);
  const fs::path target = exists ? fs::canonical(path) : path;
  if (exists) {
    require_plain_file(target);
    check_call(access(target.c_str(), W_OK));
  }
  const Draft draft(target);
  if (exists) {
    std::error_code unsupported;  // As on FAT.
    fs::permissions(draft.path(), fs::status(target).permissions(), unsupported);
  }
  draft.fill(bytes);
  fs::rename(draft.path(), target);
}

std::vector<FolderEntry> list_folder(const fs::path& folder, std::string_view extension) {
  std::vector<std::pair<std::string, FolderEntry>> sorted;
  for (const fs::directory_entry& item : fs::directory_iterator(folder)) {
    std::error_code broken_link;
    FolderEntry entry{item.path().filename().string(), item.is_directory(broken_link)};
    const std::string key = folded(entry.name);
    if (!key.starts_with('.') && (entry.is_folder || key.ends_with(extension))) {
      sorted.emplace_back((entry.is_folder ? "0" : "1") + key, std::move(entry));
    }
  }
  std::ranges::sort(sorted, {}, [](const auto& pair) -> const std::string& { return pair.first; });
  std::vector<FolderEntry> entries;
  entries.reserve(sorted.size());
  for (auto& [key, entry] : sorted) {
    entries.push_back(std::move(entry));
  }
  return entries;
}

std::string disk_fault_in_words(std::error_code code) {
  switch (code.value()) {
    case ENOENT:
    case ENOTDIR:
      return tr("There is no such file or folder.");
    case EACCES:
    case EPERM:
      return tr("You do not have permission.");
    case EROFS:
      return tr("The disk is read-only.");
    case ENOSPC:
    case EDQUOT:
    case EFBIG:
      return tr("There is not enough room on the disk.");
    case EISDIR:
      return tr("It is a folder.");
    case ENODEV:
      return tr("It is not an ordinary file.");
    case ENAMETOOLONG:
      return tr("The name is too long.");
    case EOVERFLOW:
      return tr("It is larger than 256 MB. The damas-cli command reads files of any size.");
    default:
      return tr("The system says: {reason}.", {{"reason", code.message()}});
  }
}

}  // namespace damas::play
