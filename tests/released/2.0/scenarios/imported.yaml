title: AHero, in the situation start
about: |
  Assumed:
  - The player's pawn is AHero, the only such class.
  Not followed:
  - Blueprints' graphs, values that are set in assets, and statements that cannot touch the lifecycle.

game: {mode: Rules}

classes:
  Hero:
    extends: Character
    hooks:
      PossessedBy:  # from Hero.h:8
        - super  # from Hero.h:9
        - print: "possessed"  # from Hero.h:10
      BeginPlay:  # from Hero.h:13
        - super  # from Hero.h:14
        - call: SetUpCamera  # from Hero.h:15
    functions:
      SetUpCamera:  # from Hero.h:18
        - use: self.controller  # from Hero.h:19

  Rules:  # Stands in for a Blueprint.
    extends: GameModeBase
    pawn: Hero

levels:
  Level: []

steps:
  - open: Level
  - tick: 1
