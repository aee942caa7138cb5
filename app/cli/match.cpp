#include "cli/match.hpp"

#include <cerrno>
#include <charconv>
#include <cmath>
#include <fstream>
#include <future>
#include <limits>
#include <system_error>

#include "cli/interrupt.hpp"
#include "cli/match/match_runner.hpp"
#include "cli/match/match_score.hpp"
#include "cli/output.hpp"
#include "cli/position_options.hpp"
#include "cli/search_options.hpp"
#include "damas/pdn.hpp"

namespace damas::cli {
namespace {

/// The two Elo differences that a sequential test decides between.
struct Hypotheses {
  double elo0 = 0;
  double elo1 = 0;
};

Hypotheses parse_hypotheses(const std::string& text) {
  constexpr double largest = 2000;
  Hypotheses result;
  const char* const end = text.data() + text.size();
  const auto [comma, first_error] = std::from_chars(text.data(), end, result.elo0);
  if (first_error == std::errc() && comma != end && *comma == ',') {
    const auto [last, second_error] = std::from_chars(comma + 1, end, result.elo1);
    if (second_error == std::errc() && last == end && -largest <= result.elo0 &&
        result.elo0 < result.elo1 && result.elo1 <= largest) {
      return result;
    }
  }
  throw Error("'" + text + "' is not two rising Elo differences, such as 0,10");
}

class PlayMatch : public Action {
 public:
  explicit PlayMatch(Entrants entrants) : entrants_(std::move(entrants)) {}

  void declare(Options& options) override {
    options.text("FIRST", "PLAYER", names_[0], entrants_.help).required = true;
    options.text("SECOND", "PLAYER", names_[1], "Its opponent").required = true;
    declare_rules(options, plan_.rules);
    options.number("--games", "N", games_, 2, 10'000'000, "An even number of games (100)");
    declare_search(options, defaults_);
    options.number("--parallel", "N", plan_.parallel, 1, 256, "Games played at once (1)");
    options.number("--seed", "N", plan_.seed, 0, std::numeric_limits<std::uint64_t>::max(),
                   "Picks the openings and the levels' choices (0)");
    options.add({"--sprt", "ELO0,ELO1", "Stop once it is clear which lead FIRST is nearer to",
                 [this](const std::string& text) { sprt_ = parse_hypotheses(text); }});
    options.flag("--adjudicate", plan_.adjudicate,
                 "End a game once the endgame tables or both players give its result");
    options.number("--grace", "MS", grace_ms_, 1, std::numeric_limits<int>::max(),
                   "A Hub engine forfeits when it is this far past its time (10000)");
    options.text("--pdn", "FILE", pdn_path_, "Add the games to the end of this file");
  }

  ExitStatus run() override {
    prepare();
    const Interrupt interrupt;
    std::future<void> match = std::async(std::launch::async, [this] {
      run_match(plan_, stop_, [this](int number, const GamePair& pair) { record(number, pair); });
    });
    while (match.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
      if (Interrupt::requested()) {
        stop_.request_stop();
      }
    }
    if (score_.games() > 0) {
      print_result();
    }
    match.get();
    if (Interrupt::requested()) {
      flush_output();
      Interrupt::end_program();
    }
    return ExitStatus::success;
  }

 private:
  void prepare() {
    if (games_ % 2 != 0) {
      throw Error("--games must be even, since each opening is played with both colours");
    }
    plan_.pairs = games_ / 2;
    defaults_.stop = stop_.get_token();
    const PlayerDefaults defaults{defaults_, std::chrono::milliseconds(grace_ms_)};
    plan_.players = {entrants_.parse(names_[0], defaults), entrants_.parse(names_[1], defaults)};
    if (pdn_path_) {
      pdn_.open(*pdn_path_, std::ios::app | std::ios::binary);
      check_pdn_file();
    }
  }

  void record(int number, const GamePair& pair) {
    score_.add_pair(pair[0].half_points(), pair[1].half_points());
    int round = 2 * number;
    for (const PlayedGame& played : pair) {
      ++round;
      time_[0] += played.time[0];
      time_[1] += played.time[1];
      if (!played.forfeit.empty()) {
        const std::size_t loser = played.seat_of(opponent(*played.winner));
        ++forfeits_[loser];
        report(fmt::format("game {}: {} forfeits: {}", round, names_[loser], played.forfeit));
      }
      if (pdn_path_) {
        write_game(round, played);
      }
    }
    if (sprt_ && std::abs(likelihood_ratio()) >= sprt_bound) {
      stop_.request_stop();
    }
    show_progress();
  }

  void write_game(int round, const PlayedGame& played) {
    PdnGame pdn = to_record(played.game);
    pdn.tags = {{"Event", program_name() + " match"},
                {"Round", std::to_string(round)},
                {"White", names_[played.seat_of(Side::light)]},
                {"Black", names_[played.seat_of(Side::dark)]}};
    if (!played.forfeit.empty()) {
      pdn.tags.push_back({"Termination", "forfeit: " + played.forfeit});
    }
    if (played.adjudicated) {
      pdn.tags.push_back({"Termination", "adjudication"});
    }
    pdn.result = PdnResult::draw;
    if (played.winner) {
      pdn.result = played.winner == Side::light ? PdnResult::light_wins : PdnResult::dark_wins;
    }
    pdn_ << to_pdn(pdn) << '\n' << std::flush;
    check_pdn_file();
  }

  void check_pdn_file() const {
    if (!pdn_) {
      throw Error("cannot write " + *pdn_path_ + ": " + std::generic_category().message(errno));
    }
  }

  double likelihood_ratio() const { return score_.log_likelihood_ratio(sprt_->elo0, sprt_->elo1); }

  void show_progress() {
    const auto now = std::chrono::steady_clock::now();
    if (now - progress_shown_ >= std::chrono::seconds(5)) {
      progress_shown_ = now;
      report(fmt::format("{} of {} games: +{} ={} -{}{}", score_.games(), games_, score_.wins(),
                         score_.draws(), score_.losses(),
                         sprt_ ? fmt::format(", LLR {:.2f}", likelihood_ratio()) : ""));
    }
  }

  void print_result() const {
    const auto [low, high] = score_.share_interval();
    const std::array<int, 5>& pairs = score_.pairs();
    print_line("match: {} against {}, {} rules", names_[0], names_[1], to_string(plan_.rules));
    print_line("games: {}, wins {}, draws {}, losses {}", score_.games(), score_.wins(),
               score_.draws(), score_.losses());
    print_line("pairs: {} {} {} {} {}", pairs[0], pairs[1], pairs[2], pairs[3], pairs[4]);
    print_line("score: {:.1f}% ({:.1f} to {:.1f})", 100 * score_.share(), 100 * low, 100 * high);
    print_line("elo: {:+.0f} ({:+.0f} to {:+.0f})", elo_of_share(score_.share()), elo_of_share(low),
               elo_of_share(high));
    for (std::size_t seat = 0; seat < names_.size(); ++seat) {
      const TimeTaken& time = time_[seat];
      print_line("{}: {:.1f} ms a move, longest {:.1f} ms, forfeits {}",
                 seat == 0 ? "first" : "second",
                 time.total.count() / std::max(static_cast<double>(time.moves), 1.0),
                 time.longest.count(), forfeits_[seat]);
    }
    if (sprt_) {
      const double ratio = likelihood_ratio();
      const std::string accepted =
          fmt::format("{} accepted", ratio > 0 ? sprt_->elo1 : sprt_->elo0);
      print_line("sprt: {}, LLR {:.2f}", std::abs(ratio) >= sprt_bound ? accepted : "undecided",
                 ratio);
    }
  }

  Entrants entrants_;
  std::array<std::string, 2> names_;
  MatchPlan plan_;
  SearchRequest defaults_;
  int games_ = 100;
  int grace_ms_ = 10'000;
  std::optional<Hypotheses> sprt_;
  std::optional<std::string> pdn_path_;

  std::stop_source stop_;
  std::ofstream pdn_;
  MatchScore score_;
  std::array<TimeTaken, 2> time_{};
  std::array<int, 2> forfeits_{};
  std::chrono::steady_clock::time_point progress_shown_ = std::chrono::steady_clock::now();
};

}  // namespace

Command match_command(const Entrants& entrants) {
  return {"match", entrants.summary, std::make_shared<PlayMatch>(entrants)};
}

}  // namespace damas::cli
