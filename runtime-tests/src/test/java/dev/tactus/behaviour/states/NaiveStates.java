package dev.tactus.behaviour.states;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The rules of nested state machines, written for clarity: it works out the whole next picture, and compares. */
final class NaiveStates {
    static final class Machine {
        final Class<?> parent;
        final List<Class<?>> states;
        Class<?> current;
        Class<?> asked;
        Class<?> restart;

        Machine(Class<?> parent, Class<?>... states) {
            this.parent = parent;
            this.states = List.of(states);
        }
    }

    /** One exit or enter. */
    record Step(boolean enters, Class<?> from, Class<?> to) {
        @Override
        public String toString() {
            return (enters ? "enter " : "exit ") + name(from) + ">" + name(to);
        }

        private static String name(Class<?> state) {
            return state == null ? "none" : state.getSimpleName();
        }
    }

    /** Outer ones first. */
    private final List<Machine> machines;

    NaiveStates(Machine... machines) {
        this.machines = List.of(machines);
    }

    List<Class<?>> states() {
        return machines.stream()
                .<Class<?>>flatMap(machine -> machine.states.stream())
                .toList();
    }

    boolean isIn(Class<?> state) {
        return machineOf(state).current == state;
    }

    private Machine machineOf(Class<?> state) {
        return machines.stream()
                .filter(machine -> machine.states.contains(state))
                .findAny()
                .orElseThrow();
    }

    void ask(Class<?> state, boolean restart) {
        Machine machine = machineOf(state);
        machine.restart = restart ? state : machine.restart;
        machine.asked = state;
        machine.states.stream().filter(other -> other != state).forEach(this::forgetBeneath);
        if (machine.parent != null) {
            ask(machine.parent, false);
        }
    }

    private void forgetBeneath(Class<?> state) {
        for (Machine machine : machines) {
            if (machine.parent == state) {
                machine.asked = null;
                machine.restart = null;
                machine.states.forEach(this::forgetBeneath);
            }
        }
    }

    /** Begins a frame, and returns its exits and enters in order. */
    List<Step> change() {
        List<Step> steps = new ArrayList<>();
        Set<Class<?>> entered = new HashSet<>();
        for (Machine machine : machines) {
            Class<?> from = machine.current;
            boolean begins = from == null || entered.contains(machine.parent);
            Class<?> unasked = begins ? machine.states.get(0) : from;
            boolean exists = machine.parent == null || isIn(machine.parent);
            Class<?> to = !exists ? null : machine.asked != null ? machine.asked : unasked;
            if (to != from || begins || machine.restart == to) {
                if (from != null) {
                    steps.add(0, new Step(false, from, to));
                }
                if (to != null) {
                    steps.add(new Step(true, from, to));
                    entered.add(to);
                }
            }
            machine.current = to;
            machine.asked = null;
            machine.restart = null;
        }
        return steps;
    }
}
