#include "cli/watch.hpp"

#include "cli/game_source.hpp"
#include "cli/platform.hpp"
#include "cli/samples.hpp"
#include "cli/trace_output.hpp"

#include <fmt/format.h>

#include <map>
#include <thread>

namespace actorlife::cli {
namespace {

/// When a file was written, and its size. A missing file has a stamp too, so that its return is noticed.
using Stamp = std::pair<std::int64_t, std::uintmax_t>;
using Stamps = std::map<std::filesystem::path, Stamp>;

Stamp StampOf(const std::filesystem::path& file) {
  std::error_code ignored;
  return {LastWriteTime(file), std::filesystem::file_size(file, ignored)};
}

bool PauseWatching(const Console& console) {
  if (console.keep_watching) return console.keep_watching();
  std::this_thread::sleep_for(std::chrono::milliseconds(100));
  return true;
}

/// An editor may save in several steps, so this waits until a change has been followed by a moment without one.
bool WaitForAChange(Stamps& stamps, const Console& console) {
  for (bool has_changed = false; PauseWatching(console);) {
    const Stamps before = stamps;
    for (auto& [file, stamp] : stamps) stamp = StampOf(file);
    if (has_changed && stamps == before) return true;
    has_changed = stamps != before;
  }
  return false;
}

}  // namespace

ExitStatus Watch(const std::string& file, const Console& console,
                 const std::function<ExitStatus(const scenario::LoadOptions&)>& run) {
  if (IsSample(file)) {
    throw Error(fmt::format(
        "--watch needs a file, and a sample never changes. Copy it with `actorlife new my.yaml --from {}`.", file));
  }
  std::error_code ignored;
  const std::filesystem::file_status input = std::filesystem::status(PathOf(file), ignored);
  const bool is_game = std::filesystem::is_directory(input) && NamesGameSource(file);
  if (file == "-" || (!std::filesystem::is_regular_file(input) && !is_game)) {
    throw InputError({file}, "--watch needs a file, and there is none of this name.");
  }
  while (true) {
    if (console.colour && console.can_redraw) console.err << "\x1b[2J\x1b[H" << std::flush;
    // Each stamp is taken before the file is read, so that a change during the run is not missed.
    Stamps stamps;
    const auto note = [&](const std::filesystem::path& path) { stamps.emplace(path, StampOf(path)); };
    note(PathOf(file));
    ExitStatus status = ExitStatus::Refused;
    try {
      status = run({.on_file = note});
    } catch (const ReaderLeft&) {
      throw;
    } catch (const InputError& error) {
      ReportError(error, console);
    } catch (const RunAborted& error) {
      ReportError(error, console);
    }
    console.out.flush();
    Say(console.err, fmt::format("\nWatching {}. Save it to run it again, or press Ctrl+C to stop.", file));
    if (!WaitForAChange(stamps, console)) return status;
  }
}

}  // namespace actorlife::cli
