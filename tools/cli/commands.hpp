#pragma once

#include "cli/console.hpp"
#include "cli/definition.hpp"

#include <exception>
#include <string>
#include <vector>

namespace actorlife::cli {

/// Runs one command line, given without the program's name.
[[nodiscard]] ExitStatus RunProgram(const std::vector<std::string>& arguments, const Console& console);

/// What to tell the user about an exception that ended a command.
[[nodiscard]] std::string DescribeError(const std::exception& error);
/// Says that on standard error.
void ReportError(const std::exception& error, const Console& console);

[[nodiscard]] CommandDefinition DefineProgram();

// Each command has a file in commands/, with its flags and its work.
[[nodiscard]] CommandDefinition DefineList();
[[nodiscard]] CommandDefinition DefineRun();
[[nodiscard]] CommandDefinition DefineNew();
[[nodiscard]] CommandDefinition DefineTest();
[[nodiscard]] CommandDefinition DefineCheck();
[[nodiscard]] CommandDefinition DefineExplore();
[[nodiscard]] CommandDefinition DefineWhy();
[[nodiscard]] CommandDefinition DefineSize();
[[nodiscard]] CommandDefinition DefineDiff();
[[nodiscard]] CommandDefinition DefineLog();
[[nodiscard]] CommandDefinition DefineLint();
[[nodiscard]] CommandDefinition DefineImport();
[[nodiscard]] CommandDefinition DefineExplain();
[[nodiscard]] CommandDefinition DefineExercise();
[[nodiscard]] CommandDefinition DefineSchema();
[[nodiscard]] CommandDefinition DefineCompletion();
[[nodiscard]] CommandDefinition DefineMan();

}  // namespace actorlife::cli
