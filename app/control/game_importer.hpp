#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "control/setup_controller.hpp"
#include "files/collection.hpp"

namespace damas::play {

/// Brings games and positions to the board, from a file or a paste. Whatever is wrong with them,
/// the game on the board stays as it was.
class GameImporter {
 public:
  GameImporter(GameController& controller, SetupController& setup, Post post)
      : controller_(controller), setup_(setup), reader_(std::move(post)) {}

  /// Reads in the background. A file of one game is shown; a longer one is offered for a choice.
  void open(const std::filesystem::path& path);
  /// A position in FEN, or games in PDN.
  void paste(const std::string& text);
  /// The name of what is being read.
  const std::optional<std::string>& reading() const { return reading_; }
  void cancel_reading();

  /// Shows game number `index` of the collection.
  void choose(std::size_t index);

  /// The last file or paste that held several games.
  std::shared_ptr<Collection> collection;
  /// Whether its list is on show.
  bool choosing = false;

 private:
  using Source = std::function<std::unique_ptr<std::istream>()>;

  void read(const std::string& name, const Source& source);
  void offer(const std::shared_ptr<Collection>& games);
  void show(const PdnGame& record, const std::string& name);
  void load(const GameTree& record);
  void paste_position(const std::string& fen);
  void fail(const std::string& name, const std::string& why);

  GameController& controller_;
  SetupController& setup_;
  std::optional<std::string> reading_;
  Worker reader_;
};

}  // namespace damas::play
