#pragma once

#include <optional>
#include <utility>

#include "cli/hub/hub_protocol.hpp"
#include "cli/match/child_process.hpp"
#include "cli/match/player.hpp"

namespace damas::cli {

/// Another program, played through the Hub protocol. After a forfeit it is started afresh.
class HubPlayer : public Player {
 public:
  struct Spec {
    std::string command;
    SearchRequest request;
    std::chrono::milliseconds grace;
  };

  explicit HubPlayer(Spec spec) : spec_(std::move(spec)) {}

  void start_game(Rules rules, std::uint64_t seed) override;
  Choice choose(const Game& game) override;

 private:
  void launch(Rules rules);
  void send(const HubLine& line) { process_->write_line(to_string(line)); }
  /// Passes over other lines until `command` comes.
  HubLine await(std::string_view command, std::chrono::microseconds patience);

  Spec spec_;
  std::optional<ChildProcess> process_;
  /// False from the start of an exchange until it has gone well.
  bool in_step_ = false;
  /// From the latest `info` line of this move that had one.
  std::optional<int> score_;
};

}  // namespace damas::cli
