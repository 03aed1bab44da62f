#include "scenario/read/reader.hpp"

#include <actorlife/base/text.hpp>

#include <algorithm>
#include <array>

namespace actorlife::scenario {
namespace {

constexpr std::size_t kLongestAncestry = 64;
constexpr std::size_t kMostMembers = 1000;

/// Reads what one class adds to its parent.
class ClassReader {
 public:
  ClassReader(Reader& reader, const Fields& fields, ClassSpec& type) : reader_(reader), fields_(fields), type_(type) {}

  void Read() {
    for (const Key& key : kClassKeys) {
      if (fields_[key.word] != nullptr) reader_.written_keys.insert(key.word);
    }
    for (const YamlNode::Entry& entry : Members("properties")) ReadProperty(entry);
    for (const YamlNode::Entry& entry : Members("refs")) ReadReference(entry);
    for (const YamlNode::Entry& entry : Members("components")) ReadComponent(entry, false);
    for (const YamlNode::Entry& entry : Members("blueprint_components")) ReadComponent(entry, true);
    MarkProperties("expose_on_spawn", &PropertyOptions::expose_on_spawn);
    MarkProperties("keep_on_reuse", &PropertyOptions::keep_on_reuse);
    MarkProperties("replicated", &PropertyOptions::replicated);
    ReadReplication(reader_, fields_, type_);
    if (const YamlNode* tick = fields_["tick"]) ReadTick(*tick);
    if (const YamlNode* tags = fields_["tags"]) {
      for (const YamlNode* tag : Reader::Items(*tags)) type_.tags.push_back(reader_.Text(*tag, "tags"));
    }
    if (const YamlNode* count = fields_["not_ready"]) {
      const bool always = detail::EqualsIgnoringCase(count->text, "always");
      type_.not_ready = always ? ClassSpec::kAlways : reader_.Count(*count, "not_ready");
    }
    fields_.Read("lifespan", type_.lifespan);
    fields_.Read("auto_activate", type_.auto_activate);
    fields_.Read("wants_initialize", type_.wants_initialize);
    if (HasOnlyItsOwnKeys()) ReadBuiltInSettings(reader_, fields_, type_);
  }

 private:
  std::span<const YamlNode::Entry> Members(std::string_view key) {
    const YamlNode* node = fields_[key];
    if (node == nullptr) return {};
    if (node->entries.size() + type_.properties.size() + type_.components.size() > kMostMembers) {
      reader_.Abort(node->mark, "a class has at most 1000 properties, references and components.");
    }
    return reader_.Entries(*node, key);
  }

  bool HasOnlyItsOwnKeys() {
    bool fits = true;
    for (const Key& key : kClassKeys) {
      if (!key.only_for || fields_[key.word] == nullptr || reader_.model.IsChildOf(type_.built_in, *key.only_for))
        continue;
      fits = false;
      reader_.Fail(*fields_[key.word], "'{}' is for {}, but {} is {}. Is its 'extends' right?", key.word,
                   DescribeBase(*key.only_for), type_.name, DescribeBase(type_.built_in));
    }
    return fits;
  }

  [[nodiscard]] std::string DescribeBase(ClassId built_in) const {
    const ClassSpec& base = reader_.model.classes[built_in];
    return base.parent ? "a kind of " + base.name : std::string(DescribeKind(base.kind));
  }

  std::string MemberName(const YamlNode& key, bool is_component) {
    std::string name = reader_.Name(key, "name");
    const bool clashes = is_component ? type_.FindProperty(name) != nullptr : type_.FindComponent(name) != nullptr;
    if (!own_members_.insert(name).second || clashes) {
      reader_.Fail(key, "{} already has a property, reference or component called '{}'.", type_.name, name);
    }
    return name;
  }

  PropertyDefinition* FindProperty(std::string_view name) {
    const PropertyDefinition* found = type_.FindProperty(name);
    return found != nullptr ? &type_.properties[found - type_.properties.data()] : nullptr;
  }

  void ReadProperty(const YamlNode::Entry& entry) {
    const std::string name = MemberName(*entry.key, false);
    const YamlNode& node = *entry.value;
    Value initial = reader_.Literal(node);
    if (node.kind != YamlNode::Kind::Scalar) {
      reader_.Expected(node, name, "an integer, a real, a boolean or text (a reference goes under 'refs')");
      initial = 0;
    }
    if (IsQuotedText(node, initial)) initial = node.text;

    PropertyDefinition* inherited = FindProperty(name);
    if (inherited == nullptr) return type_.properties.push_back({.name = name, .initial = initial});
    if (inherited->initial.GetIf<std::string>() != nullptr) initial = node.text;
    // A subclass may widen an integer to a real, since its parent's actions still make sense.
    if (const auto converted = ConvertLike(inherited->initial, initial); converted && !inherited->strength) {
      inherited->initial = *converted;
    } else if (inherited->initial.GetIf<std::int64_t>() != nullptr && initial.GetIf<double>() != nullptr) {
      inherited->initial = initial;
    } else {
      reader_.Fail(node, "'{}' is already {}. A subclass can change its default, but not its type.", name,
                   inherited->strength ? "a reference" : DescribeType(inherited->initial));
    }
  }

  /// "3" and "true" mean what they would without quotes. "007" and "yes" are text.
  static bool IsQuotedText(const YamlNode& node, const Value& literal) {
    if (!node.quoted) return false;
    if (literal.GetIf<bool>() != nullptr) return !detail::EqualsIgnoringCase(node.text, literal.ToString());
    return literal.GetIf<std::int64_t>() != nullptr && node.text != literal.ToString();
  }

  void ReadReference(const YamlNode::Entry& entry) {
    const std::string name = MemberName(*entry.key, false);
    const bool is_list = entry.value->IsList();
    if (is_list && entry.value->items.size() != 1) {
      return reader_.Fail(*entry.value, "a list holds one kind of reference: [strong], [weak] or [raw].");
    }
    const YamlNode& kind = is_list ? *entry.value->items.front() : *entry.value;
    const auto strength = static_cast<Strength>(reader_.Keyword(kind, "kind of reference", kStrengths).value_or(0));
    PropertyDefinition* inherited = FindProperty(name);
    if (inherited == nullptr)
      return type_.properties.push_back({.name = name, .strength = strength, .is_list = is_list});
    if (!inherited->strength &&
        reader_.model.classes[type_.parent.value_or(kActorClass)].FindProperty(name) != nullptr) {
      reader_.Fail(*entry.key, "'{}' is an inherited property, so it cannot be a reference.", name);
    } else if (inherited->strength && inherited->is_list != is_list) {
      reader_.Fail(*entry.value, "'{}' is already {}. A subclass can change only how strong it is.", name,
                   is_list ? "a single reference" : "a list");
    }
    inherited->strength = strength;
  }

  void ReadComponent(const YamlNode::Entry& entry, bool is_blueprint) {
    const ComponentSpec component{MemberName(*entry.key, true),
                                  reader_.FindClass(*entry.value, ObjectKind::Component).value_or(kComponentClass),
                                  is_blueprint};
    if (const ComponentSpec* inherited = type_.FindComponent(component.name)) {
      if (inherited->is_blueprint != is_blueprint) {
        reader_.Fail(*entry.key, "'{}' is already under '{}'. A subclass can change only its class.", component.name,
                     is_blueprint ? "components" : "blueprint_components");
      }
      type_.components[inherited - type_.components.data()] = component;
    } else {
      type_.components.push_back(component);
    }
  }

  void MarkProperties(std::string_view key, bool PropertyOptions::*option) {
    if (fields_[key] == nullptr) return;
    for (const YamlNode* item : Reader::Items(*fields_[key])) {
      if (PropertyDefinition* property = FindProperty(reader_.Text(*item, key))) {
        property->options.*option = true;
        continue;
      }
      std::vector<std::string_view> names;
      names.reserve(type_.properties.size());
      for (const PropertyDefinition& property : type_.properties) names.push_back(property.name);
      reader_.Fail(*item, "{} has no property '{}'.{}", type_.name, item->text, Suggest(item->text, names));
    }
  }

  void ReadTick(const YamlNode& node) {
    TickSettings& tick = type_.tick;
    tick.is_unasked = false;
    tick.can_ever_tick = node.IsMap() || reader_.Bool(node, "tick");
    if (type_.built_in == kTickableSubsystemClass) {
      if (node.IsMap() || !tick.can_ever_tick)
        reader_.Fail(node, "a TickableWorldSubsystem ticks in every frame, and has no settings for it.");
    } else if (tick.can_ever_tick && type_.built_in == kUserWidgetClass) {
      reader_.Fail(node, "a widget needs no 'tick'. It gets NativeTick while it is in the viewport.");
    } else if (node.IsMap() && type_.kind == ObjectKind::Object) {
      reader_.Fail(node,
                   "{} is a plain object, which ticks in every frame and has no settings for it. Write 'tick: true'.",
                   type_.name);
    }
    if (!node.IsMap()) return;
    const Fields fields = reader_.ReadKeys(node, "'tick'", kTickKeys);
    fields.ReadKeyword("group", tick.group, kTickGroups);
    fields.Read("interval", tick.interval);
    fields.Read("when_paused", tick.when_paused);
    fields.Read("enabled", tick.enabled);
  }

  Reader& reader_;
  const Fields& fields_;
  ClassSpec& type_;
  std::set<std::string> own_members_;
};

/// Numbers the classes so that each comes after its parent, whatever order they are written in.
class Hierarchy {
 public:
  struct Declared {
    const YamlNode* key;
    Fields fields;
    std::optional<ClassId> id{};
    bool on_chain = false;
  };

  Hierarchy(Reader& reader, const YamlNode& classes) : reader_(reader) {
    for (const YamlNode::Entry& entry : reader.Entries(classes, "classes")) Declare(entry);
    // Until it is numbered, a class's name is known only so that it can be suggested.
    for (const auto& entry : declared_) reader.class_ids.emplace(entry.first, kActorClass);
    for (Declared* type : written_) Number(*type, 1);
  }

  [[nodiscard]] const std::vector<Declared*>& ParentsFirst() const { return numbered_; }

 private:
  void Declare(const YamlNode::Entry& entry) {
    const std::string name = reader_.Name(*entry.key, "class");
    if (name == "Actor" || name == "Component" || name == "Object" || name == "ActorComponent") {
      return reader_.Fail(*entry.key, "'{}' is built in. Give this class another name, and let it extend {}.", name,
                          name);
    }
    const Fields fields = reader_.ReadKeys(*entry.value, "class " + name, kClassKeys);
    written_.push_back(&declared_.emplace(name, Declared{entry.key, fields}).first->second);
  }

  ClassId Number(Declared& type, std::size_t depth) {
    if (type.id) return *type.id;
    type.on_chain = true;
    const ClassId parent = ParentOf(type, depth);
    type.on_chain = false;

    Model& model = reader_.model;
    const std::string name(Trim(type.key->text));
    model.classes.push_back({.name = name,
                             .kind = model.classes[parent].kind,
                             .parent = parent,
                             .built_in = model.classes[parent].built_in});
    type.id = reader_.class_ids[name] = model.classes.size() - 1;
    numbered_.push_back(&type);
    return model.classes.size() - 1;
  }

  ClassId ParentOf(const Declared& type, std::size_t depth) {
    const YamlNode* extends = type.fields["extends"];
    if (extends == nullptr) return kActorClass;
    const auto found = declared_.find(Trim(extends->text));
    // The engine's class is meant by one that takes over its name, and by one that sets it up.
    const ClassId built_in = BuiltInNamed(Trim(extends->text));
    const bool has_child = built_in == kChildActorComponentClass && type.fields["child"] != nullptr;
    if (built_in != kBuiltInClasses && (found == declared_.end() ? has_child : &found->second == &type)) {
      reader_.UseClass(built_in);
      return built_in;
    }
    if (found == declared_.end()) {
      const std::optional<ClassId> known = reader_.FindClass(*extends, std::nullopt);
      return known ? *known : GuessParent(*extends, depth);
    }
    if (found->second.on_chain) {
      const std::string through = &found->second == &type ? "" : ", through " + found->first;
      reader_.Fail(*extends, "class {} extends itself{}.", type.key->text, through);
      return kActorClass;
    }
    const ClassId parent = depth < kLongestAncestry ? Number(found->second, depth + 1) : kActorClass;
    if (depth >= kLongestAncestry || CountAncestors(parent) >= kLongestAncestry) {
      reader_.Abort(extends->mark, "a class has at most 64 ancestors.");
    }
    return parent;
  }

  /// Keeps one misspelt `extends` from being reported again at each use of the class.
  ClassId GuessParent(const YamlNode& extends, std::size_t depth) {
    const std::string_view meant = detail::FindNearest(extends.text, reader_.ListClassNames());
    const auto own = declared_.find(meant);
    if (own != declared_.end() && !own->second.on_chain && depth < kLongestAncestry)
      return Number(own->second, depth + 1);
    if (const ClassId built_in = BuiltInNamed(meant); built_in != kBuiltInClasses) return built_in;
    return extends.text.ends_with("Component") ? kComponentClass : kActorClass;
  }

  [[nodiscard]] std::size_t CountAncestors(ClassId type) const {
    const std::optional<ClassId> parent = reader_.model.classes[type].parent;
    return parent ? 1 + CountAncestors(*parent) : 0;
  }

  Reader& reader_;
  std::map<std::string, Declared, std::less<>> declared_;
  std::vector<Declared*> written_;
  std::vector<Declared*> numbered_;
};

}  // namespace

std::vector<std::pair<ClassId, Fields>> ReadClasses(Reader& reader, const YamlNode& classes) {
  constexpr std::size_t kMostMembersInAll = 1'000'000;
  std::vector<std::pair<ClassId, Fields>> read;
  std::size_t members = 0;
  const Hierarchy hierarchy(reader, classes);
  for (const Hierarchy::Declared* declared : hierarchy.ParentsFirst()) {
    const ClassId id = declared->id.value_or(kActorClass);
    ClassSpec& type = reader.model.classes[id];
    ClassSpec inherited = reader.model.classes[type.parent.value_or(kActorClass)];
    inherited.name = type.name;
    inherited.parent = type.parent;
    inherited.is_known = true;
    type = std::move(inherited);

    ClassReader(reader, declared->fields, type).Read();
    members += type.properties.size() + type.components.size() + type.tags.size();
    if (members > kMostMembersInAll) {
      reader.Abort(declared->key->mark,
                   "the classes have more than the limit of 1000000 members, inherited ones included.");
    }
    read.emplace_back(id, declared->fields);
  }
  return read;
}

}  // namespace actorlife::scenario
