// The events of the game framework. table.inc says what a row holds.
// clang-format off

// Subsystems and the game instance
ACTORLIFE_EVENT(ShouldCreateSubsystem, Lifecycle, Chosen, "F1",
    "The class's default object is asked whether its owner is to have such a subsystem.",
    .owners = "Subsystem", .stage = Stage::Game, .flags = kRepeats, .detail = Detail::Answer, .about = kDefaultsOnly)
ACTORLIFE_EVENT(Initialize, Lifecycle, Documented, "F1",
    "The subsystem starts, and can be found. Those listed after it are not there yet.",
    .owners = "Subsystem", .stage = Stage::Game)
ACTORLIFE_EVENT(Deinitialize, Lifecycle, Observed, "F1",
    "The subsystem ends. Subsystems end in the order they were created, and not in reverse.",
    .owners = "Subsystem", .stage = Stage::Game, .needs = Event::Initialize)
ACTORLIFE_EVENT(PostInitialize, Lifecycle, Observed, "F2",
    "All the world's subsystems have been initialised.",
    .owners = "WorldSubsystem", .stage = Stage::Game, .needs = Event::Initialize)
ACTORLIFE_EVENT(OnWorldComponentsUpdated, Lifecycle, Observed, "F2",
    "The level's components have registered. The game mode exists, but InitGame is still to come.",
    .owners = "WorldSubsystem", .stage = Stage::Game, .needs = Event::PostInitialize)
ACTORLIFE_EVENT(OnWorldBeginPlay, Lifecycle, Observed, "F2",
    "The players have logged in, and the actors are about to begin play.",
    .owners = "WorldSubsystem", .stage = Stage::Game, .needs = Event::OnWorldComponentsUpdated)
ACTORLIFE_EVENT(OnWorldEndPlay, Lifecycle, Chosen, "F14",
    "The world's actors have ended play.",
    .owners = "WorldSubsystem", .stage = Stage::Game, .needs = Event::OnWorldBeginPlay)
ACTORLIFE_EVENT(Init, Lifecycle, Observed, "F3",
    "The game starts. Super runs Blueprint's Init, and only then creates the subsystems.",
    .owners = "GameInstance", .stage = Stage::Game)
ACTORLIFE_EVENT(ReceiveInit, Lifecycle, Observed, "F3",
    "A Blueprint's Event Init. The game instance's subsystems are still null.",
    .owners = "GameInstance", .stage = Stage::Game, .needs = Event::Init, .flags = kBlueprint)
ACTORLIFE_EVENT(OnStart, Lifecycle, Chosen, "F3",
    "The game has started: after its first level in a standalone game, before the game mode in the editor.",
    .owners = "GameInstance", .stage = Stage::Game, .needs = Event::Init)
ACTORLIFE_EVENT(ReceiveShutdown, Lifecycle, Chosen, "F14",
    "A Blueprint's Event Shutdown. The game instance's subsystems are still there.",
    .owners = "GameInstance", .stage = Stage::Game, .needs = Event::Shutdown, .flags = kBlueprint)

// The game mode, its session and its state
ACTORLIFE_EVENT(InitGame, Lifecycle, Documented, "F5",
    "The game mode sets up before any actor is initialised. Super spawns the game session.",
    .owners = "GameModeBase", .stage = Stage::Game)
ACTORLIFE_EVENT(InitOptions, Lifecycle, Observed, "F5",
    "The game session has been spawned, and reads its options.",
    .owners = "GameSession", .stage = Stage::Game, .flags = kRepeats | kInPlay)
ACTORLIFE_EVENT(InitGameState, Lifecycle, Observed, "F5",
    "The game state has been spawned. Super tells it of its game mode.",
    .owners = "GameModeBase", .stage = Stage::Game, .flags = kRepeats | kInPlay)
ACTORLIFE_EVENT(ReceivedGameModeClass, Lifecycle, Observed, "F5",
    "The game state learns which game mode it belongs to.",
    .owners = "GameStateBase", .stage = Stage::Game, .flags = kRepeats | kInPlay)
ACTORLIFE_EVENT(PreLogin, Lifecycle, Documented, "F7",
    "A remote player asks to join, and may be turned away. A local player is never asked about.",
    .owners = "GameModeBase", .stage = Stage::Game, .flags = kRepeats | kInPlay, .detail = Detail::Answer)
ACTORLIFE_EVENT(Login, Lifecycle, Observed, "F7",
    "A player joins. Super spawns its controller, which spawns its player state.",
    .owners = "GameModeBase", .stage = Stage::Game, .flags = kRepeats | kInPlay)
ACTORLIFE_EVENT(InitNewPlayer, Lifecycle, Observed, "F7",
    "The new controller and its player state exist. It has no pawn and no HUD yet.",
    .owners = "GameModeBase", .stage = Stage::Game, .flags = kRepeats | kInPlay, .argument = "PlayerController")
ACTORLIFE_EVENT(PostLogin, Lifecycle, Observed, "F7",
    "The player has logged in. The game mode's Super gives it a HUD and starts it.",
    .owners = "GameModeBase GameSession", .stage = Stage::Game, .flags = kRepeats | kInPlay,
    .argument = "PlayerController")
ACTORLIFE_EVENT(HandleStartingNewPlayer, Lifecycle, Observed, "F7",
    "Super restarts the player, unless a match has not started yet.",
    .owners = "GameModeBase", .stage = Stage::Game, .flags = kRepeats | kInPlay, .argument = "PlayerController")
ACTORLIFE_EVENT(RestartPlayer, Lifecycle, Observed, "F8",
    "Super finds a start, and restarts the player there: with the default pawn, if it has none.",
    .owners = "GameModeBase", .stage = Stage::Game, .flags = kRepeats | kInPlay, .argument = "Controller")
ACTORLIFE_EVENT(FindPlayerStart, Lifecycle, Chosen, "F18",
    "The game mode picks where a player starts: once at login, and again at each restart.",
    .owners = "GameModeBase", .stage = Stage::Game, .flags = kRepeats | kInPlay, .argument = "Controller")
ACTORLIFE_EVENT(RestartPlayerAtPlayerStart, Lifecycle, Observed, "F18",
    "Super gets the player a pawn if it has none, and the controller possesses it.",
    .owners = "GameModeBase", .stage = Stage::Game, .flags = kRepeats | kInPlay, .argument = "Controller")
ACTORLIFE_EVENT(SpawnDefaultPawnFor, Lifecycle, Observed, "F18",
    "Super spawns the default pawn. Nobody possesses it until this has returned.",
    .owners = "GameModeBase", .stage = Stage::Game, .flags = kRepeats | kInPlay, .argument = "Controller")
ACTORLIFE_EVENT(StartPlay, Lifecycle, Observed, "F9",
    "The game mode starts the game. The actors' BeginPlay runs inside Super.",
    .owners = "GameModeBase", .stage = Stage::Game)
ACTORLIFE_EVENT(HandleBeginPlay, Lifecycle, Observed, "F9",
    "The game state starts play. Every actor's BeginPlay runs inside Super.",
    .owners = "GameStateBase", .stage = Stage::Game, .flags = kRepeats | kInPlay)
ACTORLIFE_EVENT(HandleMatchIsWaitingToStart, Lifecycle, Observed, "F9",
    "The match waits. If it cannot start at once, the actors begin play inside the mode's Super.",
    .owners = "GameMode GameState", .stage = Stage::Game, .flags = kRepeats | kInPlay)
ACTORLIFE_EVENT(StartMatch, Lifecycle, Observed, "F9",
    "The match starts: at once, or when the game calls this after a delayed start.",
    .owners = "GameMode", .stage = Stage::Game, .flags = kRepeats | kInPlay)
ACTORLIFE_EVENT(HandleMatchHasStarted, Lifecycle, Observed, "F9",
    "The mode's Super gives each player a pawn, and begins play if that has not happened.",
    .owners = "GameMode GameState", .stage = Stage::Game, .flags = kRepeats | kInPlay)
ACTORLIFE_EVENT(Logout, Lifecycle, Chosen, "F16",
    "A player is leaving. Its pawn and its HUD have gone, and its player state is still there.",
    .owners = "GameModeBase", .stage = Stage::Game, .flags = kRepeats | kInPlay, .argument = "Controller")

// Controllers and pawns
ACTORLIFE_EVENT(InitPlayerState, Lifecycle, Chosen, "F18",
    "Super spawns the controller's player state. An AI controller gets this only if it wants one.",
    .owners = "Controller", .stage = Stage::Game, .flags = kRepeats | kInPlay)
ACTORLIFE_EVENT(SetupInputComponent, Lifecycle, Observed, "F7",
    "A local player's controller can bind its input.",
    .owners = "PlayerController", .stage = Stage::Game, .flags = kRepeats | kInPlay)
ACTORLIFE_EVENT(ReceivedPlayer, Lifecycle, Observed, "F7",
    "The controller has its player, local or remote.",
    .owners = "PlayerController", .stage = Stage::Game, .flags = kRepeats | kInPlay)
ACTORLIFE_EVENT(OnPossess, Lifecycle, Observed, "F10",
    "The controller takes a pawn. Super does all of it.",
    .owners = "Controller", .stage = Stage::Game, .flags = kRepeats | kInPlay, .argument = "Pawn")
ACTORLIFE_EVENT(PossessedBy, Lifecycle, Observed, "F10",
    "The pawn gets a controller. GetController is null before Super, and valid after it.",
    .owners = "Pawn", .stage = Stage::Game, .flags = kRepeats | kInPlay, .argument = "Controller")
ACTORLIFE_EVENT(ReceivePossessed, Lifecycle, Chosen, "F10",
    "A Blueprint's Event Possessed. The pawn has its controller.",
    .owners = "Pawn", .stage = Stage::Game, .needs = Event::PossessedBy, .flags = kBlueprint | kRepeats | kInPlay,
    .argument = "Controller")
ACTORLIFE_EVENT(NotifyControllerChanged, Lifecycle, Chosen, "F10",
    "The pawn has gained or lost its controller.",
    .owners = "Pawn", .stage = Stage::Game, .flags = kRepeats | kInPlay)
ACTORLIFE_EVENT(AcknowledgePossession, Lifecycle, Chosen, "F10",
    "A local player's controller has its pawn.",
    .owners = "PlayerController", .stage = Stage::Game, .flags = kRepeats | kInPlay, .argument = "Pawn")
ACTORLIFE_EVENT(PawnClientRestart, Lifecycle, Observed, "F10",
    "A local player's pawn restarts. Super runs Restart, and sets up its input.",
    .owners = "Pawn", .stage = Stage::Game, .flags = kRepeats | kInPlay)
ACTORLIFE_EVENT(Restart, Lifecycle, Observed, "F10",
    "The pawn and its controller have each other.",
    .owners = "Pawn", .stage = Stage::Game, .flags = kRepeats | kInPlay)
ACTORLIFE_EVENT(SetupPlayerInputComponent, Lifecycle, Chosen, "F10",
    "A local player's pawn can bind its input. Possessing the same pawn again does not repeat this.",
    .owners = "Pawn", .stage = Stage::Game, .flags = kRepeats | kInPlay)
ACTORLIFE_EVENT(BecomeViewTarget, Lifecycle, Observed, "F10",
    "A player's view moves to the pawn.",
    .owners = "Pawn", .stage = Stage::Game, .flags = kRepeats | kInPlay, .argument = "PlayerController")
ACTORLIFE_EVENT(BeginPlayingState, Lifecycle, Chosen, "F10",
    "A player's controller has finished possessing its pawn.",
    .owners = "PlayerController", .stage = Stage::Game, .flags = kRepeats | kInPlay)
ACTORLIFE_EVENT(OnUnPossess, Lifecycle, Observed, "F11",
    "The controller lets go of its pawn, inside Super. The pawn stays in play.",
    .owners = "Controller", .stage = Stage::Game, .flags = kRepeats | kInPlay)
ACTORLIFE_EVENT(UnPossessed, Lifecycle, Observed, "F11",
    "The pawn loses its controller. GetController is valid before Super, and null after it.",
    .owners = "Pawn", .stage = Stage::Game, .needs = Event::PossessedBy, .flags = kRepeats | kInPlay)
ACTORLIFE_EVENT(ReceiveUnpossessed, Lifecycle, Chosen, "F11",
    "A Blueprint's Event Unpossessed. The pawn has no controller.",
    .owners = "Pawn", .stage = Stage::Game, .needs = Event::UnPossessed, .flags = kBlueprint | kRepeats | kInPlay,
    .argument = "Controller")
ACTORLIFE_EVENT(PawnPendingDestroy, Lifecycle, Documented, "F15",
    "The controller's pawn is ending. Super lets go of it, and ends a controller that is no player's.",
    .owners = "Controller", .stage = Stage::Game, .flags = kRepeats | kInPlay, .argument = "Pawn")

// Seamless travel
ACTORLIFE_EVENT(SeamlessHop, Structure, Documented, "S2",
    "Seamless travel leaves a world, for the transition world or the destination, and takes the kept actors along.",
    .detail = Detail::Hop)
ACTORLIFE_EVENT(GetSeamlessTravelActorList, Lifecycle, Documented, "S3",
    "Asked at each of the two hops which actors are to be kept. One that is listed only once ends at the second.",
    .owners = "GameModeBase PlayerController", .stage = Stage::Game, .flags = kRepeats | kInPlay, .detail = Detail::Hop)
ACTORLIFE_EVENT(PostSeamlessTravel, Lifecycle, Chosen, "S4",
    "The players have arrived, with no login. The game mode's Super takes each of them over.",
    .owners = "GameModeBase PlayerController", .stage = Stage::Game, .flags = kRepeats | kInPlay)
ACTORLIFE_EVENT(HandleSeamlessTravelPlayer, Lifecycle, Chosen, "S4",
    "Super gives one player a new controller and player state, and starts it.",
    .owners = "GameModeBase", .stage = Stage::Game, .flags = kRepeats | kInPlay, .argument = "PlayerController")
ACTORLIFE_EVENT(CopyProperties, Lifecycle, Chosen, "S4",
    "The old player state copies what is to survive the travel to the new one. All else is lost.",
    .owners = "PlayerState", .stage = Stage::Game, .flags = kRepeats | kInPlay, .argument = "PlayerState")

// The game's delegates, which enclose their listeners
ACTORLIFE_EVENT(SeamlessTravelStart, Structure, Chosen, "S7",
    "Seamless travel has been asked for. Play goes on until the end of the next frame.",
    .detail = Detail::Level, .about = kEngine | kGameDelegate)
ACTORLIFE_EVENT(PreLoadMap, Structure, Chosen, "S7",
    "A level is about to be opened. Seamless travel and Play in Editor do not raise this.",
    .detail = Detail::Level, .about = kEngine | kGameDelegate)
ACTORLIFE_EVENT(PostLoadMap, Structure, Observed, "S7",
    "A level has been opened, or travelled to, and its world has come up.",
    .detail = Detail::Level, .about = kEngine | kGameDelegate)
ACTORLIFE_EVENT(LevelAddedToWorld, Structure, Chosen, "S7",
    "A streamed level has become visible.",
    .detail = Detail::Level, .about = kEngine | kGameDelegate)
ACTORLIFE_EVENT(LevelRemovedFromWorld, Structure, Chosen, "S7",
    "A streamed level has left the world.",
    .detail = Detail::Level, .about = kEngine | kGameDelegate)

// clang-format on
