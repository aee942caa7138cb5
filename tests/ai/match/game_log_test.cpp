#include "match/game_log.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <sstream>

namespace damas::match {
namespace {

TEST(GameLog, AddsAGameInTheFilesOwnFormatAfterAnEmptyLine) {
  const std::string path = testing::TempDir() + "damas-game-log-" + std::to_string(getpid());
  const PdnGame game = parse_pdn("[White \"Muñoz\"] 1. 9-13 *");
  for (const TextFormat& format :
       {TextFormat{"UTF-16LE", "\r\n"}, {"WINDOWS-1252", "\n"}, {"UTF-8", "\n"}}) {
    const std::string old = "[Black \"Peña\"]\n1. 11-15";
    std::ofstream(path, std::ios::binary) << encoded(old, format).value();
    GameLog(path).add(game);
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    EXPECT_EQ(bytes.str(), encoded(old + "\n\n" + to_pdn(game) + "\n", format)) << format.encoding;
  }
  std::filesystem::remove(path);
}

}  // namespace
}  // namespace damas::match
