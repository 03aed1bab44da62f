#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <span>
#include <string>
#include <string_view>

namespace actorlife::cli {

enum class ExitStatus : std::uint8_t {
  Ok = 0,
  Failed = 1,   ///< An expectation failed, an unexpected diagnostic was raised, or the runs differ.
  Refused = 2,  ///< The input or the call is wrong, or past a limit.
};

/// The program's surroundings. Tests supply their own.
struct Console {
  std::istream& in;
  std::ostream& out;        ///< Results.
  std::ostream& err;        ///< Errors, warnings and progress.
  bool colour = false;      ///< Whether `out` may be coloured.
  bool can_redraw = false;  ///< Whether `err` is a terminal.
  /// Whether `out` is a pipe whose reader has left. What is written to it from then on is dropped.
  std::function<bool()> reader_has_left{};
  /// What `--watch` does between two looks at its files, which gives false to stop. If empty, it sleeps and goes on.
  std::function<bool()> keep_watching{};
};

/// Writes each line of `text` after `indent`, with control characters spelt out.
void Say(std::ostream& stream, std::string_view text, std::string_view indent = "");

void Warn(const Console& console, std::string_view warning);
void Warn(const Console& console, std::span<const std::string> warnings);

/// Says on standard error how far a long job has come. A job that ends quickly shows nothing.
class Progress {
 public:
  explicit Progress(const Console& console);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { Erase(); }

  void Show(std::string_view text);
  /// Clears the line on a terminal, to make way for a result.
  void Erase();

 private:
  const Console& console_;
  std::chrono::steady_clock::time_point next_;
  bool drawn_ = false;
};

}  // namespace actorlife::cli
