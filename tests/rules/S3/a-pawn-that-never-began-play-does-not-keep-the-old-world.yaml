title: A kept controller forgets a pawn that never began play, and so had no EndPlay to let go in (S3, E9)
settings: {garbage_elimination: false}
game: {mode: Rules}
classes:
  Rules: {extends: GameModeBase, pawn: Hero, seamless: true}
  Hero: {extends: Pawn, hooks: {BeginPlay: [skip_super]}}
levels: {North: [], South: []}
steps: [open: North, travel: South, tick: 5, check: game.pawn is valid]
expect:
  - diagnostics: [missing-super]
