title: A BeginPlay without Super::BeginPlay starts nothing
about: >-
  The base class's BeginPlay is what begins the components and starts ticking and the lifespan (rules B7 and E9). Good
  calls it between two prints. Bad leaves it out, so its component never begins and it never ticks.

classes:
  Drone:
    components: {Rotor: Component}
    tick: true
  Careful:
    extends: Drone
    hooks:
      BeginPlay: [print: before, super, print: after]
  Forgetful:
    extends: Drone
    hooks:
      BeginPlay: [skip_super]

steps:
  - spawn: {class: Careful, name: Good}
  - spawn: {class: Forgetful, name: Bad}
  - tick: 3

expect:
  - order: [Good.Print(before), Good.Rotor.BeginPlay, Good.Print(after)]
  - count: {Good.Tick: 3, Bad.Tick: 0, Bad.Rotor.BeginPlay: 0}
  - diagnostics: [missing-super]
