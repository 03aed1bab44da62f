#include "cli/file_kind.hpp"

#include "cli/input.hpp"
#include "cli/platform.hpp"

#include <actorlife/base/scan.hpp>
#include <actorlife/base/text.hpp>
#include <actorlife/base/text_file.hpp>

#include <algorithm>
#include <array>
#include <fstream>
#include <initializer_list>
#include <vector>

namespace actorlife::cli {
namespace {

bool StartsWithAny(std::string_view line, std::initializer_list<std::string_view> openings) {
  return std::any_of(openings.begin(), openings.end(), [&](std::string_view one) { return line.starts_with(one); });
}

bool IsTableHeading(std::string_view line) {
  std::vector<std::string> words;
  for (line = detail::scan::Trim(line); !line.empty() && detail::scan::IsLower(line.front());) {
    words.emplace_back(detail::scan::TakeWord(line));
  }
  return StartsWithAny(detail::Join(words, " "), {"frame time ", "line frame time ", "size peak p99 "});
}

/// Each of the command's formats has one of these among its first few lines.
bool MarksAReport(std::string_view line) {
  return IsTableHeading(line) ||
         StartsWithAny(line,
                       {R"({"seq":)", R"({"status": )", R"({"displayTimeUnit":)", "sequenceDiagram",
                        "The runs are the same: ", "The runs part at ", R"(<testsuites name="actorlife")",
                        "class,size,peak_active,", R"(  "allowed_miss_rate":)", R"(  "title": "An actorlife scenario")",
                        ".TH ACTORLIFE ", R"(    <meta name="generator" content="actorlife")"});
}

/// The scenario may be broken, a key without steps, or written as JSON.
bool StartsASection(std::string_view line) {
  detail::scan::TakeWhile(line,
                          [](char letter) { return detail::scan::IsSpace(letter) || letter == '{' || letter == '"'; });
  return StartsWithAny(line, {"steps:", "steps\":", "expect:", "expect\":", "classes:", "levels:"});
}

FileKind KindOfText(std::string_view start) {
  constexpr std::size_t kLinesThatMarkAReport = 5;
  detail::LineReader lines(start, {}, {.tolerates_damage = true, .removes_formatting = true});
  FileKind kind = FileKind::Empty;
  while (const auto line = lines.Next()) {
    if (lines.GetLineNumber() <= kLinesThatMarkAReport && MarksAReport(*line)) return FileKind::Report;
    // Any text may stand in a page's scripts and data.
    if (lines.GetLineNumber() > kLinesThatMarkAReport && start.starts_with("<!doctype html>")) return FileKind::Other;
    if (StartsASection(*line)) return FileKind::Scenario;
    if (StartsWithAny(*line, {"#include", "#pragma ", "#!", "UCLASS("})) return FileKind::Source;
    if (!detail::scan::Trim(*line).empty()) kind = FileKind::Other;
  }
  const InputKind guess = GuessKind(start);
  if (guess == InputKind::Level) return FileKind::Level;
  return guess == InputKind::Log ? FileKind::Log : kind;
}

}  // namespace

std::string_view Describe(FileKind kind) {
  constexpr std::array<std::string_view, 8> kWords = {
      "an empty file", "a report",    "a scenario",    "a level",
      "a log",         "source code", "a binary file", "a file that actorlife did not write"};
  return kWords.at(static_cast<std::size_t>(kind));
}

FileKind KindByName(const std::filesystem::path& file) {
  const std::string name = detail::FileNameOf(file.filename());
  const auto ends_with = [&](std::initializer_list<std::string_view> endings) {
    return std::any_of(endings.begin(), endings.end(),
                       [&](std::string_view ending) { return detail::scan::EndsWithIgnoringCase(name, ending); });
  };
  if (ends_with({".yaml", ".yml"})) return FileKind::Scenario;
  if (ends_with({".t3d", ".umap"})) return FileKind::Level;
  if (ends_with({".log"})) return FileKind::Log;
  if (ends_with({".cpp", ".h", ".hpp", ".cs", "CMakeLists.txt", "Makefile"})) return FileKind::Source;
  const bool suits_a_report =
      name.find('.') == std::string::npos || ends_with({".txt", ".out", ".diff", ".jsonl", ".ndjson", ".json", ".html",
                                                        ".htm", ".mmd", ".mermaid", ".csv", ".xml"});
  return suits_a_report ? FileKind::Report : FileKind::Other;
}

FileKind KindByContent(const std::filesystem::path& file) {
  constexpr std::size_t kBytesLookedAt = std::size_t{64} << 10U;
  if (std::error_code error; !std::filesystem::is_regular_file(file, error)) return FileKind::Other;
  std::ifstream stream(file, std::ios::binary);
  if (!stream) return FileKind::Other;
  std::string start(kBytesLookedAt, '\0');
  stream.read(start.data(), static_cast<std::streamsize>(start.size()));
  start.resize(static_cast<std::size_t>(stream.gcount()));
  try {
    return KindOfText(start);
  } catch (const InputError&) {
    return FileKind::Binary;
  }
}

bool IsSameFile(const std::string& first, const std::string& second) {
  std::error_code error;
  return std::filesystem::equivalent(PathOf(first), PathOf(second), error);
}

}  // namespace actorlife::cli
