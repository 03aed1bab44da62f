#include "cli/result_file.hpp"

#include "cli/json.hpp"
#include "cli/output.hpp"
#include "cli/platform.hpp"
#include "cli/samples.hpp"
#include "cli/trace_output.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <ostream>
#include <utility>

namespace actorlife::cli {
namespace {

std::string NameInMessages(const std::string& input) {
  if (input == "-") return "<stdin>";
  return IsSample(input) ? input + ".yaml" : input;
}

/// Neither need exist yet.
bool NameOneFile(const std::string& first, const std::string& second) {
  const auto whole = [](const std::string& name) {
    std::error_code ignored;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(PathOf(name), ignored), ignored);
  };
  return whole(first) == whole(second);
}

}  // namespace

ResultFile::ResultFile(const std::string& input) : input_(input), file_(NameInMessages(input)) {}

void ResultFile::OnEvent(const TraceEvent& event) {
  if (event.event != Event::Diagnostic && event.event != Event::Warning) return;
  const bool is_warning = event.event == Event::Warning;
  Problem problem = Locate(file_, is_warning ? "warning" : "expected", event.message);
  if (!noted_.insert(event.detail + ' ' + ToString(problem.position)).second) return;
  problem.kind = is_warning ? "warning" : "diagnostic";
  problem.code = event.detail;
  problem.seq = event.seq;
  problems_.push_back(std::move(problem));
}

void ResultFile::AddVerdict(const scenario::RunResult& result) {
  std::set<std::string_view> unexpected;
  for (const Finding& diagnostic : result.unexpected_diagnostics) unexpected.insert(ToString(diagnostic.code));
  for (Problem& problem : problems_) {
    if (unexpected.contains(problem.code)) problem.severity = "error";
  }
  for (const scenario::FailedExpectation& failure : result.failures) {
    problems_.push_back({.position = failure.position,
                         .severity = "error",
                         .message = failure.message.substr(0, failure.message.find('\n')),
                         .kind = "expectation",
                         .code = failure.expectation.substr(0, failure.expectation.find(':')),
                         .seq = failure.seq});
  }
  for (const std::string& warning : result.warnings) AddWarning(warning);
}

void ResultFile::AddWarning(std::string_view message) { problems_.push_back(Locate(file_, "warning", message)); }

void ResultFile::SetFinding(std::string finding, std::optional<std::uint64_t> seed) {
  finding_ = std::move(finding);
  seed_ = seed;
}

ExitStatus ResultFile::WriteAfter(const std::function<ExitStatus()>& command, const std::string& name,
                                  const std::string& output, const Console& console) {
  if (name.empty()) return command();
  if (name == "-" || (!output.empty() && NameOneFile(name, output))) throw Error("--result needs a file of its own.");
  RefuseToReplace(input_, name);
  // It is opened now to refuse a bad name at once. A draft is then dropped, since the command's own comes next.
  std::optional<Output> file(std::in_place, name, console);
  if (file->HasDraft()) file.reset();
  const auto write = [&](ExitStatus status) {
    if (!file) file.emplace(name, console);
    file->Stream() << ToJson(status);
    file->Commit();
    return status;
  };
  ExitStatus status = ExitStatus::Refused;
  try {
    status = command();
  } catch (const ReaderLeft&) {
    write(ExitStatus::Ok);
    throw;
  } catch (const std::exception& error) {
    problems_ = ListProblems(file_, error);  // Nothing was judged.
    write(status);
    throw;
  }
  return write(status);
}

std::string ResultFile::ToJson(ExitStatus status) const {
  std::vector<std::string> rows;
  rows.reserve(problems_.size());
  for (const auto& [position, severity, message, kind, code, seq] : problems_) {
    rows.push_back(fmt::format(
        R"({{"kind": "{}", "severity": "{}", "code": {}, "file": {}, "line": {}, "column": {}, "seq": {}, "message": {}}})",
        kind, severity, JsonString(code), JsonString(position.file), position.line, position.column, JsonNumber(seq),
        JsonString(message)));
  }
  const std::string found =
      finding_.empty() ? "" : fmt::format(R"("finding": {}, "seed": {}, )", JsonString(finding_), JsonNumber(seed_));
  return fmt::format("{{\"status\": {}, {}\"problems\": {}}}\n", static_cast<int>(status), found, JsonArray(rows));
}

}  // namespace actorlife::cli
