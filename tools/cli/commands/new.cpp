#include "cli/command_builder.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/running.hpp"
#include "cli/samples.hpp"
#include "scenario/schema.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>
#include <actorlife/base/text_file.hpp>

#include <map>

namespace actorlife::cli {
namespace {

struct NewRequest {
  std::string file{};
  std::optional<std::string> sample{};
  bool blank = false;
  bool schema = false;
};

using FileTexts = std::map<std::filesystem::path, std::string_view>;

constexpr std::string_view kSchemaFile = "actorlife.schema.json";
constexpr std::string_view kBlankScenario = R"(title: My scenario

# Your own classes, as in  Door: {hooks: {BeginPlay: [print: hello]}}
classes:

# What happens, in order, as in  - spawn: {class: Door, name: Front}
steps:
  - tick: 1

# What the trace must show, as in  - order: [Front.BeginPlay, Front.EndPlay]
expect:
)";

/// A link that leads nowhere counts.
bool IsTaken(const std::filesystem::path& path) {
  std::error_code error;
  return std::filesystem::exists(std::filesystem::symlink_status(path, error));
}

bool HoldsText(const std::filesystem::path& path, std::string_view text) {
  try {
    return std::filesystem::is_regular_file(path) && detail::ReadTextFile(path) == detail::DecodeText(text, {});
  } catch (const InputError&) {
    return false;
  }
}

/// The sample's level files that are not beside the scenario yet.
FileTexts FindMissingLevels(const std::string& sample, const std::filesystem::path& file) {
  std::vector<std::string> names;
  static_cast<void>(LoadSample(sample, &names));
  FileTexts missing;
  for (const std::string& name : names) {
    const std::filesystem::path path = file.parent_path() / name;
    if (HoldsText(path, GetSampleFile(name))) continue;
    if (IsTaken(path) || path == file) {
      throw InputError({detail::FileNameOf(path)},
                       "the sample needs this name for its level, and new never overwrites. Use another folder.");
    }
    missing.emplace(path, GetSampleFile(name));
  }
  return missing;
}

void AddSchema(std::string_view schema, const std::filesystem::path& file, FileTexts& files, const Console& console) {
  const std::filesystem::path path = file.parent_path() / kSchemaFile;
  const std::string name = detail::FileNameOf(path);
  if (path == file) throw InputError({name}, "the schema needs this name. Give the scenario another.");
  if (!IsTaken(path)) {
    files.emplace(path, schema);
  } else if (!HoldsText(path, schema)) {
    Warn(console,
         fmt::format("{} is not this version's schema, and was left alone. To replace it, run: actorlife schema -o {}",
                     name, SpellArgument(name)));
  }
}

void WriteAllOrNone(const FileTexts& files) {
  auto next = files.begin();
  try {
    for (; next != files.end(); ++next) WriteNewFile(next->first, next->second);
  } catch (const Error&) {
    std::error_code ignored;
    for (auto written = files.begin(); written != next; ++written) std::filesystem::remove(written->first, ignored);
    throw;
  }
}

ExitStatus Execute(const NewRequest& request, const Console& console) {
  const std::string sample = request.sample.value_or("spawn");
  if (request.blank && request.sample) throw Error("--blank and --from each say what to write. Give only one.");
  if (!IsSample(sample)) throw Error(fmt::format("there is no sample '{}'.{}", sample, SuggestSample(sample)));
  std::string text(request.blank ? kBlankScenario : GetSampleFile(sample + ".yaml"));
  if (request.file == "-") {
    if (request.schema) throw Error("--schema writes a file beside the scenario, so the scenario needs a name.");
    console.out << text;
    return ExitStatus::Ok;
  }

  const std::filesystem::path file = PathOf(request.file);
  if (IsTaken(file)) throw InputError({request.file}, "this exists already, and new never overwrites.");
  FileTexts files = request.blank ? FileTexts() : FindMissingLevels(sample, file);
  const std::string schema = request.schema ? scenario::MakeSchema() : "";
  if (request.schema) {
    text.insert(0, fmt::format("# yaml-language-server: $schema={}\n", kSchemaFile));
    AddSchema(schema, file, files, console);
  }
  files.emplace(file, text);
  WriteAllOrNone(files);
  for (const auto& written : files) Say(console.out, "Wrote " + detail::FileNameOf(written.first));
  Say(console.out, "Run it with: actorlife run " + SpellArgument(request.file));
  return ExitStatus::Ok;
}

}  // namespace

CommandDefinition DefineNew() {
  CommandBuilder command(
      "new", "Write a sample out to edit; never overwrites",
      "  actorlife new door.yaml --from deferred-spawn\n"
      "  actorlife new mine.yaml --blank --schema     an empty scenario, with completion in an editor");
  auto& request = command.Executes<NewRequest>(Execute);
  command.Text("FILE", "", request.file, "The scenario to create, or - for standard output").Required().OfferFiles();
  command.Text("--from", "SAMPLE", request.sample, "The sample to copy (spawn)").Offer(GetSampleNames());
  command.Flag("--blank", request.blank, "Write an empty scenario in place of a sample");
  command.Flag("--schema", request.schema, "Also write the schema beside it, and tell editors to use that");
  return command.Finish();
}

}  // namespace actorlife::cli
