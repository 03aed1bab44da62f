// The events of actors, components, levels and worlds. table.inc says what a row holds.
// clang-format off

// The steps of an actor's life, and a component's
ACTORLIFE_EVENT(OnComponentCreated, Lifecycle, Documented, "B4",
    "The component was made by a spawn or added in play. Loaded components never get this.",
    .owners = "ActorComponent", .stage = Stage::Birth, .step = 50)
ACTORLIFE_EVENT(PreRegisterAllComponents, Lifecycle, Documented, "B2",
    "The actor's components are about to join the world.",
    .owners = "Actor", .stage = Stage::Birth, .step = 60, .flags = kEachShowing)
ACTORLIFE_EVENT(OnRegister, Lifecycle, Documented, "B2",
    "The component joins the world. This happens in the editor too.",
    .owners = "ActorComponent", .stage = Stage::Birth, .step = 70, .flags = kEachShowing)
ACTORLIFE_EVENT(PostRegisterAllComponents, Lifecycle, Documented, "B2",
    "Every component of the actor has joined the world.",
    .owners = "Actor", .stage = Stage::Birth, .step = 80, .needs = Event::PreRegisterAllComponents,
    .flags = kEachShowing)
ACTORLIFE_EVENT(PostActorCreated, Lifecycle, Documented, "B4",
    "A spawned actor's counterpart to PostLoad. A deferred spawn pauses after this.",
    .owners = "Actor", .stage = Stage::Birth, .step = 90, .needs = Event::PostRegisterAllComponents)
ACTORLIFE_EVENT(OnConstruction, Lifecycle, Documented, "B4",
    "The construction script: the first callback to see the values given to a deferred spawn.",
    .owners = "Actor", .stage = Stage::Birth, .step = 100, .needs = Event::PostActorCreated)
ACTORLIFE_EVENT(PreInitializeComponents, Lifecycle, Documented, "B2",
    "Setting up for play starts. The components are not initialised yet.",
    .owners = "Actor", .stage = Stage::Birth, .step = 110, .needs = Event::PostRegisterAllComponents,
    .flags = kEachShowing)
ACTORLIFE_EVENT(Activate, Lifecycle, Documented, "B2",
    "The component is switched on, because it auto-activates or because the game calls this.",
    .owners = "ActorComponent", .stage = Stage::Birth, .step = 120, .needs = Event::OnRegister,
    .flags = kBaseActs | kEachShowing | kCallable, .detail = Detail::Caller)
ACTORLIFE_EVENT(InitializeComponent, Lifecycle, Documented, "B2",
    "The component sets itself up for play. Only those that ask get this.",
    .owners = "ActorComponent", .stage = Stage::Birth, .step = 130, .needs = Event::OnRegister,
    .flags = kEachShowing)
ACTORLIFE_EVENT(PostInitializeComponents, Lifecycle, Documented, "B2",
    "The components are ready. Set up here whatever other actors will need in their BeginPlay.",
    .owners = "Actor", .stage = Stage::Birth, .step = 140, .needs = Event::PreInitializeComponents,
    .flags = kEachShowing | kNeedsSuper)
ACTORLIFE_EVENT(BeginPlay, Lifecycle, Observed, "B7",
    "Play starts. An actor's Super begins its components, its ticking and its lifespan.",
    .owners = "Actor ActorComponent", .stage = Stage::Play, .step = 150, .needs = Event::PostInitializeComponents,
    .flags = kBaseActs | kEachShowing | kNeedsSuper)
ACTORLIFE_EVENT(OnActorSpawned, Lifecycle, Chosen, "B4",
    "The world tells its listeners about the new actor, which may have begun play already.",
    .stage = Stage::Birth, .needs = Event::OnConstruction, .flags = kInPlay, .about = kActors)
ACTORLIFE_EVENT(Tick, Lifecycle, Documented, "T2",
    "Runs at most once a frame between BeginPlay and EndPlay, for what asked to tick.",
    .owners = "Object", .stage = Stage::Play, .needs = Event::BeginPlay,
    .flags = kBaseActs | kRepeats | kInPlay)
ACTORLIFE_EVENT(Deactivate, Lifecycle, Documented, "B8",
    "The game switches the component off. The engine never does this by itself.",
    .owners = "ActorComponent", .stage = Stage::Play, .flags = kBaseActs | kCallable, .detail = Detail::Caller)
ACTORLIFE_EVENT(LifeSpanExpired, Lifecycle, Documented, "E2",
    "The lifespan has run out. Super destroys the actor.",
    .owners = "Actor", .stage = Stage::Play, .needs = Event::BeginPlay, .flags = kBaseActs | kRepeats | kInPlay)
ACTORLIFE_EVENT(Destroyed, Lifecycle, Observed, "E1",
    "Destroy was called or the lifespan ran out. A level change or a quit never causes this.",
    .owners = "Actor", .stage = Stage::Ending, .flags = kBaseActs | kInPlay | kNeedsSuper)
ACTORLIFE_EVENT(EndPlay, Lifecycle, Observed, "E1",
    "Play is over, whatever the reason. Undo here what BeginPlay did.",
    .owners = "Actor ActorComponent", .stage = Stage::Ending, .needs = Event::BeginPlay,
    .flags = kBaseActs | kEachShowing | kNeedsSuper, .detail = Detail::Reason)
ACTORLIFE_EVENT(OnEndPlay, Lifecycle, Observed, "E1",
    "The actor tells its listeners that it is leaving play.",
    .stage = Stage::Ending, .needs = Event::EndPlay, .flags = kEachShowing, .about = kActors)
ACTORLIFE_EVENT(UninitializeComponent, Lifecycle, Chosen, "E1",
    "Undoes InitializeComponent, for the components that had it.",
    .owners = "ActorComponent", .stage = Stage::Ending, .needs = Event::InitializeComponent,
    .flags = kEachShowing)
ACTORLIFE_EVENT(OnDestroyed, Lifecycle, Observed, "E1",
    "The actor tells its listeners that it was destroyed.",
    .stage = Stage::Ending, .needs = Event::Destroyed, .about = kActors)
ACTORLIFE_EVENT(OnUnregister, Lifecycle, Chosen, "E1",
    "The component leaves the world.",
    .owners = "ActorComponent", .stage = Stage::Ending, .needs = Event::OnRegister, .flags = kEachShowing)
ACTORLIFE_EVENT(OnComponentDestroyed, Lifecycle, Chosen, "E1",
    "The component is destroyed: by Destroy or, after a level change or a quit, by the collector.",
    .owners = "ActorComponent", .stage = Stage::Ending)

// A Blueprint's events
ACTORLIFE_EVENT(UserConstructionScript, Lifecycle, Documented, "K2",
    "A Blueprint's Construction Script. The Blueprint's components are there, and nothing can be spawned.",
    .owners = "Actor", .stage = Stage::Birth, .step = 95, .needs = Event::PostActorCreated,
    .flags = kBlueprint)
ACTORLIFE_EVENT(ReceiveBeginPlay, Lifecycle, Documented, "K1",
    "A Blueprint's Event BeginPlay. It runs inside Super::BeginPlay, after the components have begun.",
    .owners = "Actor ActorComponent", .stage = Stage::Play, .needs = Event::BeginPlay,
    .flags = kBlueprint | kInPlay | kEachShowing)
ACTORLIFE_EVENT(ReceiveTick, Lifecycle, Observed, "K1",
    "A Blueprint's Event Tick. It runs inside Super::Tick.",
    .owners = "Actor ActorComponent", .stage = Stage::Play, .needs = Event::Tick,
    .flags = kBlueprint | kRepeats | kInPlay)
ACTORLIFE_EVENT(ReceiveEndPlay, Lifecycle, Observed, "K1",
    "A Blueprint's Event End Play. It runs first inside Super::EndPlay.",
    .owners = "Actor ActorComponent", .stage = Stage::Ending, .needs = Event::EndPlay,
    .flags = kBlueprint | kEachShowing, .detail = Detail::Reason)
ACTORLIFE_EVENT(ReceiveDestroyed, Lifecycle, Documented, "K1",
    "A Blueprint's Event Destroyed. It runs inside Super::Destroyed, after EndPlay.",
    .owners = "Actor", .stage = Stage::Ending, .needs = Event::Destroyed, .flags = kBlueprint)

// Widgets
ACTORLIFE_EVENT(NativeOnInitialized, Lifecycle, Documented, "W1",
    "The widget has been created. This runs once, however often it is shown.",
    .owners = "UserWidget", .stage = Stage::Game)
ACTORLIFE_EVENT(NativePreConstruct, Lifecycle, Documented, "W1",
    "The widget has been added to the viewport, and NativeConstruct comes next.",
    .owners = "UserWidget", .stage = Stage::Game, .needs = Event::NativeOnInitialized, .flags = kRepeats)
ACTORLIFE_EVENT(NativeConstruct, Lifecycle, Documented, "W1",
    "Runs each time that the widget is added to the viewport. It is no constructor.",
    .owners = "UserWidget", .stage = Stage::Game, .needs = Event::NativePreConstruct, .flags = kRepeats)
ACTORLIFE_EVENT(NativeTick, Lifecycle, Chosen, "W1",
    "Runs in every frame while the widget is in the viewport, after the world's tick groups.",
    .owners = "UserWidget", .stage = Stage::Game, .needs = Event::NativeConstruct, .flags = kRepeats)
ACTORLIFE_EVENT(NativeDestruct, Lifecycle, Chosen, "W1",
    "Runs each time that the widget leaves the viewport. Undo here what NativeConstruct did.",
    .owners = "UserWidget", .stage = Stage::Game, .needs = Event::NativeConstruct, .flags = kRepeats)

// The delegates of every world, which enclose their listeners
ACTORLIFE_EVENT(OnWorldInitializedActors, Structure, Chosen, "S8",
    "Every actor of the level has had PostInitializeComponents. None has begun play, and no player has logged in.",
    .detail = Detail::Level, .about = kEngine | kWorldDelegate)
ACTORLIFE_EVENT(OnWorldBeginTearDown, Structure, Chosen, "S8",
    "The world has started to end, and takes no more spawns. Its actors end play next.",
    .detail = Detail::Level, .about = kEngine | kWorldDelegate)
ACTORLIFE_EVENT(OnWorldCleanup, Structure, Chosen, "S8",
    "The world's actors have ended play. Its subsystems are still there.",
    .detail = Detail::Level, .about = kEngine | kWorldDelegate)

// The engine's operations, which enclose the events that they cause
ACTORLIFE_EVENT(LoadMap, Structure, Observed, "B2",
    "A level loads into a new world. Every actor finishes a phase before any starts the next.",
    .detail = Detail::Level)
ACTORLIFE_EVENT(LoadEditorWorld, Structure, Documented, "B3",
    "The editor loads the level and registers its components, but never plays it.",
    .detail = Detail::Level)
ACTORLIFE_EVENT(PlayInEditor, Structure, Documented, "B3",
    "The editor's actors are copied into a new world, and the copies play.",
    .detail = Detail::Level)
ACTORLIFE_EVENT(StreamIn, Structure, Documented, "E4",
    "A level joins the playing world. If it has not been collected since it left, the same actors return.",
    .detail = Detail::Level)
ACTORLIFE_EVENT(StreamOut, Structure, Documented, "E4",
    "A level leaves the world. Its actors end play, but stay valid until a collection starts.",
    .detail = Detail::Level)
ACTORLIFE_EVENT(LoadLevel, Structure, Observed, "S5",
    "A level's actors are built and get their values, but do not join the world.",
    .detail = Detail::Level)
ACTORLIFE_EVENT(ShowLevel, Structure, Observed, "S5",
    "A loaded level's actors register, initialise and begin play: at once, or a few in each frame.",
    .detail = Detail::Level)
ACTORLIFE_EVENT(HideLevel, Structure, Observed, "S5",
    "A level's actors end play and unregister. They keep their values through any collection.",
    .detail = Detail::Level)
ACTORLIFE_EVENT(CarryActor, Structure, Chosen, "S3",
    "A kept actor's components leave the old world, or join the new one. It stays in play throughout.",
    .detail = Detail::Subject, .about = kEngine | kActors)
ACTORLIFE_EVENT(RunConstruction, Structure, Observed, "K6",
    "The editor constructs an actor, as it does when it loads the level and after every edit.",
    .detail = Detail::Subject, .about = kEngine | kActors)
ACTORLIFE_EVENT(EndWorld, Structure, Documented, "E3",
    "The world ends. Every actor ends play before any is unregistered.",
    .detail = Detail::WorldReason)
// This is the game instance's hook as well. CategoryOf tells the two apart.
ACTORLIFE_EVENT(Shutdown, Structure, Documented, "E3",
    "The engine quits and destroys all that is left. On a game instance: play is over, and its subsystems end.",
    .owners = "GameInstance", .stage = Stage::Game, .needs = Event::Init, .about = kEngine | kInNoWorld)
ACTORLIFE_EVENT(SpawnActor, Structure, Documented, "B4",
    "Everything from the constructor to BeginPlay runs inside this call.",
    .detail = Detail::Class, .about = kEngine | kActors)
ACTORLIFE_EVENT(FinishSpawningActor, Structure, Documented, "B5",
    "The second half of a deferred spawn.",
    .detail = Detail::Subject, .about = kEngine | kActors)
ACTORLIFE_EVENT(DestroyActor, Structure, Observed, "E1",
    "The actor ends inside this call. Its memory waits for a collection.",
    .detail = Detail::Subject, .about = kEngine | kActors)
ACTORLIFE_EVENT(RegisterComponent, Structure, Chosen, "B10",
    "The game registers a component, which catches up with its actor inside this call.",
    .detail = Detail::Subject, .about = kEngine | kComponents)
ACTORLIFE_EVENT(UnregisterComponent, Structure, Chosen, "B10",
    "The game unregisters a component. It stops ticking, and gets no EndPlay.",
    .detail = Detail::Subject, .about = kEngine | kComponents)
ACTORLIFE_EVENT(Timer, Structure, Documented, "T5",
    "A timer is due, and its callback runs.",
    .detail = Detail::Subject, .about = kEngine | kAnyObject)
ACTORLIFE_EVENT(Delay, Structure, Documented, "K4",
    "A Blueprint's Delay is over, and what follows it runs.",
    .detail = Detail::Subject, .about = kEngine | kAnyObject)
ACTORLIFE_EVENT(Call, Structure, Extension, "",
    "One of the game's own functions runs. The engine has no part in it.",
    .detail = Detail::Text, .about = kAnyObject)
ACTORLIFE_EVENT(Listener, Structure, Extension, "T7",
    "A delegate is broadcast, and a bound listener runs.",
    .detail = Detail::Subject, .about = kEngine | kAnyObject)

// clang-format on
