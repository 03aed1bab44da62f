#pragma once

#include "scenario/read/reader.hpp"

namespace actorlife::scenario {

/// One action as it is written, and how to read the pieces of its argument. A null node is one that was not given:
/// that is reported already, if it had to be.
struct ArgumentReader {
  Reader& reader;
  const Scope& scope;
  std::string_view verb;
  std::string_view keys;  ///< Those that its argument may have, for SplitKeys.
  const YamlNode& verb_node;
  const YamlNode& argument;

  [[nodiscard]] Fields Keys() const;

  /// The scopes of a list that runs many times, and of one that runs later.
  [[nodiscard]] Scope Loop() const;
  [[nodiscard]] Scope Callback() const;
  Actions Body(const Fields& fields, const Scope& inner) const;
  void RefuseInCallback() const;
  void RefuseValue() const;
  /// For an action that acts on the running hook. `whose` says which classes have that.
  void RequireHook(Event hook, std::string_view whose) const;
  void NoteSuper() const;

  // Each of these notes its path for CheckPaths. The object's class must extend `base`.
  PathUse& Use(const Path& path, const YamlNode& node, PathRole role, ClassId base = kAnyClass) const;
  std::optional<Path> OptionalPath(const YamlNode* node, std::string_view what, PathRole role,
                                   ClassId base = kAnyClass) const;
  Path PathIn(const YamlNode* node, std::string_view what, PathRole role, ClassId base = kAnyClass) const;
  Path Self(PathRole role, ClassId base = kAnyClass) const;
  /// In a class, whoever is not named is `self`.
  Path Who(const Fields& fields, PathRole role, std::string_view key = "who", ClassId base = kAnyClass) const;

  std::string Word(const YamlNode* node, std::string_view what) const;
  std::string NameIn(const Fields& fields, std::optional<ClassId> type) const;
  std::optional<ClassId> ClassIn(const YamlNode* node, ObjectKind kind) const;
  /// A subsystem that the game lists for the same kind of owner as `self`.
  ClassId SubsystemIn(const YamlNode& node) const;
  ClassId PooledClass(const YamlNode* node) const;
  /// If `spawned` is given, the targets start at a new actor of that class.
  std::vector<Assignment> Assignments(const YamlNode& map, PathRole role, std::optional<ClassId> spawned) const;
  Condition Test(const YamlNode* node) const;
};

}  // namespace actorlife::scenario
