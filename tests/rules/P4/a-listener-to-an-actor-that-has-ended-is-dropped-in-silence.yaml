title: A listener to an actor that has ended is dropped in silence, whether that is recycled or waits to be freed (P4, T7)
classes:
  Bell: {delegates: [OnRung], functions: {Break: [destroy: self, broadcast: self.OnRung]}}
  PooledBell: {extends: Bell}
  Ear: {hooks: {BeginPlay: [for_each: {class: Bell, do: [bind: {to: it.OnRung, do: [print: heard]}]}]}}
pools: {PooledBell: {}}
steps:
  - spawn: {class: Bell, name: Plain}
  - spawn: {class: PooledBell, name: Pooled}
  - spawn: {class: Bell, name: Lasting}
  - spawn: {class: Ear, name: Listener}
  - bind: {to: Pooled.OnRung, do: [print: rung]}
  - call: {who: Plain, function: Break}
  - call: {who: Pooled, function: Break}
  - destroy: Listener
expect:
  - count: {Listener.Print(heard): 2, Print(rung): 1, Listener.DropBinding: 1, DropBinding: 1}
