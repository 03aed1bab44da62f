#pragma once

#include <actorlife/framework/detail/forward.hpp>
#include <actorlife/framework/seamless_travel_list.hpp>
#include <actorlife/lifecycle/actor.hpp>

namespace actorlife {

/// What drives a pawn: a player or an AI. It has at most one pawn, and a player's controller outlives its pawns.
class Controller : public Actor {
  ACTORLIFE_CLASS(Controller, Actor);

  explicit Controller(ObjectInitializer& init) : Super(init) { TickUnlessToldNotTo(); }
  template <class Never = void>
  Controller() : Super() {}  // Leads to Object's advice on constructors.

  /// Valid from the end of the pawn's PossessedBy to its Super::UnPossessed. RestartPlayer sets it before OnPossess.
  [[nodiscard]] Ref<Pawn> GetPawn() const;
  template <class T>
  [[nodiscard]] Ref<T> GetPawn() const {
    return Cast<T>(GetPawn());
  }
  /// Null for an AIController that wants none.
  [[nodiscard]] Ref<PlayerState> GetPlayerState() const;
  template <class T>
  [[nodiscard]] Ref<T> GetPlayerState() const {
    return Cast<T>(GetPlayerState());
  }

  /// Takes the pawn inside this call, after letting go of its own and taking it from any other controller (rule F10).
  /// Raises `invalid-value` if either has ended, or they are not in one playing world.
  void Possess(Pawn& pawn);
  /// Lets go of its pawn, which stays in play (rule F11). Does nothing if it has none.
  void UnPossess();

 protected:
  /// Runs in Super::PostInitializeComponents, if it is to have a player state. Call `Super`: the base spawns that.
  virtual void InitPlayerState();
  /// Runs for Possess. Call `Super`: the base does all of it, so the pawn is this controller's only after that call.
  virtual void OnPossess(Pawn& pawn);
  /// Runs for UnPossess, and whenever the pawn or the controller ends. Call `Super`: the base lets go.
  virtual void OnUnPossess();
  /// Runs as its pawn is destroyed or leaves play, before the pawn's components end. Call `Super`: the base lets go,
  /// and destroys this controller unless it has a player state (rule F15).
  virtual void PawnPendingDestroy(Pawn& pawn);
  /// Call `Super`: the base first lets go of the pawn, and destroys the player state.
  void Destroyed() override;

  // These run on the player's client, when the reference has changed there (rule N7).
  virtual void OnRep_Pawn() {}
  virtual void OnRep_PlayerState() {}

 private:
  friend struct detail::GameAccess;

  static void Describe(ClassBuilder<Controller>& properties);
  void OnMissingSuper(Event hook) override;

  Ref<Pawn> pawn_;
  Ref<PlayerState> player_state_;
  Weak<Pawn> held_;          // The pawn whose controller this is. It is set a little before pawn_.
  Weak<Pawn> default_pawn_;  // From its spawn in SpawnDefaultPawnFor until that hook has returned.
  bool is_letting_go_ = false;
};

/// Unless it wants a player state it has none, and so ends with its pawn.
class AIController : public Controller {
  ACTORLIFE_CLASS(AIController, Controller);

  /// Call it from the constructor. With a player state, the controller outlives its pawn (rule F15).
  void SetWantsPlayerState(bool wants) { wants_player_state_ = wants; }

 protected:
  /// Call `Super`: the base calls InitPlayerState, if it wants a player state.
  void PostInitializeComponents() override;

 private:
  static void Describe(ClassBuilder<AIController>& properties);

  bool wants_player_state_ = false;
};

/// A player's controller. The game mode's base Login spawns it, and its own base PostInitializeComponents spawns its
/// player state. Destroying it makes the player leave (rule F16).
class PlayerController : public Controller {
  ACTORLIFE_CLASS(PlayerController, Controller);

  explicit PlayerController(ObjectInitializer& init) : Super(init) { SetReplicates(true); }
  template <class Never = void>
  PlayerController() : Super() {}  // Leads to Object's advice on constructors.

  [[nodiscard]] bool IsLocalController() const;
  /// Null for a remote player.
  [[nodiscard]] Ref<LocalPlayer> GetLocalPlayer() const;
  /// Null for a remote player, and until the game mode's base PostLogin.
  [[nodiscard]] Ref<HUD> GetHUD() const;
  template <class T>
  [[nodiscard]] Ref<T> GetHUD() const {
    return Cast<T>(GetHUD());
  }

 protected:
  /// Runs after Login, for a local player. The controller has a player state, and no pawn.
  virtual void SetupInputComponent() {}
  /// Runs just before PostLogin. The controller has a pawn only if one was placed for it.
  virtual void ReceivedPlayer() {}
  /// Runs on the player's client after each OnRep_Pawn that gives it a pawn, which may not have begun play (rule N7).
  /// Call `Super`: the base runs AcknowledgePossession, and the pawn's PawnClientRestart.
  virtual void ClientRestart(Pawn& pawn);
  /// Runs for a local player once it has its pawn, before the pawn's PawnClientRestart.
  virtual void AcknowledgePossession(Pawn& /*pawn*/) {}
  /// Runs last in the base OnPossess.
  virtual void BeginPlayingState() {}
  /// Runs for a local player twice in a seamless travel, after the game mode's hook of the same name.
  virtual void GetSeamlessTravelActorList(SeamlessTravelList& /*list*/) {}
  /// Runs on the controller that the player has in the destination. It has its new player state, and no new HUD yet.
  virtual void PostSeamlessTravel() {}
  /// Call `Super`: the base calls InitPlayerState.
  void PostInitializeComponents() override;
  /// Call `Super`: the player leaves in the base (rule F16).
  void Destroyed() override;

 private:
  friend struct detail::GameAccess;

  static void Describe(ClassBuilder<PlayerController>& properties);
  void OnMissingSuper(Event hook) final;

  Ref<LocalPlayer> local_player_;
  Ref<HUD> hud_;
};

}  // namespace actorlife
