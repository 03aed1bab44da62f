title: A listen server and its client travel seamlessly, and the remote player arrives after the match starts (UE 4.27)
about: >
  The engine's lines of Saved/Logs/MultiplayerGame_2.log, the server, and MultiplayerGame_4.log, its client, in
  https://github.com/huoyv/MultiplayerGame03, at commit 53f6dc2. Each machine leaves the lobby after the request, and
  spends three frames in the transition world. The client's clock times are each later than the server's. Both players
  get a controller of the new mode's class. The state LeavingMap is not modelled.
network: {server: listen, clients: 1}
game: {travel_frames: 3}
classes:
  LobbyMode: {extends: GameMode, seamless: true, controller: LobbyController}
  RoomMode: {extends: GameMode, controller: RoomController}
  LobbyController: {extends: PlayerController}
  RoomController: {extends: PlayerController}
levels: {Lobby: {mode: LobbyMode}, Arena: {mode: RoomMode}}
steps: [open: Lobby, tick: 10, travel: Arena, tick: 12]
expect:
  - exactly: ["Server:SeamlessTravelStart@10", "Server:SeamlessHop(transition)@11", "Client 1:SeamlessTravelStart",
              "Client 1:SeamlessHop(transition)@12", "Server:SeamlessHop(destination)@14",
              RoomMode_0.HandleSeamlessTravelPlayer(LobbyController_0)@14, "Server:RoomController_0.PostSeamlessTravel",
              RoomMode_0.HandleMatchIsWaitingToStart@14, RoomMode_0.HandleMatchHasStarted@14,
              "Client 1:SeamlessHop(destination)@15", RoomMode_0.HandleSeamlessTravelPlayer(LobbyController_1),
              "Server:RoomController_1.PostSeamlessTravel"]
  - never: [RoomMode_0.PreLogin, RoomMode_0.Login]
