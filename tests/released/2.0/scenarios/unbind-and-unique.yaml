title: The same call is the same function, and unbind removes only its own object's listeners
classes:
  Bell: {delegates: [OnRung]}
  Ear:
    functions:
      Hear: [print: "{it}"]
      Listen: [bind: {to: it.OnRung, call: Hear}]
      ListenOnce: [bind: {to: it.OnRung, call: Hear, unique: true}]
      ListenMore: [bind: {to: it.OnRung, do: [print: owned]}, bind: {to: it.OnRung, owned: false, do: [print: unowned]}]
      Stop: [unbind: it.OnRung]
levels: {L: [{name: A, class: Bell}, {name: B, class: Bell}, {name: E, class: Ear}, {name: F, class: Ear}]}
steps:
  - open: L
  - call: {who: E, function: Listen, with: A}
  - call: {who: E, function: ListenOnce, with: A}
  - call: {who: E, function: ListenOnce, with: B}
  - broadcast: A.OnRung
  - call: {who: E, function: ListenMore, with: A}
  - call: {who: F, function: Listen, with: A}
  - call: {who: E, function: Stop, with: A}
  - broadcast: A.OnRung
  - broadcast: B.OnRung
  - tick: 1
  - call: {who: E, function: Listen, with: A}
  - call: {who: E, function: Listen, with: B}
expect:
  - exactly: [E.Print(A), F.Print(A), E.Print(B), Diagnostic(duplicate-binding)@1]
  - count: {Print: 3}
  - diagnostics: [duplicate-binding]
