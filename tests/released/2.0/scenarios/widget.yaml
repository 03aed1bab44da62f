title: A widget is constructed each time it is shown, and the viewport keeps it
about: >-
  NativeOnInitialized runs once, but NativeConstruct runs inside every AddToViewport (rule W1). While the menu is shown,
  the viewport keeps it. Once it is removed, only a UPROPERTY can (rule W2), and this player's reference is weak.

classes:
  Menu:
    extends: UserWidget
    properties: {shown: 0}
    hooks:
      NativeConstruct: [add: {self.shown: 1}, print: "shown {self.shown}"]
  Player:
    refs: {menu: weak}
    hooks:
      BeginPlay:
        - create_widget: {class: Menu, name: Pause, into: self.menu}
        - add_to_viewport: self.menu
        - remove_from_parent: self.menu
        - add_to_viewport: self.menu

steps:
  - spawn: {class: Player, name: Player}
  - gc
  - print: "in the viewport, the menu is {Player.menu}"
  - remove_from_parent: Player.menu
  - gc
  - print: "once removed, the menu is {Player.menu}"

expect:
  - count: {Pause.NativeOnInitialized: 1, Pause.NativeConstruct: 2, Pause.NativeDestruct: 2}
  - order: ["Print(in the viewport, the menu is Pause)", Pause.BeginDestroy, "Print(once removed, the menu is null)"]
