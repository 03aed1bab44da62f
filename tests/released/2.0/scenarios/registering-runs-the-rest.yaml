title: Registering runs the rest of B8 once, and an unregistered component still ends play with its actor (B10)
classes: {Fan: {extends: Component, auto_activate: true, wants_initialize: true}}
steps:
  - [spawn: {class: Actor, name: A}, add_component: {to: A, class: Fan, name: F, register: false}]
  - [unregister: A.F, register: A.F, register: A.F, unregister: A.F, unregister: A.F, print: out, destroy: A]
expect:
  - exactly: [A.F.OnComponentCreated, A.F.OnRegister, A.F.Activate, A.F.InitializeComponent, A.F.BeginPlay,
              A.F.OnUnregister, Print(out), A.F.EndPlay, A.F.UninitializeComponent, A.F.OnComponentDestroyed]
  - warnings: []
