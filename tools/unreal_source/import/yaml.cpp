// Writes a Draft as YAML that a person can read and edit.
#include "unreal_source/import/draft.hpp"

#include <fmt/format.h>
#include <actorlife/base/scan.hpp>
#include <actorlife/base/text.hpp>

#include <map>

namespace actorlife::unreal_source {
namespace {

void WriteLine(std::string& text, std::size_t indent, std::string_view line, std::string_view origin = {}) {
  text.append(indent, ' ').append(line);
  if (!origin.empty()) text.append("  # from ").append(origin);
  text += '\n';
}

std::string SpellLeaf(const Step& step) {
  return step.argument.empty() ? step.verb : fmt::format("{}: {}", step.verb, step.argument);
}

void WriteSteps(std::string& text, std::size_t indent, const Steps& steps);

void WriteStep(std::string& text, std::size_t indent, const Step& step) {
  if (step.body.empty()) return WriteLine(text, indent, "- " + SpellLeaf(step), step.origin);
  const Step& first = step.body.front();
  if (step.body.size() == 1 && step.otherwise.empty() && first.body.empty() && first.origin == step.origin) {
    return WriteLine(text, indent, fmt::format("- {}: {{{}, do: [{}]}}", step.verb, step.argument, SpellLeaf(first)),
                     step.origin);
  }
  WriteLine(text, indent, fmt::format("- {}:", step.verb), step.origin);
  for (std::string_view keys = step.argument; !keys.empty(); detail::scan::TakePrefix(keys, ", ")) {
    WriteLine(text, indent + 4, detail::scan::TakeWhile(keys, [](char letter) { return letter != ','; }));
  }
  WriteLine(text, indent + 4, "do:");
  WriteSteps(text, indent + 6, step.body);
  if (step.otherwise.empty()) return;
  WriteLine(text, indent + 4, "else:");
  WriteSteps(text, indent + 6, step.otherwise);
}

void WriteSteps(std::string& text, std::size_t indent, const Steps& steps) {
  for (const Step& step : steps) WriteStep(text, indent, step);
}

/// In the order of the C++.
void WriteFunctions(std::string& text, std::string_view key, const std::vector<DraftFunction>& functions) {
  std::multimap<std::pair<std::string_view, const char*>, const DraftFunction*> by_place;
  for (const DraftFunction& each : functions)
    by_place.insert({{each.source->file->name, each.source->name.data()}, &each});
  if (!functions.empty()) WriteLine(text, 4, fmt::format("{}:", key));
  for (const auto& [place, function] : by_place) {
    WriteLine(text, 6, function->name + (function->steps.empty() ? ": []" : ":"),
              OriginOf(*function->source->file, function->source->name));
    WriteSteps(text, 8, function->steps);
  }
}

template <class Pairs>
void WriteMap(std::string& text, std::string_view key, const Pairs& pairs) {
  std::vector<std::string> entries;
  entries.reserve(pairs.size());
  for (const auto& [name, value] : pairs) entries.push_back(fmt::format("{}: {}", name, value));
  if (!entries.empty()) WriteLine(text, 4, fmt::format("{}: {{{}}}", key, detail::Join(entries, ", ")));
}

void WriteNames(std::string& text, std::string_view key, const std::set<std::string>& names) {
  const std::vector<std::string> listed(names.begin(), names.end());
  if (!listed.empty()) WriteLine(text, 4, fmt::format("{}: [{}]", key, detail::Join(listed, ", ")));
}

void WriteList(std::string& text, std::string_view heading, const std::vector<std::string>& items) {
  if (!items.empty()) WriteLine(text, 2, heading);
  for (const std::string& item : items) WriteLine(text, 2, "- " + detail::Printable(item));
}

}  // namespace

std::string Draft::WriteAbout() const {
  std::string text = "about: |\n";
  WriteList(text, "Assumed:", assumed_);
  std::vector<std::string> left_out;
  left_out.reserve(names_left_out_.size());
  for (const auto& [heading, names] : names_left_out_) {
    left_out.push_back(fmt::format("{}: {}.", heading, detail::Join(std::vector(names.begin(), names.end()), ", ")));
  }
  left_out.insert(left_out.end(), left_out_.begin(), left_out_.end());
  WriteList(text, "Not followed:", left_out);
  return text;
}

std::string Draft::WriteClasses() const {
  std::string text = "classes:\n";
  for (const DraftClass& type : classes) {
    WriteLine(text, 2, type.name + (type.source != nullptr ? ":" : ":  # Stands in for a Blueprint."));
    WriteLine(text, 4, "extends: " + type.extends);
    for (const auto& [key, value] : type.keys) WriteLine(text, 4, fmt::format("{}: {}", key, value));
    WriteMap(text, "components", type.components);
    WriteMap(text, "refs", type.refs);
    std::map<std::string, std::string> properties;
    for (const std::string& name : type.replicated) {
      if (!type.refs.contains(name)) properties[name] = "unchanged";
    }
    WriteMap(text, "properties", properties);
    WriteNames(text, "replicated", type.replicated);
    WriteMap(text, "rpcs", type.rpcs);
    WriteNames(text, "delegates", type.delegates);
    WriteFunctions(text, "hooks", type.hooks);
    WriteFunctions(text, "functions", type.functions);
    text += '\n';
  }
  return text;
}

}  // namespace actorlife::unreal_source
