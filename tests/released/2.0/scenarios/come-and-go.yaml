title: A client joins and leaves
network: {server: dedicated, clients: 0, lag: 1, jitter: 2}
classes:
  Crate: {replicates: true}
levels: {Yard: []}
steps:
  - open: Yard
  - spawn: {class: Crate, name: C}
  - connect
  - tick: 8
  - run_on: {machine: Client 1, do: [print: "{machine} {C.has_authority}"]}
  - set_relevant: {who: C, to: Client 1, is: false}
  - tick: 2
  - disconnect: Client 1
  - tick: 2
expect:
  - order: ["Client 1:Print(Client 1 false)", "Client 1:C.EndPlay", "Server:Logout"]
