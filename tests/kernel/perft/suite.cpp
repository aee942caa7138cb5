#include "suite.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "damas/notation.hpp"

namespace damas::perft {
namespace {

SuiteRow parse_row(const std::string& line) {
  std::istringstream fields(line);
  SuiteRow row;
  std::string rules;
  if (!(fields >> rules >> row.fen >> row.depth >> row.leaves)) {
    throw std::runtime_error("perft.tsv has a faulty line: " + line);
  }
  row.rules = rules_named(rules).value();
  // The last column holds each first move's share, or else the source of the count.
  for (std::string share; fields >> share && share.find('=') != std::string::npos;) {
    const std::size_t equals = share.find('=');
    row.by_move.push_back({share.substr(0, equals), std::stoull(share.substr(equals + 1))});
  }
  return row;
}

std::string first_difference(const SuiteRow& row, const Result& found) {
  for (const SuiteRow::Share& expected : row.by_move) {
    const auto match = std::ranges::find(found.by_move, expected.move, [&](const MoveCount& one) {
      return to_string(one.move, row.rules);
    });
    if (match == found.by_move.end()) {
      return expected.move + " is missing";
    }
    if (match->leaves != expected.leaves) {
      return expected.move + " has " + std::to_string(match->leaves) + " leaves, not " +
             std::to_string(expected.leaves) + "; it leads to " +
             to_fen(after(parse_fen(row.fen, row.rules), match->move), row.rules);
    }
  }
  const bool only_total_known = row.by_move.empty() && row.leaves != 0;
  for (const MoveCount& one : found.by_move) {
    std::string move = to_string(one.move, row.rules);
    if (!only_total_known &&
        std::ranges::find(row.by_move, move, &SuiteRow::Share::move) == row.by_move.end()) {
      return move.append(" is not a legal move");
    }
  }
  return found.leaves == row.leaves ? ""
                                    : "the total is " + std::to_string(found.leaves) + ", not " +
                                          std::to_string(row.leaves);
}

}  // namespace

std::vector<SuiteRow> read_suite() {
  std::vector<SuiteRow> rows;
  for (const std::string name : {"/perft.tsv", "/rule-sets/perft.tsv"}) {
    std::ifstream file(DAMAS_TEST_DATA + name);
    std::string line;
    if (!std::getline(file, line)) {
      throw std::runtime_error("cannot read " + name);
    }
    while (std::getline(file, line)) {
      rows.push_back(parse_row(line));
    }
  }
  return rows;
}

std::string describe_mismatch(const SuiteRow& row, const Result& found) {
  const std::string difference = first_difference(row, found);
  return difference.empty() ? ""
                            : "--rules " + std::string(to_string(row.rules)) + " --fen " + row.fen +
                                  " --depth " + std::to_string(row.depth) + ": " + difference;
}

}  // namespace damas::perft
