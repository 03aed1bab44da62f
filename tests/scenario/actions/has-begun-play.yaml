title: A query finds an actor that has not begun play, and has_begun_play tells it from the others
classes:
  Door: {components: {Hinge: Component}}
steps:
  - spawn: {class: Door, name: Open}
  - spawn: {class: Door, name: Waiting, deferred: true}
  - for_each: {class: Door, do: [print: "{it} {it.has_begun_play} {it.Hinge.has_begun_play}"]}
  - finish_spawning: Waiting
  - check: Waiting.has_begun_play == true
expect:
  - exactly: [Print(Open true true), Print(Waiting false false)]
