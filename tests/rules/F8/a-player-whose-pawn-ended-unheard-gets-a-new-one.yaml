title: A player whose pawn was streamed out before it began play gets a new one (F8, E9)
settings: {garbage_elimination: false}
game: {mode: Rules}
classes:
  Rules: {extends: GameModeBase, pawn: Hero}
  Hero: {extends: Pawn}
  Cart: {extends: Pawn, auto_possess_ai: never, hooks: {BeginPlay: [skip_super]}}
levels: {Yard: [{name: Ride, class: Cart}]}
steps:
  - stream_in: Yard
  - possess: {who: game.controller, pawn: Ride}
  - stream_out: Yard
  - tick: 1
  - restart_player: game.controller
  - check: game.pawn is a Hero
expect:
  - diagnostics: [missing-super]
