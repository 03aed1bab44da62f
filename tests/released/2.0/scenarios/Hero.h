UCLASS()
class AHero : public ACharacter {
  GENERATED_BODY()
  void BeginPlay() override;
  void PossessedBy(AController* NewController) override;
};

void AHero::PossessedBy(AController* NewController) {
  Super::PossessedBy(NewController);
  UE_LOG(LogTemp, Log, TEXT("possessed"));
}

void AHero::BeginPlay() {
  Super::BeginPlay();
  SetUpCamera();
}

void AHero::SetUpCamera() {
  CastChecked<APlayerController>(GetController())->SetViewTarget(this);
}
