import { addGroup, addMember, members, plan } from "./plan.js";

/** The row of each state, by its class. One class may be a state and a machine, so their rows' ids have a suffix. */
export const states = new Map();

/** The row of each machine, behind that of the state that it lies in. */
export const machines = [];

const statesByName = new Map();

function addMachines(group, within) {
  for (const { id, name, states: types, stateNames } of plan.machines.filter((each) => each.within === within)) {
    const parent = states.get(within)?.id;
    const machine = addMember({ id: `${id}:machine`, kind: "machine", name, parent }, group);
    machines.push(machine);
    types.forEach((type, index) => {
      const badges = index === 0 ? [{ kind: "note", text: "first" }] : [];
      const state = { id: `${type}:state`, kind: "state", type, name: stateNames[index], parent: machine.id, badges };
      states.set(type, addMember(state, group));
      statesByName.set(state.name, state);
      addMachines(group, type);
    });
  }
}

if (plan.machines) {
  addMachines(addGroup({ kind: "states" }), undefined);
}

/** The states that its own `@InState` names. */
export function gatesOf(member) {
  return (member.states ?? []).flat().flatMap((name) => statesByName.get(name) ?? []);
}

/** The state whose entry or exit runs it, if there is one. */
export function changeOf({ group }) {
  return group.kind === "enter" || group.kind === "exit" ? states.get(group.type) : undefined;
}

/** What runs in a state, on entering it and on leaving it. */
export function usersOf(state) {
  const all = [...members.values()];
  const on = (kind) => all.filter((each) => each.group.kind === kind && !each.up && changeOf(each) === state);
  return { gated: all.filter((each) => gatesOf(each).includes(state)), enter: on("enter"), exit: on("exit") };
}
