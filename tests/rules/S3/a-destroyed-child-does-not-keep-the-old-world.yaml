title: A kept actor forgets a child actor that was destroyed, which would keep the old world (S3, C3)
settings: {garbage_elimination: false}
game: {mode: Rules}
classes:
  Rules: {extends: GameModeBase, seamless: true, hooks: {GetSeamlessTravelActorList: [keep: Tank]}}
  Mount: {extends: ChildActorComponent, child: Actor}
  Vehicle: {components: {Seat: Mount}}
levels: {North: [], South: []}
steps: [open: North, spawn: {class: Vehicle, name: Tank}, destroy: Tank.Seat.child, travel: South, tick: 5]
expect:
  - order: [Tank.CarryActor, LoadMap(South)]
  - diagnostics: []
