#include "cli/command_builder.hpp"

#include "cli/samples.hpp"
#include "report/writer.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>
#include <actorlife/network/network.hpp>

#include <algorithm>
#include <utility>

namespace actorlife::cli {

CommandBuilder& CommandBuilder::Value(const std::string& name, const std::string& placeholder, const std::string& help,
                                      std::function<void(const std::string&)> read) {
  command_.options.push_back(
      {.names = name, .placeholder = placeholder, .help = help, .group = group_, .read = std::move(read)});
  return *this;
}

void CommandBuilder::Flag(const std::string& name, bool& value, const std::string& help) {
  Value(name, "", help, [&value](const std::string& /*text*/) { value = true; });
}

CommandBuilder& CommandBuilder::Texts(const std::string& name, const std::string& placeholder,
                                      std::vector<std::string>& target, const std::string& help) {
  return Value(name, placeholder, help, [&target](const std::string& text) { target.push_back(text); });
}

void CommandBuilder::OutputFile(const std::string& name, std::string& file, const std::string& help) {
  Value(name, "FILE", help, [name, &file](const std::string& text) {
    if (text.empty()) throw Error(name.substr(0, name.find(',')) + " was given an empty name.");
    file = text;
  }).OfferFiles();
}

CommandBuilder& CommandBuilder::Required() {
  command_.options.back().required = true;
  return *this;
}

CommandBuilder& CommandBuilder::Repeated() {
  command_.options.back().repeats = true;
  return *this;
}

CommandBuilder& CommandBuilder::Offer(std::vector<std::string> choices) {
  command_.options.back().choices = std::move(choices);
  return *this;
}

CommandBuilder& CommandBuilder::OfferFiles() {
  command_.options.back().takes_a_file = true;
  return *this;
}

CommandBuilder& CommandBuilder::OfferInputs() { return Offer(GetSampleNames()).OfferFiles(); }

void CommandBuilder::ScenarioInput(std::string& input) {
  Text("INPUT", "", input, "A sample's name, a scenario (.yaml), a level (.t3d), or - for standard input")
      .Required()
      .OfferInputs();
}

void CommandBuilder::SourcePaths(std::vector<std::string>& paths) {
  Texts("PATH", "", paths, "C++ files, a Source folder, a project's folder, or - for standard input")
      .Required()
      .Repeated()
      .OfferFiles();
}

void CommandBuilder::Format(std::string& format, std::span<const std::string_view> names, std::string_view by_default) {
  const std::vector<std::string> choices(names.begin(), names.end());
  Value("-f,--format", "NAME", fmt::format("{} ({})", detail::Join(choices, ", "), by_default),
        [names, &format](const std::string& text) { format = ParseWord("--format", text, names); })
      .Offer(choices);
}

void CommandBuilder::Output(std::string& file) { OutputFile("-o,--output", file, "Write to this file"); }

void CommandBuilder::Result(std::string& file) {
  OutputFile("--result", file, "Also write how it ended to this file, as JSON");
}

void CommandBuilder::Selection(TraceFlags& flags) {
  Texts("--only", "GLOB", flags.only, "Keep to the objects or events that match, such as 'Door*'; may be repeated");
  Flag("--all", flags.all, "Include default objects (CDOs), and the ticks of classes that have no Tick");
}

void CommandBuilder::Trace(TraceFlags& flags) {
  Format(flags.format, report::FormatNames());
  Output(flags.output);
  Selection(flags);
  Flag("--explain", flags.explain, "Give each event's purpose, rule and source, and list the choices");
}

void CommandBuilder::Patterns(std::vector<std::string>& patterns) {
  Texts("--pattern", "REGEX", patterns, "Read log lines by the named groups event, and object or class");
}

void CommandBuilder::Import(unreal_source::ImportOptions& options) {
  using unreal_source::kSituationNames;
  const auto read = [&options](const std::string& text) {
    const auto index =
        std::find(kSituationNames.begin(), kSituationNames.end(), ParseWord("--situation", text, kSituationNames)) -
        kSituationNames.begin();
    options.situation = static_cast<unreal_source::Situation>(index);
  };
  Text("--class", "NAME", options.class_name, "Which of the game's C++ classes to put in the situation (all)");
  Value("--situation", "NAME", "start, placed, spawned, respawned, level-change or client (start)", read)
      .Offer({kSituationNames.begin(), kSituationNames.end()});
  Texts("--call", "NAME", options.calls, "A function of that class to call in play; may be repeated");
}

void CommandBuilder::Game(Variation& variation) {
  Flag("--game", variation.game, "Play it with the default game mode and one player, unless it has a game");
}

void CommandBuilder::Network(Variation& variation) {
  constexpr std::size_t kMost = actorlife::Network::kMaxClients;
  Value("--clients", "N", fmt::format("Play it on a server, which that many clients join; at most {}", kMost),
        [&variation](const std::string& text) {
          variation.clients = static_cast<std::size_t>(ParseCount("--clients", text, 0, kMost));
        });
  Flag("--dedicated", variation.dedicated, "Play it on a server that has no local player");
}

void CommandBuilder::Pie(Variation& variation) {
  Flag("--pie", variation.pie, "Use Play in Editor for the level that the first step opens");
}

void CommandBuilder::NoPools(Variation& variation) {
  Flag("--no-pools", variation.no_pools, "Ignore the scenario's pools");
}

void CommandBuilder::Seed(Variation& variation) {
  Count("--seed", variation.seed, 0, "Shuffle the orders that Unreal does not promise (rule B9)");
}

void CommandBuilder::ShuffleComponents(RunFlags& flags) {
  Flag("--shuffle-components", flags.shuffle_components, "Let a seed shuffle each actor's components too");
}

void CommandBuilder::Strict(bool& strict) { Flag("--strict", strict, "Fail on a warning that nothing expects"); }

void CommandBuilder::MaxFileSize(std::optional<std::uint64_t>& size) {
  StartGroup("Limits");
  Value("--max-file-size", "SIZE", "Bytes in an input (a scenario 64M, a level 4G, C++ 16M, otherwise any)",
        [&size](const std::string& text) { size = ParseByteCount("--max-file-size", text); });
}

void CommandBuilder::Running(RunFlags& flags) {
  const auto limit = [](const std::string& what, std::uint64_t value) { return fmt::format("{} ({})", what, value); };
  Count("--random-seed", flags.random_seed, 0, "Replace the scenario's random_seed, which drives its ranges");
  Flag("--stress", flags.stress, "Collect garbage after every step and frame, and verify each marking");
  MaxFileSize(flags.max_file_size);
  scenario::RunLimits& limits = flags.limits;
  Count("--max-events", limits.max_events, 1, limit("Events in a run that is traced", limits.max_events));
  Count("--max-frames", limits.max_frames, 1, limit("Frames in a run", limits.max_frames));
  Count("--max-actions", limits.max_actions, 1, limit("Actions in a run", limits.max_actions));
  Count<std::size_t>("--max-objects", limits.max_objects, 1, limit("Objects in memory at once", limits.max_objects));
}

}  // namespace actorlife::cli
