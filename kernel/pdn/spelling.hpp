#pragma once

// What word processors and web pages put in the place of plain characters.

#include <array>
#include <string>
#include <string_view>

namespace damas::pdn {

inline constexpr std::array<std::string_view, 11> wide_spaces{
    "\u00A0", "\u2002", "\u2003", "\u2005", "\u2007", "\u2009",
    "\u200A", "\u202F", "\u2028", "\u2029", "\u3000"};
/// Joiners, and marks of the direction of writing. They are spelled in bytes, since compilers warn
/// of the latter in source code.
inline constexpr std::array<std::string_view, 13> invisible_marks{
    "\xE2\x80\x8B", "\xE2\x80\x8C", "\xE2\x80\x8D", "\xE2\x80\x8E", "\xE2\x80\x8F",
    "\xE2\x80\xAA", "\xE2\x80\xAC", "\xE2\x80\xAD", "\xE2\x81\xA0", "\xE2\x81\xA6",
    "\xE2\x81\xA8", "\xE2\x81\xA9", "\xC2\xAD"};
inline constexpr std::array<std::string_view, 8> typographic_dashes{"‐", "‑", "‒", "–",
                                                                    "—", "―", "−", "－"};
inline constexpr std::array<std::string_view, 5> typographic_quotes{"“", "”", "„", "«", "»"};
/// The signs for times, and the Cyrillic and Greek letters that look like `x`.
inline constexpr std::array<std::string_view, 7> crosses{"×", "✕", "⨯", "х", "Х", "χ", "Χ"};

/// Cyrillic letters that look like the names of columns.
struct LookAlike {
  std::string_view letter;
  char column;
};
inline constexpr std::array<LookAlike, 8> look_alike_columns{{{"а", 'a'},
                                                              {"А", 'a'},
                                                              {"В", 'b'},
                                                              {"с", 'c'},
                                                              {"С", 'c'},
                                                              {"е", 'e'},
                                                              {"Е", 'e'},
                                                              {"Н", 'h'}}};

/// `text` with ASCII for all of these but the quotes and crosses.
std::string plain_spelling(std::string_view text);
/// `text` as it compares: plain, with no spaces, in lower case.
std::string squeezed(std::string_view text);

}  // namespace damas::pdn
