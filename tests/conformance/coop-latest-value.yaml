title: Clients hear only the last of a frame's values, and a client's AI has no controller (UE 4.17)
about: >
  Saved/Logs/CoopGame-backup-2023.05.30-18.46.30.log in https://github.com/liclem97/CoopGame, at commit 3b9ff2d. The
  game state prints its wave state from its OnRep, which the server's setter calls by hand. The server goes through three
  states before the clients join, and they print only the last. Later it sets two in one frame, and they print only the
  second. An AI's pawn finds no controller on either client.
network: {server: dedicated, clients: 2}
game: {mode: Mode}
classes:
  Mode: {extends: GameModeBase, game_state: Waves}
  Waves:
    extends: GameStateBase
    properties: {state: none}
    replicated: [state]
    hooks:
      OnRep_state: [print: "{self.state}"]
  Bot:
    extends: Character
    hooks:
      BeginPlay: [if: {test: self.controller is null, do: [print: alone]}]
levels: {Blockout: [{name: AI, class: Bot}]}
steps:
  - play_in_editor: Blockout
  - set: {game.state.state: start}
  - set: {game.state.state: complete}
  - set: {game.state.state: over}
  - tick: 10
  - set: {game.state.state: progress}
  - tick: 5
  - set: {game.state.state: complete}
  - set: {game.state.state: start}
  - tick: 5
  - stop
expect:
  - exactly: ["Client 1:Waves_0.Print(over)", "Client 2:Waves_0.Print(over)", "Client 1:Waves_0.Print(progress)",
              "Client 2:Waves_0.Print(progress)", "Client 1:Waves_0.Print(start)", "Client 2:Waves_0.Print(start)"]
  - never: [Print(complete), "Server:Print(alone)"]
  - order: [Mode_0.PreLogin, Mode_0.PreLogin, "Client 1:LoadMap", "Client 2:LoadMap", Mode_0.PostLogin, Mode_0.PostLogin,
            "Client 1:AI.Print(alone)", "Client 2:AI.Print(alone)"]
