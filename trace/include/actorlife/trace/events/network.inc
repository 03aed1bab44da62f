// The events of a networked game. table.inc says what a row holds.
// clang-format off

ACTORLIFE_EVENT(NetMessage, Structure, Chosen, "N1",
    "A message from another machine is received, before the frame's first tick. Its detail is the sender.",
    .detail = Detail::Text, .about = kEngine | kInNoWorld)
ACTORLIFE_EVENT(PreNetReceive, Lifecycle, Observed, "N5",
    "Replicated values are about to be written to the copy. It still has the old ones.",
    .owners = "Actor", .stage = Stage::Game, .needs = Event::PostInitializeComponents, .flags = kRepeats | kInPlay)
ACTORLIFE_EVENT(PostNetReceive, Lifecycle, Observed, "N5",
    "All the values of this update have been written, and no OnRep has run yet.",
    .owners = "Actor", .stage = Stage::Game, .needs = Event::PreNetReceive, .flags = kRepeats | kInPlay)
ACTORLIFE_EVENT(OnRep, Lifecycle, Documented, "N5",
    "A replicated value differs from what the copy held. This may come before BeginPlay, and never runs on the server.",
    .owners = "Actor ActorComponent", .stage = Stage::Game, .flags = kRepeats | kInPlay, .detail = Detail::Text)
ACTORLIFE_EVENT(PostRepNotifies, Lifecycle, Documented, "N5",
    "Every OnRep of this update has run.",
    .owners = "Actor", .stage = Stage::Game, .needs = Event::PostNetReceive, .flags = kRepeats | kInPlay)
ACTORLIFE_EVENT(PostNetInit, Lifecycle, Documented, "N3",
    "A spawned actor's copy has its first values. Super begins play, if the client's world has.",
    .owners = "Actor", .stage = Stage::Game, .needs = Event::PostRepNotifies, .flags = kInPlay)
ACTORLIFE_EVENT(ClientRestart, Lifecycle, Chosen, "N7",
    "A client's controller has learnt of its pawn. Super acknowledges it, and restarts it.",
    .owners = "PlayerController", .stage = Stage::Game, .needs = Event::OnRep, .flags = kRepeats | kInPlay,
    .argument = "Pawn")

// clang-format on
