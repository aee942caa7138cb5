#include "checks.hpp"
#include "generators.hpp"

namespace damas::props {
namespace {

RC_GTEST_PROP(Play, AnyPicksKeysAndCommandsLeaveALegalState, ()) {
  const std::vector<std::uint8_t> bytes = *any_bytes();
  oracle::check_play(oracle::Choices(bytes));
}

}  // namespace
}  // namespace damas::props
