#include "bench/measure.hpp"

#include <fcntl.h>
#include <malloc.h>
#include <spawn.h>
#include <spdlog/fmt/fmt.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <stdexcept>

namespace actorlife::bench {
namespace {

std::string FormatSeconds(double seconds) {
  if (seconds < 1e-5) return fmt::format("{:.0f} ns", seconds * 1e9);
  if (seconds < 1e-3) return fmt::format("{:.0f} us", seconds * 1e6);
  return fmt::format("{:.1f} ms", seconds * 1e3);
}

class TemporaryFolder {
 public:
  TemporaryFolder() { std::filesystem::create_directories(path_); }
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  std::filesystem::path NextFile() { return path_ / std::to_string(files_++); }

 private:
  std::filesystem::path path_ = std::filesystem::temp_directory_path() / fmt::format("actorlife-bench-{}", getpid());
  int files_ = 0;
};

}  // namespace

double SecondsFor(const std::function<void()>& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double Percentile(std::vector<double> values, double fraction) {
  std::sort(values.begin(), values.end());
  return values.at(
      std::min(values.size() - 1, static_cast<std::size_t>(fraction * static_cast<double>(values.size()))));
}

double ResidentBytes() {
  malloc_trim(0);
  double size = 0;
  double resident = 0;
  std::ifstream("/proc/self/statm") >> size >> resident;
  Require(resident > 0, "the resident size can be read");
  return resident * static_cast<double>(sysconf(_SC_PAGESIZE));
}

void Require(bool condition, const char* what) {
  if (!condition) throw std::logic_error(std::string("it is not true that ") + what);
}

#ifdef ACTORLIFE_PROGRAM
void RunCommand(std::vector<std::string> arguments, int status) {
  std::string program = ACTORLIFE_PROGRAM;
  std::vector<char*> words = {program.data()};
  for (std::string& argument : arguments) words.push_back(argument.data());
  words.push_back(nullptr);
  posix_spawn_file_actions_t quiet;
  posix_spawn_file_actions_init(&quiet);
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&quiet, stream, "/dev/null", O_WRONLY, 0);
  }
  pid_t child = 0;
  int ending = -1;
  if (posix_spawn(&child, program.c_str(), &quiet, nullptr, words.data(), environ) == 0) waitpid(child, &ending, 0);
  posix_spawn_file_actions_destroy(&quiet);
  Require(WIFEXITED(ending) && WEXITSTATUS(ending) == status, "the command ended as it should");
}
#endif

std::string SaveInput(const std::string& text) {
  static TemporaryFolder folder;
  const std::filesystem::path path = folder.NextFile();
  Require((std::ofstream(path) << text).flush().good(), "the input was saved");
  return path.string();
}

std::vector<double> Interleave(benchmark::State& state, const std::vector<Round>& rounds) {
  std::vector<std::vector<double>> samples(rounds.size());
  while (state.KeepRunning()) {
    for (std::size_t index = 0; index < rounds.size(); ++index) samples[index].push_back(rounds[index]());
    state.SetIterationTime(samples.front().back());
  }
  std::vector<double> medians(rounds.size());
  std::transform(samples.begin(), samples.end(), medians.begin(),
                 [](const auto& times) { return Percentile(times, 0.5); });
  return medians;
}

void RunOnce(benchmark::State& state, const std::function<void()>& work) {
  Interleave(state, {[&] { return SecondsFor(work); }});
}

std::string Outcome(double figure, const std::string& meaning, Target target) {
  std::string text = fmt::format("{:.{}f}{}", figure, figure < 20 ? 2 : 0, meaning);
  if (target.kind == Target::Kind::None) return text;
  const bool at_least = target.kind == Target::Kind::AtLeast;
  const bool met = at_least ? figure >= target.bound : figure <= target.bound;
  return fmt::format("{} [target {} {}: {}]", text, at_least ? ">=" : "<=", target.bound, met ? "met" : "MISSED");
}

std::string Against(double seconds, double baseline_seconds) {
  return fmt::format(" ({} against {})", FormatSeconds(seconds), FormatSeconds(baseline_seconds));
}

}  // namespace actorlife::bench
