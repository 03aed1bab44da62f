#include "scenario/read/expressions.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>

#include <utility>

namespace actorlife::scenario {

using detail::EqualsIgnoringCase;

std::optional<Path> ReadPath(NodeReader& reader, const YamlNode& node, std::string_view what) {
  std::optional<Path> path = node.kind == YamlNode::Kind::Scalar ? ParsePath(node.text) : std::nullopt;
  if (!path) reader.Expected(node, what, "a path, such as self, Door or self.plate");
  return path;
}

Operand ReadOperand(NodeReader& reader, const YamlNode& node, std::string_view what) {
  if (node.IsList() || node.IsMap()) {
    reader.Expected(node, what, "a number, a boolean, text, a path or null");
    return {.text = "0", .literal = 0};
  }
  Operand operand{.text = node.text, .literal = reader.Literal(node), .quoted = node.quoted};
  if (EqualsIgnoringCase(node.text, "null")) operand.literal = {};
  if (!operand.literal.IsNull()) operand.path = ParsePath(node.text);
  return operand;
}

act::Print ReadPrintedText(NodeReader& reader, const YamlNode& node) {
  const std::string whole = reader.Text(node, "print");
  act::Print print;
  std::string plain;
  for (std::string_view text = whole; !text.empty();) {
    const std::size_t close = text.front() == '{' ? text.find_first_of("{}", 1) : std::string_view::npos;
    const std::optional<Path> path =
        close != std::string_view::npos && text[close] == '}' ? ParsePath(text.substr(1, close - 1)) : std::nullopt;
    if (!path) {
      plain += text.front();
      text.remove_prefix(text.starts_with("{{") || text.starts_with("}}") ? 2 : 1);
      continue;
    }
    print.pieces.emplace_back(std::exchange(plain, {}));
    if (EqualsIgnoringCase(path->ToString(), "delta")) {
      print.pieces.emplace_back(act::Print::Delta{});
    } else {
      print.pieces.emplace_back(*path);
    }
    text.remove_prefix(close + 1);
  }
  print.pieces.emplace_back(std::move(plain));
  return print;
}

std::string WrongValueCause(std::string_view name, const Value& current, const Operand& operand) {
  const bool wants_real = current.GetIf<std::int64_t>() != nullptr && operand.literal.GetIf<double>() != nullptr;
  return fmt::format("'{}' is {}, as its default is, but '{}' is not.{}", name, DescribeType(current), operand.text,
                     wants_real ? " For a real, write the default with a point, as in 0.0." : "");
}

std::string SuggestMember(const ClassSpec& type, std::string_view word) {
  std::vector<std::string_view> names;
  names.reserve(type.properties.size());
  for (const PropertyDefinition& property : type.properties) names.push_back(property.name);
  for (const ComponentSpec& component : type.components) names.push_back(component.name);
  return names.empty() ? " Declare it under the class's 'properties' or 'refs'." : Suggest(word, names);
}

}  // namespace actorlife::scenario
