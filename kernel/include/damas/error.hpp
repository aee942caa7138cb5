#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace damas {

/// Input that the library refuses. `what()` names the cause in English.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A position that cannot stand on a board, or a FEN that cannot be read. The cause and its
/// subject let a program say so in another language.
class PositionError : public Error {
 public:
  enum class Cause : std::uint8_t {
    malformed,            ///< The subject is the text that could not be read.
    too_long,             ///< No subject.
    square_off_board,     ///< The subject is the square as it was written.
    square_used_twice,    ///< The subject is the square's number or name.
    too_many_pieces,      ///< The subject is `W` or `B`.
    man_on_crowning_row,  ///< The subject is the square's number or name.
  };

  PositionError(Cause cause, const std::string& subject, const std::string& message)
      : Error(message), cause_(cause), subject_(subject) {}

  Cause cause() const { return cause_; }
  std::string subject() const { return subject_.what(); }

 private:
  Cause cause_;
  std::runtime_error subject_;  // A string whose copy cannot throw, as an exception's must not.
};

}  // namespace damas
