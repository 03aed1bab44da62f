title: find and find_component give the first that fits, or null
classes:
  Lamp: {extends: Component}
  Torch: {extends: Lamp}
  Rock: {}
  Cart: {tags: [moves], components: {Wheel: Component, Light: Torch}}
  Scout: {refs: {got: weak}}
levels: {L: [{name: S, class: Scout}, {name: First, class: Cart}, {name: Second, class: Cart}]}
steps:
  - open: L
  - find: {class: Cart, into: S.got}
  - print: "{S.got}"
  - find_component: {of: First, class: Lamp, into: S.got}
  - print: "{S.got}"
  - find_component: {of: S, class: Component, into: S.got}
  - print: "{S.got}"
  - destroy: First
  - find: {tag: moves, into: S.got}
  - print: "{S.got}"
  - find: {class: Rock, tag: moves, into: S.got}
  - print: "{S.got}"
expect:
  - exactly: [Print(First), Print(First.Light), Print(null), Print(Second), Print(null)]
