title: A client's controller learns of its pawn before its BeginPlay, the opposite of the server's order
about: >
  The prints in Docs/Online/Initialization.rst of https://github.com/Delaunay/Gamekit, at commit 9b60645. The page does
  not say which hook prints "Possessed" on a client, and AcknowledgePossession stands for it. The server assigns a team
  when the client acknowledges, and that comes back as a value. Each machine there numbers its actors by itself.
network: {server: dedicated, clients: 1}
game: {mode: Mode}
classes:
  Mode: {extends: GameModeBase, controller: Gamer}
  Gamer:
    extends: PlayerController
    properties: {team: 0}
    replicated: [team]
    rpcs: {Acknowledge: server}
    functions: {Acknowledge: [set: {self.team: 1}]}
    hooks:
      AcknowledgePossession: [call: Acknowledge]
steps: [tick: 10]
expect:
  - exactly: ["Server:Gamer_0.BeginPlay", "Server:Gamer_0.OnPossess", "Client 1:Gamer_0.AcknowledgePossession",
              "Client 1:Gamer_0.BeginPlay", "Server:Gamer_0.Call(Acknowledge)", "Client 1:Gamer_0.OnRep(team)"]
