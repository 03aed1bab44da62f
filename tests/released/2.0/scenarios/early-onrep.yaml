title: An OnRep can come before BeginPlay
about: >-
  A copy gets its first values, and their OnReps, before it begins play (rule N3). This shell sets up its glow in
  BeginPlay, which is too late for the OnRep that uses it.

network: {server: dedicated, clients: 1}

classes:
  Shell:
    replicates: true
    properties: {damage: 0, glow: missing}
    replicated: [damage]
    hooks:
      BeginPlay: [set: {self.glow: ready}]
      OnRep_damage: [print: "the glow is {self.glow}"]

steps:
  - tick: 10
  - spawn: {class: Shell, name: Shot, set: {damage: 80}}
  - tick: 2

expect:
  - order:
      - Client 1:Shot.OnRep(damage)
      - Client 1:Shot.BeginPlay
