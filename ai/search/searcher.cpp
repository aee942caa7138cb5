#include "search/searcher.hpp"

#include <algorithm>
#include <string>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

#include "endgames/shared_endgames.hpp"
#include "evaluation/score.hpp"
#include "search/deepening.hpp"
#include "search/root_moves.hpp"
#include "search/strength.hpp"

namespace damas {
namespace {

/// The hash that picks a bucket has 32 bits.
constexpr std::size_t most_table_megabytes = std::size_t{1} << 17;

void check_request(const SearchRequest& request) {
  if (request.strength < 1 || request.strength > full_strength) {
    throw Error("the strength must be from 1 to " + std::to_string(full_strength));
  }
  if (request.threads < 1) {
    throw Error("a search needs at least one thread");
  }
  if (request.depth && *request.depth < 1) {
    throw Error("the depth must be at least 1");
  }
}

/// The positions that count towards a draw. A game that has been played on past the forty moves
/// keeps only its latest, or every king move would look alike.
std::span<const Position> past_of(const Game& game) {
  constexpr int remembered = 20;
  const int quiet = game.quiet_plies();
  return game.positions().last(
      static_cast<std::size_t>(quiet < Game::quiet_plies_for_draw ? quiet : remembered) + 1);
}

int pieces_in(const Position& position) {
  return position.piece_count(Side::light) + position.piece_count(Side::dark);
}

/// A search bounded by depth or nodes alone goes without the tables, so that its result does not
/// hang on whether they are ready.
bool wants_endgames(const Game& game, const SearchRequest& request, const Handicap& handicap) {
  constexpr int within_reach = max_endgame_pieces + 4;
  const bool repeatable = !request.time && (request.depth || request.nodes);
  return !repeatable && handicap.depth == Handicap().depth &&
         pieces_in(game.position()) <= within_reach;
}

/// Also true of a small ending whose table is still being built.
bool may_be_a_solved_draw(const SearchSetting& setting) {
  const Position& root = setting.past.back();
  return setting.endgames != nullptr && is_small_ending(boards_of(root)) &&
         setting.endgames->score(boards_of(root), root.side_to_move()).value_or(draw_score) ==
             draw_score;
}

/// The same search with no past, and unaware of a solved draw.
SearchSetting on_the_board(SearchSetting setting) {
  setting.past = setting.past.last(1);
  if (may_be_a_solved_draw(setting)) {
    setting.endgames = nullptr;
  }
  setting.table_context = -1 - setting.table_context;
  return setting;
}

bool draws_are_near(const SearchSetting& setting) {
  constexpr std::size_t long_quiet = 50;
  return setting.techniques.draw_tiebreak &&
         (setting.past.size() > long_quiet || has_repetition(setting.past) ||
          may_be_a_solved_draw(setting));
}

/// Spends up to an eighth of the time on it. What is left over waits for the next search.
void grow_table(TranspositionTable& table, const SearchRequest& request, Budget& budget) {
  while (!budget.is_over() && (!request.time || budget.elapsed() < *request.time / 8) &&
         table.grow()) {
    budget.check();
  }
}

/// Threads that search the same moves and share what they find through the table.
class Helpers {
 public:
  Helpers(int count, const SearchSetting& setting, const History& history,
          const std::vector<RootMove>& moves)
      : budget_(setting.budget) {
    try {
      for (int i = 0; i < count && !budget_.is_over(); ++i) {
        threads_.emplace_back(help, setting, history, moves, i);
        budget_.check();
      }
    } catch (const std::system_error&) {
      budget_.end();
      throw Error("the machine cannot give " + std::to_string(count + 1) + " threads");
    }
  }
  Helpers(const Helpers&) = delete;
  Helpers& operator=(const Helpers&) = delete;
  ~Helpers() { budget_.end(); }

 private:
  static void help(const SearchSetting& setting, History history, std::vector<RootMove> moves,
                   int number) {
    Deepening deepening(setting, history, std::move(moves), false, true);
    // Every other helper skips every other depth, so that they do not all do the same work.
    const int stride = number % 2 == 0 ? 2 : 1;
    for (int depth = 1; depth <= TranspositionTable::max_depth && deepening.search_to(depth);
         depth += stride) {
    }
  }

  Budget& budget_;
  std::vector<std::jthread> threads_;
};

SearchResult result_of(const Game& game, const Deepening& deepening, const Budget& budget) {
  SearchResult result;
  Position position = game.position();
  for (const Position& next : deepening.line()) {
    const Moves moves = legal_moves(position, game.rules());
    result.line.push_back(*std::ranges::find_if(
        moves, [&](const Move& move) { return after(position, move) == next; }));
    position = next;
  }
  result.score = deepening.score();
  if (is_decisive(result.score)) {
    result.plies_to_end = (result.score > 0 ? 1 : -1) * plies_until_end(result.score);
  }
  result.depth = deepening.depth();
  result.nodes = budget.nodes();
  result.elapsed = budget.elapsed();
  return result;
}

/// Reductions can hide a quicker win or a longer defence, so the search goes a little past the end.
bool has_seen_the_end(const Deepening& deepening) {
  constexpr int spare_depth = 6;
  return is_decisive(deepening.score()) &&
         deepening.depth() >= plies_until_end(deepening.score()) + spare_depth;
}

}  // namespace

Searcher::Searcher(std::size_t table_megabytes, Techniques techniques,
                   const network::Weights* weights)
    : table_megabytes_(table_megabytes), techniques_(techniques), weights_(weights) {
  if (table_megabytes > most_table_megabytes) {
    throw Error("the table can have at most " + std::to_string(most_table_megabytes) + " MB");
  }
}

void Searcher::clear() {
  table_.reset();
  history_ = History();
}

SearchResult Searcher::search(const Game& game, const SearchRequest& request,
                              const Engine::Progress& progress) {
  Budget budget(request);
  check_request(request);
  const Handicap handicap = handicap_at(request.strength, boards_of(game.position()));
  std::vector<RootMove> moves = root_moves(game, request, handicap.blur);
  if (moves.empty()) {
    throw Error("the side to move has no move");
  }
  if (!techniques_.memory) {
    clear();
  }
  if (!table_) {
    constexpr std::size_t least_bytes = 4096;
    evaluations_ = std::make_unique<EvaluationCache>();
    table_ = std::make_unique<TranspositionTable>(std::max(table_megabytes_ << 20, least_bytes));
  }
  table_->age();
  const std::shared_ptr<SharedEndgames> endgames =
      techniques_.endgame_tables && wants_endgames(game, request, handicap)
          ? SharedEndgames::of(game.rules())
          : nullptr;
  // A weak step must not borrow from a stronger search, nor one rule set from the other.
  const int context = 2 * (handicap.depth * (full_strength + 1) + request.strength) +
                      (game.rules() == Rules::english ? 1 : 0);
  const SearchSetting setting{
      .rules = game.rules(),
      .past = past_of(game),
      .weights = weights_ != nullptr ? *weights_ : network::weights_for(game.rules()),
      .techniques = techniques_,
      .handicap = handicap,
      .table_context = context,
      .table = *table_,
      .evaluations = *evaluations_,
      .endgames = endgames ? &endgames->table() : nullptr,
      .budget = budget};

  const bool forced = moves.size() == 1 && !request.analysis;
  const int last_depth =
      forced ? 1 : std::min(handicap.depth, request.depth.value_or(handicap.depth));
  if (!forced) {
    grow_table(*table_, request, budget);
  }
  Deepening deepening(setting, history_, moves, true, request.analysis);
  // Where many moves will score as draws, ties go to the one that is best on the board. The
  // opponent may yet go wrong, or decline the draw and take whatever was left hanging.
  constexpr int tiebreak_depth = 10;
  std::optional<Deepening> tiebreak;
  if (draws_are_near(setting)) {
    tiebreak.emplace(on_the_board(setting), history_, moves, true, false);
  }
  {
    const bool alone = forced || request.strength < full_strength;
    const Helpers helpers(alone ? 0 : request.threads - 1, setting, history_, moves);
    for (int depth = 1; depth <= last_depth && !has_seen_the_end(deepening); ++depth) {
      if (tiebreak && depth <= tiebreak_depth && tiebreak->search_to(depth)) {
        deepening.favour(tiebreak->line().front());
      }
      if (!deepening.search_to(depth)) {
        break;
      }
      if (progress) {
        progress(result_of(game, deepening, budget));
      }
    }
  }
  statistics_ = deepening.statistics();
  return result_of(game, deepening, budget);
}

}  // namespace damas
