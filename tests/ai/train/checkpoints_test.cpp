#include "train/checkpoints.hpp"

#include <gmock/gmock.h>
#include <unistd.h>

#include <fstream>

#include "damas/error.hpp"

namespace damas::train {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::ThrowsMessage;

class CheckpointFiles : public testing::Test {
 protected:
  void TearDown() override { fs::remove_all(folder_); }

  fs::path path(const char* name) const { return folder_ / name; }
  const Checkpoints& files() const { return files_; }

  std::vector<Sample> samples_of(std::size_t generation) const {
    std::vector<Sample> samples;
    files_.append_samples(generation, samples);
    return samples;
  }

 private:
  fs::path folder_ = fs::path(testing::TempDir()) / ("checkpoints-" + std::to_string(getpid()));
  Checkpoints files_{folder_, Rules::damas, "settings"};
};

TEST_F(CheckpointFiles, GiveBackWhatWasSaved) {
  Random random(1);
  const std::unique_ptr<Model> model = untaught_model(random);
  files().save_model(1, *model);
  files().save_samples(2, std::vector<Sample>{{{1, 2, 3}, 0.25F}, {{4, 8, 0}, 0.75F}});
  EXPECT_EQ(files().load_model(1)->first, model->first);
  ASSERT_EQ(samples_of(2).size(), 2U);
  EXPECT_EQ(samples_of(2)[1].share, 0.75F);
}

TEST_F(CheckpointFiles, AreRefusedWithAByteChangedOrASampleMissing) {
  const std::vector<Sample> samples(10, {{1, 2, 3}, 0.25F});
  files().save_samples(1, samples);
  files().save_samples(2, samples);
  std::fstream(path("damas-01.samples")).put('x');
  fs::resize_file(path("damas-02.samples"),
                  fs::file_size(path("damas-02.samples")) - sizeof(Sample));
  EXPECT_THAT([&] { samples_of(1); }, ThrowsMessage<Error>(HasSubstr("01.samples: it is damaged")));
  EXPECT_THAT([&] { samples_of(2); }, ThrowsMessage<Error>(HasSubstr("02.samples: it is damaged")));
}

}  // namespace
}  // namespace damas::train
