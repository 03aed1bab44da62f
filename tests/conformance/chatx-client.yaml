title: A client asks to log in, leaves its placeholder for the level, joins, and is torn down first (UE 5.5)
about: >
  The engine's lines of Saved/Logs/ChatX-backup-2025.09.05-09.04.14.log in https://github.com/yooninging/Sparta, at
  commit 0a5fd9e. "Login request" is taken for PreLogin, and "Join succeeded" for PostLogin, which comes a frame after
  the client's load. There the client loads in the frame of the login request, and here a frame later.
network: {server: listen, clients: 1}
levels: {Chatting: []}
steps: [play_in_editor: Chatting, tick: 10, stop]
expect:
  - order: ["Server:UEDPIE_0_Chatting/OnWorldInitializedActors", GameModeBase_0.PreLogin,
            "Client 1:Untitled/OnWorldBeginTearDown", "Client 1:UEDPIE_1_Chatting/OnWorldInitializedActors@3",
            GameModeBase_0.PostLogin(PlayerController_1)@4, "Client 1:UEDPIE_1_Chatting/OnWorldBeginTearDown",
            "Server:UEDPIE_0_Chatting/OnWorldBeginTearDown"]
