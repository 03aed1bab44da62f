// Unreal's names, each with what stands for it here. unreal_names.hpp says what a row holds.
// After a change, run unreal_names_tests with ACTORLIFE_UPDATE_GOLDEN=1, which rewrites docs/from-unreal.md.
#include "unreal_names/unreal_names.hpp"

#include <array>

namespace actorlife::unreal_names {
namespace {

// clang-format off
constexpr auto kClasses = std::to_array<Row>({
  {"UObject AActor UWorld",
   "`Object`, `Actor` and `World`. A scenario's `extends` takes any built-in class with or without its "
   "prefix."},
  {"UActorComponent", "`ActorComponent`.", "the class Component"},
  {"USceneComponent SceneComponent UPrimitiveComponent UStaticMeshComponent USkeletalMeshComponent",
   "`ActorComponent`. A component has no transform, shape or mesh.", "the class Component"},
  {"AInfo AWorldSettings APlayerStart", "`Actor`. These add nothing to an actor's lifecycle.", "the class Actor"},
  {"UCLASS GENERATED_BODY",
   "`ACTORLIFE_CLASS(Name, Base);` as the first line of the class. There is no header tool, and no "
   "`.generated.h`.", "an entry under `classes`"},
  {"UPROPERTY", "A line in the class's static `Describe`, such as `c.Property(\"Target\", &Turret::target)`. Only a "
   "reference that is declared there keeps its target alive, and only a declared member is loaded, "
   "copied for Play in Editor and reset by a pool. The sample `forgotten-uproperty` shows what leaving "
   "it out costs.", "`properties` or `refs` in the class, where a `raw` reference stands for a pointer that lacks "
   "UPROPERTY"},
  {"ExposeOnSpawn",
   "The option `{.expose_on_spawn = true}` of a property. A spawn then takes a value for it in `values`.",
   "`expose_on_spawn` in the class"},
  {"EditAnywhere EditDefaultsOnly EditInstanceOnly VisibleAnywhere BlueprintReadWrite BlueprintReadOnly "
   "BlueprintCallable", "Nothing. A level can set any declared property, and any code can read it."},
  {"USTRUCT", "Any struct with a static `Describe(StructBuilder<S>&)`."},
  {"UENUM", "Any enum. A free function `Describe(EnumBuilder<E>&)` gives its values names."},
  {"UFUNCTION", "Nothing. A listener or a timer takes any C++ function.", "`functions` in the class, and `call`"},
  {.names = "UINTERFACE TScriptInterface", .left_out = "Interfaces are not modelled. Hold the object by its class."},
  {"FObjectInitializer", "`ObjectInitializer`. Every constructor takes one and passes it on: `explicit "
   "Turret(ObjectInitializer& init) : Super(init)`."},
  {"CreateDefaultSubobject", "The same, with a plain string for the name.", "`components` in the class"},
  {"NewObject", "`GetHeap().New<T>()`. For a component, the actor's `AddComponent<T>()`.",
   "`new`, or `add_component` for a component"},
  {"CDO GetDefaultObject GetDefault RF_ClassDefaultObject IsTemplate",
   "The default object, `Default__<Class>`, which is built before a class's first instance. "
   "A `Class` gives it with `GetDefaultObject()`, and `IsDefaultObject()` tells it from the others."},
  {"StaticClass UClass", "`GetHeap().GetClass<T>()`, which gives a `Class`. Each engine has its own."},
  {"TSubclassOf", "The same, as a property and as the first argument of `SpawnActor`."},
  {"Cast", "The same, on a pointer or on any kind of reference."},
  {"CastChecked IsA", "`Cast`, which gives null for an object of another class."},
  {"GetName GetPathName GetOuter GetClass GetWorld", "The same names."},
  {"FString FName FText", "`std::string`."},
  {"TArray", "`std::vector`.", "a list under `refs`, as in `items: [strong]`"},
  {"TMap TOptional", "`std::map` or `std::unordered_map`, and `std::optional`."},
  {"FVector FRotator FTransform", "`Vector`, `Rotator` and `Transform`, with lower-case members. They hold floats."},
  {"UE_LOG PrintString AddOnScreenDebugMessage", "`Print(text)`, which adds an event to the trace.", "`print`"},
});

constexpr auto kReferences = std::to_array<Row>({
  {"TObjectPtr", "`Ref<T>`, which is strong once it is declared in `Describe`. It also stands for a bare pointer that "
   "has UPROPERTY.", "`strong`"},
  {"TWeakObjectPtr", "`Weak<T>`, which keeps nothing alive, and reads null as soon as its target is destroyed.",
   "`weak`"},
  {"TStrongObjectPtr", "`Root<T>`, which keeps an object alive from ordinary C++ code.", "`root`"},
  {.names = "TSoftObjectPtr TSoftClassPtr TLazyObjectPtr FSoftObjectPath LoadSynchronous",
   .left_out = "Soft references are not modelled. They keep nothing alive, so a weak reference stands in for one "
   "whose target is loaded."},
  {"TSharedPtr TSharedRef TWeakPtr TUniquePtr",
   "The standard library's smart pointers. As in Unreal, they are not for objects that the collector "
   "owns."},
  {"FGCObject", "`GCObject`, a base for an ordinary class that holds many references."},
  {"IsValid", "The same, on a pointer or on any kind of reference. It is false for an object that is destroyed but "
   "not yet collected.", "a test such as `self.target is valid`"},
  {"IsPendingKill IsPendingKillPending IsValidLowLevel",
   "`IsValid`, which is safe on any reference, and an actor's `IsActorBeingDestroyed`.",
   "a test such as `self.target is valid`"},
  {"AddToRoot", "The same.", "`root`"},
  {"RemoveFromRoot", "The same.", "`unroot`"},
  {"AddReferencedObjects", "The same, as a virtual function that takes a `ReferenceVisitor`."},
  {"MarkAsGarbage MarkPendingKill",
   "`MarkAsGarbage()`, which makes a plain object PendingKill. On an actor or a component it is "
   "`Destroy`.", "`destroy`"},
  {.names = "ConditionalBeginDestroy",
   .left_out = "Calling it yourself is not modelled. Only the collector starts BeginDestroy, so mark the object as "
   "garbage and collect."},
  {"CollectGarbage ForceGarbageCollection",
   "The engine's `CollectGarbage()`. It collects at once between frames, and from a hook it waits until that is safe.",
   "`gc`"},
});

constexpr auto kActors = std::to_array<Row>({
  {"SpawnActor SpawnActorFromClass", "The world's `SpawnActor<T>()`.", "`spawn`"},
  {"FActorSpawnParameters",
   "`SpawnOptions`, as in `SpawnActor<Shell>({.name = \"A\", .transform = place, .owner = this})`.",
   "the keys of `spawn`"},
  {"SpawnActorDeferred BeginDeferredActorSpawnFromClass bDeferConstruction",
   "`SpawnActorDeferred`. The transform goes in the spawn's options.", "`spawn` with `deferred: true`"},
  {"FinishSpawning FinishSpawningActor", "`FinishSpawning`, which takes no transform.", "`finish_spawning`"},
  {"SpawnCollisionHandlingOverride ESpawnActorCollisionHandlingMethod",
   "There is no collision, so say that a spawn fails with `{.blocked = true}` in its options.",
   "`blocked: true` in `spawn`"},
  {"PostSpawnInitialize ExecuteConstruction PostActorConstruction",
   "The engine's own steps of a spawn, which have no events. Rule B4 lists the hooks that they call."},
  {"InitializeActorsForPlay RouteActorInitialize DispatchBeginPlay",
   "The engine's own steps of a load, which have no events. Rule B2 lists the hooks that they call."},
  {"Destroy DestroyActor K2_DestroyActor DestroyComponent",
   "`Destroy()`, on an actor or a component. `DestroyComponent()` is the same.", "`destroy`"},
  {"AddComponentByClass AddInstanceComponent",
   "The actor's `AddComponent<T>()`, which creates the component and registers it in one call.", "`add_component`"},
  {"RegisterComponent bAutoRegister",
   "`RegisterComponent()`, on a component that was added with `{.auto_register = false}`.",
   "`register: false` in `add_component`, and then `register`"},
  {"UnregisterComponent", "The same.", "`unregister`"},
  {"ReregisterComponent", "`UnregisterComponent()`, and then `RegisterComponent()`.", "`unregister` and `register`"},
  {"PrimaryActorTick PrimaryComponentTick bCanEverTick CanEverTick", "`SetCanEverTick(true)` in the constructor.",
   "`tick: true` in the class"},
  {"TickInterval SetActorTickInterval SetComponentTickInterval",
   "`SetTickInterval`. An actor has `SetActorTickInterval` too.", "`tick: {interval: SECONDS}` in the class"},
  {"TickGroup SetTickGroup ETickingGroup TG_PrePhysics TG_DuringPhysics TG_PostPhysics TG_PostUpdateWork",
   "`SetTickGroup`, with the groups' names less their prefix.", "`tick: {group: GROUP}` in the class"},
  {"bStartWithTickEnabled", "`SetStartWithTickEnabled(false)` in the constructor.", "`tick: {enabled: false}` in the class"},
  {"bTickEvenWhenPaused SetTickableWhenPaused", "`SetTickableWhenPaused(true)`.",
   "`tick: {when_paused: true}` in the class"},
  {.names = "TickComponent TickActor", .here = "`Tick(float delta_seconds)`, on a component as on an actor.",
   .scenario = "the hook Tick", .callback = Event::Tick},
  {"SetActorTickEnabled SetComponentTickEnabled", "`SetTickEnabled`. An actor has `SetActorTickEnabled` too.",
   "`enable_tick` or `disable_tick`"},
  {"AddTickPrerequisiteActor AddTickPrerequisiteComponent", "`AddTickPrerequisite`, which takes either.",
   "`tick_after`"},
  {"FTickableGameObject", "Derive from `TickableGameObject<Object>`, or give it a kind of subsystem for `Object`.",
   "`tick: true` in the class"},
  {"InitialLifeSpan", "`SetInitialLifeSpan` in the constructor.", "`lifespan` in the class"},
  {"SetLifeSpan", "The same.", "`set_lifespan`"},
  {"EEndPlayReason", "`EndPlayReason`, with the same five values.", "`reason` inside EndPlay"},
  {"bAutoActivate", "`SetAutoActivate(true)` in the component's constructor.", "`auto_activate` in the class"},
  {"bWantsInitializeComponent", "`SetWantsInitializeComponent(true)` in the component's constructor.",
   "`wants_initialize` in the class"},
  {"HasActorBegunPlay HasBegunPlay IsActorBeingDestroyed IsActive IsRegistered GetLifeSpan", "The same names."},
  {"FindComponentByClass GetComponentByClass GetComponents", "`FindComponentByClass` and `GetComponents`.",
   "`find_component`, or a path such as `self.Mesh`"},
  {"SetOwner GetOwner", "The same names.", "`set_owner`, or a spawn's `owner`"},
  {"SetActorLocation GetActorLocation SetActorTransform GetActorTransform SetActorScale3D "
   "GetActorScale3D", "The same names.", "`move`"},
  {"AttachToActor DetachFromActor", "The same names, with no rules or sockets.", "`attach` or `detach`"},
  {.names = "RootComponent SetRootComponent SetupAttachment AttachToComponent",
   .left_out = "Attaching components is not modelled. An actor has one transform, and can be attached to another "
   "actor."},
  {"Tags ActorHasTag", "`AddTag`, `RemoveTag`, `GetTags` and `ActorHasTag`.",
   "`tags` in the class, `add_tag` or `remove_tag`"},
  {"TActorIterator TActorRange GetAllActorsOfClass GetAllActorsWithTag GetActorOfClass",
   "The world's `ForEachActor<T>`, `GetActorsOfClass<T>` and `GetActorsWithTag`.", "`for_each` or `find`"},
  {"SetGamePaused", "The world's `SetPaused`.", "`pause` or `resume`"},
  {"SetGlobalTimeDilation CustomTimeDilation",
   "The world's `SetTimeDilation`, and the actor's `SetCustomTimeDilation`.", "`dilate`"},
});

constexpr auto kFramework = std::to_array<Row>({
  {"UGameInstance AGameModeBase AGameMode AGameStateBase AGameState AGameSession ALevelScriptActor",
   "The same names without the prefix. A `Game` takes the place of the project's settings, and names the "
   "classes.", "`game`"},
  {"APawn ACharacter AController APlayerController AAIController APlayerState AHUD ULocalPlayer",
   "The same names without the prefix. They have their hooks and their links to each other, but no "
   "movement, input or drawing."},
  {"USubsystem UEngineSubsystem UGameInstanceSubsystem ULocalPlayerSubsystem UWorldSubsystem "
   "UTickableWorldSubsystem",
   "The same names without the prefix. A class is not found by itself, so list it with `AddSubsystem`.",
   "the game's `subsystems`"},
  {"GetSubsystem", "`GetSubsystem<T>(*this)`, which finds a subsystem of any kind.",
   "a path that starts at `game`, such as `game.Saves`"},
  {"FSubsystemCollectionBase InitializeDependency",
   "Initialize takes no collection, and `InitializeDependency<T>()` is the subsystem's own.", "`depend_on`"},
  {"UGameplayStatics GetGameInstance GetGameMode GetAuthGameMode GetGameState GetPlayerController "
   "GetFirstPlayerController GetPlayerPawn GetPlayerCharacter",
   "Free functions that take any object: `GetGameMode(*this)`, `GetGameInstance`, `GetGameState`, "
   "`GetPlayerController` and `GetPlayerPawn`. Each also takes a type, as in `GetPlayerPawn<Hero>`.", "a path that starts at `game`, such as `game.mode`"},
  {"GetController GetPawn GetPlayerState GetHUD", "The same names.",
   "a path such as `self.controller`, which may also end in `pawn`, `player_state` or `hud`"},
  {"DefaultPawnClass", "`SetDefaultPawnClass<T>()` in the mode's constructor.", "`pawn` in the game mode's class"},
  {"PlayerControllerClass", "`SetPlayerControllerClass<T>()` in the mode's constructor.",
   "`controller` in the game mode's class"},
  {"PlayerStateClass", "`SetPlayerStateClass<T>()` in the mode's constructor.",
   "`player_state` in the game mode's class"},
  {"HUDClass", "`SetHUDClass<T>()` in the mode's constructor.", "`hud` in the game mode's class"},
  {"GameSessionClass", "`SetGameSessionClass<T>()` in the mode's constructor.", "`session` in the game mode's class"},
  {"GameStateClass", "`SetGameStateClass<T>()` in the mode's constructor.", "`game_state` in the game mode's class"},
  {"bDelayedStart", "`SetDelayedStart(true)` in the mode's constructor.", "`delayed_start` in the game mode's class"},
  {"AutoPossessAI AutoPossessPlayer", "`SetAutoPossessAI` and `SetAutoPossessPlayer` in the pawn's constructor.",
   "`auto_possess_ai` or `auto_possess_player` in the pawn's class"},
  {"AIControllerClass", "`SetAIControllerClass` in the pawn's constructor.", "`ai_controller` in the pawn's class"},
  {"bWantsPlayerState", "`SetWantsPlayerState(true)` in an AI controller's constructor.",
   "`wants_player_state: true` in the class"},
  {.names = "Possess", .here = "The same, on a controller. Early UE4 had it as a hook too, which is now OnPossess.",
   .scenario = "`possess`, or the hook OnPossess", .callback = Event::OnPossess},
  {.names = "UnPossess", .here = "The same, on a controller. Early UE4 had it as a hook too, which is now OnUnPossess.",
   .scenario = "`unpossess`, or the hook OnUnPossess", .callback = Event::OnUnPossess},
  {"ChoosePlayerStart", "Override `FindPlayerStart`. It returns nothing, since there are no player starts.",
   "the game mode's hook FindPlayerStart"},
  {"CreatePlayer AddLocalPlayer",
   "The game instance's `AddLocalPlayer`, and `AddRemotePlayer` for a player who connects.", "`join: local`"},
  {"RemovePlayer RemoveLocalPlayer", "The game instance's `RemovePlayer`.", "`leave`"},
  {.names = "EndMatch HandleMatchHasEnded HandleLeavingMap RestartGame",
   .left_out = "The end of a match is not modelled. Open a level, or travel to one."},
});

constexpr auto kLevels = std::to_array<Row>({
  {"BlueprintImplementableEvent BlueprintNativeEvent K2_PostLogin",
   "A Blueprint has ReceiveBeginPlay, ReceiveTick, ReceiveEndPlay, ReceiveDestroyed and "
   "UserConstructionScript, and pawns and the game instance have Receive hooks of their own. Other "
   "Blueprint events are not modelled."},
  {"EventBeginPlay", "`ReceiveBeginPlay`.", "the hook ReceiveBeginPlay"},
  {"EventTick", "`ReceiveTick`.", "the hook ReceiveTick"},
  {"EventEndPlay", "`ReceiveEndPlay`.", "the hook ReceiveEndPlay"},
  {"EventDestroyed", "`ReceiveDestroyed`.", "the hook ReceiveDestroyed"},
  {.names = "ConstructionScript", .here = "`UserConstructionScript`.", .scenario = "the hook UserConstructionScript",
   .callback = Event::UserConstructionScript},
  {"SimpleConstructionScript", "`AddBlueprintComponent<T>(name)` in the constructor of a `Blueprint<Base>`.",
   "`blueprint_components`"},
  {"RerunConstructionScripts", "The same name, in the editor's world.", "`edit`"},
  {.names = "PostEditChangeProperty PreEditChange PostEditMove PostEditUndo WITH_EDITOR",
   .left_out = "The editor's own hooks are not modelled. An edit runs the actor's construction script again."},
  {"UChildActorComponent ChildActorClass",
   "`ChildActorComponent`, with `SetChildActorClass` and `GetChildActor`. It has no transform of its "
   "own.", "`child` in the component's class"},
  {"OpenLevel", "The engine's `OpenLevel`.", "`open`"},
  {"LoadStreamLevel", "The engine's `StreamIn`.", "`stream_in`"},
  {"UnloadStreamLevel", "The engine's `StreamOut`.", "`stream_out`"},
  {"SetShouldBeLoaded", "The engine's `LoadLevel` and `StreamOut`.", "`load_level` or `stream_out`"},
  {"SetShouldBeVisible", "The engine's `ShowLevel` and `HideLevel`.", "`show_level` or `hide_level`"},
  {"ServerTravel SeamlessTravel", "`ServerTravel(*this, level)`.", "`travel`"},
  {"bUseSeamlessTravel", "`SetUseSeamlessTravel(true)` in the mode's constructor.",
   "`seamless` in the game mode's class"},
  {"PostLoadMapWithWorld", "The `Game`'s signal `PostLoadMap`, which gives the level's name.", "`bind` to PostLoadMap"},
  {"OnSeamlessTravelStart", "The `Game`'s signal `SeamlessTravelStart`, which gives the level's name.",
   "`bind` to SeamlessTravelStart"},
  {"OnLevelShown", "The `Game`'s signal `LevelAddedToWorld`.", "the signal LevelAddedToWorld"},
  {"OnLevelHidden", "The `Game`'s signal `LevelRemovedFromWorld`.", "the signal LevelRemovedFromWorld"},
  {"OnPostWorldInitialization", "A world subsystem's hook stands in for it.",
   "the hook PostInitialize of a WorldSubsystem"},
  {"OnWorldBeginTearDown", "The engine's signal of that name.", "`bind: {to: OnWorldBeginTearDown}`"},
  {"OnWorldCleanup OnPostWorldCleanup", "The engine's signal `OnWorldCleanup`.", "`bind: {to: OnWorldCleanup}`"},
  {"OnWorldInitializedActors", "The engine's signal of that name.", "`bind: {to: OnWorldInitializedActors}`"},
  {"OnActorDestroyed AddOnActorDestroyedHandler", "The world's signal `OnActorDestroyed`.",
   "`bind: {to: OnActorDestroyed}`"},
  {"GameModePostLoginEvent OnGameModePostLoginEvent", "Override `PostLogin`.", "the game mode's hook PostLogin"},
  {"GameModeLogoutEvent OnGameModeLogoutEvent", "Override `Logout`.", "the game mode's hook Logout"},
  {"QuitGame", "The engine's `Quit()`.", "`quit`"},
});

constexpr auto kTimers = std::to_array<Row>({
  {"FTimerHandle", "`TimerHandle`, which names one timer and never a later one.", "a timer's `name`"},
  {"FTimerManager GetTimerManager GetWorldTimerManager",
   "`TimerManager`, from `GetWorld()->GetTimerManager()`. It is a small value, so keep it by value and "
   "not by reference.", "`timer`"},
  {"SetTimer SetTimerByEvent SetTimerByFunctionName FTimerDelegate",
   "`SetTimer(handle, this, &Turret::Fire, rate, loop)` replaces the timer that the handle names, and "
   "only clears it if the rate is zero or less. An actor's own `SetTimer(seconds, callback)` is shorter, "
   "and returns the handle.", "`timer`"},
  {"ClearTimer", "The same.", "`clear_timer`"},
  {"SetTimerForNextTick", "The same, with the timer's owner and any function.", "`next_tick`"},
  {"IsTimerActive GetTimerRemaining", "The same names, on the `TimerManager`."},
  {"TimerExists GetTimerElapsed GetTimerRate", "Ask the `TimerManager` for `IsTimerActive` or `GetTimerRemaining`."},
  {"PauseTimer UnPauseTimer IsTimerPaused", "The same, on the `TimerManager`.", "`pause_timer` and `resume_timer`"},
  {"ClearAllTimersForObject", "The same, on the `TimerManager`.", "`clear_timers`"},
  {"InFirstDelay", "`first_delay` in a timer's options, or the last argument of `SetTimer`.", "`first` in `timer`"},
  {"RetriggerableDelay", "The same, on a `Blueprint` or the `TimerManager`.", "`retriggerable: true` in `delay`"},
  {"DECLARE_MULTICAST_DELEGATE DECLARE_DYNAMIC_MULTICAST_DELEGATE BlueprintAssignable EventDispatcher",
   "A member of type `Signal<Arguments...>`, from `<actorlife/lifecycle/signals.hpp>`.",
   "`delegates` in the class, with `bind` and `broadcast`"},
  {"Broadcast", "Call the signal like a function.", "`broadcast`"},
  {"AddDynamic AddUObject AddWeakLambda BindUObject BindDynamic",
   "`Bind(signal, *this, listener)`. The binding ends with its owner's life.", "`bind`"},
  {"AddUniqueDynamic", "`BindUnique(signal, *this, listener)`.", "`bind` with `unique: true`"},
  {"AddLambda AddRaw BindLambda BindRaw",
   "`Bind` with `{.lifetime = Lifetime::Unowned}`. The binding outlives its maker, and raises "
   "`callback-after-endplay` if it fires then.", "`bind` with `owned: false`"},
  {"RemoveDynamic RemoveAll FDelegateHandle",
   "`UnbindAll(signal, *this)` removes all of the owner's listeners. To remove one, call `disconnect()` on the "
   "connection that `Bind` returned.", "`unbind`"},
});

constexpr auto kNetwork = std::to_array<Row>({
  {"bReplicates SetReplicates SetIsReplicated SetIsReplicatedByDefault",
   "`SetReplicates(true)` in an actor's constructor. Its default components replicate with it, and need not ask.",
   "`replicates: true` in the class", {}, "replicat"},
  {"Replicated GetLifetimeReplicatedProps DOREPLIFETIME",
   "`c.Replicated(\"Health\", &Hero::health)` in the class's `Describe`.", "`replicated` in the class"},
  {"ReplicatedUsing RepNotify", "`c.ReplicatedUsing(\"Health\", &Hero::health, &Hero::OnRep_Health)`.",
   "a hook such as `OnRep_health`"},
  {"RPC RPCs NetMulticast", "`c.Server`, `c.Client` or `c.NetMulticast` in `Describe` declares the function that Unreal "
   "calls the `_Implementation`, and `CallRemote` calls it.", "`rpcs` in the class, and `call`", {}, "multicast"},
  {"HasAuthority GetLocalRole RemoteRole", "`HasAuthority()`. The two kinds of proxy differ by `IsLocallyControlled()`.",
   "`self.has_authority`"},
  {"IsLocallyControlled", "The same.", "`self.is_locally_controlled`"},
  {"NetMode GetNetMode", "`GetNetMode(object)`.", "`machine`, and the section `network`"},
  {"PlayerArray", "The game state's `GetPlayerArray()`.", "`game.state.players`"},
  {"IsNetRelevantFor NetCullDistanceSquared bOnlyRelevantToOwner bAlwaysRelevant",
   "`Network::SetRelevant`. Until that says otherwise, a replicated actor is relevant to every client, except that a "
   "player controller goes only to its own player.",
   "`set_relevant`"},
  {.names = "ClientRestart_Implementation", .here = "`ClientRestart`.", .scenario = "`ClientRestart`",
   .callback = Event::ClientRestart},
});

constexpr auto kElsewhere = std::to_array<Row>({
  {"UUserWidget", "`UserWidget`, with the hooks whose names start with `Native`. Nothing is drawn.",
   "`extends: UserWidget`"},
  {"CreateWidget", "`CreateWidget<T>(*this)`.", "`create_widget`"},
  {"AddToViewport AddToPlayerScreen", "`AddToViewport()`. All players share one viewport.", "`add_to_viewport`"},
  {"RemoveFromParent RemoveFromViewport", "`RemoveFromParent()`.", "`remove_from_parent`"},
  {.names = "BeginOverlap EndOverlap OnActorBeginOverlap OnComponentBeginOverlap Hit OnHit NotifyHit ReceiveHit "
   "EventHit OnActorHit OnComponentHit",
   .left_out = "Collision is not modelled. To stand in for it, broadcast a signal or a channel of your own.",
   .pieces = "overlap collision collide linetrace"},
  {.names = "NetUpdateFrequency NetDormancy SetNetDormancy TearOff NetPriority DOREPLIFETIME_CONDITION Unreliable "
   "WithValidation SetReplicateMovement",
   .left_out = "Bandwidth, loss, dormancy, tearing off, conditions and movement are not modelled. Every value and "
   "every call arrives."},
  {.names = "BindAction BindAxis UInputComponent UEnhancedInputComponent",
   .left_out = "Input events are not modelled. To stand in for one, broadcast a signal or a channel of your own.",
   .pieces = "input"},
  {.names = "AddForce AddImpulse SetSimulatePhysics UCharacterMovementComponent",
   .left_out = "Physics is not modelled. To place an actor, use `SetActorLocation`, or a scenario's `move`.",
   .pieces = "simulatephysics"},
  {.names = "TakeDamage ApplyDamage AnyDamage",
   .left_out = "Damage is not modelled. Keep health in a property, and `add` to it.",
   .pieces = "takedamage applydamage anydamage pointdamage radialdamage"},
  {.names = "UAnimInstance NativeInitializeAnimation NativeUpdateAnimation", .left_out = "Animation is not modelled."},
  {.names = "APlayerCameraManager ASpectatorPawn UCameraComponent",
   .left_out = "Cameras and spectators are not modelled."},
  {.names = "LoadObject StaticLoadObject ConstructorHelpers FStreamableManager UDataAsset",
   .left_out = "Assets are not modelled. Classes and levels are described in code, in a scenario or in a level's "
   "text."},
  {.names = "Serialize PreSave USaveGame DuplicateObject",
   .left_out = "Saving and copying objects yourself is not modelled. Only a level's load and Play in Editor do that."},
  {.names = "UWorldPartition UDataLayerAsset",
   .left_out = "World Partition is not modelled. A streamed level can stand in for a cell."},
  {.names = "AsyncTask FRunnable",
   .left_out = "Threads are not modelled. A timer can stand in for work that finishes later."},
});
// clang-format on

constexpr auto kTopics = std::to_array<Topic>({
    {"Classes and properties", kClasses},
    {"References and the collector", kReferences},
    {"Actors and components", kActors},
    {"The game framework", kFramework},
    {"Blueprints and levels", kLevels},
    {"Timers and delegates", kTimers},
    {"A networked game", kNetwork},
    {"The rest of the engine", kElsewhere},
});

}  // namespace

std::span<const Topic> AllTopics() { return kTopics; }

}  // namespace actorlife::unreal_names
