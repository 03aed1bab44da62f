#include "scenario/scenario.hpp"

#include "scenario/read/origins.hpp"
#include "scenario/read/reader.hpp"

#include <actorlife/base/text_file.hpp>

#include <algorithm>

namespace actorlife::scenario {
namespace {

bool IsMarkingKey(const YamlNode& root) {
  const auto has = [&](std::string_view word) {
    return std::any_of(root.entries.begin(), root.entries.end(),
                       [&](const YamlNode::Entry& entry) { return entry.key->text == word; });
  };
  return (has("goals") || has("orders")) && !has("steps");
}

void ReadSections(Reader& reader, const YamlNode& root, const LoadOptions& options) {
  const Fields fields = reader.ReadKeys(root, "a scenario", kSectionKeys);
  const YamlNode nothing;
  const auto section = [&](std::string_view key) -> const YamlNode& {
    return fields[key] != nullptr ? *fields[key] : nothing;
  };
  reader.model.title = reader.Text(section("title"), "title");
  reader.model.about = reader.Text(section("about"), "about");
  if (fields["game"] != nullptr || fields["network"] != nullptr) reader.model.AddGame();
  if (const YamlNode* network = fields["network"]) ReadNetwork(reader, *network);
  ReadSettings(reader, section("settings"));
  ReadLevelFiles(reader, section("levels"));
  const auto classes = ReadClasses(reader, section("classes"));
  ReadGame(reader, section("game"));
  ReadLevels(reader, section("levels"));
  ReadPools(reader, section("pools"));
  for (const auto& [type, keys] : classes) DeclareFunctions(reader, type, keys);
  for (const auto& [type, keys] : classes) {
    CheckReplication(reader, type, keys);
    if (const YamlNode* functions = keys["functions"]) ReadFunctions(reader, type, *functions);
    if (const YamlNode* hooks = keys["hooks"]) ReadHooks(reader, type, *hooks);
  }
  if (const YamlNode* steps = fields.Require("steps")) reader.model.steps = ReadActions(reader, *steps, {});
  if (!options.skips_expect) ReadExpectations(reader, section("expect"));
  CheckPlayerIndices(reader);
  CheckPaths(reader);
  WarnOfWhatNeverRuns(reader);
  reader.model.random = reader.HasReadARange();
}

LevelDescription LoadLevelFile(const std::string& file, const std::filesystem::path& folder,
                               const LoadOptions& options) {
  if (options.fetch) return ParseLevel(options.fetch(file), file, options.level_text);
  std::u8string name(file.begin(), file.end());
  std::replace(name.begin(), name.end(), u8'\\', u8'/');  // As it is written on Windows.
  if (options.on_file) options.on_file(folder / name);
  return ReadLevel(folder / name, options.level_text);
}

Scenario ReadScenario(std::string_view text, const std::string& file_name, const std::filesystem::path& folder,
                      const LoadOptions& options, bool adds_game = false) {
  auto model = std::make_shared<Model>();
  model->file = file_name;
  if (adds_game) model->AddGame();
  {
    Reader reader(*model, [&](const std::string& file) { return LoadLevelFile(file, folder, options); });
    reader.origins = ReadOrigins(text);
    for (const auto& [line, origin] : reader.origins) model->origins.insert(origin);
    const YamlTree tree = ParseYaml(text, reader);
    if (tree.root == nullptr)
      reader.Abort({}, "the file is empty. A scenario needs 'steps', as in steps: [spawn: Actor].");
    if (IsMarkingKey(*tree.root)) throw KeyIsNoScenario(reader.PositionOf(tree.root->mark), text);
    ReadSections(reader, *tree.root, options);
    if (model->game || !reader.speaks_of_game) {
      reader.ThrowIfAny();
      return Scenario(std::move(model));
    }
  }
  // A game changes what earlier words mean, so only a new reading gives just what `game: {}` would.
  model.reset();
  return ReadScenario(text, file_name, folder, options, true);
}

}  // namespace

KeyIsNoScenario::KeyIsNoScenario(const SourcePosition& position, std::string_view text)
    : InputError(
          position,
          "this is a marking key, which has no steps to run. `actorlife test ANSWERS --expect KEY` marks by it."),
      text_(std::make_shared<const std::string>(text)) {}

const std::string& Scenario::GetTitle() const { return model_->title; }
const std::string& Scenario::GetAbout() const { return model_->about; }
std::size_t Scenario::CountSteps() const { return model_->steps.size(); }
std::size_t Scenario::CountExpectations() const { return model_->expectations.size(); }
std::uint64_t Scenario::GetRandomSeed() const { return model_->random_seed; }
bool Scenario::IsRandom() const { return model_->random; }

std::vector<std::string> Scenario::GetActorClasses() const {
  std::vector<std::string> names;
  for (const ClassSpec& type : model_->classes) {
    if (type.kind == ObjectKind::Actor && type.is_known) names.push_back(type.name);
  }
  return names;
}

Scenario LoadScenario(const std::filesystem::path& path, const LoadOptions& options) {
  return ReadScenario(detail::ReadTextFile(path, options.max_file_size), detail::FileNameOf(path), path.parent_path(),
                      options);
}

Scenario ParseScenario(std::string_view bytes, const std::string& file_name, const LoadOptions& options) {
  if (bytes.size() > options.max_file_size) throw detail::FileTooLargeError(file_name, options.max_file_size);
  return ReadScenario(detail::DecodeText(bytes, file_name), file_name, {}, options);
}

Scenario ScenarioForLevel(LevelDescription level, bool play_in_editor) {
  auto model = std::make_shared<Model>();
  model->title = level.GetName();
  model->levels.push_back(std::move(level));
  const auto verb = play_in_editor ? act::OnLevel::Verb::PlayInEditor : act::OnLevel::Verb::Open;
  model->steps = {{.what = act::OnLevel{verb}}, {.what = act::Tick{1}}};
  if (play_in_editor) model->steps.push_back({.what = act::Command{act::Command::Verb::Stop}});
  return Scenario(std::move(model));
}

}  // namespace actorlife::scenario
