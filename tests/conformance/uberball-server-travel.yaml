title: After a ServerTravel that is not seamless, the client joins again from the start (UE 4.19)
about: >
  The engine's lines of Saved/Logs/Multiplayer.log in https://github.com/kyzfrintin/UberBall, at commit 71fd950. The
  client's connection closes, the server loads the level, and then come the login request, the client's load and the
  join. Earlier in that log the server opens a level without ServerTravel, and its clients fall back to the default
  map. The model has no default map, so its clients join again then too.
network: {server: listen, clients: 1}
levels: {Lobby: [], Level1: []}
steps: [play_in_editor: Lobby, tick: 10, travel: Level1, tick: 10, stop]
expect:
  - order: [GameModeBase_0.Logout(PlayerController_1), "Server:LoadMap(Level1)", GameModeBase_1.PreLogin,
            "Client 1:UEDPIE_1_Level1/LoadMap(Level1)", GameModeBase_1.PostLogin(PlayerController_3)]
  - count: {"Client 1:LoadMap": 2, PreLogin: 2}
