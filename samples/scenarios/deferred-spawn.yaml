title: A deferred spawn sets values before BeginPlay
about: >-
  SpawnActorDeferred stops after PostActorCreated, and FinishSpawning does the rest (rule B5). In between, the caller can set
  what OnConstruction and BeginPlay need.

classes:
  Rocket:
    components: {Engine: Component}
    properties: {damage: 0}
    hooks:
      BeginPlay: [print: "damage is {self.damage}"]

steps:
  - spawn: {class: Rocket, name: Rocket, deferred: true}
  - set: {Rocket.damage: 80}
  - finish_spawning: Rocket

expect:
  - order: [Rocket.PostActorCreated, FinishSpawningActor, Rocket.OnConstruction, Rocket.Print(damage is 80)]
