#pragma once

#include <actorlife/gc/value.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <typeinfo>

namespace actorlife {
class Class;
class Heap;
}  // namespace actorlife

namespace actorlife::detail {

class EdgeVisitor;

/// How the host's files spell values, where that is more than their plain text.
struct Spellings {
  /// Whether this text stands for an empty list or an empty struct.
  bool (*is_empty_group)(std::string_view text);
  /// Whether a saved name means the declared field.
  bool (*names_field)(std::string_view saved, std::string_view field);
  /// The name of a class without what the files put around it, such as a path.
  std::string_view (*short_class_name)(std::string_view saved);
  /// The word that is read as null, and so reaches an enum that has a value of that name as null.
  std::string_view null_word;
};

/// What writing a Value needs to know beyond the value.
struct WriteContext {
  /// Finds the object that a Link or a name stands for. Without it, only references can be written to references.
  std::function<Object*(std::string_view path)> resolve{};
  /// Pass over undeclared fields, and load a reference to an object of the wrong class as null.
  bool lenient = false;
  const Spellings* spellings = nullptr;
  /// Where a class is looked up by its name.
  Heap* heap = nullptr;
};

enum class TypeContent : std::uint8_t {
  Bytes,       // Can be copied as memory.
  Values,      // No references.
  References,  // Nothing but references, perhaps in containers.
  Mixed,
};

/// The operations on one C++ type that every use of a property is built from.
struct PropertyType {
  std::size_t size;
  std::size_t alignment;
  TypeContent content;
  /// If the type is just this many references side by side, they can be reached without a visitor.
  std::size_t inline_references;
  Strength inline_strength;

  void (*construct)(void* storage);
  void (*destroy)(void* value);
  void (*copy)(void* to, const void* from);
  Value (*read)(const void* value);
  /// Throws an Error if the Value does not fit.
  void (*write)(void* value, const Value& from, const WriteContext& context);
  void (*visit)(void* value, EdgeVisitor& visitor);

  [[nodiscard]] bool HasReferences() const { return content >= TypeContent::References; }

  /// Throws what `write` would, without a property to write to.
  void Check(const Value& value, const WriteContext& context) const;
};

template <class T>
const PropertyType& TypeOf();

struct StructField {
  std::string name;
  const PropertyType* type;
  std::function<void*(void* whole)> locate;
};

struct Enumerator {
  std::string name;
  std::int64_t number;
};

// The parts of reading and writing that do not depend on the C++ type. Each throws an Error that names the value.
bool ToBool(const Value& value);
/// A number above INT64_MAX comes as its bits, which a cast to std::uint64_t restores.
std::int64_t ToInteger(const Value& value, std::int64_t lowest, std::uint64_t highest);
double ToReal(const Value& value, double largest);
std::string ToText(const Value& value);
Value::List ToList(const Value& value, const WriteContext& context, std::size_t longest = SIZE_MAX);
/// Fills a gap among the saved elements of a list.
inline Value UnsavedElement() { return Value::Record(); }
/// A map's entries, each a list of a key and a value.
Value::List ToEntries(const Value& value, const WriteContext& context);
Handle ToHandle(const Value& value, const WriteContext& context, bool (*accepts)(const Object&));
/// The class that the value names, if it is the one whose pointers have that type, or derives from that. Null for null.
const Class* ToClass(const Value& value, const WriteContext& context, const std::type_info& pointer_type);
/// The same test for a class that is known already. It works where C++ has only a forward declaration.
bool DerivesFrom(const Class& type, const std::type_info& pointer_type);
const Class& ClassOf(const Object& object);
std::int64_t ToEnum(const Value& value, const WriteContext& context, std::span<const Enumerator> names);
Value FromEnum(std::int64_t number, std::span<const Enumerator> names);
/// 0.1f becomes 0.1, not 0.10000000149.
Value FromFloat(float number);

Value ReadStruct(const void* whole, std::span<const StructField> fields);
void WriteStruct(void* whole, std::span<const StructField> fields, const Value& from, const WriteContext& context);
void VisitStruct(void* whole, std::span<const StructField> fields, EdgeVisitor& visitor);

}  // namespace actorlife::detail
