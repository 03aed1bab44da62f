// Each shell's script is a fixed function around one table: what to offer after a command, or after a command's flag.
#include "cli/command_builder.hpp"
#include "cli/commands.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>

#include <array>
#include <ostream>

namespace actorlife::cli {
namespace {

struct CompletionRequest {
  std::string shell{};
};

struct Offer {
  std::string after;  ///< "run:" for an argument, "run:-" for a flag, "run:--format" for that flag's value.
  std::vector<std::string> words;
  bool files = false;
};

struct ShellScript {
  std::string_view shell;
  std::string_view start;
  std::string_view row;  ///< Given an Offer's `after`, its words, and 1 or 0 for its `files`.
  std::string_view end;
};

constexpr auto kShellScripts = std::to_array<ShellScript>({
    {"bash", R"(_actorlife_offer() {
  case $1 in
)",
     "    {}) words='{}' files={} ;;\n", R"(    *) return 1 ;;
  esac
}

_actorlife() {
  local command='' words='' files=0 word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  if ((COMP_CWORD > 1)); then command=${COMP_WORDS[1]}; fi
  if [[ $previous != -?* ]] || ! _actorlife_offer "$command:$previous"; then
    if [[ $word == -* ]]; then _actorlife_offer "$command:-"; else _actorlife_offer "$command:"; fi
  fi
  COMPREPLY=()
  while IFS= read -r word; do COMPREPLY+=("$word"); done < <(
    compgen -W "$words" -- "$word"
    if ((files)); then compgen -f -- "$word"; fi
  )
}

complete -o filenames -F _actorlife actorlife
)"},
    {"zsh", R"(#compdef actorlife

_actorlife_offer() {
  case $1 in
)",
     "    {}) offers=({}) files={} ;;\n", R"(    *) return 1 ;;
  esac
}

_actorlife() {
  local command='' files=0 previous=${words[CURRENT - 1]} result=1
  local -a offers
  if ((CURRENT > 2)); then command=${words[2]}; fi
  if [[ $previous != -?* ]] || ! _actorlife_offer "${command}:$previous"; then
    if [[ $PREFIX == -* ]]; then _actorlife_offer "${command}:-"; else _actorlife_offer "${command}:"; fi
  fi
  compadd -a offers && result=0
  ((files)) && _files && result=0
  return result
}

# The file works both from a folder in fpath and when it is sourced.
if [[ ${funcstack[1]} == _actorlife ]]; then _actorlife "$@"; else compdef _actorlife actorlife; fi
)"},
    {"powershell", R"(Register-ArgumentCompleter -Native -CommandName actorlife, actorlife.exe -ScriptBlock {
  param($word, $line, $cursor)
  $offers = @{
)",
     "    '{}' = '{}', {}\n", R"ps(  }
  $before = @($line.CommandElements | Where-Object { $_.Extent.EndOffset -lt $cursor } | ForEach-Object { "$_" })
  $command = if ($before.Count -gt 1) { $before[1] } else { '' }
  $offer = if ($before[-1] -like '-?*') { $offers["${command}:$($before[-1])"] }
  if (-not $offer) { $offer = if ($word -like '-*') { $offers["${command}:-"] } else { $offers["${command}:"] } }
  if (-not $offer) { return }
  $offer[0] -split ' ' | Where-Object { $_ -and $_.StartsWith($word) } |
    ForEach-Object { [System.Management.Automation.CompletionResult]::new($_) }
  if ($offer[1]) { [System.Management.Automation.CompletionCompleters]::CompleteFilename($word) }
}
)ps"},
});

void AddOffers(const CommandDefinition& command, const std::string& prefix, std::vector<Offer>& offers) {
  Offer arguments{prefix, {}};
  Offer flags{prefix + '-', {}};
  for (const OptionDefinition& option : command.options) {
    if (!option.IsFlag()) {
      if (arguments.words.empty()) arguments.words = option.choices;
      arguments.files |= option.takes_a_file;
      continue;
    }
    for (std::size_t start = 0; start < option.names.size(); start += flags.words.back().size() + 1) {
      flags.words.push_back(option.names.substr(start, option.names.find(',', start) - start));
      if (!option.placeholder.empty())
        offers.push_back({prefix + flags.words.back(), option.choices, option.takes_a_file});
    }
  }
  for (const CommandDefinition& inner : command.commands) {
    arguments.words.push_back(inner.name);
    AddOffers(inner, inner.name + ':', offers);
  }
  offers.insert(offers.end(), {arguments, flags});
}

ExitStatus Execute(const CompletionRequest& request, const Console& console) {
  std::vector<Offer> offers;
  AddOffers(DefineProgram(), ":", offers);
  for (const ShellScript& script : kShellScripts) {
    if (script.shell != request.shell) continue;
    console.out << script.start;
    for (const Offer& offer : offers) {
      console.out << fmt::format(fmt::runtime(script.row), offer.after, detail::Join(offer.words, " "),
                                 offer.files ? 1 : 0);
    }
    console.out << script.end;
  }
  return ExitStatus::Ok;
}

}  // namespace

CommandDefinition DefineCompletion() {
  static constexpr auto kShells = std::to_array<std::string_view>({"bash", "zsh", "powershell"});
  CommandBuilder command("completion", "Print a script that makes the Tab key complete these commands",
                         "  source <(actorlife completion bash)\n"
                         "  actorlife completion powershell | Out-String | Invoke-Expression");
  auto& request = command.Executes<CompletionRequest>(Execute);
  const auto read = [&request](const std::string& text) { request.shell = ParseWord("SHELL", text, kShells); };
  command.Value("SHELL", "", "bash, zsh or powershell", read).Required().Offer({kShells.begin(), kShells.end()});
  return command.Finish();
}

}  // namespace actorlife::cli
