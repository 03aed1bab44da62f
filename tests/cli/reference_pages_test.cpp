// Writes the manual's tables of commands, flags, keys and actions from the program's own.
#include "cli/commands.hpp"
#include "explain/generated_parts.hpp"
#include "scenario/read/keys.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace actorlife::cli {
namespace {

/// The rows of each table, by the name of its place in the page.
class PageTables {
 public:
  void Add(const std::string& table, const std::vector<std::string>& headings, const std::vector<std::string>& cells) {
    std::string& text = tables_[table];
    if (text.empty()) {
      text = fmt::format("| {} |\n|", detail::Join(headings, " | "));
      for (std::size_t column = 0; column < headings.size(); ++column) text += "---|";
      text += '\n';
    }
    text += fmt::format("| {} |\n", detail::Join(cells, " | "));
  }

  void ExpectIn(std::string_view page) const {
    explain::GeneratedParts parts;
    // The blank line keeps the closing comment out of the table.
    for (const auto& [name, text] : tables_) parts.emplace_back(name, text + '\n');
    explain::ExpectPageToHold(page, parts);
  }

 private:
  std::map<std::string, std::string> tables_;
};

struct FlagUse {
  const OptionDefinition* flag;
  std::vector<std::string> commands;
};

/// Two commands share a flag if they say the same of it.
std::vector<FlagUse> ListFlags(const CommandDefinition& program) {
  std::vector<FlagUse> uses;
  for (const CommandDefinition& command : program.commands) {
    for (const OptionDefinition& option : command.options) {
      if (!option.IsFlag() || !option.read) continue;
      auto use = std::find_if(uses.begin(), uses.end(), [&](const FlagUse& other) {
        return other.flag->names == option.names && other.flag->help == option.help;
      });
      if (use == uses.end()) use = uses.insert(use, {&option, {}});
      use->commands.push_back(command.name);
    }
  }
  return uses;
}

TEST(ReferencePages, HaveEveryCommandAndFlag) {
  const CommandDefinition program = DefineProgram();
  PageTables tables;
  for (const CommandDefinition& command : program.commands) {
    const std::string usage = boost::replace_first_copy(UsageOf(command), " [OPTIONS]", "");
    tables.Add("commands", {"Command", "Purpose"}, {'`' + usage.substr(program.name.size() + 1) + '`', command.help});
  }
  for (const auto& [flag, commands] : ListFlags(program)) {
    const std::string label = '`' + LabelOf(*flag) + '`';
    if (flag->group == "Limits") {
      tables.Add("limits", {"Flag", "Limit (default)"}, {label, flag->help});
    } else if (commands.size() == 1) {
      tables.Add(commands.front(), {"Flag", "Meaning"}, {label, flag->help});
    } else {
      tables.Add("shared", {"Flag", "Meaning", "For"}, {label, flag->help, detail::Join(commands, ", ")});
    }
  }
  tables.ExpectIn("command.md");
}

/// "`destroy: PATH` or `{who, after}`".
std::string SpellForms(const scenario::ActionKey& action) {
  std::string_view shape = action.key.shape;
  const bool may_be_bare = shape.ends_with("nothing");
  shape = shape == "nothing" ? "" : shape.substr(0, shape.find('|'));
  std::vector<std::string> arguments;
  if (!shape.empty())
    arguments.push_back(shape == "value{}" ? "{PATH: VALUE}" : boost::to_upper_copy(std::string(shape)));
  std::vector<std::string> keys;
  keys.reserve(action.arguments.size());
  for (const scenario::Key& key : action.arguments) keys.emplace_back(key.word);
  if (!keys.empty()) arguments.push_back('{' + detail::Join(keys, ", ") + '}');
  if (arguments.empty()) return fmt::format("`{}`", action.key.word);
  return fmt::format("{}`{}: {}`", may_be_bare ? fmt::format("`{}` or ", action.key.word) : "", action.key.word,
                     detail::Join(arguments, "` or `"));
}

TEST(ReferencePages, HaveEveryKeyAndAction) {
  const std::map<std::string, std::span<const scenario::Key>> maps = {{"sections", scenario::kSectionKeys},
                                                                      {"settings", scenario::kSettingKeys},
                                                                      {"tick", scenario::kTickKeys},
                                                                      {"level", scenario::kLevelKeys},
                                                                      {"placed actor", scenario::kPlacedActorKeys},
                                                                      {"pool", scenario::kPoolKeys},
                                                                      {"game", scenario::kGameKeys},
                                                                      {"network", scenario::kNetworkKeys},
                                                                      {"expect", scenario::kExpectationKeys}};
  PageTables tables;
  for (const auto& [name, keys] : maps) {
    for (const scenario::Key& key : keys) {
      tables.Add(name, {"Key", "Meaning"}, {fmt::format("`{}`", key.word), std::string(key.about)});
    }
  }
  for (const scenario::Key& key : scenario::kClassKeys) {
    const std::string_view base = key.only_for ? scenario::kBuiltIns.at(*key.only_for).name : "";
    tables.Add(key.is_of_game ? "game classes" : "class", {"Key", "Only for", "Meaning"},
               {fmt::format("`{}`", key.word), std::string(base), std::string(key.about)});
  }
  for (const scenario::ActionKey& action : scenario::ListActions()) {
    tables.Add(fmt::format("actions: {}", action.topic), {"Action", "Meaning"},
               {SpellForms(action), std::string(action.key.about)});
  }
  tables.ExpectIn("scenarios.md");
}

}  // namespace
}  // namespace actorlife::cli
