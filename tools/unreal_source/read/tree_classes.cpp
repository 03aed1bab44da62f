// From tree-sitter's declarations to the project's classes, fields and functions.
#include "unreal_source/read/parser.hpp"
#include "unreal_source/read/tree_node.hpp"

#include <fmt/format.h>
#include <actorlife/base/scan.hpp>
#include <actorlife/base/text.hpp>

#include <algorithm>
#include <memory>
#include <optional>

extern "C" const TSLanguage* tree_sitter_cpp();  // NOLINT(readability-identifier-naming): the grammar's own name.

namespace actorlife::unreal_source {
namespace {

using Tree = std::unique_ptr<TSTree, decltype(&ts_tree_delete)>;

/// Null if the parser had to be stopped. Its recovery from errors can take far longer than the text is long.
Tree ParseTree(std::string_view code) {
  const std::unique_ptr<TSParser, decltype(&ts_parser_delete)> parser(ts_parser_new(), ts_parser_delete);
  ts_parser_set_language(parser.get(), tree_sitter_cpp());
  // In microseconds. Real code takes a fifth of one for each byte.
  ts_parser_set_timeout_micros(parser.get(), 2'000'000 + std::uint64_t{10} * code.size());
  return {ts_parser_parse_string(parser.get(), nullptr, code.data(), static_cast<std::uint32_t>(code.size())),
          ts_tree_delete};
}

/// The value of a specifier in a UCLASS, UPROPERTY or UFUNCTION, which is empty if it has none. Nothing if it is
/// absent.
std::optional<std::string_view> FindSpecifier(std::string_view annotation, std::string_view specifier) {
  const auto take_word = [](std::string_view& text) {
    detail::scan::TakeWhile(text, [](char letter) { return !detail::scan::IsWordCharacter(letter); });
    return detail::scan::TakeWhile(text, detail::scan::IsWordCharacter);
  };
  while (!annotation.empty()) {
    const std::string_view word = take_word(annotation);
    annotation = detail::scan::Trim(annotation);
    std::string_view value;
    if (annotation.starts_with('=')) value = detail::scan::TakeWhile(annotation, [](char each) { return each != ','; });
    if (detail::EqualsIgnoringCase(word, specifier)) return take_word(value);
  }
  return std::nullopt;
}

std::string_view RemoteKindIn(std::string_view annotation) {
  if (FindSpecifier(annotation, "Server")) return "server";
  if (FindSpecifier(annotation, "Client")) return "client";
  return FindSpecifier(annotation, "NetMulticast") ? "multicast" : "";
}

class FileReader {
 public:
  FileReader(Project& project, const SourceFile& file, const Blanked& blanked)
      : project_(project), file_(file), blanked_(blanked) {}

  /// A list in place of recursion, since namespaces and errors may be nested to any depth.
  void Read(TreeNode root) {
    std::vector<std::pair<TreeNode, GameClass*>> waiting = {{root, nullptr}};
    while (!waiting.empty()) {
      auto [node, type] = waiting.back();
      waiting.pop_back();
      if (node.Type() == "function_definition") {
        AddFunction(node, type);
        continue;
      }
      if (IsOneOf(node.Type(), "class_specifier struct_specifier") && node["body"]) type = AddClass(node);
      if (IsOneOf(node.Type(), "field_declaration declaration") && type != nullptr) AddMembers(node, *type);
      if (node.Type() == "ERROR" && !has_error_) NoteError(node);
      if (node.Type() == "compound_statement") continue;
      std::vector<TreeNode> children = node.Children();
      std::reverse(children.begin(), children.end());  // The last one that waits is read first.
      for (const TreeNode& child : children) waiting.emplace_back(child, type);
    }
  }

 private:
  void Note(std::string_view part, std::string_view sentence) {
    const SourcePosition line{file_.name, file_.LineAt(file_.OffsetOf(part))};
    project_.unread.push_back(fmt::format("{}: {}", ToString(line), sentence));
  }

  void NoteError(TreeNode node) {
    has_error_ = true;
    Note(node.Text(), "this does not parse as C++, so what it declares is not known.");
  }

  /// The UCLASS, UPROPERTY or UFUNCTION that stands just before the node, as written. Empty if there is none.
  [[nodiscard]] std::string_view AnnotationOf(TreeNode node) const {
    const std::size_t start = file_.OffsetOf(node.Text());
    const auto after = std::partition_point(blanked_.annotations.begin(), blanked_.annotations.end(),
                                            [&](const Extent& annotation) { return annotation.end <= start; });
    if (after == blanked_.annotations.begin()) return {};
    const std::size_t code_before = file_.code.find_last_not_of(' ', start - 1);
    const Extent& last = *std::prev(after);
    return code_before == std::string::npos || code_before < last.begin ? last.In(file_.text) : std::string_view();
  }

  GameClass& ClassNamed(std::string_view name) {
    GameClass& type = project_.classes[name];
    type.name = name;
    return type;
  }

  GameClass* AddClass(TreeNode node) {
    if (!node["name"]) return nullptr;
    GameClass& type = ClassNamed(QualifiedName(node["name"].Text()).name);
    const std::string_view annotation = AnnotationOf(node);
    if (type.file != nullptr) {
      if (type.is_reflected)
        Note(node.Text(), fmt::format("{} is also in {}, so neither is checked.", type.name, type.file->name));
      type.is_parsed = false;
      return nullptr;
    }
    type.file = &file_;
    type.name = QualifiedName(node["name"].Text()).name;
    type.is_reflected = annotation.starts_with("UCLASS");
    type.is_abstract = FindSpecifier(annotation, "Abstract").has_value();
    for (const TreeNode& clause : node.Children()) {
      if (clause.Type() != "base_class_clause") continue;
      for (const TreeNode& base : clause.Children()) {
        if (base.Type() != "access_specifier" && type.base_name.empty())
          type.base_name = QualifiedName(base.Text()).name;
      }
    }
    return &type;
  }

  void AddDeclaration(TreeNode node, const Declared& declared, GameClass& type) {
    const std::vector<TreeNode> parts = declared.function.Children();
    type.declarations.emplace(
        declared.name.Text(),
        Declaration{.overrides = std::any_of(parts.begin(), parts.end(),
                                             [](TreeNode part) { return part.Type() == "virtual_specifier"; }),
                    .remote_kind = RemoteKindIn(AnnotationOf(node)),
                    .parameters = declared.function["parameters"].Children().size()});
  }

  void AddMembers(TreeNode node, GameClass& type) {
    if (node.HasError()) return;
    const std::string_view written = node["type"].Text();
    for (const TreeNode& declarator : node.Children("declarator")) {
      const Declared declared(declarator);
      if (declared.function) {
        AddDeclaration(node, declared, type);
        continue;
      }
      const QualifiedName outer(written);
      Function no_function;
      type.fields[declared.name.Text()] = {.file = &file_,
                                           .name = declared.name.Text(),
                                           .type = InnermostType(written),
                                           .wrapper = outer.type.empty() ? std::string_view() : outer.name,
                                           .is_pointer = declared.is_pointer || detail::scan::Contains(written, "*") ||
                                                         detail::scan::Contains(written, "TObjectPtr"),
                                           .has_uproperty = AnnotationOf(node).starts_with("UPROPERTY"),
                                           .on_rep = FindSpecifier(AnnotationOf(node), "ReplicatedUsing").value_or(""),
                                           .first_value = Lower(node["default_value"], no_function)};
    }
  }

  void AddFunction(TreeNode node, GameClass* type) {
    const Declared declared(node["declarator"]);
    const TreeNode body = node["body"];
    if (!declared.function || !body) return;
    if (type != nullptr) AddDeclaration(node, declared, *type);
    const QualifiedName name(declared.name.Text());
    if (!name.scope.empty()) type = &ClassNamed(name.scope);

    Function& function = project_.functions.emplace_back(
        Function{.file = &file_, .owner = type, .name = name.name, .is_parsed = !node.HasError()});
    for (const TreeNode& parameter : declared.function["parameters"].Children()) {
      if (parameter.Text() == "void") continue;
      function.parameters.push_back(Declared(parameter["declarator"]).name.Text());
      function.locals[function.parameters.back()] = InnermostType(parameter["type"].Text());
    }
    function.locals.erase("");
    function.body = Lower(body, function);
    if (!function.is_parsed) {
      function.body = {.source = body.Text()};
      if (type != nullptr) type->are_bodies_parsed = false;
      Note(name.name,
           fmt::format("the body of {} does not parse, so it is not checked or followed.", function.FullName()));
    }
    const std::size_t start = file_.OffsetOf(body.Text());
    const auto conditional = std::lower_bound(blanked_.conditionals.begin(), blanked_.conditionals.end(), start);
    if (conditional != blanked_.conditionals.end() && *conditional < start + body.Text().size()) {
      function.first_conditional = file_.code.data() + *conditional;
    }
    (type != nullptr ? type->functions : project_.free_functions).emplace(function.name, &function);
  }

  Project& project_;
  const SourceFile& file_;
  const Blanked& blanked_;
  bool has_error_ = false;
};

}  // namespace

bool ParseOnly(std::string_view code) {
  const Tree tree = ParseTree(code);
  return tree && !ts_node_has_error(ts_tree_root_node(tree.get()));
}

void ParseInto(Project& project, const SourceFile& file, const Blanked& blanked) {
  if (const Tree tree = ParseTree(file.code)) {
    FileReader(project, file, blanked).Read({ts_tree_root_node(tree.get()), file.code});
  } else {
    project.unread.push_back(file.name + ": this is too far from C++ to be parsed, so it is not checked.");
  }
}

}  // namespace actorlife::unreal_source
