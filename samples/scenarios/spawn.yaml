title: A spawned actor has begun play before SpawnActor returns
about: >-
  Everything up to BeginPlay runs inside the call (rule B4), so a value that the caller sets afterwards is too late for
  BeginPlay. The sample deferred-spawn shows the remedy.

classes:
  Rocket:
    components: {Engine: Component}
    properties: {damage: 0}
    hooks:
      BeginPlay: [print: "damage is {self.damage}"]

steps:
  - spawn: {class: Rocket, name: Rocket, set: {damage: 80}}
  - print: "the caller has set it to {Rocket.damage}"

expect:
  - order: [Rocket.PostActorCreated, Rocket.OnConstruction, Rocket.BeginPlay, Rocket.Print(damage is 0)]
  - inside: [Rocket.BeginPlay, SpawnActor]
  - never: Rocket.PostLoad
