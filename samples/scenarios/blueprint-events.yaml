title: A Blueprint's Event BeginPlay runs inside Super::BeginPlay
about: >-
  Door stands for a C++ class, and BP_Door for a Blueprint of it. Event BeginPlay runs inside Super::BeginPlay, so it
  misses what the C++ sets after that call (rule K1). The Blueprint's Light is built only just before its construction
  script (rule K3).

classes:
  Door:
    properties: {key: 0}
    hooks:
      BeginPlay: [super, set: {self.key: 7}]
  BP_Door:
    extends: Door
    blueprint_components: {Light: Component}
    hooks:
      PostActorCreated: [print: "light {self.Light}"]
      UserConstructionScript: [print: "light {self.Light}"]
      ReceiveBeginPlay:
        - print: "the event sees key {self.key}"
        - delay: {for: 0, do: [print: "after a Delay it is {self.key}"]}

steps:
  - spawn: {class: BP_Door, name: Door}
  - tick: 1

expect:
  - order: [Print(light null), Print(light Door.Light), Print(the event sees key 0), Print(after a Delay it is 7)@1]
