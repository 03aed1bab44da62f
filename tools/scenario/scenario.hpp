#pragma once

#include <actorlife/base/error.hpp>
#include <actorlife/lifecycle/level_description.hpp>
#include <actorlife/lifecycle/level_text.hpp>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace actorlife::scenario {

struct Model;

/// A scenario that has been read and checked. It never changes, so copies are cheap and threads may share it.
class Scenario {
 public:
  explicit Scenario(std::shared_ptr<const Model> model) : model_(std::move(model)) {}

  [[nodiscard]] const std::string& GetTitle() const;
  [[nodiscard]] const std::string& GetAbout() const;
  [[nodiscard]] std::size_t CountSteps() const;
  [[nodiscard]] std::size_t CountExpectations() const;
  [[nodiscard]] std::uint64_t GetRandomSeed() const;
  /// Whether it has a random range, so that `random_seed` can change the run.
  [[nodiscard]] bool IsRandom() const;
  /// The classes that could have a pool, in the order they are declared.
  [[nodiscard]] std::vector<std::string> GetActorClasses() const;

  [[nodiscard]] const Model& GetModel() const { return *model_; }

 private:
  std::shared_ptr<const Model> model_;
};

struct LoadOptions {
  /// Of the scenario's own text. Past it comes a detail::FileTooLargeError.
  std::uint64_t max_file_size = std::uint64_t{64} << 20U;
  LevelTextOptions level_text{};
  /// Gives the bytes of a level file, by its name as the scenario writes it, or throws an InputError.
  /// If empty, the file is read from the scenario's folder.
  std::function<std::string(const std::string& name)> fetch{};
  /// Told of each other file that the scenario is made from, such as a level in its folder.
  std::function<void(const std::filesystem::path&)> on_file{};
  /// Whether to pass over `expect`, since a key will replace it.
  bool skips_expect = false;
};

/// What was to be read as a scenario is a marking key.
class KeyIsNoScenario : public InputError {
 public:
  KeyIsNoScenario(const SourcePosition& position, std::string_view text);

  /// The key's text, since a pipe cannot be read again.
  [[nodiscard]] const std::string& GetText() const { return *text_; }

 private:
  std::shared_ptr<const std::string> text_;  // Copying an exception must not throw.
};

/// These throw one InputError with a line for each thing that is wrong, safe to print on a terminal.
[[nodiscard]] Scenario LoadScenario(const std::filesystem::path& path, const LoadOptions& options = {});
/// `bytes` may be UTF-8 or UTF-16. `file_name` is what messages call the input.
[[nodiscard]] Scenario ParseScenario(std::string_view bytes, const std::string& file_name,
                                     const LoadOptions& options = {});

/// Opens the level, runs one frame and quits; or plays it in the editor for one frame, stops and quits.
[[nodiscard]] Scenario ScenarioForLevel(LevelDescription level, bool play_in_editor = false);

}  // namespace actorlife::scenario
