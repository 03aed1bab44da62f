#include "cli/lint_formats.hpp"

#include "cli/json.hpp"
#include "cli/platform.hpp"

#include <fmt/format.h>
#include <actorlife/base/scan.hpp>
#include <actorlife/base/text.hpp>

namespace actorlife::cli {
namespace {

std::string_view SeverityWord(const unreal_source::Mistake& mistake) { return mistake.is_error ? "error" : "warning"; }

std::string SayHowToSee(const LintFinding& finding) {
  return fmt::format("Rule {}, in the situation {}. To see it: {}", finding.mistake.rule,
                     ToString(finding.mistake.situation), finding.command);
}

std::string FindingsAsText(const std::vector<LintFinding>& findings) {
  std::string text;
  for (const LintFinding& finding : findings) {
    const unreal_source::Mistake& mistake = finding.mistake;
    text += detail::Printable(fmt::format("{}: {}: {} {} [{}]", ToString(mistake.position), SeverityWord(mistake),
                                          mistake.message, mistake.remedy, mistake.code));
    text += fmt::format("\n  {}\n", detail::Printable(SayHowToSee(finding)));
  }
  return text;
}

std::string FindingsAsJson(const std::vector<LintFinding>& findings) {
  std::vector<std::string> rows;
  rows.reserve(findings.size());
  for (const auto& [mistake, command] : findings) {
    rows.push_back(fmt::format(
        R"({{"file": {}, "line": {}, "column": {}, "severity": "{}", "message": {}, "code": "{}", "remedy": {}, )"
        R"("rule": "{}", "situation": "{}", "class": {}, "command": {}}})",
        JsonString(mistake.position.file), mistake.position.line, mistake.position.column, SeverityWord(mistake),
        JsonString(mistake.message + ' ' + mistake.remedy), mistake.code, JsonString(mistake.remedy), mistake.rule,
        ToString(mistake.situation), JsonString(mistake.class_name), JsonString(command)));
  }
  return JsonArray(rows) + '\n';
}

std::string UriOf(const std::string& file) {
  const std::filesystem::path path = PathOf(file);
  std::string uri;
  if (path.is_absolute()) uri = path.has_root_name() ? "file:///" : "file://";
  for (const char8_t byte : path.generic_u8string()) {
    const char letter = static_cast<char>(byte);
    const bool is_plain = (byte < 0x80 && detail::scan::IsWordCharacter(letter)) ||
                          detail::scan::Contains(path.has_root_name() ? "/.-:" : "/.-", {&letter, 1});
    uri += is_plain ? std::string(1, letter) : fmt::format("%{:02X}", static_cast<unsigned>(byte));
  }
  return uri;
}

std::string FindingsAsSarif(const std::vector<LintFinding>& findings) {
  std::vector<std::string> rules;
  for (const auto& [code, summary] : unreal_source::AllLintCodes()) {
    rules.push_back(
        fmt::format("\n      "
                    R"({{"id": "{}", "shortDescription": {{"text": {}}}}})",
                    code, JsonString(summary)));
  }
  std::vector<std::string> results;
  for (const LintFinding& finding : findings) {
    const unreal_source::Mistake& mistake = finding.mistake;
    results.push_back(fmt::format(
        "\n      "
        R"({{"ruleId": "{}", "level": "{}", "message": {{"text": {}}}, "locations": [{{"physicalLocation": )"
        R"({{"artifactLocation": {{"uri": "{}"}}, "region": {{"startLine": {}, "startColumn": {}}}}}}}]}})",
        mistake.code, SeverityWord(mistake),
        JsonString(fmt::format("{} {} {}", mistake.message, mistake.remedy, SayHowToSee(finding))),
        UriOf(mistake.position.file), mistake.position.line, mistake.position.column));
  }
  return fmt::format(R"({{
  "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
  "version": "2.1.0",
  "runs": [{{
    "tool": {{"driver": {{"name": "actorlife", "version": "{}", "rules": [{}]}}}},
    "columnKind": "unicodeCodePoints",
    "results": [{}]
  }}]
}}
)",
                     ACTORLIFE_VERSION, detail::Join(rules, ","), detail::Join(results, ","));
}

}  // namespace

std::string FormatFindings(const std::vector<LintFinding>& findings, std::string_view format) {
  if (format == "sarif") return FindingsAsSarif(findings);
  return format == "json" ? FindingsAsJson(findings) : FindingsAsText(findings);
}

}  // namespace actorlife::cli
